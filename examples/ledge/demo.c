// The demo. It knows no route: the fox runs to the right, and feels his way with physics queries.
#include "ledge.h"

// Whether there is something to land on, this far to the right of `at`.
static bool floor_ahead(fly_engine *fly, fly_vec2 at, int32_t distance) {
    return fly_query_ray(fly_physics_of(fly), fly_vec2_add(at, fly_xy(distance, -24)),
                         fly_vec2_add(at, fly_xy(distance, 64)), &(fly_filter){.mask = THING_LAYER},
                         NULL);
}

static bool danger_ahead(fly_engine *fly, fly_vec2 at) {
    fly_hit hits[8];
    fly_rect box = {at.x, at.y, FLY_FIX(28), FLY_FIX(4)};
    size_t count = fly_query_box(fly_physics_of(fly), box, &(fly_filter){.sensors = true}, hits,
                                 FLY_COUNT(hits));
    for (size_t i = 0; i < count && i < FLY_COUNT(hits); i++) {
        if (hits[i].tile == FLY_TILE_HAZARD || fly_type_of(fly, hits[i].user) == WALKER) {
            return true;
        }
    }
    return false;
}

static bool at_ladder(const fly_engine *fly, fly_vec2 at) {
    return fly_terrain_kind(fly_terrain_of(fly), fly_fix_floor(at.x) / 16,
                            (fly_fix_floor(at.y) + 6) / 16) == FLY_TILE_LADDER;
}

orders demo_orders(fly_engine *fly, fly_entity hero, const fly_platformer *motion) {
    fly_vec2 at = fly_position(fly, hero);
    if (at_ladder(fly, at) || motion->climbing) {
        return (orders){.y = -1};
    }
    if (!motion->on_floor) {
        return (orders){.x = 1, .jump = fly_velocity(fly, hero).y < 0};
    }
    if (!floor_ahead(fly, at, 6)) { // he waits at the edge until there is something to jump to
        bool ready = floor_ahead(fly, at, 60);
        return (orders){.x = (int8_t)ready, .jump = ready};
    }
    return (orders){.x = 1,
                    .jump = fly_status(fly, hero) & FLY_ON_RIGHT_WALL || danger_ahead(fly, at)};
}
