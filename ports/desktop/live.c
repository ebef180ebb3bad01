#include "live.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "engine/host.h"
#include "input/latch.h"
#include "live_files.h"
#include "past/past.h"
#include "report.h"
#include "system.h"

enum { CHECK_INTERVAL_NS = 30000000 };

static struct {
    const char *folder; // null if the program was started by itself, as in a debugger
    char *trail;
    uint64_t checked_ns;
    fly_buffer running, offered; // the texts of the build in use, and of a newer one
    const fly_game *game;        // the newer one's; null if it needs a new process
    bool told, restarting;
} live;

static bool read_shared(const char *name, fly_buffer *contents) {
    char *path = flyi_join(live.folder, name);
    free(contents->bytes);
    bool ok = flyi_read_file(path, contents);
    free(path);
    return ok;
}

static bool start(flyi_launch *run) {
    live.folder = getenv(FLYI_LIVE_FOLDER);
    if (!live.folder) {
        return true;
    }
    live.trail = flyi_join(live.folder, FLYI_LIVE_TRAIL);
    return read_shared(FLYI_LIVE_TYPES, &live.running) &&
           flyi_past_keep_in(run, live.trail, live.running.bytes);
}

// Renaming it first means that no later one is missed, and tells the tool that the game is alive.
static void look_for_offer(void) {
    char *update = flyi_join(live.folder, FLYI_LIVE_UPDATE);
    char *taken = flyi_join(live.folder, FLYI_LIVE_TAKEN);
    if (rename(update, taken) == 0 && read_shared(FLYI_LIVE_TAKEN, &live.offered)) {
        live.told = false;
    }
    free(update);
    free(taken);
}

// A module is never closed: the mixer, or the game's own memory, may still point into it.
static const fly_game *load_offer(void) {
    char *name = live.offered.bytes;
    name[strcspn(name, "\n")] = 0;
    char *path = flyi_join(live.folder, name);
    void *module = *name ? dlopen(path, RTLD_NOW | RTLD_LOCAL) : NULL;
    free(path);
    return module ? dlsym(module, "fly_main_game") : NULL;
}

// The window and the pace of frames are settled when the process starts.
static bool needs_new_process(const flyi_launch *run, const fly_game *game) {
    const fly_game *old = run->described;
    return game->width != old->width || game->height != old->height ||
           game->min_width != old->min_width || game->min_height != old->min_height ||
           game->max_width != old->max_width || game->max_height != old->max_height ||
           game->tick_rate != old->tick_rate || game->players != old->players ||
           run->options->fast_forward;
}

static bool due(flyi_launch *run) {
    uint64_t now_ns = live.folder ? flyi_now_ns() : 0;
    if (now_ns - live.checked_ns < CHECK_INTERVAL_NS) {
        return false;
    }
    live.checked_ns = now_ns;
    look_for_offer();
    if (!live.offered.bytes) {
        return false;
    }
    const char *why = flyi_why_no_jump(run);
    if (why) {
        live.told = live.told || !flyi_tell("the new build is not used %s", why);
        return false;
    }
    live.game = load_offer();
    if (live.game && flyi_game_check(live.game, &run->port.logger) != FLY_OK) {
        free(live.offered.bytes);
        live.offered = (fly_buffer){0};
        return flyi_tell("the last build plays on");
    }
    return true;
}

// Keys that are held stay held, and the overlay stays as it is.
static bool replace_engine(flyi_launch *run, const fly_game *game) {
    fly_latch latches[FLY_MAX_PLAYERS];
    for (int32_t i = 0; i < FLY_MAX_PLAYERS; i++) {
        latches[i] = *fly_engine_player_latch(run->fly, i);
    }
    fly_overlay overlay = fly_get_overlay(run->fly);
    bool guest = flyi_host_of(run->fly)->guest;
    if (!flyi_run_renew(run, game)) {
        return false;
    }
    for (int32_t i = 0; i < FLY_MAX_PLAYERS; i++) {
        *fly_engine_player_latch(run->fly, i) = latches[i];
    }
    fly_set_overlay(run->fly, overlay);
    flyi_host_of(run->fly)->guest = guest;
    return true;
}

static bool update(flyi_launch *run) {
    flyi_past_leave(run);
    live.restarting = !live.game || needs_new_process(run, live.game);
    if (live.restarting) {
        return false;
    }
    free(live.running.bytes);
    live.running = live.offered;
    live.offered = (fly_buffer){0};
    size_t name_bytes = strlen(live.running.bytes);
    const char *types = (const char *)live.running.bytes + name_bytes;
    types += name_bytes < live.running.size;
    run->started = replace_engine(run, live.game) && flyi_past_arrive(run, types);
    return run->started;
}

static int finish(int status) {
    if (live.trail && !live.restarting) {
        flyi_remove(live.trail);
    }
    free(live.trail);
    free(live.running.bytes);
    free(live.offered.bytes);
    return live.restarting ? FLYI_LIVE_RESTART : status;
}

const flyi_live_calls flyi_live_table = {start, due, update, finish};
