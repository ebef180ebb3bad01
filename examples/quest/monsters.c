// Slimes, crabs and bats. They differ only in how they choose to move.
#include "quest.h"

enum { REEL_TICKS = 16 };

typedef struct monster {
    uint32_t wait; // ticks until it chooses again
    uint8_t wounds, reeling, moving, unused;
} monster;

static const fly_burst puff = {.count = 10,
                               .life_ms = 350,
                               .speed = FLY_FIX(60),
                               .drag = FLY_FIX(4),
                               .size = 5,
                               .end_size = 1,
                               .colors = {WHITE, STONE}};

bool is_harmful(const fly_engine *fly, fly_entity entity) {
    int32_t type = fly_type_of(fly, entity);
    return type == SLIME || type == CRAB || type == BAT || type == DUST ||
           (type == MOTH && moth_is_angry(fly, entity));
}

static bool sees_hero(const fly_engine *fly, fly_entity entity) {
    return fly_vec2_distance(fly_position(fly, entity), fly_position(fly, the_hero(fly))) <
           FLY_FIX(80);
}

static fly_vec2 any_way(fly_engine *fly) {
    return fly_vec2_from_angle(fly_roll(fly, 0, FLY_ONE));
}

// Whether it is time to choose a move. Meanwhile it keeps clear of the level's edges.
static bool is_due(fly_engine *fly, fly_entity entity, monster *self) {
    fly_vec2 next =
        fly_vec2_add(fly_position(fly, entity), fly_travel(fly, fly_velocity(fly, entity)));
    if (!fly_rect_contains(fly_xywh(32, 48, WIDTH - 64, HEIGHT - 72), next)) {
        fly_set_velocity(fly, entity, fly_xy(0, 0));
    }
    if (self->wait) {
        self->wait--;
        return false;
    }
    self->reeling = false;
    self->moving = !self->moving;
    return true;
}

static void hop(fly_engine *fly, fly_entity entity, void *state) {
    monster *self = state;
    if (is_due(fly, entity, self)) {
        fly_vec2 way = sees_hero(fly, entity) ? way_to_hero(fly, entity) : any_way(fly);
        fly_set_velocity(fly, entity, fly_vec2_scale(way, self->moving ? FLY_FIX(58) : 0));
        fly_set_sprite(fly, entity, self->moving ? ANIM_SLIME_HOP : ANIM_SLIME_REST);
        self->wait = self->moving ? 20 : (uint32_t)fly_roll(fly, 25, 55);
    }
}

static void scuttle(fly_engine *fly, fly_entity entity, void *state) {
    monster *self = state;
    if (is_due(fly, entity, self)) {
        fly_set_velocity(fly, entity, fly_xy(self->moving ? 36 : -36, 0));
        self->wait = (uint32_t)fly_roll(fly, 50, 90);
    }
}

static void flit(fly_engine *fly, fly_entity entity, void *state) {
    monster *self = state;
    if (is_due(fly, entity, self)) {
        bool swoops = self->moving && sees_hero(fly, entity);
        fly_vec2 way = swoops ? way_to_hero(fly, entity) : any_way(fly);
        fly_set_velocity(fly, entity, fly_vec2_scale(way, swoops ? FLY_FIX(75) : FLY_FIX(28)));
        self->wait = (uint32_t)fly_roll(fly, 35, 60);
    }
}

// Each rests at first, so that nothing pounces on a hero who has just come in.
static void init(fly_engine *fly, fly_entity entity, void *state, const fly_object *object) {
    (void)entity, (void)object;
    monster *self = state;
    self->wait = (uint32_t)fly_roll(fly, 40, 80);
}

static void touch(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                  const fly_contact *contact) {
    (void)contact;
    monster *self = state;
    if (fly_type_of(fly, other) != SLASH) {
        return;
    }
    fly_play_sound(fly, SOUND_STRIKE, NULL);
    *self = (monster){
        .wait = REEL_TICKS, .wounds = (uint8_t)(self->wounds + 1), .reeling = true, .moving = true};
    fly_set_velocity(fly, entity, fly_vec2_scale(way_to_hero(fly, entity), FLY_FIX(-90)));
    if (self->wounds == (fly_type_of(fly, entity) == BAT ? 1 : 2)) {
        fly_emit(fly, &puff, fly_vec2_add(fly_position(fly, entity), fly_xy(0, -6)));
        drop_loot(fly, fly_position(fly, entity));
        fly_remove(fly, entity);
    }
}

static void draw(fly_canvas *canvas, fly_entity entity, const void *state) {
    const monster *self = state;
    fly_draw_sprite(canvas, entity,
                    &(fly_image_style){.flash = self->reeling ? FLY_RGBA(255, 255, 255, 190) : 0});
}

#define MONSTER(flies)                                                                             \
    .state_size = sizeof(monster),                                                                 \
    .body = {.kind = FLY_BODY_KINEMATIC,                                                           \
             .size = FLY_VEC2(12, 10),                                                             \
             .layer = MONSTER_LAYER,                                                               \
             .top_down = true,                                                                     \
             .ignores_tiles = (flies)},                                                            \
    .body_offset = FLY_VEC2(0, -5), .init = init, .contact_enter = touch, .draw = draw

const fly_entity_type slime_type = {
    .name = "Slime", .sprite = ANIM_SLIME_REST, .update = hop, MONSTER(false)};
const fly_entity_type crab_type = {
    .name = "Crab", .sprite = ANIM_CRAB, .update = scuttle, MONSTER(false)};
const fly_entity_type bat_type = {
    .name = "Bat", .sprite = ANIM_BAT_FLY, .update = flit, MONSTER(true)};
