// Two fast bodies with no third in reach. Unseen by each other, they fly to just short of the next
// thing that happens to either, and take a very short plain slice there, in which it does.
#include "physics/crossing.h"
#include "physics/move.h"

// How far the faster goes in such a slice, and so the finest graze that is told from a miss.
#define FINEST_STEP (FLY_ONE / 64)

// After this many flights in a span the slices only lengthen, which bounds the work.
#define MAX_FLIGHTS 8

// The part of a motion that a body can make before anything but its hidden partner happens to it.
static fly_fix time_alone(fly_physics *physics, flyi_body *body, fly_vec2 motion,
                          const flyi_body *partner) {
    flyi_mover mover;
    flyi_strike strike;
    flyi_mover_start(&mover, physics, body);
    if (flyi_is_movable(body)) {
        return flyi_probe(&mover, motion, &strike) ? strike.fraction : FLY_ONE;
    }
    if (body->kind != FLY_BODY_PLATFORM || !flyi_is_movable(partner)) {
        return FLY_ONE;
    }
    // A platform must see its partner to carry it, and not to push a third body into it.
    flyi_aabb swept = flyi_swept(&body->shape.box, motion);
    flyi_mover_search(&mover, &swept);
    bool busy = partner->floor == flyi_handle_of(physics, body);
    for (uint32_t i = 0; i < mover.found; i++) {
        busy |= flyi_is_movable(&physics->bodies[physics->grid.found[i]]);
    }
    return busy ? 0 : FLY_ONE;
}

// The part of `span` for which both fly straight. Once `met`, an overlap is no news.
static fly_fix time_clear(fly_physics *physics, flyi_body *const both[2], fly_fix span, bool met) {
    fly_vec2 motions[2];
    fly_fix time = FLY_ONE;
    for (int i = 0; i < 2; i++) {
        motions[i] = flyi_motion_over(physics, both[i], span);
        uint16_t mask = both[!i]->mask;
        both[!i]->mask = 0;
        time = fly_min(time, time_alone(physics, both[i], motions[i], both[!i]));
        both[!i]->mask = mask;
    }
    if (flyi_inside(&both[0]->shape, &both[1]->shape, NULL)) {
        time = met ? time : 0;
    } else {
        fly_vec2 closing = flyi_minus(motions[0], motions[1]);
        time = fly_min(time, flyi_time_to_meet(&both[0]->shape, closing, &both[1]->shape));
    }
    return time == FLY_ONE ? span : flyi_times(time, span) - 2;
}

// Returns false, with both where they were, if that would leave one inside the other after all.
static bool fly_unseen(fly_physics *physics, flyi_body *const both[2], fly_fix span) {
    flyi_aabb starts[2];
    for (int i = 0; i < 2; i++) {
        uint16_t index = (uint16_t)flyi_index_of(physics, both[i]);
        uint16_t mask = both[!i]->mask;
        starts[i] = both[i]->shape.box;
        both[!i]->mask = 0;
        flyi_take_slice(physics, &index, 1, span);
        both[!i]->mask = mask;
    }
    if (!flyi_is_pressed(both[0], both[1]) && !flyi_is_pressed(both[1], both[0])) {
        return true;
    }
    for (int i = 0; i < 2; i++) {
        const flyi_aabb *box = &both[i]->shape.box;
        flyi_shift(physics, both[i],
                   fly_vec2_of(starts[i].left - box->left, starts[i].top - box->top));
    }
    return false;
}

void flyi_move_pair(fly_physics *physics, uint16_t pair[2], fly_fix span) {
    flyi_body *const both[2] = {&physics->bodies[pair[0]], &physics->bodies[pair[1]]};
    const fly_fix start = physics->clock;
    const fly_fix end = start + span;
    fly_fix range =
        fly_max(flyi_range_of(physics, both[0], FLY_ONE), flyi_range_of(physics, both[1], FLY_ONE));
    const fly_fix finest = 1 + FINEST_STEP * FLY_ONE / fly_max(range, FINEST_STEP);
    fly_fix step = finest;
    for (int flights = 0; physics->clock < end;) {
        fly_fix clear = time_clear(physics, both, end - physics->clock, physics->clock > start);
        if (clear > 0 && fly_unseen(physics, both, clear)) {
            physics->clock += clear;
            step = clear > step && flights++ < MAX_FLIGHTS ? finest : step;
        }
        step = fly_min(step, end - physics->clock);
        if (step) {
            flyi_take_slice(physics, pair, 2, step);
            physics->clock += step;
        }
        // Bodies that stay in contact must not crawl through the whole tick.
        step *= flyi_is_too_long(physics, both[0], both[1], 2 * step) ? 1 : 2;
    }
}
