// Bats fly over the furniture. They circle, and then swoop at where the hero was.
#include "haunt.h"

enum { CIRCLING, SWOOPING }; // modes

enum { CIRCLE_TICKS = 100, SWOOP_TICKS = 55 };

typedef struct bat {
    fly_angle heading;
    int32_t id; // in the map
} bat;

static void init(fly_engine *fly, fly_entity entity, void *state, const fly_object *object) {
    (void)entity;
    *(bat *)state = (bat){.heading = fly_roll(fly, 0, FLY_ONE), .id = object->id};
}

// Flies along its heading, but never out of the room.
static void flap(fly_engine *fly, fly_entity entity, const bat *self, fly_fix speed) {
    fly_vec2 velocity = fly_vec2_scale(fly_vec2_from_angle(self->heading), speed);
    fly_vec2 next = fly_vec2_add(fly_position(fly, entity), fly_travel(fly, velocity));
    fly_set_velocity(fly, entity,
                     fly_rect_contains(room_floor(fly), next) ? velocity : fly_xy(0, 0));
}

static void circle(fly_engine *fly, fly_entity entity, void *state) {
    bat *self = state;
    fly_vec2 to_hero = fly_vec2_sub(hero_position(fly), fly_position(fly, entity));
    self->heading = (self->heading + FLY_DEGREES(4)) % FLY_ONE;
    flap(fly, entity, self, FLY_FIX(40));
    if (fly_mode_ticks(fly, entity) > CIRCLE_TICKS && fly_vec2_length(to_hero) < FLY_FIX(90) &&
        fly_chance(fly, FLY_FIX(0.04))) {
        self->heading = fly_atan2(to_hero.y, to_hero.x);
        fly_set_mode(fly, entity, SWOOPING);
        fly_play_sound(fly, SOUND_SQUEAK, NULL);
    }
}

// It starts by backing away, which is the player's warning.
static void swoop(fly_engine *fly, fly_entity entity, void *state) {
    int32_t ticks = (int32_t)fly_mode_ticks(fly, entity);
    flap(fly, entity, state, fly_fix_from_int(fly_min(6 * ticks - 60, 115)));
    if (ticks == SWOOP_TICKS) {
        fly_set_mode(fly, entity, CIRCLING);
    }
}

static void touch(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                  const fly_contact *contact) {
    (void)contact;
    const bat *self = state;
    if (fly_type_of(fly, other) == SPARK) {
        fly_remove(fly, other);
        banish(fly, entity, self->id, 50);
    }
}

static const fly_mode modes[] = {[CIRCLING] = {.update = circle}, [SWOOPING] = {.update = swoop}};

const fly_entity_type bat_type = {
    .name = "bat",
    .state_size = sizeof(bat),
    .sprite = ANIM_BAT_FLY,
    .layer = 1,
    .body = {.kind = FLY_BODY_SENSOR,
             .layer = MONSTER_LAYER,
             .mask = HERO_LAYER | SPARK_LAYER,
             .ignores_tiles = true},
    .modes = FLY_LIST(modes),
    .init = init,
    .contact_enter = touch,
};
