// Where entities are, and how they move: by themselves, by their bodies, or with their parents.
#include "physics/embed.h"
#include "world/actor.h"

bool flyi_actor_has_body(const fly_engine *fly, const flyi_actor *actor) {
    return flyi_has_physics(fly) && flyi_actor_body(actor) &&
           fly_body_exists(fly->physics, actor->body);
}

bool flyi_check_place(const fly_engine *fly, fly_vec2 position) {
    if (fly_abs(position.x) > FLY_WORLD_LIMIT || fly_abs(position.y) > FLY_WORLD_LIMIT) {
        flyi_complain(fly, FLYI_BAD_PLACE, FLY_ERROR_ARGUMENT,
                      "(%d, %d) is outside the world, which spans 16383 px each way",
                      (int)fly_fix_floor(position.x), (int)fly_fix_floor(position.y));
        return false;
    }
    return true;
}

static bool descends(const fly_engine *fly, fly_entity entity, fly_entity ancestor) {
    while (entity && entity != ancestor) {
        entity = fly_parent(fly, entity);
    }
    return entity != 0;
}

fly_entity flyi_next_in_family(const fly_engine *fly, fly_entity root, fly_entity previous) {
    if (!(flyi_actor_of(fly, root)->flags & FLYI_HAS_CHILDREN)) {
        return previous ? 0 : root;
    }
    do {
        previous = fly_pool_next(fly->entities, previous);
    } while (previous && !descends(fly, previous, root));
    return previous;
}

static const flyi_actor *root_of(const fly_engine *fly, const flyi_actor *actor, fly_vec2 *offset) {
    *offset = fly_xy(0, 0);
    while (actor->parent) {
        *offset = fly_vec2_add(*offset, actor->motion);
        actor = fly_pool_get(fly->entities, actor->parent);
    }
    return actor;
}

static fly_vec2 own_position(const fly_engine *fly, const flyi_actor *actor) {
    return flyi_actor_has_body(fly, actor) ? fly_body_position(fly->physics, actor->body)
                                           : actor->position;
}

fly_vec2 flyi_actor_position(const fly_engine *fly, const flyi_actor *actor) {
    if (!actor->parent) {
        return own_position(fly, actor);
    }
    fly_vec2 offset;
    const flyi_actor *root = root_of(fly, actor, &offset);
    return fly_vec2_add(own_position(fly, root), offset);
}

static fly_vec2 snapped(fly_vec2 v) {
    return fly_xy(fly_fix_round(v.x), fly_fix_round(v.y));
}

static fly_vec2 between_ticks(const fly_engine *fly, const flyi_actor *actor) {
    fly_vec2 now = flyi_actor_position(fly, actor);
    return fly->fraction == FLY_ONE ? now : fly_vec2_lerp(actor->previous, now, fly->fraction);
}

fly_vec2 flyi_actor_shown_at(const fly_engine *fly, const flyi_actor *actor) {
    fly_vec2 at = between_ticks(fly, actor);
    if (!actor->parent) {
        return at;
    }
    // Snapped apart from its root, a child would jitter against it by a pixel.
    fly_vec2 offset;
    fly_vec2 root_at = between_ticks(fly, root_of(fly, actor, &offset));
    return fly_vec2_add(snapped(root_at), snapped(fly_vec2_sub(at, root_at)));
}

fly_vec2 fly_position(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor ? flyi_actor_position(fly, actor) : fly_xy(0, 0);
}

fly_rect fly_bounds(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return (fly_rect){0};
    }
    fly_rect box = flyi_sprite_box(fly, actor);
    fly_vec2 shift = flyi_actor_position(fly, actor);
    if (flyi_actor_has_body(fly, actor)) {
        box = fly_body_bounds(fly->physics, actor->body);
        shift = fly_vec2_sub(shift, own_position(fly, actor));
    }
    fly_vec2 corner = fly_vec2_add(fly_vec2_of(box.x, box.y), shift);
    return (fly_rect){corner.x, corner.y, box.width, box.height};
}

static void put(fly_engine *fly, flyi_actor *actor, fly_vec2 position) {
    fly_vec2 was = own_position(fly, actor);
    actor->position = position;
    if (flyi_actor_has_body(fly, actor) && (was.x != position.x || was.y != position.y)) {
        fly_body_set_position(fly->physics, actor->body, position);
    }
}

// With a variable step, moves come between ticks, and are shown whole at once.
static void shift_previous(fly_engine *fly, fly_entity root, fly_vec2 by) {
    for (fly_entity entity = 0; (entity = flyi_next_in_family(fly, root, entity));) {
        flyi_actor *actor = flyi_actor_of(fly, entity);
        actor->previous = fly_vec2_add(actor->previous, by);
    }
}

