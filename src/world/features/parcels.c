// Data that goes with a change of scene: a scene's arguments, and its result.
#include "world/world.h"

#include <string.h>

// One for each change that may wait, and one for the change that is being made.
#define PARCELS (FLYI_MAX_CHANGES + 1)

typedef struct flyi_parcel {
    uint32_t size;
    uint8_t bytes[FLY_MAX_PASSED];
} flyi_parcel;

// They are numbered from 1.
static bool in_use(const fly_engine *fly, uint32_t number) {
    bool used = fly->parcel == number;
    for (uint32_t i = 0; i < fly->core->change_count; i++) {
        used |= fly->core->changes[i].parcel == number;
    }
    return used;
}

fly_result fly_pass(fly_engine *fly, const void *data, size_t size) {
    if (!fly->core->change_count) {
        return flyi_complain(fly, FLYI_BAD_PARCEL, FLY_ERROR_ARGUMENT,
                             "fly_pass must come after the call that changes the scene");
    }
    if (!data || size > FLY_MAX_PASSED) {
        return flyi_complain(fly, FLYI_BAD_PARCEL, FLY_ERROR_ARGUMENT,
                             "fly_pass takes up to %d bytes: keep more in the game's state",
                             FLY_MAX_PASSED);
    }
    flyi_scene_change *change = &fly->core->changes[fly->core->change_count - 1];
    uint8_t number = 1;
    change->parcel = 0;
    while (in_use(fly, number)) {
        number++;
    }
    change->parcel = number;
    fly->parcels[number - 1] = (flyi_parcel){.size = (uint32_t)size};
    memcpy(fly->parcels[number - 1].bytes, data, size);
    return FLY_OK;
}

// The number and the size are checked, since a state may have come from a peer.
bool fly_receive(const fly_engine *fly, void *data, size_t size) {
    if (!fly->parcel || fly->parcel > PARCELS) {
        return false;
    }
    const flyi_parcel *parcel = &fly->parcels[fly->parcel - 1];
    if (!data || size != parcel->size || size > FLY_MAX_PASSED) {
        flyi_complain(fly, FLYI_BAD_PARCEL, FLY_ERROR_ARGUMENT,
                      "fly_receive asked for %zu bytes, but %u were passed", size,
                      (unsigned)parcel->size);
        return false;
    }
    memcpy(data, parcel->bytes, size);
    return true;
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)scratch;
    fly->parcels = flyi_arena_take(state, PARCELS, sizeof(flyi_parcel));
}

static void clear_delivered(fly_engine *fly) {
    for (uint32_t i = 0; i < PARCELS; i++) {
        if (fly->parcels[i].size && !in_use(fly, i + 1)) {
            fly->parcels[i] = (flyi_parcel){0};
        }
    }
}

const flyi_feature flyi_parcels_feature = {
    .name = "what is passed between scenes",
    .take = take,
    .on[FLYI_ON_SETTLED] = clear_delivered,
};
