// A number that moves from one value to another as a scene's time passes.
//
// A tween is plain data: keep it in a scene's or an entity's state. It needs no stepping, and while
// drawing it gives the value for the frame's own moment.
//
//     self->slide = fly_tween_start(fly, 0, FLY_FIX(48), FLY_FIX(0.5), FLY_EASE_OUT_BACK);
//     fly_fix y = fly_tween_value(fly_view(canvas), &self->slide);
#ifndef FLY_TWEEN_H
#define FLY_TWEEN_H

#include "game.h"

FLY_BEGIN_DECLS

// An "in" curve starts slowly, and an "out" curve ends slowly.
typedef enum fly_easing {
    FLY_EASE_LINEAR,
    FLY_EASE_IN_QUAD,
    FLY_EASE_OUT_QUAD,
    FLY_EASE_IN_OUT_QUAD,
    FLY_EASE_IN_CUBIC,
    FLY_EASE_OUT_CUBIC,
    FLY_EASE_IN_OUT_CUBIC,
    FLY_EASE_IN_SINE,
    FLY_EASE_OUT_SINE,
    FLY_EASE_IN_OUT_SINE,
    FLY_EASE_IN_BACK, // these three go a tenth too far
    FLY_EASE_OUT_BACK,
    FLY_EASE_IN_OUT_BACK,
    FLY_EASE_IN_BOUNCE,
    FLY_EASE_OUT_BOUNCE,
    FLY_EASE_IN_OUT_BOUNCE,
} fly_easing;

// A curve's value at `t`, which is kept within 0..FLY_ONE. It is exact at both ends. An unknown
// curve is linear.
fly_fix fly_ease(fly_easing easing, fly_fix t);

// Set the last two fields as you like. All zero is a finished tween whose value is 0.
typedef struct fly_tween {
    fly_fix from, to;
    uint32_t start, ticks; // by fly_ticks
    uint16_t easing;       // a fly_easing
    uint8_t repeat;        // not zero: it starts again at its end, for ever
    uint8_t yoyo;          // not zero: it goes there and back, taking twice as long
} fly_tween;

// A tween that starts now.
fly_tween fly_tween_start(const fly_engine *fly, fly_fix from, fly_fix to, fly_fix seconds,
                          fly_easing easing);

// Its value now, and whether it has ended.
fly_fix fly_tween_value(const fly_engine *fly, const fly_tween *tween);
bool fly_tween_finished(const fly_engine *fly, const fly_tween *tween);

FLY_END_DECLS

#endif