fly_result fly_set_position(fly_engine *fly, fly_entity entity, fly_vec2 position) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    if (!flyi_check_place(fly, position)) {
        return FLY_ERROR_ARGUMENT;
    }
    if (fly->game->variable_step) {
        shift_previous(fly, entity, fly_vec2_sub(position, flyi_actor_position(fly, actor)));
    }
    if (actor->parent) {
        actor->motion = fly_vec2_sub(position, fly_position(fly, actor->parent));
    }
    put(fly, actor, position);
    return FLY_OK;
}

fly_result fly_teleport(fly_engine *fly, fly_entity entity, fly_vec2 position) {
    fly_result result = fly_set_position(fly, entity, position);
    for (fly_entity moved = 0; !result && (moved = flyi_next_in_family(fly, entity, moved));) {
        flyi_actor_of(fly, moved)->previous = fly_position(fly, moved);
        if (moved == fly->scene->followed) {
            fly->scene->camera_flags |= FLYI_CAMERA_CUT;
        }
    }
    return result;
}

fly_vec2 fly_velocity(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor || actor->parent) {
        return fly_xy(0, 0);
    }
    return flyi_actor_has_body(fly, actor) ? fly_body_velocity(fly->physics, actor->body)
                                           : actor->motion;
}

fly_result fly_set_velocity(fly_engine *fly, fly_entity entity, fly_vec2 velocity) {
    flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return FLY_ERROR_STALE;
    }
    if (actor->parent) {
        return flyi_complain(fly, FLYI_BAD_VELOCITY, FLY_ERROR_ARGUMENT,
                             "a child moves with its parent, and has no velocity to set");
    }
    if (flyi_actor_has_body(fly, actor)) {
        return fly_body_set_velocity(fly->physics, actor->body, velocity);
    }
    actor->motion = velocity;
    return FLY_OK;
}

fly_entity fly_parent(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    return actor ? actor->parent : 0;
}

fly_result fly_attach(fly_engine *fly, fly_entity child, fly_entity parent) {
    flyi_actor *actor = flyi_actor_of(fly, child);
    flyi_actor *above = flyi_actor_of(fly, parent);
    if (!actor || (parent && !above)) {
        return FLY_ERROR_STALE;
    }
    uint32_t first = fly->scene->first_order;
    if (descends(fly, parent, child) || actor->order < first || (above && above->order < first)) {
        return flyi_complain(fly, FLYI_BAD_FAMILY, FLY_ERROR_ARGUMENT,
                             "fly_attach cannot make a circle, or reach into a paused scene");
    }
    if (parent == actor->parent) {
        return FLY_OK;
    }
    put(fly, actor, flyi_actor_position(fly, actor));
    actor->parent = 0;
    fly_set_velocity(fly, child, fly_xy(0, 0));
    actor->motion = above ? fly_vec2_sub(actor->position, fly_position(fly, parent)) : fly_xy(0, 0);
    actor->parent = parent;
    if (above) {
        above->flags |= FLYI_HAS_CHILDREN;
        fly->optional.carry_children = flyi_carry_children;
    }
    return flyi_match_bodies(fly, child);
}

void flyi_remember_places(fly_engine *fly) {
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(fly, &tour);) {
        // `position` too, so that an entity stays where it is if the game destroys its body.
        tour.actor->position = tour.actor->previous = flyi_actor_position(fly, tour.actor);
    }
}

// Returns whether any entity has a parent.
static bool move_by_velocity(fly_engine *fly) {
    bool any_children = false;
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(fly, &tour);) {
        flyi_actor *actor = tour.actor;
        any_children |= actor->parent != 0;
        if (!actor->parent && !(actor->flags & FLYI_DISABLED) &&
            (actor->motion.x || actor->motion.y)) {
            fly_vec2 to = fly_vec2_add(actor->position, flyi_tick_travel(fly, actor->motion));
            actor->position = flyi_check_place(fly, to) ? to : actor->position;
        }
    }
    return any_children;
}

// Or a carried body would gather speed from gravity, and strike things far below it in each step.
static void hold_still(fly_engine *fly, const flyi_actor *actor) {
    if (flyi_actor_has_body(fly, actor)) {
        fly_vec2 velocity = fly_body_velocity(fly->physics, actor->body);
        if (velocity.x || velocity.y) {
            fly_body_set_velocity(fly->physics, actor->body, fly_xy(0, 0));
        }
    }
}

void flyi_carry_children(fly_engine *fly) {
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(fly, &tour);) {
        if (tour.actor->parent) {
            put(fly, tour.actor, flyi_actor_position(fly, tour.actor));
            hold_still(fly, tour.actor);
        }
    }
}

void flyi_move_entities(fly_engine *fly) {
    // A child's body is placed before the step, to meet what is there, and again after it.
    bool any_children = move_by_velocity(fly);
    if (any_children) {
        fly->optional.carry_children(fly);
    }
    if (flyi_has_physics(fly)) {
        flyi_physics_simulate(fly->physics);
        if (any_children) {
            fly->optional.carry_children(fly);
        }
    }
}
