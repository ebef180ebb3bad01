// Moving saves between the state and the port's storage, outside the tick.
#include "engine/host.h"

#include <string.h>

const char fly_saves_linked_ = 0;

typedef struct flyi_store {
    uint8_t results[FLY_MAX_SAVES]; // for the next update
    bool due;                       // a step has run since the last writing
} flyi_store;

static fly_record record_of(const fly_save_type *type) {
    return (fly_record){type->name, type->version, type->size};
}

static fly_result carry_out(const flyi_host *host, const fly_save_type *type,
                            const flyi_save *save) {
    const fly_storage *storage = &host->port.storage;
    const fly_logger *logger = &host->port.logger;
    if (!storage->write) {
        if (save->result != FLY_ERROR_IO) {
            fly_log_to(logger, FLY_LOG_WARNING, "save \"%s\" cannot be kept: there is no storage",
                       type->name);
        }
        return FLY_ERROR_IO;
    }
    fly_result result = FLY_OK;
    if (save->request & FLYI_SAVE_ERASE) {
        result = fly_save_remove(storage, type->name, logger);
    }
    if (save->request & FLYI_SAVE_WRITE && result == FLY_OK) {
        fly_record record = record_of(type);
        result = fly_save_write(storage, &record, save + 1, logger);
    }
    return result;
}

static void write_saves(flyi_host *host) {
    flyi_store *store = host->store;
    for (size_t i = 0;
         store->due && !host->replaying && !host->guest && i < host->game->saves.count; i++) {
        const flyi_save *save = flyi_save_at(host->world, (int32_t)i);
        if (save->request) {
            store->results[i] = (uint8_t)carry_out(host, &host->game->saves.items[i], save);
        }
    }
    store->due = false;
}

static void load_saves(flyi_host *host) {
    const fly_engine *fly = host->world;
    for (size_t i = 0; i < host->game->saves.count; i++) {
        const fly_save_type *type = &host->game->saves.items[i];
        flyi_save *save = flyi_save_at(fly, (int32_t)i);
        memset(save, 0, sizeof *save + flyi_save_room(type));
        fly_record record = record_of(type);
        fly_save_info info = {0};
        fly_result result = FLY_ERROR_NOT_FOUND;
        if (host->port.storage.read) {
            result = fly_save_load(&host->port.storage, &record, save + 1, flyi_save_room(type),
                                   &info, fly_logger_of(fly));
        }
        save->result = (uint8_t)result;
        save->version = result == FLY_OK ? info.version : 0;
    }
}

static void take(flyi_host *host, flyi_arena *memory) {
    host->store = flyi_arena_take(memory, 1, sizeof(flyi_store));
}

static void add_to_step(flyi_host *host) {
    memcpy(host->step->save_results, host->store->results, FLY_MAX_SAVES);
    memset(host->store->results, 0, FLY_MAX_SAVES);
    if (FLY_WITH_TOUCH && !flyi_world_scene(host->world)->raw_touches) {
        flyi_calibrate(host->world, &host->step->input);
    }
}

static void note_step(flyi_host *host) {
    host->store->due = true;
}

// What a state that is put back had asked for was written when it first came about.
static void forget_step(flyi_host *host) {
    host->store->due = false;
}

const flyi_service flyi_store_service = {
    .take = take,
    .on =
        {
            [FLYI_AT_LOAD] = load_saves,
            // However many ticks a frame has, a save's result comes with the very next one.
            [FLYI_BEFORE_INPUT] = write_saves,
            [FLYI_AT_INPUT] = add_to_step,
            [FLYI_AFTER_STEP] = note_step,
            [FLYI_AT_RESTORE] = forget_step,
            [FLYI_AFTER_PAINT] = write_saves,
            [FLYI_AT_RUN_END] = write_saves,
        },
};
