// Playing a recording back, and holding the game to its hashes.
#include "engine/host.h"

#include <string.h>

#include "base/bytes.h"
#include "base/text.h"

typedef struct flyi_replayer {
    fly_source source;
    bool checked; // whether its hashes mean anything to this build
} flyi_replayer;

static bool agrees(flyi_host *host, const flyi_entry_read *entry) {
    const fly_engine *fly = host->world;
    if (!entry->has_hash || !host->replayer->checked) {
        return true;
    }
    uint32_t hash = fly_engine_state_hash(fly);
    if (hash == entry->hash) {
        host->tape->agreed = fly_engine_ticks(fly);
    } else if (host->failure != FLY_ERROR_DIVERGED) {
        fly_log_to(
            fly_logger_of(fly), FLY_LOG_ERROR,
            "the replay diverged at tick %lu: the state's hash is %08lx, and was recorded as "
            "%08lx; they last agreed at tick %lu",
            (unsigned long)fly_engine_ticks(fly), (unsigned long)hash, (unsigned long)entry->hash,
            (unsigned long)host->tape->agreed);
        flyi_fail(host, FLY_ERROR_DIVERGED);
    }
    return hash == entry->hash;
}

static void check_not_ended(flyi_host *host) {
    const fly_engine *fly = host->world;
    if (host->progress->quit && host->replayer->checked) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_ERROR,
                   "the replay diverged at tick %lu: the game has quit, and the recording goes on; "
                   "they last agreed at tick %lu",
                   (unsigned long)fly_engine_ticks(fly), (unsigned long)host->tape->agreed);
        flyi_fail(host, FLY_ERROR_DIVERGED);
    }
}

// False once the recording has run out.
static bool peek_entry(flyi_host *host, flyi_entry_read *entry) {
    fly_result result = flyi_read_entry(host->replayer->source, host->tape, entry);
    if (result == FLY_ERROR_DAMAGED && !host->failure) {
        fly_log_to(&host->port.logger, FLY_LOG_ERROR, "the recording changed while it played");
        flyi_fail(host, result);
    }
    return result == FLY_OK;
}

static void check_progress(flyi_host *host) {
    flyi_entry_read entry;
    if (!host->replaying) {
        return;
    }
    if (peek_entry(host, &entry) &&
        (entry.gap != host->tape->gap || (agrees(host, &entry) && !entry.end))) {
        check_not_ended(host);
    } else if (host->take_over) {
        host->replaying = false;
        host->guest = true;
    } else {
        host->over = true;
    }
}

static void read_step(flyi_host *host) {
    flyi_tape *tape = host->tape;
    flyi_step *step = host->step;
    flyi_entry_read entry;
    if (!host->replaying || !peek_entry(host, &entry)) {
        return;
    }
    if (entry.gap == tape->gap) {
        *tape = entry.after;
    }
    tape->gap++;
    flyi_unpack_step(tape->step, step);
    if (!step->pads[0].buttons) { // it was recorded before the game had `players`
        step->pads[0].buttons = (step->input.buttons & FLY_BUTTON_ANY) | FLYI_PAD_PRESENT;
    }
    step->ticks = host->game->variable_step ? step->ticks : 1;
    if (step->ticks > host->stop_at - host->progress->ticks) {
        host->replayer->checked = false; // a recording has no hash for a part of a step
    }
}

static void take_save(const fly_engine *fly, fly_source source, size_t offset, uint8_t *head) {
    uint32_t size = flyi_get32(head + FLYI_AT_SIZE);
    head[FLY_SAVE_NAME_MAX] = 0;
    for (size_t i = 0; i < flyi_world_game(fly)->saves.count; i++) {
        const fly_save_type *type = &flyi_world_game(fly)->saves.items[i];
        if (!flyi_same(type->name, (const char *)head)) {
            continue;
        }
        flyi_save *save = flyi_save_at(fly, (int32_t)i);
        if (size > flyi_save_room(type)) {
            save->result = FLY_ERROR_MEMORY;
        } else {
            save->result = head[FLYI_AT_RESULT];
            save->version = flyi_get32(head + FLYI_AT_VERSION);
            source.read(source.user, offset, save + 1, size);
        }
    }
}

