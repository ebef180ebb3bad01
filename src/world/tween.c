#include <flywheel/tween.h>

#include <flywheel/world.h>

// The curves come in threes, in this order, after the linear one.
enum { QUAD, CUBIC, SINE, BACK, BOUNCE };
enum { IN, OUT, IN_OUT };

// A ball that falls to 1 and bounces three times, each a quarter as high. Time is in elevenths.
static fly_fix bounce_out(fly_fix t) {
    static const struct {
        fly_fix end, peak, top;
    } arcs[] = {
        {FLY_FIX(4), 0, 0},
        {FLY_FIX(8), FLY_FIX(6), FLY_FIX(3.0 / 4)},
        {FLY_FIX(10), FLY_FIX(9), FLY_FIX(15.0 / 16)},
        {FLY_FIX(11), FLY_FIX(10.5), FLY_FIX(63.0 / 64)},
    };
    size_t arc = 0;
    while (11 * t > arcs[arc].end) {
        arc++;
    }
    fly_fix from_peak = 11 * t - arcs[arc].peak;
    return arcs[arc].top + fly_fix_mul(from_peak, from_peak) / 16;
}

static fly_fix ease_in(int curve, fly_fix t) {
    fly_fix square = fly_fix_mul(t, t);
    switch (curve) {
    case QUAD:
        return square;
    case CUBIC:
        return fly_fix_mul(square, t);
    case SINE:
        return FLY_ONE - fly_cos(t / 4);
    case BACK:
        return fly_fix_mul(square, t + fly_fix_mul(FLY_FIX(1.7), t - FLY_ONE));
    default:
        return FLY_ONE - bounce_out(FLY_ONE - t);
    }
}

fly_fix fly_ease(fly_easing easing, fly_fix t) {
    t = fly_clamp(t, 0, FLY_ONE);
    if (easing <= FLY_EASE_LINEAR || easing > FLY_EASE_IN_OUT_BOUNCE) {
        return t;
    }
    int curve = ((int)easing - 1) / 3;
    switch (((int)easing - 1) % 3) {
    case IN:
        return ease_in(curve, t);
    case OUT:
        return FLY_ONE - ease_in(curve, FLY_ONE - t);
    default:
        return t < FLY_ONE / 2 ? ease_in(curve, 2 * t) / 2
                               : FLY_ONE - ease_in(curve, 2 * (FLY_ONE - t)) / 2;
    }
}

fly_tween fly_tween_start(const fly_engine *fly, fly_fix from, fly_fix to, fly_fix seconds,
                          fly_easing easing) {
    return (fly_tween){from, to, fly_ticks(fly), fly_to_ticks(fly, seconds), (uint16_t)easing,
                       0,    0};
}

static uint64_t length_of(const fly_tween *tween) {
    return (uint64_t)tween->ticks * (tween->yoyo ? 2 : 1);
}

fly_fix fly_tween_value(const fly_engine *fly, const fly_tween *tween) {
    if (!tween->ticks) {
        return tween->yoyo ? tween->from : tween->to;
    }
    uint64_t length = length_of(tween) * FLY_ONE;
    uint64_t age = (uint64_t)(fly_ticks(fly) - tween->start) * FLY_ONE;
    age -= age ? (uint32_t)(FLY_ONE - fly_fraction(fly)) : 0;
    age = tween->repeat ? age % length : age < length ? age : length;
    fly_fix t = (fly_fix)(age / tween->ticks);
    t = t > FLY_ONE ? 2 * FLY_ONE - t : t;
    return fly_lerp(tween->from, tween->to, fly_ease((fly_easing)tween->easing, t));
}

bool fly_tween_finished(const fly_engine *fly, const fly_tween *tween) {
    return !tween->repeat && fly_ticks(fly) - tween->start >= length_of(tween);
}
