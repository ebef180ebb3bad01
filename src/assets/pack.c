#include "assets/pack.h"

static const flyi_entry *entry_of(const fly_pack *pack, uint32_t asset) {
    if (!pack || asset == 0 || asset > pack->asset_count) {
        return NULL;
    }
    return (const flyi_entry *)flyi_pack_at(pack, pack->entries) + (asset - 1);
}

const void *flyi_pack_asset(const fly_pack *pack, fly_asset asset, fly_asset_kind kind) {
    const flyi_entry *entry = entry_of(pack, asset);
    return entry && entry->kind == (uint32_t)kind ? flyi_pack_at(pack, entry->record) : NULL;
}

size_t fly_pack_size(const fly_pack *pack) {
    return pack ? pack->size : 0;
}

bool fly_pack_compatible(const fly_pack *a, const fly_pack *b) {
    return a && b && a->asset_count == b->asset_count && a->layout == b->layout;
}

uint32_t fly_pack_identity(const fly_pack *pack) {
    if (!pack) {
        return 0;
    }
    return pack->version > 1 ? pack->identity : pack->crc;
}

fly_asset_kind fly_asset_kind_of(const fly_pack *pack, fly_asset asset) {
    const flyi_entry *entry = entry_of(pack, asset);
    return entry ? (fly_asset_kind)entry->kind : FLY_ASSET_NONE;
}

const char *fly_asset_name(const fly_pack *pack, fly_asset asset) {
    const flyi_entry *entry = entry_of(pack, asset);
    return entry ? flyi_pack_string(pack, entry->name) : "";
}

// Finds the name that is the text from `start` up to `end`.
static fly_asset find(const fly_pack *pack, fly_asset_kind kind, const char *start,
                      const char *end) {
    for (uint32_t asset = 1; start < end && asset <= pack->asset_count; asset++) {
        const flyi_entry *entry = entry_of(pack, asset);
        const char *name = flyi_pack_string(pack, entry->name);
        const char *wanted = start;
        while (wanted < end && *wanted == *name) {
            wanted++;
            name++;
        }
        if (wanted == end && !*name && entry->kind == (uint32_t)kind) {
            return (fly_asset)asset;
        }
    }
    return 0;
}

fly_asset fly_asset_find(const fly_pack *pack, fly_asset_kind kind, const char *name) {
    if (!pack || !name) {
        return 0;
    }
    const char *dot = name;
    const char *end = name;
    for (; *end; end++) {
        dot = *end == '.' ? end : *end == '/' ? name : dot;
    }
    // A file's asset may have some of its folders in its name. The longest match is the right one.
    fly_asset found = find(pack, kind, name, end);
    for (const char *start = name; !found && start < dot; start++) {
        found = start == name || start[-1] == '/' ? find(pack, kind, start, dot) : 0;
    }
    return found;
}

const void *fly_asset_data(const fly_pack *pack, fly_asset data, size_t *size) {
    const flyi_data *record = flyi_pack_asset(pack, data, FLY_ASSET_DATA);
    if (size) {
        *size = record ? record->size : 0;
    }
    return record ? record + 1 : NULL;
}
