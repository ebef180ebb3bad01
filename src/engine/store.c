// Moving saves between the state and the port's storage, outside the tick.
#include "engine/host.h"

static fly_record record_of(const fly_save_type *type) {
    return (fly_record){type->name, type->version, type->size};
}

static fly_result carry_out(const flyi_host *host, const fly_save_type *type,
                            const flyi_save *save) {
    const fly_storage *storage = &host->port.storage;
    const fly_logger *logger = &host->world.logger;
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
    const fly_engine *fly = &host->world;
    for (size_t i = 0; i < fly->game->saves.count; i++) {
        const flyi_save *save = flyi_save_at(fly, (int32_t)i);
        if (save->request) {
            host->save_results[i] = (uint8_t)carry_out(host, &fly->game->saves.items[i], save);
        }
    }
}

void flyi_load_saves(flyi_host *host) {
    const fly_engine *fly = &host->world;
    host->write_saves = write_saves;
    for (size_t i = 0; i < fly->game->saves.count; i++) {
        const fly_save_type *type = &fly->game->saves.items[i];
        flyi_save *save = flyi_save_at(fly, (int32_t)i);
        fly_record record = record_of(type);
        fly_save_info info = {0};
        fly_result result = FLY_ERROR_NOT_FOUND;
        if (host->port.storage.read) {
            result = fly_save_load(&host->port.storage, &record, save + 1, flyi_save_room(type),
                                   &info, &fly->logger);
        }
        save->result = (uint8_t)result;
        save->version = result == FLY_OK ? info.version : 0;
    }
}
