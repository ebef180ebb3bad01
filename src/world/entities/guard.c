#include "world/entities/guard.h"

#include <string.h>

#if FLYI_WITH_GUARDS

// Any more, and rewind would not fit in three times a snapshot.
#define GUARD_BYTES 32

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the sanitizer's own names
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *memory, size_t size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *memory, size_t size);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

size_t flyi_guard_bytes(void) {
    return __asan_poison_memory_region ? GUARD_BYTES : 0;
}

void flyi_guard(const fly_engine *fly, const flyi_actor *actor) {
    if (flyi_guard_bytes() && fly->guarded) {
        size_t used = sizeof *actor + flyi_actor_type(fly, actor)->state_size;
        __asan_poison_memory_region((const uint8_t *)actor + used, fly->entities->item_size - used);
    }
}

void flyi_unguard(const void *memory, size_t size) {
    if (flyi_guard_bytes()) {
        __asan_unpoison_memory_region(memory, size);
    }
}

void flyi_guard_all(fly_engine *fly) {
    fly->guarded = flyi_guard_bytes();
    for (uint32_t i = 0; fly->guarded && i < fly->lineup.count; i++) {
        flyi_guard(fly, flyi_actor_at(fly, fly->lineup.slots[i]));
    }
}

void flyi_unguard_all(fly_engine *fly) {
    fly->guarded = false;
    flyi_unguard(flyi_pool_items(fly->entities),
                 (size_t)fly->entities->high_water * fly->entities->item_size);
}

size_t flyi_export_entities(const fly_engine *fly, uint8_t *bytes) {
    fly_pool bare = *fly->entities;
    bare.item_size -= (uint32_t)flyi_guard_bytes();
    if (bytes) {
        memcpy(bytes, fly->entities, bare.items_offset);
        memcpy(bytes, &bare, sizeof bare);
    }
    size_t size = bare.items_offset;
    for (uint32_t i = 0; i < bare.capacity; i++, size += bare.item_size) {
        if (bytes) {
            memcpy(bytes + size, flyi_actor_at(fly, i), bare.item_size);
        }
    }
    return size;
}

// The pool's header may be a stranger's and is not checked yet, so only ours says where items go.
void flyi_import_entities(fly_engine *fly, const uint8_t *bytes) {
    const fly_pool ours = *fly->entities;
    uint8_t *items = flyi_pool_items(fly->entities);
    size_t bare_size = ours.item_size - flyi_guard_bytes();
    memcpy(fly->entities, bytes, ours.items_offset);
    fly->entities->item_size = ours.item_size;
    for (uint32_t i = 0; i < ours.capacity; i++) {
        memcpy(items + (size_t)i * ours.item_size, bytes + ours.items_offset + i * bare_size,
               bare_size);
    }
}

#endif
