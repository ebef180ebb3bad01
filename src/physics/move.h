// The ways in which a body moves, and what a strike does to it.
#ifndef FLY_PHYSICS_MOVE_H
#define FLY_PHYSICS_MOVE_H

#include "physics/sweep.h"

// Surfaces up to a little over 45° are floors and ceilings, and steeper ones are walls.
#define FLYI_FLAT FLY_FIX(0.7)

// The moment at which a body truly has its velocity, for a strike that has no time of its own.
#define FLYI_MID_TICK (FLY_ONE / 2)

typedef enum flyi_slide_mode {
    FLYI_SHOVED,  // by something else: its velocity and status stay as they are
    FLYI_STEERED, // the motion is given, and strikes change its velocity
    FLYI_WALKING, // likewise, along a floor, so it may step up
    FLYI_FLYING,  // a rigid body's tick: after each strike it follows its new velocity
} flyi_slide_mode;

// Moves, sliding along whatever blocks the way. Returns whether feet followed a slope or a curve.
bool flyi_slide(flyi_mover *mover, fly_vec2 motion, flyi_slide_mode mode);

// Does the same for a fall of a kinematic or rigid body, if it is plain that the body is on a floor
// already. Returns whether it is. The mover's latest search must have covered the fall.
bool flyi_stand(flyi_mover *mover, fly_fix fall);

static inline fly_fix flyi_half_width(const flyi_mover *mover) {
    return (mover->shape.box.right - mover->shape.box.left) / 2;
}

static inline bool flyi_walks(const flyi_body *body) {
    return body->kind == FLY_BODY_KINEMATIC && !(body->flags & FLYI_TOP_DOWN);
}

// A body's own move: it renews the status. A rigid body's tick is `flying`, and must come after a
// search that covers it.
void flyi_move(flyi_mover *mover, fly_vec2 motion, bool flying);

// Notes in a body's status what has stopped it.
void flyi_note_strike(const fly_physics *physics, flyi_body *body, const flyi_body *other,
                      fly_vec2 normal);

// Changes the velocities of a body and of what it struck, which is null for a cell. Returns
// whether the body bounced off. Its velocity is relative to `ridden`, if that is a platform.
// `when` is the part of the tick that has passed.
bool flyi_respond(fly_physics *physics, flyi_body *body, flyi_body *other, fly_vec2 normal,
                  fly_body ridden, fly_fix when);

// Takes an unchecked body out of any wall that it is in, or else marks it stuck.
void flyi_eject(fly_physics *physics, flyi_body *body);

// Whether a body is inside a platform, or a movable body, that blocks it. Their layers meet.
static inline bool flyi_is_pressed(const flyi_body *body, const flyi_body *other) {
    return flyi_boxes_overlap(&body->shape.box, &other->shape.box) &&
           other->kind != FLY_BODY_STATIC && !(other->flags & FLYI_ONE_WAY) &&
           flyi_blocks(other, body) && flyi_inside(&body->shape, &other->shape, NULL);
}

// Moves a body out of the platforms and the movable bodies that it overlaps, as far as it can go.
void flyi_separate(fly_physics *physics, flyi_body *body);

// Moves a body, and the row in its way, as far as they go. Returns whether it moved at all.
bool flyi_shove(fly_physics *physics, flyi_body *body, fly_vec2 motion);

// Moves a platform down and then along, with all that it carries and pushes.
void flyi_shove_platform(fly_physics *physics, flyi_body *platform, fly_vec2 motion);

#endif
