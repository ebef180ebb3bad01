// The sync test: a twin world at another address repeats each step from a copy of the state. A game
// that keeps state elsewhere, or keeps pointers, makes the two differ.
#include "engine/host.h"

#include <string.h>

// A word this near to this code points into the program: at a string, say.
#define PROGRAM_REACH (4U << 20)

typedef struct flyi_twin {
    flyi_host host; // with no modules and no services, so that nothing happens twice
    uint32_t tick;  // at which the step in hand began
    bool current;   // whether its state should equal the real one
} flyi_twin;

static flyi_twin *lay_out_twin(const fly_engine *fly, flyi_arena *arena) {
    flyi_twin *twin = flyi_arena_take(arena, 1, sizeof *twin);
    flyi_arena state = {flyi_arena_take(arena, 1, flyi_state_size(fly)), 0};
    fly_engine *world = flyi_world_take(&state, arena, flyi_world_game(fly), &(fly_logger){0});
    if (twin) {
        twin->host.world = world;
        flyi_world_set_host(world, &twin->host);
    }
    return twin;
}

static void fail(flyi_host *host, size_t offset, const char *what) {
    if (host->failure != FLY_ERROR_DIVERGED) {
        char where[96];
        flyi_name_state_byte(host->world, offset, where, sizeof where);
        fly_log_to(&host->port.logger, FLY_LOG_ERROR, "the sync test failed at tick %lu: %s %s",
                   (unsigned long)host->twin->tick, where, what);
        flyi_fail(host, FLY_ERROR_DIVERGED);
    }
}

static void compare(flyi_host *host, const char *what) {
    const uint8_t *ours = flyi_state_bytes(host->world);
    const uint8_t *theirs = flyi_state_bytes(host->twin->host.world);
    if (memcmp(ours, theirs, flyi_state_size(host->world)) != 0) {
        size_t offset = 0;
        while (ours[offset] == theirs[offset]) {
            offset++;
        }
        fail(host, offset, what);
    }
}

// A pointer to a constant is the same in both worlds, so it has to be known by its value. Only
// where addresses need more than 32 bits is that unlike any pair of ordinary numbers.
static void look_for_pointers(flyi_host *host) {
    const fly_engine *fly = host->world;
    const uint8_t *state = flyi_state_bytes(fly);
    const size_t size = flyi_state_size(fly);
    uint64_t program = (uintptr_t)fly_sync_test_start;
    uint64_t pack = (uintptr_t)fly_pack_of(fly);
    size_t pack_size = pack >> 32 ? fly_pack_size(fly_pack_of(fly)) : 0;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word;
        memcpy(&word, state + at, sizeof word);
        bool points = (program >> 32 && word - program + PROGRAM_REACH < 2 * PROGRAM_REACH) ||
                      word - pack < pack_size;
        if (points && flyi_game_owns_byte(fly, at)) {
            fail(host, at, "holds a pointer; keep an index or a handle instead");
        }
    }
}

static void copy_state(flyi_host *host) {
    flyi_twin *twin = host->twin;
    if (!twin) {
        return;
    }
    twin->tick = host->progress->ticks;
    if (twin->current) {
        compare(host, "changed between ticks; drawing must not change the state");
    }
    flyi_world_set_pack(twin->host.world, fly_pack_of(host->world));
    memcpy(flyi_state_bytes(twin->host.world), flyi_state_bytes(host->world),
           flyi_state_size(host->world));
    flyi_world_restored(twin->host.world);
}

static void run_again(flyi_host *host) {
    flyi_twin *twin = host->twin;
    if (!twin) {
        return;
    }
    if (host->step) {
        flyi_world_update(twin->host.world, host->step);
        flyi_world_advance(twin->host.world, host->step);
    } else {
        flyi_world_start(twin->host.world);
    }
    compare(host, "differs when run again; look for a static variable or a pointer");
    twin->current = true;
    look_for_pointers(host);
}

static void forget_copy(flyi_host *host) {
    if (host->twin) {
        host->twin->current = false;
    }
}

const flyi_service flyi_sync_test_service = {
    .on =
        {
            [FLYI_BEFORE_STEP] = copy_state,
            [FLYI_AFTER_STEP] = run_again,
            [FLYI_AT_RESTORE] = forget_copy,
        },
};

size_t fly_sync_test_size(const fly_engine *fly) {
    flyi_arena arena = {0};
    lay_out_twin(fly, &arena);
    return arena.used;
}

fly_result fly_sync_test_start(fly_engine *fly, void *memory, size_t size) {
    flyi_host *host = flyi_host_of(fly);
    fly_result result = flyi_check_memory(memory, size, fly_sync_test_size(fly), "the sync test",
                                          fly_logger_of(fly));
    if (result == FLY_OK) {
        host->twin = lay_out_twin(fly, &(flyi_arena){memory, 0});
    }
    return result;
}
