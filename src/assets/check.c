// Checks a pack whole, so that no reader has to.
#include "assets/font.h"
#include "assets/map.h"
#include "assets/pack.h"
#include "assets/sound.h"
#include "assets/sprite.h"
#include "assets/strings.h"

static bool check_data(const fly_pack *pack, uint32_t record) {
    const flyi_data *data = flyi_check_array(pack, record, 1, sizeof *data);
    return data && data->size < pack->size - record - sizeof *data &&
           ((const uint8_t *)(data + 1))[data->size] == 0;
}

// Kinds are checked in this order, so a validator may read the assets of earlier kinds.
static bool (*const validators[FLYI_ASSET_KINDS])(const fly_pack *, uint32_t) = {
    [FLY_ASSET_IMAGE] = flyi_check_sprite,
    [FLY_ASSET_ANIMATION] = flyi_check_animation,
    [FLY_ASSET_MAP] = flyi_check_map,
    [FLY_ASSET_FONT] = flyi_check_font,
    [FLY_ASSET_SOUND] = flyi_check_sound,
    [FLY_ASSET_MUSIC] = flyi_check_sound,
    [FLY_ASSET_DATA] = check_data,
    [FLY_ASSET_LANGUAGE] = flyi_check_language,
    [FLY_ASSET_STRING] = flyi_check_translations,
};

static bool check_entry(const fly_pack *pack, const flyi_entry *entry) {
    return entry->kind != FLY_ASSET_NONE && entry->kind < FLY_COUNT(validators) &&
           flyi_check_string(pack, entry->name);
}

fly_result fly_pack_check(const fly_pack *pack, size_t size, const fly_logger *logger) {
    fly_result result = flyi_check_intact(pack, size, logger);
    if (result != FLY_OK) {
        return result;
    }
    const flyi_entry *entries = flyi_pack_at(pack, pack->entries);
    for (uint32_t kind = FLY_ASSET_IMAGE; kind < FLY_COUNT(validators); kind++) {
        for (unsigned i = 0; i < pack->asset_count; i++) {
            if (!check_entry(pack, &entries[i]) ||
                (entries[i].kind == kind && !validators[kind](pack, entries[i].record))) {
                fly_log_to(logger, FLY_LOG_ERROR, "the pack's asset %u is damaged", i + 1);
                return FLY_ERROR_DAMAGED;
            }
        }
    }
    return FLY_OK;
}
