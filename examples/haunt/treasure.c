// What the hero picks up, the doors that he unlocks, and what is left of a monster.
#include "haunt.h"

typedef struct thing {
    int32_t id;   // in the map
    int32_t lock; // of a key or a door
} thing;

static const fly_burst glitter = {.count = 6,
                                  .life_ms = 350,
                                  .speed = FLY_FIX(55),
                                  .size = 2,
                                  .end_size = 1,
                                  .colors = {WHITE, LEMON, GOLD}};
static const fly_burst wisps = {.count = 10,
                                .life_ms = 550,
                                .speed = FLY_FIX(50),
                                .gravity = FLY_FIX(-90),
                                .drag = FLY_FIX(3),
                                .size = 4,
                                .end_size = 1,
                                .colors = {WHITE, MINT, STONE}};

static void init(fly_engine *fly, fly_entity entity, void *state, const fly_object *object) {
    static const fly_asset keys[LOCKS] = {ANIM_KEY_GOLD, ANIM_KEY_JADE, ANIM_KEY_RUBY};
    static const fly_asset doors[LOCKS] = {ANIM_DOOR_GOLD, ANIM_DOOR_JADE, ANIM_DOOR_RUBY};
    thing *self = state;
    if (object) {
        self->id = object->id;
        self->lock = fly_clamp(fly_property_int(object->properties, "lock", 0), 0, LOCKS - 1);
    }
    if (fly_type_of(fly, entity) == KEY) {
        fly_set_sprite(fly, entity, keys[self->lock]);
    } else if (fly_type_of(fly, entity) == DOOR) {
        fly_set_sprite(fly, entity, doors[self->lock]);
    }
}

static void take(fly_engine *fly, fly_entity entity, const thing *self, int32_t points,
                 fly_asset sound) {
    castle *scene = fly_scene_state(fly);
    add_object(fly, &scene->taken, self->id);
    add_score(fly, points);
    fly_emit(fly, &glitter, fly_position(fly, entity));
    fly_play_sound(fly, sound, NULL);
    fly_remove(fly, entity);
}

// Only the hero meets the loot's layer, so `other` is he.
static void pick_up(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                    const fly_contact *contact) {
    (void)other, (void)contact;
    const thing *self = state;
    castle *scene = fly_scene_state(fly);
    quest *progress = fly_game_state(fly);
    if (!progress->hearts) {
        return;
    }
    switch (fly_type_of(fly, entity)) {
    case COIN:
        take(fly, entity, self, 25, SOUND_COIN);
        break;
    case GEM:
        take(fly, entity, self, 250, SOUND_GEM);
        break;
    case HEART:
        if (progress->hearts < MAX_HEARTS) { // or it waits until he needs it
            progress->hearts++;
            take(fly, entity, self, 0, SOUND_GEM);
        }
        break;
    case KEY:
        progress->keys |= (uint8_t)(1 << self->lock);
        scene->banished = (object_set){0};
        show_message(fly, FOUND_KEY + self->lock);
        take(fly, entity, self, 500, SOUND_KEY);
        break;
    default:
        take(fly, entity, self, 2000 + 200 * progress->hearts, SOUND_KEY);
        end_quest(fly, VICTORY, FLY_TRANSITION_IRIS);
    }
}

#define LOOT(class_name, animation)                                                                \
    {                                                                                              \
        .name = (class_name), .state_size = sizeof(thing), .sprite = (animation),                  \
        .body = {.kind = FLY_BODY_SENSOR,                                                          \
                 .layer = LOOT_LAYER,                                                              \
                 .mask = HERO_LAYER,                                                               \
                 .ignores_tiles = true},                                                           \
        .init = init, .contact_enter = pick_up,                                                    \
    }

const fly_entity_type coin_type = LOOT("coin", ANIM_COIN_SPIN);
const fly_entity_type gem_type = LOOT("gem", ANIM_GEM_SHINE);
const fly_entity_type heart_type = LOOT("heart", ANIM_HEART_BEAT);
const fly_entity_type key_type = LOOT("key", ANIM_KEY_GOLD);
const fly_entity_type crown_type = LOOT("crown", ANIM_CROWN_SHINE);

static void try_door(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                     const fly_contact *contact) {
    (void)contact;
    const thing *self = state;
    castle *scene = fly_scene_state(fly);
    const quest *progress = fly_game_state(fly);
    if (fly_type_of(fly, other) != HERO || fly_sprite(fly, entity) == ANIM_DOOR_OPEN) {
        return;
    }
    if (progress->keys >> self->lock & 1) {
        add_object(fly, &scene->taken, self->id);
        fly_set_sprite(fly, entity, ANIM_DOOR_OPEN);
        fly_shake_screen(fly, FLY_FIX(2), FLY_FIX(0.3));
        fly_play_sound(fly, SOUND_DOOR, NULL);
    } else {
        show_message(fly, LOCKED + self->lock);
        fly_play_sound(fly, SOUND_LOCKED, NULL);
    }
}

static void vanish_at_end(fly_engine *fly, fly_entity entity, void *state, int32_t frame) {
    (void)state;
    if (frame == FLY_ANIMATION_END) {
        fly_remove(fly, entity);
    }
}

const fly_entity_type door_type = {
    .name = "door",
    .state_size = sizeof(thing),
    .sprite = ANIM_DOOR_GOLD,
    .body = {.kind = FLY_BODY_STATIC, .layer = DOOR_LAYER},
    .init = init,
    .contact_enter = try_door,
    .animate = vanish_at_end,
};

void banish(fly_engine *fly, fly_entity monster, int32_t id, int32_t points) {
    castle *scene = fly_scene_state(fly);
    fly_vec2 at = fly_position(fly, monster);
    add_object(fly, &scene->banished, id);
    add_score(fly, points);
    fly_remove(fly, monster);
    fly_spawn(fly, PUFF, at);
    fly_emit(fly, &wisps, at);
    fly_play_sound(fly, SOUND_BANISH, NULL);
}

const fly_entity_type puff_type = {
    .name = "puff", .sprite = ANIM_PUFF_BURST, .layer = 2, .animate = vanish_at_end};
