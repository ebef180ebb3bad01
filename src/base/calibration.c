#include <flywheel/calibration.h>

// Covariances, all scaled alike, of the measured (x, y) and the wanted (u, v).
enum { XX, XY, YY, XU, YU, XV, YV, UU, UV, VV, MOMENTS };

static int64_t magnitude(int64_t value) {
    return value < 0 ? -value : value;
}

// Leaves each below 2^30, so that a difference of two products fits in 64 bits.
static void find_moments(int64_t moments[MOMENTS], const fly_vec2 *measured, const fly_vec2 *wanted,
                         size_t count) {
    static const uint8_t pairs[MOMENTS][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 2}, {1, 2},
                                              {0, 3}, {1, 3}, {2, 2}, {2, 3}, {3, 3}};
    int64_t largest = 0;
    for (int m = 0; m < MOMENTS; m++) {
        int64_t sum_a = 0;
        int64_t sum_b = 0;
        int64_t sum_ab = 0;
        for (size_t i = 0; i < count; i++) {
            const fly_fix values[] = {measured[i].x, measured[i].y, wanted[i].x, wanted[i].y};
            int64_t a = values[pairs[m][0]] >> 10;
            int64_t b = values[pairs[m][1]] >> 10;
            sum_a += a;
            sum_b += b;
            sum_ab += a * b;
        }
        moments[m] = sum_ab * (int64_t)count - sum_a * sum_b;
        largest |= magnitude(moments[m]);
    }
    for (; largest >> 30; largest >>= 1) {
        for (int m = 0; m < MOMENTS; m++) {
            moments[m] /= 2;
        }
    }
}

// Whether points are at least about a sixteenth as wide one way as the other.
static bool spread_out(int64_t xx, int64_t xy, int64_t yy) {
    return xx * yy - xy * xy > (xx + yy) * (xx + yy) / 256;
}

static fly_fix ratio(int64_t numerator, int64_t denominator) {
    while (magnitude(numerator) >> 46) {
        numerator /= 2;
        denominator = (denominator + 1) / 2;
    }
    int64_t half = numerator < 0 ? -denominator / 2 : denominator / 2;
    return fly_fix_saturate((numerator * FLY_ONE + half) / denominator);
}

static fly_vec2 mean(const fly_vec2 *points, size_t count) {
    int64_t x = 0;
    int64_t y = 0;
    for (size_t i = 0; i < count; i++) {
        x += points[i].x;
        y += points[i].y;
    }
    return fly_vec2_of((fly_fix)(x / (int64_t)count), (fly_fix)(y / (int64_t)count));
}

fly_result fly_calibration_fit(fly_calibration *calibration, const fly_vec2 *measured,
                               const fly_vec2 *wanted, size_t count) {
    if (!calibration || !measured || !wanted || count < 3 || count > FLY_CALIBRATION_MAX_POINTS) {
        return FLY_ERROR_ARGUMENT;
    }
    int64_t m[MOMENTS];
    find_moments(m, measured, wanted, count);
    if (!spread_out(m[XX], m[XY], m[YY]) || !spread_out(m[UU], m[UV], m[VV])) {
        return FLY_ERROR_ARGUMENT;
    }
    int64_t determinant = m[XX] * m[YY] - m[XY] * m[XY];
    fly_calibration fit = {
        .x_axis = {ratio(m[XU] * m[YY] - m[YU] * m[XY], determinant),
                   ratio(m[XV] * m[YY] - m[YV] * m[XY], determinant)},
        .y_axis = {ratio(m[YU] * m[XX] - m[XU] * m[XY], determinant),
                   ratio(m[YV] * m[XX] - m[XV] * m[XY], determinant)},
    };
    fit.origin =
        fly_vec2_sub(mean(wanted, count), fly_calibration_apply(&fit, mean(measured, count)));
    *calibration = fit;
    return FLY_OK;
}

static fly_fix combine(fly_vec2 point, fly_fix by_x, fly_fix by_y, fly_fix origin) {
    return fly_fix_saturate(((int64_t)point.x * by_x >> 16) + ((int64_t)point.y * by_y >> 16) +
                            origin);
}

fly_vec2 fly_calibration_apply(const fly_calibration *calibration, fly_vec2 measured) {
    const fly_calibration *c = calibration;
    if (!c || !(c->x_axis.x | c->x_axis.y | c->y_axis.x | c->y_axis.y)) {
        return measured;
    }
    return fly_vec2_of(combine(measured, c->x_axis.x, c->y_axis.x, c->origin.x),
                       combine(measured, c->x_axis.y, c->y_axis.y, c->origin.y));
}
