// Swapping the pack under a running game.
#include "engine/host.h"

#include <string.h>

static fly_rect map_bounds(const fly_pack *pack, fly_asset map) {
    fly_map_info info = fly_map_get(pack, map);
    return fly_xywh(0, 0, info.width, info.height);
}

// A camera that was kept inside its map follows the map's new size.
static void refit_cameras(fly_engine *fly, const fly_pack *pack) {
    for (flyi_scene *scene = fly->scenes; scene < fly->scenes + fly->core->depth; scene++) {
        fly_rect old = map_bounds(fly->pack, scene->map);
        if (memcmp(&old, &scene->camera.bounds, sizeof old) == 0) {
            scene->camera.bounds = map_bounds(pack, scene->map);
        }
    }
}

fly_result fly_engine_set_pack(fly_engine *fly, const fly_pack *pack, size_t size) {
    flyi_host *host = flyi_host_of(fly);
    fly_result result = fly_pack_check(pack, size, &fly->logger);
    if (result) {
        return result;
    }
    bool taped = host->recorder.write || host->player.read;
    if (taped || !fly_pack_compatible(fly->pack, pack)) {
        fly_log_to(&fly->logger, FLY_LOG_WARNING, "the changed pack is not used: %s",
                   taped ? "a recording would not match"
                         : "assets were added, removed or renamed, so build the game again");
        return FLY_ERROR_MISMATCH;
    }
    refit_cameras(fly, pack);
    fly->pack = pack;
    fly_renderer_set_pack(host->renderer, pack);
    if (FLY_WITH_AUDIO) {
        fly_audio_set_pack(fly->audio, pack);
    }
    flyi_state_replaced(host);
    return FLY_OK;
}
