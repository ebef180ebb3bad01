// The way from one map of a world to the next.
#include <flywheel/assets.h>

fly_asset fly_map_beyond(const fly_pack *pack, fly_asset map, fly_vec2 *point) {
    fly_map_info here = fly_map_get(pack, map);
    for (int32_t i = 0; point && i < here.neighbor_count; i++) {
        fly_map_info next = fly_map_get(pack, here.neighbors[i]);
        int64_t x = point->x + ((int64_t)here.world_x - next.world_x) * FLY_ONE;
        int64_t y = point->y + ((int64_t)here.world_y - next.world_y) * FLY_ONE;
        if (x >= 0 && x < next.width * FLY_ONE && y >= 0 && y < next.height * FLY_ONE) {
            *point = fly_vec2_of((fly_fix)x, (fly_fix)y);
            return here.neighbors[i];
        }
    }
    return 0;
}
