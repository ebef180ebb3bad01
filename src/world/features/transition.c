// Switching scenes, behind a transition that covers the screen and uncovers it again.
#include "world/entities/actor.h"

fly_result fly_switch_scene(fly_engine *fly, int32_t scene, fly_transition_kind transition) {
    if (flyi_check_scene(fly, scene)) {
        return FLY_ERROR_ARGUMENT;
    }
    if ((unsigned)transition > FLY_TRANSITION_IRIS) {
        return flyi_complain(fly, FLYI_BAD_TRANSITION, FLY_ERROR_ARGUMENT,
                             "there is no transition %d", (int)transition);
    }
    flyi_switch_soon(fly, scene);
    if (transition != FLY_TRANSITION_NONE && fly->scene) {
        fly->core->transition.closing = true;
        fly->core->transition.kind = (uint8_t)transition;
    }
    return FLY_OK;
}

// The ticks that it takes to cover the screen.
static uint32_t cover_ticks(const fly_engine *fly) {
    uint32_t ms = fly->game->transition_ms ? fly->game->transition_ms : 250;
    return (ms * fly->tick_rate + 999) / 1000;
}

static void advance(fly_engine *fly) {
    flyi_transition *transition = &fly->core->transition;
    transition->previous = transition->covered;
    if (!transition->closing) {
        transition->covered = (uint16_t)fly_max(transition->covered - 1, 0);
        transition->kind = transition->previous ? transition->kind : 0;
    } else if (transition->covered < cover_ticks(fly)) {
        transition->covered++;
    } else {
        transition->closing = false;
    }
}

static void draw(fly_engine *fly) {
    const flyi_transition *transition = &fly->core->transition;
    if (!transition->kind) {
        return;
    }
    int32_t ticks = (int32_t)cover_ticks(fly);
    fly_fix progress = fly_lerp(fly_fix_ratio(transition->previous, ticks),
                                fly_fix_ratio(transition->covered, ticks), fly->fraction);
    fly_vec2 focus =
        fly_vec2_sub(fly_position(fly, fly->scene->followed), flyi_view_corner(fly, FLY_ONE));
    flyi_look_from(fly->canvas, fly_xy(0, 0));
    fly_draw_transition(fly->canvas, (fly_transition_kind)transition->kind, progress,
                        fly->game->transition_color,
                        fly_exists(fly, fly->scene->followed) ? &focus : NULL);
}

const flyi_feature flyi_transition_feature = {
    .on = {[FLYI_ON_TICK_END] = advance, [FLYI_ON_DRAW_OVER] = draw},
};
