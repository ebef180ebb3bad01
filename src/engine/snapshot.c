// A snapshot is the state block behind a header that says whose it is.
#include "engine/host.h"

#include <string.h>

#include "assets/pack.h"
#include "base/bytes.h"
#include "base/hash.h"

#define MAGIC 0x4E594C46U // "FLYN"

enum { AT_BUILD = 4, AT_SIZE = 8, AT_CRC = 12, HEADER_BYTES = 16 };

// Code moves when it changes. A distance between functions shows that, and is the same wherever
// the system loads the program.
static uint32_t mix_code(uint32_t hash, uintptr_t function) {
    return flyi_mix(hash, function ? (uint32_t)(function - (uintptr_t)fly_snapshot_size) : 0);
}

static uint32_t build_identity(const fly_engine *fly) {
    const fly_game *game = fly->game;
    uint32_t hash =
        flyi_fnv(flyi_title_hash(flyi_title(game)), fly->part_ends, sizeof fly->part_ends);
    hash = flyi_mix(flyi_mix(hash, FLYI_SIMULATION_VERSION), game->version);
    hash = flyi_mix(flyi_mix(hash, fly->tick_rate), game->pack ? game->pack->crc : 0);
    hash = mix_code(hash, (uintptr_t)game->init);
    for (size_t i = 0; i < game->scenes.count; i++) {
        const fly_scene_type *type = flyi_scene_type_at(game, i);
        hash = mix_code(mix_code(hash, (uintptr_t)type->init), (uintptr_t)type->update);
        hash = flyi_mix(hash, (uint32_t)type->state_size);
    }
    for (size_t i = 0; i < game->entities.count; i++) {
        const fly_entity_type *type = flyi_entity_type_at(game, i);
        hash = mix_code(mix_code(hash, (uintptr_t)type->init), (uintptr_t)type->update);
        hash = flyi_mix(flyi_mix(hash, (uint32_t)type->state_size), (uint32_t)type->modes.count);
    }
    return hash;
}

size_t fly_snapshot_size(const fly_engine *fly) {
    return HEADER_BYTES + flyi_state_size(fly);
}

fly_result fly_snapshot_save(const fly_engine *fly, void *snapshot, size_t size) {
    if (!snapshot || size < fly_snapshot_size(fly)) {
        fly_log_to(&fly->logger, FLY_LOG_ERROR, "a snapshot needs %zu bytes and was given %zu",
                   fly_snapshot_size(fly), snapshot ? size : 0);
        return FLY_ERROR_MEMORY;
    }
    uint8_t *bytes = snapshot;
    flyi_put32(bytes, MAGIC);
    flyi_put32(bytes + AT_BUILD, build_identity(fly));
    flyi_put32(bytes + AT_SIZE, (uint32_t)flyi_state_size(fly));
    flyi_put32(bytes + AT_CRC, flyi_crc32(0, fly->core, flyi_state_size(fly)));
    memcpy(bytes + HEADER_BYTES, fly->core, flyi_state_size(fly));
    return FLY_OK;
}

static fly_result check(const fly_engine *fly, const uint8_t *bytes, size_t size) {
    if (!bytes || size < HEADER_BYTES || flyi_get32(bytes) != MAGIC) {
        return FLY_ERROR_DAMAGED;
    }
    uint32_t stored = flyi_get32(bytes + AT_SIZE);
    if (stored > size - HEADER_BYTES ||
        flyi_get32(bytes + AT_CRC) != flyi_crc32(0, bytes + HEADER_BYTES, stored)) {
        return FLY_ERROR_DAMAGED;
    }
    bool ours =
        stored == flyi_state_size(fly) && flyi_get32(bytes + AT_BUILD) == build_identity(fly);
    return ours ? FLY_OK : FLY_ERROR_MISMATCH;
}

fly_result fly_snapshot_restore(fly_engine *fly, const void *snapshot, size_t size) {
    flyi_host *host = flyi_host_of(fly);
    bool taped = host->recorder.write || host->player.read;
    fly_result result = taped ? FLY_ERROR_ARGUMENT : check(fly, snapshot, size);
    if (result) {
        fly_log_to(&fly->logger, FLY_LOG_ERROR, "the snapshot is not restored: %s",
                   taped ? "a recording or a replay is running" : fly_result_string(result));
        return result;
    }
    memcpy(fly->core, (const uint8_t *)snapshot + HEADER_BYTES, flyi_state_size(fly));
    flyi_state_replaced(host);
    if (host->remember) {
        host->remember(host);
    }
    return FLY_OK;
}
