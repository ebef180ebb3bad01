// Dragging an entity with a finger.
#include "world/entities/actor.h"

// A fingertip hides a small sprite, so it may miss by this much.
#define REACH FLY_FIX(4)

static bool within_reach(fly_rect bounds, fly_vec2 finger) {
    fly_vec2 corner = fly_vec2_sub(finger, fly_vec2_of(REACH, REACH));
    fly_rect tip = {corner.x, corner.y, 2 * REACH, 2 * REACH};
    bounds.width = fly_max(bounds.width, 1);
    bounds.height = fly_max(bounds.height, 1);
    return fly_rect_overlaps(bounds, tip);
}

// The touch that drags an entity, which may be one that starts on it now; or -1.
static int32_t find_grip(fly_engine *fly, fly_entity entity) {
    flyi_drag *drags = fly->drags;
    for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        if (drags[i].entity == entity) {
            return i;
        }
    }
    for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        fly_touch touch = fly_input_touch(&fly->core->input, i);
        fly_vec2 finger = fly_to_world(fly, touch.position);
        if (touch.flags & FLY_TOUCH_PRESSED && within_reach(fly_bounds(fly, entity), finger)) {
            fly_input_take_touch(&fly->core->input, i);
            drags[i] = (flyi_drag){entity, fly_vec2_sub(fly_position(fly, entity), finger)};
            return i;
        }
    }
    return -1;
}

bool fly_drag(fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    int32_t index = actor ? find_grip(fly, entity) : -1;
    if (index < 0) {
        return false;
    }
    fly_touch touch = fly_input_peek_touch(&fly->core->input, index);
    bool held = touch.flags & FLY_TOUCH_HELD;
    fly_vec2 to = fly_vec2_add(fly_to_world(fly, touch.position), fly->drags[index].grip);
    if (flyi_actor_has_body(fly, actor) && !actor->parent &&
        flyi_actor_type(fly, actor)->body.kind != FLY_BODY_STATIC) {
        fly_vec2 gap = held ? fly_vec2_sub(to, fly_position(fly, entity)) : fly_xy(0, 0);
        fly_set_velocity(fly, entity,
                         fly_vec2_scale(gap, fly_fix_from_int((int32_t)fly->tick_rate)));
    } else if (held) {
        fly_set_position(fly, entity, to);
    }
    return held;
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)scratch;
    fly->drags = flyi_arena_take(state, FLY_MAX_TOUCHES, sizeof(flyi_drag));
}

static void let_go(fly_engine *fly) {
    for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        if (!(fly_input_peek_touch(&fly->core->input, i).flags & FLY_TOUCH_HELD)) {
            fly->drags[i] = (flyi_drag){0};
        }
    }
}

const flyi_feature flyi_drag_feature = {
    .name = "what fingers are dragging",
    .take = take,
    .on[FLYI_ON_INPUT] = let_go,
};
