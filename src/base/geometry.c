#include <flywheel/geometry.h>

#include "base/root.h"

fly_vec2 fly_vec2_add(fly_vec2 a, fly_vec2 b) {
    return fly_vec2_of(fly_fix_saturate((int64_t)a.x + b.x), fly_fix_saturate((int64_t)a.y + b.y));
}

fly_vec2 fly_vec2_sub(fly_vec2 a, fly_vec2 b) {
    return fly_vec2_of(fly_fix_saturate((int64_t)a.x - b.x), fly_fix_saturate((int64_t)a.y - b.y));
}

fly_vec2 fly_vec2_scale(fly_vec2 v, fly_fix factor) {
    return fly_vec2_of(fly_fix_mul(v.x, factor), fly_fix_mul(v.y, factor));
}

fly_fix fly_vec2_dot(fly_vec2 a, fly_vec2 b) {
    // Halved first: two products of INT32_MIN would overflow even 64 bits.
    int64_t half = flyi_shift_down((int64_t)a.x * b.x, 1) + flyi_shift_down((int64_t)a.y * b.y, 1);
    return fly_fix_saturate(flyi_shift_down(half, 15));
}

static uint32_t wide_length(fly_vec2 v) {
    return flyi_sqrt64((uint64_t)((int64_t)v.x * v.x) + (uint64_t)((int64_t)v.y * v.y));
}

fly_fix fly_vec2_length(fly_vec2 v) {
    return fly_fix_saturate(wide_length(v));
}

fly_fix fly_vec2_distance(fly_vec2 a, fly_vec2 b) {
    return fly_vec2_length(fly_vec2_sub(a, b));
}

fly_vec2 fly_vec2_normalize(fly_vec2 v) {
    if (!v.x && !v.y) {
        return v;
    }
    // A short vector's length has too few bits to divide by.
    while (fly_max(fly_abs(v.x), fly_abs(v.y)) < 16 * FLY_ONE) {
        v = fly_vec2_of(v.x * 256, v.y * 256);
    }
    int64_t length = wide_length(v);
    return fly_vec2_of((fly_fix)(flyi_divide((int64_t)v.x * FLY_ONE, length)),
                       (fly_fix)(flyi_divide((int64_t)v.y * FLY_ONE, length)));
}

fly_vec2 fly_vec2_lerp(fly_vec2 from, fly_vec2 to, fly_fix t) {
    return fly_vec2_of(fly_lerp(from.x, to.x, t), fly_lerp(from.y, to.y, t));
}

fly_vec2 fly_vec2_from_angle(fly_angle angle) {
    return fly_vec2_of(fly_cos(angle), fly_sin(angle));
}

fly_vec2 fly_vec2_rotate(fly_vec2 v, fly_angle angle) {
    fly_vec2 unit = fly_vec2_from_angle(angle);
    return fly_vec2_of(fly_vec2_dot(v, fly_vec2_of(unit.x, -unit.y)),
                       fly_vec2_dot(v, fly_vec2_of(unit.y, unit.x)));
}

static bool spans_overlap(fly_fix a, fly_fix a_size, fly_fix b, fly_fix b_size) {
    return a_size > 0 && b_size > 0 && a < (int64_t)b + b_size && b < (int64_t)a + a_size;
}

bool fly_rect_overlaps(fly_rect a, fly_rect b) {
    return spans_overlap(a.x, a.width, b.x, b.width) && spans_overlap(a.y, a.height, b.y, b.height);
}

bool fly_rect_contains(fly_rect rect, fly_vec2 point) {
    return fly_rect_overlaps(rect, (fly_rect){point.x, point.y, 1, 1});
}

static fly_fix clamp_to_span(fly_fix value, fly_fix start, fly_fix length) {
    return fly_max(start, fly_min(value, fly_fix_saturate((int64_t)start + length)));
}

fly_vec2 fly_rect_clamp(fly_rect rect, fly_vec2 point) {
    return fly_vec2_of(clamp_to_span(point.x, rect.x, rect.width),
                       clamp_to_span(point.y, rect.y, rect.height));
}
