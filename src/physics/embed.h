// What a host that owns the state block needs of physics, beyond the public header.
#ifndef FLY_PHYSICS_EMBED_H
#define FLY_PHYSICS_EMBED_H

#include <flywheel/physics.h>

#include "base/arena.h"

// Lays out an empty simulation: all that decides its future in `state`, with no pointers, and the
// rest in `scratch`. Null when measuring. Settings beyond their limits are clamped.
fly_physics *flyi_physics_take(flyi_arena *state, flyi_arena *scratch,
                               const fly_physics_desc *desc);

// Rebuilds the scratch tables after the state was overwritten with a snapshot.
void flyi_physics_restored(fly_physics *physics);

// Whether a state from elsewhere is safe to restore and step. `model` is a sound simulation with
// the same description.
bool flyi_physics_valid(const fly_physics *physics, const fly_physics *model);

// Continues a hash with the live bodies, the contacts and gravity. It is the same on any processor
// and at any capacities that were enough, and leaves out the statistics.
uint32_t flyi_physics_hash(const fly_physics *physics, uint32_t hash);

// As fly_body_create and fly_physics_set_terrain, but these link no optional part of physics, and
// refuse what needs one that is missing: see optional.h.
fly_body flyi_body_create(fly_physics *physics, const fly_body_desc *desc);
fly_result flyi_physics_set_terrain(fly_physics *physics, const fly_terrain *terrain);

// fly_body_exists and fly_body_position in one.
bool flyi_body_locate(const fly_physics *physics, fly_body body, fly_vec2 *center);

// As fly_body_set_velocity, with no warning of plain integers: for a caller that has its own, or
// that worked the velocity out.
fly_result flyi_body_set_velocity(fly_physics *physics, fly_body body, fly_vec2 velocity);

// fly_physics_set_terrain without changing the state: for after a restore or a pop. The struct is
// copied, so after a tile edit call fly_physics_set_terrain with the new one.
fly_result flyi_physics_attach_terrain(fly_physics *physics, const fly_terrain *terrain);

// The halves of fly_physics_step. Call both, in this order; `on_contact` may be null. It may
// create, destroy and move bodies, but not push, pop or clear.
void flyi_physics_simulate(fly_physics *physics);
void flyi_physics_deliver(fly_physics *physics, fly_contact_fn *on_contact, void *user);

// Freezes every body as it is: no steps, contacts or query hits. Up to 255 deep.
void flyi_physics_push(fly_physics *physics);

// Destroys the bodies that are not frozen, with no contacts reported.
void flyi_physics_clear(fly_physics *physics);

// Clears, then thaws the bodies that the latest push froze.
void flyi_physics_pop(fly_physics *physics);

// Sets gravity and wakes nothing: for after a pop.
void flyi_physics_attach_gravity(fly_physics *physics, fly_vec2 gravity);

// A body as a debug overlay draws it.
typedef struct flyi_body_outline {
    fly_rect bounds;
    uint32_t status; // as fly_body_status
    uint8_t kind;    // a fly_body_kind
    bool circle;
} flyi_body_outline;

// The next body that is not frozen, and its outline: the first after null, and null after the last.
fly_body flyi_physics_next(const fly_physics *physics, fly_body previous,
                           flyi_body_outline *outline);

#endif