// Saves are matched by name, so that a later version of the game may have more or fewer.
void flyi_take_saves(const fly_engine *fly, fly_source source, size_t offset, uint32_t count) {
    const fly_game *game = flyi_world_game(fly);
    for (size_t i = 0; i < game->saves.count; i++) {
        flyi_save *save = flyi_save_at(fly, (int32_t)i);
        *save = (flyi_save){.result = FLY_ERROR_NOT_FOUND};
        memset(save + 1, 0, flyi_save_room(&game->saves.items[i]));
    }
    for (uint32_t i = 0; i < count; i++) {
        uint8_t head[FLYI_SAVE_HEAD_BYTES] = {0};
        offset += source.read(source.user, offset, head, sizeof head);
        take_save(fly, source, offset, head);
        offset += flyi_get32(head + FLYI_AT_SIZE);
    }
}

static bool give_notices(const fly_engine *fly, const fly_recording_info *info) {
    bool same = info->simulation_version == FLYI_SIMULATION_VERSION &&
                info->game_version == flyi_world_game(fly)->version;
    if (!same) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_WARNING,
                   "the recording is of simulation version %lu and game version %lu, not %d and "
                   "%lu: its input plays, and its hashes go unchecked",
                   (unsigned long)info->simulation_version, (unsigned long)info->game_version,
                   FLYI_SIMULATION_VERSION, (unsigned long)flyi_world_game(fly)->version);
    }
    if (!info->complete) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_WARNING,
                   "the recording was cut short: it plays its first %lu ticks",
                   (unsigned long)info->ticks);
    }
    return same;
}

static bool is_ours(const flyi_host *host, const fly_recording_info *info, uint32_t title_hash) {
    const char *title = flyi_title(host->game);
    if (title_hash != flyi_title_hash(title)) {
        fly_log_to(&host->port.logger, FLY_LOG_ERROR,
                   "the recording is of another game, \"%s\", not \"%s\"", info->title, title);
        return false;
    }
    // Another version of the game may well have another size, and its input plays unchecked.
    int32_t width = flyi_game_width(host->game);
    int32_t height = flyi_game_height(host->game);
    if (info->width && info->game_version == host->game->version &&
        (info->width != width || info->height != height)) {
        fly_log_to(&host->port.logger, FLY_LOG_ERROR,
                   "the recording was made on a screen of %dx%d, and this one is %dx%d",
                   (int)info->width, (int)info->height, (int)width, (int)height);
        return false;
    }
    return true;
}

fly_result fly_replay_start(fly_engine *fly, fly_source source) {
    flyi_host *host = flyi_host_of(fly);
    if (!source.read || flyi_world_progress(fly)->started || host->recording || host->history ||
        host->driven) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_ERROR,
                   "a replay needs a source, and starts before recording, rewind and any frame");
        return FLY_ERROR_ARGUMENT;
    }
    fly_recording_info info;
    uint32_t title_hash;
    flyi_tape start;
    fly_result result =
        flyi_check_recording(source, &info, &title_hash, &start, fly_logger_of(fly));
    if (result) {
        return result;
    }
    if (!is_ours(host, &info, title_hash)) {
        return FLY_ERROR_MISMATCH;
    }
    *host->tape = start;
    *host->replayer = (flyi_replayer){source, give_notices(fly, &info)};
    host->replaying = true;
    host->port.seed = info.seed;
    flyi_world_seed(fly, info.seed);
    flyi_take_saves(fly, source, flyi_header_bytes(info.format_version), info.saves);
    return FLY_OK;
}

static void take(flyi_host *host, flyi_arena *memory) {
    host->replayer = flyi_arena_take(memory, 1, sizeof(flyi_replayer));
}

const flyi_service flyi_replay_service = {
    .take = take,
    .on = {[FLYI_AT_INPUT] = read_step, [FLYI_BETWEEN_STEPS] = check_progress},
};
