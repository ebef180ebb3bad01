// Things that go back and forth along a line: ladybirds, bees and platforms.
#include "ledge.h"

typedef struct mover {
    fly_vec2 from, to;
    uint16_t ticks;  // one way
    uint16_t easing; // a fly_easing
} mover;

static void init_walker(fly_engine *fly, fly_entity entity, void *state, const fly_object *object) {
    int32_t range = fly_property_int(object->properties, "range", 32);
    *(mover *)state = (mover){.from = fly_vec2_add(object->center, fly_xy(range, 0)),
                              .to = fly_vec2_sub(object->center, fly_xy(range, 0)),
                              .ticks = (uint16_t)fly_to_ticks(fly, fly_fix_ratio(2 * range, 28))};
    fly_teleport(fly, entity, ((mover *)state)->from);
}

static void init_glider(fly_engine *fly, fly_entity entity, void *state, const fly_object *object) {
    (void)entity;
    fly_vec2 reach = {fly_property_fix(object->properties, "dx", 0),
                      fly_property_fix(object->properties, "dy", 0)};
    fly_fix seconds = fly_property_fix(object->properties, "seconds", FLY_FIX(2));
    *(mover *)state = (mover){.from = object->center,
                              .to = fly_vec2_add(object->center, reach),
                              .ticks = (uint16_t)fly_to_ticks(fly, seconds),
                              .easing = FLY_EASE_IN_OUT_QUAD};
}

// Its place follows from the scene's time, so it never drifts. It gets there by its velocity,
// because that is what lets a platform carry the hero.
static void move(fly_engine *fly, fly_entity entity, void *state) {
    const mover *self = state;
    fly_tween trip = {
        .to = FLY_ONE, .ticks = self->ticks, .easing = self->easing, .repeat = true, .yoyo = true};
    fly_vec2 goal = fly_vec2_lerp(self->from, self->to, fly_tween_value(fly, &trip));
    fly_vec2 step = fly_vec2_sub(goal, fly_position(fly, entity));
    fly_set_velocity(fly, entity, fly_vec2_scale(step, (int32_t)fly_tick_rate(fly) * FLY_ONE));
}

static void patrol(fly_engine *fly, fly_entity entity, void *state) {
    move(fly, entity, state);
    fly_set_flip(fly, entity, fly_velocity(fly, entity).x <= 0, false);
}

// Each stomp before he lands is worth more, and sounds higher.
static void stomp(fly_engine *fly, fly_entity entity, fly_entity hero) {
    fly_vec2 at = fly_position(fly, entity);
    int32_t bounces = bounce_hero(fly, hero);
    fly_entity remains = fly_spawn(fly, PUFF, at);
    if (fly_type_of(fly, entity) == WALKER) {
        fly_set_sprite(fly, remains, ANIM_WALKER_SQUASHED);
    }
    fly_remove(fly, entity);
    award(fly, 200 * bounces, at);
    fly_emit(fly, &fly_burst_sparks, at);
    fly_shake_screen(fly, FLY_FIX(2), FLY_FIX(0.15));
    fly_play_sound(fly, SOUND_STOMP, &(fly_sound_style){.cents = 300 * (bounces - 1)});
}

static void meet(fly_engine *fly, fly_entity entity, void *state, fly_entity hero,
                 const fly_contact *contact) {
    (void)state, (void)contact;
    if (fly_position(fly, hero).y < fly_position(fly, entity).y - FLY_FIX(4)) {
        stomp(fly, entity, hero);
    } else {
        defeat_hero(fly, hero);
    }
}

const fly_entity_type walker_type = {
    .name = "walker",
    .state_size = sizeof(mover),
    .sprite = ANIM_WALKER_WALK,
    .body = TRIGGER,
    .init = init_walker,
    .update = patrol,
    .contact_enter = meet,
};

const fly_entity_type flyer_type = {
    .name = "flyer",
    .state_size = sizeof(mover),
    .sprite = ANIM_FLYER_FLY,
    .body = TRIGGER,
    .init = init_glider,
    .update = patrol,
    .contact_enter = meet,
};

const fly_entity_type platform_type = {
    .name = "platform",
    .state_size = sizeof(mover),
    .sprite = ANIM_PLATFORM_HOVER,
    .body = {.kind = FLY_BODY_PLATFORM, .layer = THING_LAYER, .mask = HERO_LAYER, .one_way = true},
    .init = init_glider,
    .update = move,
};
