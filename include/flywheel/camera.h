// A camera that follows a target without jitter, and a shake to add to it.
//
// Both are plain data with no pointers. A camera may live in a game's state; a shake is cosmetic
// and belongs outside it. Without the engine:
//
//     fly_camera camera = {.size = FLY_VEC2(240, 240), .smoothing_ms = 150};
//
//     fly_camera_step(&camera, &hero, 16667);             // each tick, after the hero has moved
//     fly_vec2 corner = fly_camera_view(&camera, fraction); // each frame: draw shifted by -corner
#ifndef FLY_CAMERA_H
#define FLY_CAMERA_H

#include "geometry.h"

FLY_BEGIN_DECLS

// Set `size` and any other setting at any time; zero turns a setting off.
typedef struct fly_camera {
    fly_vec2 position;  // the view's top left corner in the world; change it to pan
    fly_vec2 size;      // of the view
    fly_vec2 offset;    // from the target to the point that is kept in the middle, to look ahead
    fly_vec2 dead_zone; // the size of a box in the middle, inside which the target roams freely

    // The view stays inside. An axis of zero length is free; one shorter than the view is centred.
    fly_rect bounds;

    // How far the camera trails a moving target: the time that it takes to cover about two thirds
    // of a gap.
    uint32_t smoothing_ms;

    // Private.
    struct fly_camera_track_ {
        fly_fix position, target, target_before;
        int16_t pixel, pixel_before;
    } track_[2];
} fly_camera;

// Moves the camera on by one tick of `step_us`: towards `target`, unless that is null, and into
// its bounds.
void fly_camera_step(fly_camera *camera, const fly_vec2 *target, uint32_t step_us);

// Centres the camera on `target` at once, or with null leaves it at `position`, with no smoothing
// and no interpolation from where it was. For the start of a level, and after a teleport.
void fly_camera_cut(fly_camera *camera, const fly_vec2 *target);

// The view's top left corner, in whole pixels, at a `fraction` from 0 to FLY_ONE of the way from
// the last step but one to the last. A target that moves steadily, and is drawn at fly_lerp of its
// last two positions, stays on one screen pixel; the view never steps against the camera's motion.
fly_vec2 fly_camera_view(const fly_camera *camera, fly_fix fraction);

// All zero is at rest. The fields are private.
typedef struct fly_shake {
    fly_fix strength;
    uint32_t duration_us, left_us, clock_us;
} fly_shake;

// Starts a shake of up to `strength` pixels each way that dies away over `duration_ms`, which is
// kept to a minute. It does not replace a shake that is at present stronger.
void fly_shake_start(fly_shake *shake, fly_fix strength, uint32_t duration_ms);

// Lets time pass. The motion is the same at any frame rate.
void fly_shake_advance(fly_shake *shake, uint32_t elapsed_us);

// What to add to the view now, in whole pixels.
fly_vec2 fly_shake_offset(const fly_shake *shake);

FLY_END_DECLS

#endif
