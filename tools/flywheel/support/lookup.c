#include "support/lookup.h"

#include <string.h>

#include "base/hash.h"

typedef struct lookup_slot {
    const void *key;
    size_t size;
    void *value;
    uint32_t hash;
} lookup_slot;

// The slot that holds a key, or the free one that should.
static lookup_slot *probe(const lookup *table, const lookup_slot *wanted) {
    for (size_t i = flyi_mix(0, wanted->hash);; i++) {
        lookup_slot *slot = &table->slots[i & (table->capacity - 1)];
        if (!slot->key || (slot->hash == wanted->hash && slot->size == wanted->size &&
                           memcmp(slot->key, wanted->key, slot->size) == 0)) {
            return slot;
        }
    }
}

static void grow(lookup *table, region *memory) {
    lookup old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : 8;
    table->slots = region_alloc(memory, table->capacity, sizeof *table->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key) {
            *probe(table, &old.slots[i]) = old.slots[i];
        }
    }
}

void **lookup_place(lookup *table, region *memory, const void *key, size_t size) {
    if (2 * table->count >= table->capacity) {
        grow(table, memory);
    }
    lookup_slot wanted = {key, size, NULL, flyi_fnv(FLYI_FNV_START, key, size)};
    lookup_slot *slot = probe(table, &wanted);
    if (!slot->key) {
        *slot = wanted;
        table->count++;
    }
    return &slot->value;
}

void *lookup_get(const lookup *table, const void *key, size_t size) {
    lookup_slot wanted = {key, size, NULL, flyi_fnv(FLYI_FNV_START, key, size)};
    return table->count ? probe(table, &wanted)->value : NULL;
}
