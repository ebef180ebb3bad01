// Swapping the pack under a running world.
#include "world/world.h"

#include <string.h>

static fly_rect map_bounds(const fly_pack *pack, fly_asset map) {
    fly_map_info info = fly_map_get(pack, map);
    return fly_xywh(0, 0, info.width, info.height);
}

// A camera that was kept inside its map follows the map's new size.
void flyi_world_set_pack(fly_engine *fly, const fly_pack *pack) {
    for (flyi_scene *scene = fly->scenes; scene < fly->scenes + fly->core->progress.depth;
         scene++) {
        fly_rect old = map_bounds(fly->pack, scene->map);
        if (memcmp(&old, &scene->camera.bounds, sizeof old) == 0) {
            scene->camera.bounds = map_bounds(pack, scene->map);
        }
    }
    fly->pack = pack;
}
