// The stored layout of a pack, and the tools with which each kind's validator checks its records.
//
// Records are structs read in place: little-endian, aligned to 4, with explicit padding. An offset
// counts bytes from the start of the pack, so records may share data; zero stands for none.
#ifndef FLY_ASSETS_PACK_H
#define FLY_ASSETS_PACK_H

#include <flywheel/assets.h>

#define FLYI_PACK_MAGIC 0x50594C46U // "FLYP"
#define FLYI_PACK_VERSION 2
#define FLYI_ASSET_KINDS (FLY_ASSET_STRING + 1)

// The last byte of a pack is zero, so any offset inside it is a string that ends.
struct fly_pack {
    uint32_t magic;
    uint32_t crc; // of everything after this field
    uint16_t version;
    uint16_t asset_count;
    uint32_t size;
    uint32_t layout;   // a hash of the assets' kinds and names, in order
    uint32_t entries;  // flyi_entry[asset_count]; an id is an index plus one
    uint32_t identity; // from version 2: a hash of all that can affect play
};

typedef struct flyi_entry {
    uint32_t name;
    uint32_t record;
    uint32_t size; // the bytes that it added to the pack, for people
    uint32_t kind; // fly_asset_kind
} flyi_entry;

// The bytes follow, and then a zero.
typedef struct flyi_data {
    uint32_t size;
} flyi_data;

static inline const void *flyi_pack_at(const fly_pack *pack, uint32_t offset) {
    return (const uint8_t *)pack + offset;
}

static inline const char *flyi_pack_string(const fly_pack *pack, uint32_t offset) {
    return offset ? (const char *)flyi_pack_at(pack, offset) : "";
}

// An asset's record; null if the pack is null or the id names nothing of that kind.
const void *flyi_pack_asset(const fly_pack *pack, fly_asset asset, fly_asset_kind kind);

// The first half of fly_pack_check: the header and the checksum. It is enough for a pack that is
// part of the program, since the tool ran the second half before writing it.
fly_result flyi_check_intact(const fly_pack *pack, size_t size, const fly_logger *logger);

// `count` items at an offset of a pack whose header has passed, or null unless all are inside it.
// The offset must be a multiple of 4, and may be zero only if `count` is.
const void *flyi_check_array(const fly_pack *pack, uint32_t offset, uint32_t count,
                             uint32_t item_size);

// The same for bytes at any alignment.
const uint8_t *flyi_check_bytes(const fly_pack *pack, uint32_t offset, uint32_t size);

static inline bool flyi_check_string(const fly_pack *pack, uint32_t offset) {
    return offset < pack->size;
}

#endif
