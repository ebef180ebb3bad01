// A snapshot is the exported state behind a header that says whose it is.
#include "engine/host.h"

#include "assets/pack.h"
#include "base/bytes.h"
#include "base/hash.h"

#define MAGIC 0x4E594C46U // "FLYN"

enum { AT_IDENTITY = 4, AT_SIZE = 8, AT_CRC = 12, HEADER_BYTES = 16 };

static uint32_t mix_type(uint32_t hash, const char *name, size_t state_size) {
    return flyi_mix(flyi_mix(hash, flyi_title_hash(name ? name : "")), (uint32_t)state_size);
}

// Nothing in it depends on the processor.
uint32_t flyi_state_identity(const fly_engine *fly) {
    const fly_game *game = flyi_world_game(fly);
    const fly_capacity *room = &game->capacity;
    const uint32_t settings[] = {
        FLYI_SIMULATION_VERSION,
        game->version,
        game->players,
        fly_tick_rate(fly),
        (uint32_t)flyi_game_width(game),
        (uint32_t)flyi_game_height(game),
        fly_pack_identity(fly_pack_of(fly)),
        room->entities,
        room->bodies,
        room->contacts,
        room->timers,
        room->tile_edits,
        room->scenes,
        room->scene_bytes,
    };
    uint32_t hash =
        mix_type(flyi_hash_live(0, settings, sizeof settings), game->title, game->state_size);
    for (size_t i = 0; i < game->scenes.count; i++) {
        const fly_scene_type *type = flyi_scene_type_at(game, i);
        hash = mix_type(hash, type->name, type->state_size);
    }
    for (size_t i = 0; i < game->entities.count; i++) {
        const fly_entity_type *type = flyi_entity_type_at(game, i);
        hash = flyi_mix(mix_type(hash, type->name, type->state_size), (uint32_t)type->modes.count);
    }
    for (size_t i = 0; i < game->saves.count; i++) {
        const fly_save_type *type = &game->saves.items[i];
        hash = flyi_mix(mix_type(hash, type->name, flyi_save_room(type)), type->version);
    }
    return hash;
}

size_t fly_snapshot_size(const fly_engine *fly) {
    return HEADER_BYTES + flyi_export_state(fly, NULL);
}

fly_result fly_snapshot_save(const fly_engine *fly, void *snapshot, size_t size) {
    if (!snapshot || size < fly_snapshot_size(fly)) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_ERROR,
                   "a snapshot needs %zu bytes and was given %zu", fly_snapshot_size(fly),
                   snapshot ? size : 0);
        return FLY_ERROR_MEMORY;
    }
    uint8_t *bytes = snapshot;
    size_t stored = flyi_export_state(fly, bytes + HEADER_BYTES);
    flyi_put32(bytes, MAGIC);
    flyi_put32(bytes + AT_IDENTITY, flyi_state_identity(fly));
    flyi_put32(bytes + AT_SIZE, (uint32_t)stored);
    flyi_put32(bytes + AT_CRC, flyi_crc32(0, bytes + HEADER_BYTES, stored));
    return FLY_OK;
}

static fly_result take_state(fly_engine *fly, const uint8_t *bytes, size_t size) {
    if (!bytes || size < HEADER_BYTES || flyi_get32(bytes) != MAGIC) {
        return FLY_ERROR_DAMAGED;
    }
    uint32_t stored = flyi_get32(bytes + AT_SIZE);
    if (stored > size - HEADER_BYTES ||
        flyi_get32(bytes + AT_CRC) != flyi_crc32(0, bytes + HEADER_BYTES, stored)) {
        return FLY_ERROR_DAMAGED;
    }
    bool ours = flyi_get32(bytes + AT_IDENTITY) == flyi_state_identity(fly);
    return ours && flyi_import_state(fly, bytes + HEADER_BYTES, stored) ? FLY_OK
                                                                        : FLY_ERROR_MISMATCH;
}

fly_result fly_snapshot_restore(fly_engine *fly, const void *snapshot, size_t size) {
    flyi_host *host = flyi_host_of(fly);
    bool taped = host->recording || host->replaying || host->driven;
    fly_result result = taped ? FLY_ERROR_ARGUMENT : take_state(fly, snapshot, size);
    if (result) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_ERROR, "the snapshot is not restored: %s",
                   taped ? "a recording, a replay or a match is running"
                         : fly_result_string(result));
        return result;
    }
    flyi_state_replaced(host);
    flyi_run_services(host, FLYI_AT_NEW_STATE);
    return FLY_OK;
}
