// Things that stand still until the hero touches them.
#include "ledge.h"

static const fly_burst glitter = {.count = 5,
                                  .life_ms = 300,
                                  .speed = FLY_FIX(60),
                                  .size = 3,
                                  .end_size = 1,
                                  .colors = {WHITE, LEMON, GOLD}};

static void take_coin(fly_engine *fly, fly_entity entity, void *state, fly_entity hero,
                      const fly_contact *contact) {
    (void)state, (void)hero, (void)contact;
    journey *progress = fly_game_state(fly);
    progress->score += 50;
    if (++progress->coins % COINS_FOR_A_LIFE == 0 && progress->lives < MAX_LIVES) {
        progress->lives++;
        fly_play_sound(fly, SOUND_LIFE, NULL);
    }
    fly_emit(fly, &glitter, fly_position(fly, entity));
    fly_play_sound(fly, SOUND_COIN, NULL);
    fly_remove(fly, entity);
}

const fly_entity_type coin_type = {
    .name = "coin", .sprite = ANIM_COIN_SPIN, .body = TRIGGER, .contact_enter = take_coin};

typedef struct spring {
    fly_fix height; // of its throw
} spring;

static void init_spring(fly_engine *fly, fly_entity entity, void *state, const fly_object *object) {
    (void)fly, (void)entity;
    spring *self = state;
    self->height = fly_property_fix(object->properties, "height", FLY_FIX(112));
}

static void throw_hero(fly_engine *fly, fly_entity entity, void *state, fly_entity hero,
                       const fly_contact *contact) {
    (void)contact;
    const spring *self = state;
    if (fly_velocity(fly, hero).y >= 0) {
        launch_hero(fly, hero, self->height);
        fly_set_sprite(fly, entity, ANIM_SPRING_BOUNCE);
        fly_play_sound(fly, SOUND_SPRING, NULL);
    }
}

static void settle(fly_engine *fly, fly_entity entity, void *state, int32_t frame) {
    (void)state;
    if (frame == FLY_ANIMATION_END) {
        fly_set_sprite(fly, entity, ANIM_SPRING_IDLE);
    }
}

const fly_entity_type spring_type = {
    .name = "spring",
    .state_size = sizeof(spring),
    .sprite = ANIM_SPRING_IDLE,
    .body = TRIGGER,
    .init = init_spring,
    .contact_enter = throw_hero,
    .contact_stay = throw_hero,
    .animate = settle,
};

// Checkpoints and the flag have no bodies: passing at any height counts.
static bool passed(const fly_engine *fly, fly_entity entity) {
    return fly_position(fly, fly_next(fly, HERO, 0)).x > fly_position(fly, entity).x;
}

static void watch_checkpoint(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    if (fly_sprite(fly, entity) == ANIM_CHECKPOINT_OFF && passed(fly, entity)) {
        level *scene = fly_scene_state(fly);
        scene->restart = fly_position(fly, entity);
        fly_set_sprite(fly, entity, ANIM_CHECKPOINT_ON);
        fly_emit(fly, &fly_burst_sparks, scene->restart);
        fly_play_sound(fly, SOUND_CHECKPOINT, NULL);
    }
}

const fly_entity_type checkpoint_type = {
    .name = "checkpoint", .sprite = ANIM_CHECKPOINT_OFF, .update = watch_checkpoint};

static void watch_flag(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    const level *scene = fly_scene_state(fly);
    if (!scene->cleared && passed(fly, entity)) {
        fly_emit(fly, &fly_burst_confetti, fly_position(fly, entity));
        clear_level(fly);
    }
}

const fly_entity_type flag_type = {.name = "flag", .sprite = ANIM_FLAG_WAVE, .update = watch_flag};

static void vanish(fly_engine *fly, fly_entity entity, void *state, int32_t frame) {
    (void)state;
    if (frame == FLY_ANIMATION_END) {
        fly_remove(fly, entity);
    }
}

// Plays an animation once.
const fly_entity_type puff_type = {
    .name = "puff", .sprite = ANIM_PUFF_BURST, .layer = 1, .animate = vanish};
