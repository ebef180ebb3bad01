// Entities that keep their distance from a parent.
#include "world/entities/actor.h"

fly_result fly_attach(fly_engine *fly, fly_entity child, fly_entity parent) {
    flyi_actor *actor = flyi_actor_of(fly, child);
    flyi_actor *above = flyi_actor_of(fly, parent);
    if (!actor || (parent && !above)) {
        return FLY_ERROR_STALE;
    }
    uint32_t first = fly->scene->first_order;
    if (flyi_descends(fly, parent, child) || actor->order < first ||
        (above && above->order < first)) {
        return flyi_complain(fly, FLYI_BAD_FAMILY, FLY_ERROR_ARGUMENT,
                             "fly_attach cannot make a circle, or reach into a paused scene");
    }
    if (parent == actor->parent) {
        return FLY_OK;
    }
    flyi_put_actor(fly, actor, flyi_actor_position(fly, actor));
    actor->parent = 0;
    fly_set_velocity(fly, child, fly_xy(0, 0));
    actor->motion = above ? fly_vec2_sub(actor->position, fly_position(fly, parent)) : fly_xy(0, 0);
    actor->parent = parent;
    if (above) {
        above->flags |= FLYI_HAS_CHILDREN;
    }
    return flyi_match_bodies(fly, child);
}

// Or a carried body would gather speed from gravity, and strike things far below it in each step.
static void hold_still(fly_engine *fly, const flyi_actor *actor) {
    if (flyi_actor_has_body(fly, actor)) {
        fly_vec2 velocity = flyi_bodies.velocity(fly->physics, actor->body);
        if (velocity.x || velocity.y) {
            flyi_bodies.set_velocity(fly->physics, actor->body, fly_xy(0, 0));
        }
    }
}

static void carry(fly_engine *fly) {
    for (flyi_tour tour = flyi_tour_start(fly); fly->any_children && flyi_tour_next(&tour);) {
        if (tour.actor->parent) {
            flyi_put_actor(fly, tour.actor, flyi_actor_position(fly, tour.actor));
            hold_still(fly, tour.actor);
        }
    }
}

// A child's body is placed before the physics step, to meet what is there, and again after it.
const flyi_feature flyi_children_feature = {
    .on = {[FLYI_ON_MOVE] = carry, [FLYI_AFTER_MOVE] = carry},
};
