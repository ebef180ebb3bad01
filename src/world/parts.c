// The state, part by part: hashing it, and carrying it from one build to another.
//
// Exported, it is each feature's part behind a 32-bit size. A feature that either build has not
// linked is one that the game never uses, so its part is passed over.
#include "base/bytes.h"
#include "base/hash.h"
#include "world/world.h"

#include <string.h>

static uint8_t *part_at(const fly_engine *fly, size_t part) {
    return (uint8_t *)fly->core + (part ? fly->part_ends[part - 1] : 0);
}

static size_t part_size(const fly_engine *fly, size_t part) {
    return (size_t)(part_at(fly, part + 1) - part_at(fly, part));
}

uint32_t flyi_state_hash(const fly_engine *fly) {
    uint32_t hash = FLYI_FNV_START;
    for (size_t i = 0; i < FLYI_FEATURE_COUNT; i++) {
        const flyi_feature *feature = flyi_features[i];
        hash = flyi_mix(hash, feature && feature->hash
                                  ? feature->hash(fly)
                                  : flyi_hash_live(0, part_at(fly, i), part_size(fly, i)));
    }
    return hash;
}

// Only measures if `bytes` is null.
static size_t export_part(const fly_engine *fly, size_t part, uint8_t *bytes) {
    if (flyi_features[part] && flyi_features[part]->export_part) {
        return flyi_features[part]->export_part(fly, bytes);
    }
    if (bytes) {
        memcpy(bytes, part_at(fly, part), part_size(fly, part));
    }
    return part_size(fly, part);
}

size_t flyi_export_state(const fly_engine *fly, uint8_t *bytes) {
    size_t used = 0;
    for (size_t i = 0; i < FLYI_FEATURE_COUNT; i++) {
        size_t size = export_part(fly, i, bytes ? bytes + used + 4 : NULL);
        if (bytes) {
            flyi_put32(bytes + used, (uint32_t)size);
        }
        used += 4 + size;
    }
    return used;
}

static bool parts_fit(const fly_engine *fly, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < FLYI_FEATURE_COUNT; i++) {
        if (size < 4 || flyi_get32(bytes) > size - 4) {
            return false;
        }
        size_t theirs = flyi_get32(bytes);
        size_t ours = export_part(fly, i, NULL);
        if (theirs && ours && theirs != ours) {
            return false;
        }
        bytes += 4 + theirs;
        size -= 4 + theirs;
    }
    return size == 0;
}

bool flyi_import_state(fly_engine *fly, const uint8_t *bytes, size_t size) {
    if (!parts_fit(fly, bytes, size)) {
        return false;
    }
    for (size_t i = 0; i < FLYI_FEATURE_COUNT; i++, bytes += 4 + flyi_get32(bytes)) {
        if (!flyi_get32(bytes) || !part_size(fly, i)) {
            continue;
        }
        if (flyi_features[i]->import_part) {
            flyi_features[i]->import_part(fly, bytes + 4);
        } else {
            memcpy(part_at(fly, i), bytes + 4, part_size(fly, i));
        }
    }
    return true;
}
