// Ready-made movement for a kinematic body: a platformer hero and a top-down one.
//
// Keep the state, zeroed at first, in your entity, and update it once a tick before the step. It
// sets the body's velocity; the step does the moving. A null description gives the defaults, which
// suit 16 px tiles. Speeds are pixels a second, and accelerations pixels a second squared.
//
//     fly_platformer_update(&self->walker, NULL, physics, body, direction, jump_is_held);
//     if (self->walker.jumped) { ... }
#ifndef FLY_CONTROLLERS_H
#define FLY_CONTROLLERS_H

#include "physics.h"

FLY_BEGIN_DECLS

typedef struct fly_platformer_desc {
    fly_fix run_speed;        // default 100
    fly_fix acceleration;     // on the floor; default 1,000
    fly_fix deceleration;     // on the floor, stopping or turning; default 1,400
    fly_fix air_acceleration; // default 700
    fly_fix jump_height;      // pixels, with the button held; default 52
    fly_fix min_jump_height;  // pixels, for a tap; default a third of jump_height
    fly_fix gravity;          // while rising; default 900. The simulation's gravity is not used
    fly_fix fall_gravity;     // default 1.4 times `gravity`
    fly_fix max_fall_speed;   // default 300
    fly_fix climb_speed;      // default 60; negative ignores ladders
    int32_t coyote_ms;        // a jump still works this long after a ledge; default 100
    int32_t buffer_ms;        // a press this long before landing counts; default 120
    int32_t air_jumps;        // 1 for a double jump
} fly_platformer_desc;

// Read the fields before `held`; the rest are private.
typedef struct fly_platformer {
    int8_t facing; // -1 or 1
    uint8_t on_floor, climbing;
    uint8_t jumped, landed; // in the latest update
    uint8_t held, rising, air_jumps;
    uint16_t coyote_ticks, buffer_ticks;
    fly_fix speed_y;
} fly_platformer;

// Runs, jumps, climbs ladders, and drops through one-way floors on down and jump. Each part of
// `direction` runs from -1 to 1, and `jump` is whether the button is held. Negative times turn
// their feature off. A body that leaves `corner_correction` at zero gets 4 px. A body that is not
// kinematic gives FLY_ERROR_ARGUMENT.
fly_result fly_platformer_update(fly_platformer *self, const fly_platformer_desc *desc,
                                 fly_physics *physics, fly_body body, fly_vec2 direction,
                                 bool jump);

// Throws the body `height` pixels up, whatever the jump button does: for a spring or a stomp. Call
// it from a contact callback, or before the update. It renews the air jumps. A body that is not
// kinematic gives FLY_ERROR_ARGUMENT.
fly_result fly_platformer_launch(fly_platformer *self, const fly_platformer_desc *desc,
                                 fly_physics *physics, fly_body body, fly_fix height);

typedef struct fly_top_down_desc {
    fly_fix speed;        // default 80, diagonals included
    fly_fix acceleration; // default 900
    fly_fix deceleration; // with no direction held; default 1,200
} fly_top_down_desc;

typedef struct fly_top_down {
    fly_vec2 facing; // a unit vector: the latest direction held, and down at first
    uint8_t moving;  // whether a direction is held
    uint8_t reserved[3];
} fly_top_down;

// Walks in `direction`, which is cut to length 1. It makes the body `top_down`, and one that leaves
// `corner_correction` at zero gets 4 px, to slip into doorways. A body that is not kinematic gives
// FLY_ERROR_ARGUMENT.
fly_result fly_top_down_update(fly_top_down *self, const fly_top_down_desc *desc,
                               fly_physics *physics, fly_body body, fly_vec2 direction);

FLY_END_DECLS

#endif
