// Swapping the pack under a running game.
#include "engine/host.h"

fly_result fly_engine_set_pack(fly_engine *fly, const fly_pack *pack, size_t size) {
    flyi_host *host = flyi_host_of(fly);
    fly_result result = fly_pack_check(pack, size, fly_logger_of(fly));
    if (result) {
        return result;
    }
    bool taped = host->recording || host->replaying || host->driven;
    if (taped || !fly_pack_compatible(fly_pack_of(fly), pack)) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_WARNING, "the changed pack is not used: %s",
                   taped ? "a recording or a peer would not match"
                         : "assets were added, removed or renamed, so build the game again");
        return FLY_ERROR_MISMATCH;
    }
    flyi_world_set_pack(fly, pack);
    fly_renderer_set_pack(host->renderer, pack);
    if (FLY_WITH_AUDIO) {
        fly_audio_set_pack(host->audio, pack);
    }
    flyi_state_replaced(host);
    return FLY_OK;
}
