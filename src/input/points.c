#include "input/points.h"

// Tangents, in 256ths, of the angles off an axis at which the other axis takes hold (22.5°) and
// lets go (17.5°).
enum { TAKE_HOLD = 106, LET_GO = 81 };

fly_point flyi_point_of(int32_t x, int32_t y) {
    return (fly_point){(int16_t)fly_clamp(x, INT16_MIN, INT16_MAX),
                       (int16_t)fly_clamp(y, INT16_MIN, INT16_MAX)};
}

uint32_t flyi_squared_distance(fly_point a, fly_point b) {
    uint32_t x = (uint32_t)fly_abs(a.x - b.x);
    uint32_t y = (uint32_t)fly_abs(a.y - b.y);
    return x * x > UINT32_MAX - y * y ? UINT32_MAX : x * x + y * y;
}

static fly_buttons horizontal(int32_t x) {
    return x < 0 ? FLY_BUTTON_LEFT : FLY_BUTTON_RIGHT;
}

static fly_buttons vertical(int32_t y) {
    return y < 0 ? FLY_BUTTON_UP : FLY_BUTTON_DOWN;
}

static fly_buttons lean(fly_buttons button, int32_t along, int32_t across, fly_buttons held) {
    int32_t tangent = held & button ? LET_GO : TAKE_HOLD;
    return fly_abs(along) * 256 > fly_abs(across) * tangent ? button : 0;
}

fly_buttons flyi_eight_way(fly_point from, fly_point to, uint16_t dead_zone, fly_buttons held) {
    uint32_t radius = held & FLY_BUTTON_DIRECTIONS ? dead_zone - dead_zone / 4U : dead_zone;
    if (flyi_squared_distance(from, to) <= radius * radius) {
        return 0;
    }
    int32_t x = to.x - from.x;
    int32_t y = to.y - from.y;
    return lean(horizontal(x), x, y, held) | lean(vertical(y), y, x, held);
}

fly_buttons flyi_four_way(fly_point from, fly_point to) {
    int32_t x = to.x - from.x;
    int32_t y = to.y - from.y;
    return fly_abs(x) >= fly_abs(y) ? horizontal(x) : vertical(y);
}
