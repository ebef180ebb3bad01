// A game's saves as they lie in the state. The engine does the loading and the writing.
#include "base/text.h"
#include "world/world.h"

#include <flywheel/save.h>

flyi_save *flyi_save_at(const fly_engine *fly, int32_t save) {
    if ((uint32_t)save >= fly->game->saves.count) {
        flyi_complain(fly, FLYI_BAD_SAVE, FLY_ERROR_ARGUMENT, "the game has no save %d", (int)save);
        return NULL;
    }
    flyi_arena before = {0};
    for (int32_t i = 0; i < save; i++) {
        flyi_arena_take(&before, 1, sizeof(flyi_save) + flyi_save_room(&fly->game->saves.items[i]));
    }
    return (flyi_save *)(fly->saves + before.used);
}

const void *fly_read_save_data(const fly_engine *fly, int32_t save) {
    const flyi_save *record = flyi_save_at(fly, save);
    return record ? record + 1 : NULL;
}

void *fly_save_data(fly_engine *fly, int32_t save) {
    return (void *)fly_read_save_data(fly, save);
}

static fly_result request(fly_engine *fly, int32_t save, uint8_t what) {
    flyi_save *record = flyi_save_at(fly, save);
    if (!record) {
        return FLY_ERROR_ARGUMENT;
    }
    record->request |= what;
    return FLY_OK;
}

fly_result fly_save(fly_engine *fly, int32_t save) {
    return request(fly, save, FLYI_SAVE_WRITE);
}

fly_result fly_erase_save(fly_engine *fly, int32_t save) {
    return request(fly, save, FLYI_SAVE_ERASE);
}

fly_save_status fly_get_save_status(const fly_engine *fly, int32_t save) {
    const flyi_save *record = flyi_save_at(fly, save);
    if (!record) {
        return (fly_save_status){.result = FLY_ERROR_ARGUMENT};
    }
    return (fly_save_status){(fly_result)record->result, record->version, record->request != 0};
}

static bool check(const fly_game *game, const fly_logger *logger) {
    size_t most = game->saves.items ? FLY_MAX_SAVES : 0;
    bool good = flyi_within(logger, "saves.count", game->saves.count, 0, most);
    for (size_t i = 0; good && i < game->saves.count && i < most; i++) {
        const fly_save_type *type = &game->saves.items[i];
        good = fly_save_name_valid(type->name);
        for (size_t j = 0; j < i; j++) {
            good = good && !flyi_same(type->name, game->saves.items[j].name);
        }
        if (!good) {
            fly_log_to(logger, FLY_LOG_ERROR,
                       "save %zu needs a name of its own, of 1 to %d of a-z, 0-9, _ and -", i,
                       FLY_SAVE_NAME_MAX);
        }
        good =
            good && flyi_within(logger, "save size", flyi_save_room(type), 1, FLYI_MAX_STATE_SIZE);
    }
    return good;
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)scratch;
    fly->saves = flyi_arena_take(state, 0, 0);
    for (size_t i = 0; i < fly->game->saves.count; i++) {
        flyi_arena_take(state, 1, sizeof(flyi_save) + flyi_save_room(&fly->game->saves.items[i]));
    }
}

static void take_results(fly_engine *fly) {
    for (int32_t i = 0; i < (int32_t)fly->game->saves.count; i++) {
        flyi_save *save = flyi_save_at(fly, i);
        save->result = save->request ? fly->step->save_results[i] : save->result;
        save->request = 0;
    }
}

const flyi_feature flyi_saves_feature = {
    .name = "the saves",
    .check = check,
    .take = take,
    .on[FLYI_ON_INPUT] = take_results,
};
