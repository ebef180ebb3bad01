// Where entities are, and how fast they go.
#include "world/entities/actor.h"

#include "base/units.h"

bool flyi_check_place(const fly_engine *fly, fly_vec2 position) {
    if (!flyi_in_world(position)) {
        flyi_complain(fly, FLYI_BAD_PLACE, FLY_ERROR_ARGUMENT,
                      "(%d, %d) is outside the world, which spans 16383 px each way",
                      (int)fly_fix_floor(position.x), (int)fly_fix_floor(position.y));
        return false;
    }
    return true;
}

void flyi_check_units(const fly_engine *fly, const char *what, fly_vec2 vector) {
    if ((vector.x | vector.y) && flyi_is_tiny(vector)) {
        flyi_complain(fly, FLYI_BAD_UNITS, FLY_OK,
                      "a %s of {%d, %d} is in 65,536ths of a pixel: write fly_xy(%d, %d)", what,
                      (int)vector.x, (int)vector.y, (int)vector.x, (int)vector.y);
    }
}

static const flyi_actor *root_of(const fly_engine *fly, const flyi_actor *actor, fly_vec2 *offset) {
    *offset = fly_xy(0, 0);
    while (actor->parent) {
        *offset = fly_vec2_add(*offset, actor->motion);
        actor = fly_pool_get(fly->entities, actor->parent);
    }
    return actor;
}

fly_vec2 flyi_find_position(const fly_engine *fly, const flyi_actor *actor) {
    if (!actor->parent) {
        return flyi_position_by_body(fly, actor);
    }
    fly_vec2 offset;
    const flyi_actor *root = root_of(fly, actor, &offset);
    return fly_vec2_add(flyi_position_by_body(fly, root), offset);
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

// A dialogue may ask where its speaker is in the scene beneath, which has a camera of its own.
fly_vec2 fly_screen_position(const fly_canvas *canvas, fly_entity entity) {
    const fly_engine *fly = fly_view(canvas);
    const flyi_actor *actor = fly ? flyi_actor_of(fly, entity) : NULL;
    if (!actor) {
        return fly_xy(0, 0);
    }
    const flyi_scene *scene = &fly->scenes[fly->core->progress.depth - 1];
    while (scene->first_order > actor->order) {
        scene--;
    }
    return fly_vec2_sub(snapped(flyi_actor_shown_at(fly, actor)),
                        flyi_scene_corner(fly, scene, fly->fraction));
}

fly_rect fly_bounds(const fly_engine *fly, fly_entity entity) {
    const flyi_actor *actor = flyi_actor_of(fly, entity);
    if (!actor) {
        return (fly_rect){0};
    }
    fly_rect box = flyi_sprite_box(fly, actor);
    fly_vec2 shift = flyi_actor_position(fly, actor);
    if (flyi_actor_has_body(fly, actor)) {
        box = flyi_bodies.bounds(fly->physics, actor->body);
        shift = fly_vec2_sub(shift, flyi_position_by_body(fly, actor));
    }
    fly_vec2 corner = fly_vec2_add(fly_vec2_of(box.x, box.y), shift);
    return (fly_rect){corner.x, corner.y, box.width, box.height};
}

void flyi_put_actor(fly_engine *fly, flyi_actor *actor, fly_vec2 position) {
    fly_vec2 was = flyi_position_by_body(fly, actor);
    actor->position = position;
    if (flyi_actor_has_body(fly, actor) && (was.x != position.x || was.y != position.y)) {
        flyi_bodies.set_position(fly->physics, actor->body, flyi_body_center(fly, actor, position));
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
    flyi_put_actor(fly, actor, position);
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
    return flyi_actor_has_body(fly, actor) ? flyi_bodies.velocity(fly->physics, actor->body)
                                           : actor->motion;
}

// A speed that dies away, or closes the last of a gap, is tiny too. It is a slip only in a type of
// entity that has never had a real one.
static void check_velocity(const fly_engine *fly, fly_entity entity, uint32_t type,
                           fly_vec2 velocity) {
    uint32_t bit = 1U << type % 32;
    if (fly->cosmetics->moving_types & bit) {
        return;
    }
    if (!flyi_is_tiny(velocity) || !flyi_is_tiny(fly_velocity(fly, entity))) {
        fly->cosmetics->moving_types |= bit;
    } else {
        flyi_check_units(fly, "velocity", velocity);
    }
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
    check_velocity(fly, entity, actor->type, velocity);
    if (flyi_actor_has_body(fly, actor)) {
        return flyi_bodies.set_velocity(fly->physics, actor->body, velocity);
    }
    actor->motion = velocity;
    return FLY_OK;
}
