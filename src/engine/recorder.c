// Writing a recording as the game runs.
#include "engine/host.h"

#include <string.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "base/text.h"

typedef struct flyi_recorder {
    fly_sink sink;
    uint32_t crc;
    uint8_t step[FLYI_STEP_BYTES]; // as last written
    uint8_t gap, hash_interval, until_hash;
} flyi_recorder;

static fly_result emit(flyi_host *host, const void *bytes, size_t size) {
    flyi_recorder *recorder = host->recorder;
    fly_result result = recorder->sink.write(recorder->sink.user, bytes, size);
    if (result) {
        fly_log_to(&host->port.logger, FLY_LOG_ERROR, "the recording stops at tick %lu: %s",
                   (unsigned long)host->progress->ticks, fly_result_string(result));
        host->recording = false;
        host->failure = host->failure ? host->failure : result;
    }
    return result;
}

static uint8_t *add_changes(flyi_recorder *recorder, const flyi_step *step, uint8_t *item) {
    uint8_t bytes[FLYI_STEP_BYTES];
    flyi_pack_step(step, bytes);
    for (uint8_t i = 0; i < FLYI_STEP_BYTES; i++) {
        if (bytes[i] != recorder->step[i]) {
            *item++ = i;
            *item++ = recorder->step[i] = bytes[i];
        }
    }
    return item;
}

static void write_entry(flyi_host *host, const flyi_step *step) {
    flyi_recorder *recorder = host->recorder;
    uint8_t bytes[2 + FLYI_MAX_BODY + 2];
    uint8_t *body = bytes + 2;
    uint8_t *item = body + 1;
    if ((!recorder->until_hash || !step) && host->progress->started) {
        recorder->until_hash = recorder->hash_interval;
        *item = FLYI_ITEM_HASH;
        flyi_put32(item + 1, fly_engine_state_hash(host->world));
        item += 5;
    }
    if (step) {
        item = add_changes(recorder, step, item);
    } else {
        *item++ = FLYI_ITEM_END;
        host->recording = false;
    }
    if (item > body + 1) {
        size_t length = (size_t)(item - body);
        bytes[0] = (uint8_t)length;
        bytes[1] = (uint8_t)~length;
        body[0] = recorder->gap;
        recorder->gap = 0;
        recorder->crc = flyi_crc32(recorder->crc, body, length);
        flyi_put16(item, recorder->crc);
        emit(host, bytes, length + 4);
    }
    recorder->gap++;
    recorder->until_hash--;
}

static fly_result emit_summed(flyi_host *host, const void *bytes, size_t size) {
    host->recorder->crc = flyi_crc32(host->recorder->crc, bytes, size);
    return size ? emit(host, bytes, size) : FLY_OK;
}

// Zeros at the end are left out, so a save that was not loaded takes no room.
static uint32_t stored_size(const fly_engine *fly, size_t save) {
    const flyi_save *record = flyi_save_at(fly, (int32_t)save);
    const uint8_t *data = (const uint8_t *)(record + 1);
    uint32_t size = flyi_save_room(&flyi_world_game(fly)->saves.items[save]);
    while (size && !data[size - 1]) {
        size--;
    }
    return size;
}

static fly_result write_save(flyi_host *host, size_t index) {
    const fly_engine *fly = host->world;
    const char *name = flyi_world_game(fly)->saves.items[index].name;
    const flyi_save *save = flyi_save_at(fly, (int32_t)index);
    uint8_t head[FLYI_SAVE_HEAD_BYTES] = {0};
    memcpy(head, name, flyi_length(name, FLY_SAVE_NAME_MAX));
    flyi_put32(head + FLYI_AT_RESULT, save->result);
    flyi_put32(head + FLYI_AT_VERSION, save->version);
    flyi_put32(head + FLYI_AT_SIZE, stored_size(fly, index));
    fly_result result = emit_summed(host, head, sizeof head);
    return result ? result : emit_summed(host, save + 1, stored_size(fly, index));
}

void flyi_fill_header(const flyi_host *host, uint32_t size, uint8_t header[FLYI_HEADER_BYTES]) {
    const fly_engine *fly = host->world;
    const char *title = flyi_title(flyi_world_game(fly));
    flyi_put32(header, FLYI_RECORDING_MAGIC);
    flyi_put32(header + FLYI_AT_FORMAT, FLYI_RECORDING_VERSION);
    flyi_put32(header + FLYI_AT_HEADER_SIZE, size);
    flyi_put32(header + FLYI_AT_SIMULATION, FLYI_SIMULATION_VERSION);
    flyi_put32(header + FLYI_AT_GAME_VERSION, flyi_world_game(fly)->version);
    flyi_put32(header + FLYI_AT_TICK_RATE, fly_tick_rate(fly));
    flyi_put32(header + FLYI_AT_SEED, host->port.seed);
    flyi_put32(header + FLYI_AT_SAVES, (uint32_t)flyi_world_game(fly)->saves.count);
    flyi_put32(header + FLYI_AT_TITLE_HASH, flyi_title_hash(title));
    memcpy(header + FLYI_AT_TITLE, title, flyi_length(title, FLYI_AT_WIDTH - FLYI_AT_TITLE - 1));
    flyi_put16(header + FLYI_AT_WIDTH, (uint16_t)flyi_game_width(host->game));
    flyi_put16(header + FLYI_AT_HEIGHT, (uint16_t)flyi_game_height(host->game));
}

static fly_result write_header(flyi_host *host) {
    const fly_engine *fly = host->world;
    uint32_t size = FLYI_HEADER_BYTES;
    for (size_t i = 0; i < flyi_world_game(fly)->saves.count; i++) {
        size += FLYI_SAVE_HEAD_BYTES + stored_size(fly, i);
    }
    uint8_t header[FLYI_HEADER_BYTES] = {0};
    flyi_fill_header(host, size, header);
    fly_result result = emit_summed(host, header, sizeof header);
    for (size_t i = 0; result == FLY_OK && i < flyi_world_game(fly)->saves.count; i++) {
        result = write_save(host, i);
    }
    flyi_put32(header, host->recorder->crc);
    return result ? result : emit(host, header, 4);
}

fly_result fly_record_start(fly_engine *fly, fly_sink sink, uint32_t hash_interval) {
    flyi_host *host = flyi_host_of(fly);
    if (!sink.write || hash_interval > UINT8_MAX || flyi_world_progress(fly)->started ||
        host->recording) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_ERROR,
                   "a recording starts once, before the first frame, with a sink and a hash "
                   "interval of at most 255");
        return FLY_ERROR_ARGUMENT;
    }
    host->recording = true;
    *host->recorder =
        (flyi_recorder){.sink = sink, .hash_interval = hash_interval ? (uint8_t)hash_interval : 30};
    return write_header(host);
}

static void take(flyi_host *host, flyi_arena *memory) {
    host->recorder = flyi_arena_take(memory, 1, sizeof(flyi_recorder));
}

static void write_step(flyi_host *host) {
    if (host->recording && host->step) {
        write_entry(host, host->step);
    }
}

static void write_end(flyi_host *host) {
    if (host->recording) {
        write_entry(host, NULL);
    }
}

void flyi_write_ending(flyi_host *host, fly_sink sink) {
    if (host->recording) {
        flyi_recorder going_on = *host->recorder;
        host->recorder->sink = sink;
        write_entry(host, NULL);
        *host->recorder = going_on;
        host->recording = true;
    }
}

const flyi_service flyi_recorder_service = {
    .take = take,
    .on = {[FLYI_BEFORE_STEP] = write_step, [FLYI_AT_RUN_END] = write_end},
};
