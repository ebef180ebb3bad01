// A game's saves as they lie in the state. The engine does the loading and the writing.
#include "world/world.h"

uint32_t flyi_save_room(const fly_save_type *type) {
    return type->old_size > type->size ? type->old_size : type->size;
}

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
