// Entities from the inside, for the world's own files.
#ifndef FLY_WORLD_ACTOR_H
#define FLY_WORLD_ACTOR_H

#include "world/world.h"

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

// A tour in slot order over the entities that the current scene has when it starts. Those spawned
// on the way are left out, whichever slots they get, and those removed on the way are skipped.
//
//     for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(fly, &tour);) { ... }
typedef struct flyi_tour {
    flyi_actor *actor;
    fly_entity entity;
    uint32_t next_index, first_order, order_count;
} flyi_tour;

flyi_tour flyi_tour_start(const fly_engine *fly);
bool flyi_tour_next(const fly_engine *fly, flyi_tour *tour);

// Whether an entity or any of its ancestors has one of the flags.
bool flyi_inherits(const fly_engine *fly, const flyi_actor *actor, uint32_t flags);

// The next of a live entity and its descendants, in slot order: the first after null.
fly_entity flyi_next_in_family(const fly_engine *fly, fly_entity root, fly_entity previous);

// Whether a position is inside the world; if not, it complains.
bool flyi_check_place(const fly_engine *fly, fly_vec2 position);

// The type that a map's object becomes, or -1.
int32_t flyi_type_named(const fly_engine *fly, const char *class_name);

// Frees the slots of removed entities.
void flyi_sweep_entities(fly_engine *fly);

// Gives an entity its type's body, if that has one; false if it cannot be made. And takes it away,
// keeping its place and velocity.
bool flyi_add_body(fly_engine *fly, fly_entity entity, const fly_object *object);
void flyi_drop_body(fly_engine *fly, flyi_actor *actor);

// Whether it has a body, which the game may have destroyed behind its back.
bool flyi_actor_has_body(const fly_engine *fly, const flyi_actor *actor);

// Gives bodies to those of a family that are enabled, and takes them from the rest.
fly_result flyi_match_bodies(fly_engine *fly, fly_entity root);

// Notes where each entity is, for interpolation; moves them all by a tick; reports their contacts.
void flyi_remember_places(fly_engine *fly);
void flyi_move_entities(fly_engine *fly);
void flyi_report_contacts(fly_engine *fly);

// Where an entity is now, and where it is drawn.
fly_vec2 flyi_actor_position(const fly_engine *fly, const flyi_actor *actor);
fly_vec2 flyi_actor_shown_at(const fly_engine *fly, const flyi_actor *actor);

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

// Runs an entity's `update`, and its mode's.
void flyi_update_entity(fly_engine *fly, fly_entity entity, flyi_actor *actor);

static inline void flyi_set_flag(flyi_actor *actor, uint32_t flag, bool on) {
    actor->flags = (uint8_t)(on ? actor->flags | flag : actor->flags & ~flag);
}

#endif
