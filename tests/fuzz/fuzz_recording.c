// Takes the input for a recording, as it is and with its checksums put right, and plays it.
#include "fuzz.h"

#include <flywheel/flywheel.h>

#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "engine/recording.h"

#define MOST_TICKS 200

static void update(fly_engine *fly, void *state) {
    uint32_t *sum = state;
    fly_touch touch;
    fly_touched(fly, UINT32_MAX, &touch);
    *sum += touch.flags + (uint32_t)fly_travel(fly, fly_direction(fly)).x;
    *sum += *(uint8_t *)fly_save_data(fly, 0) + fly_get_save_status(fly, 0).result;
    fly_save(fly, 0);
}

static void play(fly_buffer *recording, bool variable_step) {
    static const fly_scene_type scenes[] = {{.state_size = 4, .update = update}};
    static const fly_save_type saves[] = {{.name = "count", .version = 1, .size = 4}};
    static _Alignas(8) uint8_t memory[16384];
    // The seeds are of version 0: it diverges from them, and version 1 plays them unchecked.
    fly_game game = {.title = "Playground",
                     .version = variable_step,
                     .width = 8,
                     .height = 8,
                     .scenes = FLY_LIST(scenes),
                     .saves = FLY_LIST(saves),
                     .variable_step = variable_step};
    fly_engine *fly;
    if (fly_engine_init(&fly, &game, &(fly_port){0}, memory, sizeof memory)) {
        abort();
    }
    fly_recording_info info;
    fly_result inspected = fly_recording_inspect(fly_buffer_source(recording), &info, NULL);
    fly_result started = fly_replay_start(fly, fly_buffer_source(recording));
    if (started != inspected && started != FLY_ERROR_MISMATCH) {
        abort();
    }
    fly_engine_stop_at(fly, MOST_TICKS);
    for (uint64_t frame = 0; !started && frame < MOST_TICKS; frame++) {
        fly_engine_frame(fly, frame * 16667);
    }
    if (!started && variable_step && fly_engine_ticks(fly) > info.ticks) {
        abort();
    }
}

static void seal(uint8_t *bytes, size_t size) {
    size_t at = size >= FLYI_AT_SIMULATION ? flyi_get32(bytes + FLYI_AT_HEADER_SIZE) : size;
    if (at + 4 > size) {
        return;
    }
    uint32_t crc = flyi_crc32(0, bytes, at);
    flyi_put32(bytes + at, crc);
    for (at += 4; at < size && at + bytes[at] + 4 <= size; at += bytes[at] + 4) {
        bytes[at + 1] = (uint8_t)~bytes[at];
        crc = flyi_crc32(crc, bytes + at + 2, bytes[at]);
        flyi_put16(bytes + at + 2 + bytes[at], crc);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fly_buffer recording = {malloc(size + 1), size, size};
    memcpy(recording.bytes, data, size);
    play(&recording, false);
    seal(recording.bytes, size);
    play(&recording, true);
    free(recording.bytes);
    return 0;
}
