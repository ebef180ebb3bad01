// Playing a recording back, and holding the game to its hashes.
#include "engine/host.h"

#include <string.h>

#include "base/bytes.h"
#include "base/text.h"

static bool agrees(flyi_host *host, const flyi_entry_read *entry) {
    const fly_engine *fly = &host->world;
    if (!entry->has_hash || !host->player.checked) {
        return true;
    }
    uint32_t hash = fly_engine_state_hash(fly);
    if (hash == entry->hash) {
        host->tape->agreed = fly->core->ticks;
    } else if (host->failure != FLY_ERROR_DIVERGED) {
        fly_log_to(
            &fly->logger, FLY_LOG_ERROR,
            "the replay diverged at tick %lu: the state's hash is %08lx, and was recorded as "
            "%08lx; they last agreed at tick %lu",
            (unsigned long)fly->core->ticks, (unsigned long)hash, (unsigned long)entry->hash,
            (unsigned long)host->tape->agreed);
        flyi_fail(host, FLY_ERROR_DIVERGED);
    }
    return hash == entry->hash;
}

static void check_not_ended(flyi_host *host) {
    const fly_engine *fly = &host->world;
    if (fly->core->quit && host->player.checked) {
        fly_log_to(&fly->logger, FLY_LOG_ERROR,
                   "the replay diverged at tick %lu: the game has quit, and the recording goes on; "
                   "they last agreed at tick %lu",
                   (unsigned long)fly->core->ticks, (unsigned long)host->tape->agreed);
        flyi_fail(host, FLY_ERROR_DIVERGED);
    }
}

// The engine asks with null before each step, which is when the hash is checked.
static bool read_step(flyi_host *host, flyi_step *step) {
    flyi_tape *tape = host->tape;
    flyi_entry_read entry;
    fly_result result = flyi_read_entry(host->player.source, tape, &entry);
    if (result == FLY_ERROR_DAMAGED && !host->failure) {
        fly_log_to(&host->world.logger, FLY_LOG_ERROR, "the recording changed while it played");
        flyi_fail(host, result);
    }
    if (result) {
        return false;
    }
    bool due = entry.gap == tape->gap;
    if (!step) {
        bool more = !due || (agrees(host, &entry) && !entry.end);
        if (more) {
            check_not_ended(host);
        }
        return more;
    }
    if (due) {
        *tape = entry.after;
    }
    tape->gap++;
    flyi_unpack_step(tape->step, step);
    step->ticks = host->world.game->variable_step ? step->ticks : 1;
    return true;
}

static void take_save(const fly_engine *fly, fly_source source, size_t offset, uint8_t *head) {
    uint32_t size = flyi_get32(head + FLYI_AT_SIZE);
    head[FLY_SAVE_NAME_MAX] = 0;
    for (size_t i = 0; i < fly->game->saves.count; i++) {
        const fly_save_type *type = &fly->game->saves.items[i];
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
static void take_saves(const fly_engine *fly, fly_source source, uint32_t count) {
    memset(fly->saves, 0, fly->part_ends[FLYI_PART_SAVES] - fly->part_ends[FLYI_PART_CORE]);
    for (size_t i = 0; i < fly->game->saves.count; i++) {
        flyi_save_at(fly, (int32_t)i)->result = FLY_ERROR_NOT_FOUND;
    }
    size_t offset = FLYI_HEADER_BYTES;
    for (uint32_t i = 0; i < count; i++) {
        uint8_t head[FLYI_SAVE_HEAD_BYTES] = {0};
        offset += source.read(source.user, offset, head, sizeof head);
        take_save(fly, source, offset, head);
        offset += flyi_get32(head + FLYI_AT_SIZE);
    }
}

static bool give_notices(const fly_engine *fly, const fly_recording_info *info) {
    bool same = info->simulation_version == FLYI_SIMULATION_VERSION &&
                info->game_version == fly->game->version;
    if (!same) {
        fly_log_to(&fly->logger, FLY_LOG_WARNING,
                   "the recording is of simulation version %lu and game version %lu, not %d and "
                   "%lu: its input plays, and its hashes go unchecked",
                   (unsigned long)info->simulation_version, (unsigned long)info->game_version,
                   FLYI_SIMULATION_VERSION, (unsigned long)fly->game->version);
    }
    if (!info->complete) {
        fly_log_to(&fly->logger, FLY_LOG_WARNING,
                   "the recording was cut short: it plays its first %lu ticks",
                   (unsigned long)info->ticks);
    }
    return same;
}

fly_result fly_replay_start(fly_engine *fly, fly_source source) {
    flyi_host *host = flyi_host_of(fly);
    if (!source.read || fly->core->started || host->recorder.write || host->history) {
        fly_log_to(&fly->logger, FLY_LOG_ERROR,
                   "a replay needs a source, and starts before recording, rewind and any frame");
        return FLY_ERROR_ARGUMENT;
    }
    fly_recording_info info;
    uint32_t title_hash;
    flyi_tape start;
    fly_result result = flyi_check_recording(source, &info, &title_hash, &start, &fly->logger);
    if (result) {
        return result;
    }
    if (title_hash != flyi_title_hash(flyi_title(fly->game))) {
        fly_log_to(&fly->logger, FLY_LOG_ERROR,
                   "the recording is of another game, \"%s\", not \"%s\"", info.title,
                   flyi_title(fly->game));
        return FLY_ERROR_MISMATCH;
    }
    *host->tape = start;
    host->player = (flyi_replayer){read_step, source, give_notices(fly, &info)};
    host->write_saves = NULL;
    host->port.seed = info.seed;
    fly_random_seed(&fly->core->random, info.seed);
    take_saves(fly, source, info.saves);
    return FLY_OK;
}
