// Entities from the inside, for the world's own files. Each section uses only those above it.
#ifndef FLY_WORLD_ACTOR_H
#define FLY_WORLD_ACTOR_H

#include "world/world.h"

// ---- actor.c: finding them ----

// Null for a stale handle, or an entity that has been removed.
flyi_actor *flyi_actor_of(const fly_engine *fly, fly_entity entity);

// The slot at an index below the pool's `high_water`, live or not.
static inline flyi_actor *flyi_actor_at(const fly_engine *fly, uint32_t index) {
    return (flyi_actor *)((uint8_t *)flyi_pool_items(fly->entities) +
                          index * fly->entities->item_size);
}

static inline const fly_entity_type *flyi_actor_type(const fly_engine *fly,
                                                     const flyi_actor *actor) {
    return flyi_entity_type_at(fly->game, actor->type);
}

// Null for a type with none, which would otherwise write over the next slot unnoticed.
static inline void *flyi_actor_state(const fly_engine *fly, flyi_actor *actor) {
    return flyi_actor_type(fly, actor)->state_size ? actor + 1 : NULL;
}

static inline fly_body flyi_actor_body(const flyi_actor *actor) {
    return actor->flags & FLYI_BODY_SHELVED ? 0 : actor->body;
}

static inline void flyi_set_flag(flyi_actor *actor, uint32_t flag, bool on) {
    actor->flags = (uint8_t)(on ? actor->flags | flag : actor->flags & ~flag);
}

// A tour in slot order over the entities that the current scene has when it starts. Those spawned
// on the way are left out, whichever slots they get, and those removed on the way are skipped.
//
//     for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(&tour);) { ... }
typedef struct flyi_tour {
    flyi_actor *actor;
    const fly_pool *pool;
    uint32_t next_index, first_order, order_count;
} flyi_tour;

flyi_tour flyi_tour_start(const fly_engine *fly);

static inline bool flyi_tour_next(flyi_tour *tour) {
    const fly_pool *pool = tour->pool;
    while (tour->next_index < pool->high_water) {
        uint8_t *item = (uint8_t *)flyi_pool_items(pool) + tour->next_index++ * pool->item_size;
        tour->actor = (flyi_actor *)item;
        if (tour->actor->flags & FLYI_ALIVE &&
            tour->actor->order - tour->first_order < tour->order_count) {
            return true;
        }
    }
    return false;
}

static inline fly_entity flyi_tour_entity(const flyi_tour *tour) {
    return flyi_pool_handle(tour->pool, tour->next_index - 1);
}

// Whether any of an entity's ancestors has one of the flags; and whether it or any of them has.
bool flyi_ancestor_has(const fly_engine *fly, const flyi_actor *actor, uint32_t flags);

static inline bool flyi_inherits(const fly_engine *fly, const flyi_actor *actor, uint32_t flags) {
    return actor->flags & flags || (actor->parent && flyi_ancestor_has(fly, actor, flags));
}

// Whether an entity is `ancestor`, or descends from it.
bool flyi_descends(const fly_engine *fly, fly_entity entity, fly_entity ancestor);

// The next of a live entity and its descendants, in slot order: the first after null.
fly_entity flyi_next_in_family(const fly_engine *fly, fly_entity root, fly_entity previous);

// The type that a map's object becomes, or -1.
int32_t flyi_type_named(const fly_engine *fly, const char *class_name);

// ---- Physics, as entities reach it without linking it ----

typedef struct flyi_body_calls {
    fly_body (*create)(fly_physics *physics, const fly_body_desc *desc);
    fly_result (*destroy)(fly_physics *physics, fly_body body);
    bool (*exists)(const fly_physics *physics, fly_body body);
    bool (*locate)(const fly_physics *physics, fly_body body, fly_vec2 *center);
    fly_result (*set_position)(fly_physics *physics, fly_body body, fly_vec2 position);
    fly_vec2 (*velocity)(const fly_physics *physics, fly_body body);
    fly_result (*set_velocity)(fly_physics *physics, fly_body body, fly_vec2 velocity);
    fly_rect (*bounds)(const fly_physics *physics, fly_body body);
    uint32_t (*status)(const fly_physics *physics, fly_body body);
    fly_result (*set_terrain)(fly_physics *physics, const fly_terrain *terrain);
} flyi_body_calls;

// It is there whenever flyi_has_physics.
FLYI_OPTIONAL extern const flyi_body_calls flyi_bodies;

static inline bool flyi_has_physics(const fly_engine *fly) {
    return FLY_WITH_PHYSICS && fly->physics;
}

