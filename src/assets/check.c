// Checks a pack whole, so that no reader has to.
#include "assets/font.h"
#include "assets/map.h"
#include "assets/pack.h"
#include "assets/sound.h"
#include "assets/sprite.h"
#include "base/hash.h"

const uint8_t *flyi_check_bytes(const fly_pack *pack, uint32_t offset, uint32_t size) {
    bool inside = offset <= pack->size && size <= pack->size - offset;
    return inside && (offset || !size) ? flyi_pack_at(pack, offset) : NULL;
}

const void *flyi_check_array(const fly_pack *pack, uint32_t offset, uint32_t count,
                             uint32_t item_size) {
    uint64_t size = (uint64_t)count * item_size;
    return offset % 4 || size > UINT32_MAX ? NULL : flyi_check_bytes(pack, offset, (uint32_t)size);
}

static bool check_data(const fly_pack *pack, uint32_t record) {
    const flyi_data *data = flyi_check_array(pack, record, 1, sizeof *data);
    return data && data->size < pack->size - record - sizeof *data &&
           ((const uint8_t *)(data + 1))[data->size] == 0;
}

// Kinds are checked in this order, so a validator may read the assets of earlier kinds.
static bool (*const validators[FLY_ASSET_DATA + 1])(const fly_pack *, uint32_t) = {
    [FLY_ASSET_IMAGE] = flyi_check_sprite, [FLY_ASSET_ANIMATION] = flyi_check_animation,
    [FLY_ASSET_MAP] = flyi_check_map,      [FLY_ASSET_FONT] = flyi_check_font,
    [FLY_ASSET_SOUND] = flyi_check_sound,  [FLY_ASSET_MUSIC] = flyi_check_sound,
    [FLY_ASSET_DATA] = check_data,
};

static fly_result reject(const fly_logger *logger, fly_result result, const char *cause) {
    fly_log_to(logger, FLY_LOG_ERROR, "the pack %s", cause);
    return result;
}

fly_result flyi_check_intact(const fly_pack *pack, size_t size, const fly_logger *logger) {
    if (!pack || (uintptr_t)pack % 4) {
        return reject(logger, FLY_ERROR_ARGUMENT, "is null or not aligned to 4 bytes");
    }
    if (size < sizeof *pack || pack->magic != FLYI_PACK_MAGIC) {
        return reject(logger, FLY_ERROR_DAMAGED, "has no header");
    }
    if (pack->version > FLYI_PACK_VERSION) {
        return reject(logger, FLY_ERROR_NEWER, "needs a later version of the engine");
    }
    if (pack->size > size || pack->size < sizeof *pack) {
        return reject(logger, FLY_ERROR_DAMAGED, "is cut short");
    }
    uint32_t start = offsetof(fly_pack, version);
    if (pack->crc != flyi_crc32(0, flyi_pack_at(pack, start), pack->size - start)) {
        return reject(logger, FLY_ERROR_DAMAGED, "fails its checksum");
    }
    if (pack->version == 0 || *flyi_pack_string(pack, pack->size - 1) ||
        !flyi_check_array(pack, pack->entries, pack->asset_count, sizeof(flyi_entry))) {
        return reject(logger, FLY_ERROR_DAMAGED, "has a damaged header");
    }
    return FLY_OK;
}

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
