// The demo. It knows no route: the fox runs to the right, and looks at what lies ahead.
#include "ledge.h"

// Whether there is something to land on, this far to the right of `at`.
static bool floor_ahead(fly_engine *fly, fly_vec2 at, int32_t distance) {
    return fly_query_ray(fly_physics_of(fly), fly_vec2_add(at, fly_xy(distance, -24)),
                         fly_vec2_add(at, fly_xy(distance, 64)), &(fly_filter){.mask = THING_LAYER},
                         NULL);
}

static uint8_t kind_at(const fly_engine *fly, fly_vec2 at) {
    return fly_terrain_kind(fly_terrain_of(fly), fly_fix_floor(at.x) / TILE,
                            fly_fix_floor(at.y) / TILE);
}

static bool spikes_ahead(const fly_engine *fly, fly_vec2 at) {
    return kind_at(fly, fly_vec2_add(at, fly_xy(24, 0))) == FLY_TILE_HAZARD;
}

// Whether a ladybird is in a box, which is measured from `at`.
static bool walker_in(const fly_engine *fly, fly_vec2 at, fly_rect box) {
    FLY_EACH (fly, WALKER, each) {
        if (fly_rect_contains(box, fly_vec2_sub(fly_position(fly, each), at))) {
            return true;
        }
    }
    return false;
}

orders demo_orders(fly_engine *fly, fly_entity hero, const fly_platformer *motion) {
    fly_vec2 at = fly_position(fly, hero);
    if (motion->climbing || kind_at(fly, at) == FLY_TILE_LADDER) {
        return (orders){.steer.y = -FLY_ONE};
    }
    if (!motion->on_floor) {
        bool over_walker = walker_in(fly, at, fly_xywh(-10, 0, 18, 64));
        return (orders){.steer.x = over_walker ? 0 : FLY_ONE,
                        .jump = fly_velocity(fly, hero).y < 0};
    }
    if (!floor_ahead(fly, at, 6)) { // he waits at the edge until there is something to jump to
        bool ready = floor_ahead(fly, at, 60);
        return (orders){.steer.x = ready ? FLY_ONE : 0, .jump = ready};
    }
    bool blocked = fly_status(fly, hero) & FLY_ON_RIGHT_WALL;
    bool danger = spikes_ahead(fly, at) || walker_in(fly, at, fly_xywh(0, -16, 48, 32));
    return (orders){.steer.x = FLY_ONE, .jump = blocked || danger};
}
