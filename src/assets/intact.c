// The checks that a linked-in pack needs too. They are apart from check.c, which brings in every
// validator.
#include "assets/pack.h"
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
