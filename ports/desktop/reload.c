#include "reload.h"

#include <stdlib.h>

#include "files.h"
#include "system.h"

enum { CHECK_INTERVAL_NS = 200000000 };

void flyi_reloader_watch(flyi_reloader *reloader, const char *path) {
    *reloader = (flyi_reloader){.path = path, .stamp = flyi_file_stamp(path)};
}

bool flyi_reloader_due(flyi_reloader *reloader, fly_engine *fly) {
    uint64_t now_ns = reloader->path ? flyi_now_ns() : 0;
    if (now_ns - reloader->checked_ns < CHECK_INTERVAL_NS) {
        return false;
    }
    reloader->checked_ns = now_ns;
    uint64_t stamp = flyi_file_stamp(reloader->path);
    return stamp && stamp != reloader->stamp &&
           (!reloader->retired || fly_audio_synced(fly_engine_audio(fly)));
}

bool flyi_reloader_load(flyi_reloader *reloader, fly_engine *fly) {
    reloader->stamp = flyi_file_stamp(reloader->path);
    fly_buffer pack;
    if (!flyi_read_file(reloader->path, &pack) ||
        fly_engine_set_pack(fly, pack.bytes, pack.size) != FLY_OK) {
        free(pack.bytes);
        return false;
    }
    free(reloader->retired);
    reloader->retired = reloader->current;
    reloader->current = pack.bytes;
    return true;
}

void flyi_reloader_free(flyi_reloader *reloader) {
    free(reloader->current);
    free(reloader->retired);
    *reloader = (flyi_reloader){0};
}