// Whether it has a body, which the game may have destroyed behind its back.
static inline bool flyi_actor_has_body(const fly_engine *fly, const flyi_actor *actor) {
    return actor->body && !(actor->flags & FLYI_BODY_SHELVED) &&
           flyi_bodies.exists(fly->physics, actor->body);
}

// Where its body's centre is when it is at a position; and where its body, if it has one, says that
// it is.
static inline fly_vec2 flyi_body_center(const fly_engine *fly, const flyi_actor *actor,
                                        fly_vec2 position) {
    return fly_vec2_add(position, flyi_actor_type(fly, actor)->body_offset);
}

static inline fly_vec2 flyi_position_by_body(const fly_engine *fly, const flyi_actor *actor) {
    fly_vec2 center;
    if (!flyi_actor_body(actor) || !flyi_bodies.locate(fly->physics, actor->body, &center)) {
        return actor->position;
    }
    fly_vec2 offset = flyi_actor_type(fly, actor)->body_offset;
    return offset.x | offset.y ? fly_vec2_sub(center, offset) : center;
}

// ---- sprites.c ----

// The image and frame that an entity shows, and the box round it from the entity's centre.
typedef struct flyi_pose {
    fly_asset image;
    int32_t frame;
} flyi_pose;

flyi_pose flyi_pose_at(const fly_pack *pack, fly_asset animation, uint32_t time_ms);
flyi_pose flyi_actor_pose(const fly_engine *fly, const flyi_actor *actor);
fly_rect flyi_sprite_box(const fly_engine *fly, const flyi_actor *actor);

// Moves an entity's animation on by a tick, and tells it of a new frame or the end.
void flyi_animate(fly_engine *fly, fly_entity entity, flyi_actor *actor);

// Draws an entity's sprite. `style` may be null.
void flyi_draw_actor(const fly_engine *fly, fly_canvas *canvas, const flyi_actor *actor,
                     fly_vec2 at, const fly_image_style *style);

// ---- place.c ----

static inline bool flyi_in_world(fly_vec2 at) {
    const uint32_t limit = FLY_WORLD_LIMIT;
    return (uint32_t)at.x + limit <= 2 * limit && (uint32_t)at.y + limit <= 2 * limit;
}

// Whether a position is inside the world; if not, it complains.
bool flyi_check_place(const fly_engine *fly, fly_vec2 position);

// Warns of a vector so short that it was surely written in plain integers.
void flyi_check_units(const fly_engine *fly, const char *what, fly_vec2 vector);

// Where an entity is now. Most are simply where they say, and so need no call.
fly_vec2 flyi_find_position(const fly_engine *fly, const flyi_actor *actor);

static inline fly_vec2 flyi_actor_position(const fly_engine *fly, const flyi_actor *actor) {
    if (!(actor->parent | actor->body)) {
        return actor->position;
    }
    return actor->parent ? flyi_find_position(fly, actor) : flyi_position_by_body(fly, actor);
}

// Where it is drawn.
fly_vec2 flyi_actor_shown_at(const fly_engine *fly, const flyi_actor *actor);

// Moves it and its body, whatever its parent.
void flyi_put_actor(fly_engine *fly, flyi_actor *actor, fly_vec2 position);

// ---- bodies.c ----

// Gives an entity its type's body, if that has one; false if it cannot be made. And takes it away,
// keeping its place and velocity.
bool flyi_add_body(fly_engine *fly, fly_entity entity, const fly_object *object);
void flyi_drop_body(fly_engine *fly, flyi_actor *actor);

// Gives bodies to those of a family that are enabled, and takes them from the rest.
fly_result flyi_match_bodies(fly_engine *fly, fly_entity root);

// ---- draw.c ----

// Keep the lineup up to date: after the state was overwritten, and after slots were freed.
void flyi_rebuild_lineup(fly_engine *fly);
void flyi_prune_lineup(fly_engine *fly);

// Sorts the current scene's entities; and draws those that are left, up to a layer.
void flyi_line_up(fly_engine *fly);
void flyi_draw_entities(fly_engine *fly, int32_t up_to_layer);

// ---- tick.c ----

// Each covers the current scene. They note where entities are, for interpolation; run their
// `update`s; move those without bodies; and count a tick for their modes and animations.
void flyi_remember_places(fly_engine *fly);
void flyi_update_entities(fly_engine *fly);
void flyi_move_entities(fly_engine *fly);
void flyi_age_entities(fly_engine *fly);

// ---- life.c ----

// fly_spawn, with the map's object that the entity comes from, if any.
fly_entity flyi_spawn(fly_engine *fly, int32_t type, fly_vec2 position, const fly_object *object);

// Frees the slots of removed entities.
void flyi_sweep_entities(fly_engine *fly);

#endif
