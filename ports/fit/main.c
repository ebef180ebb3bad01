// Plays a recording on the preset BOARD, a frame a tick, with the board's drivers and its sound.
#include <flywheel/flywheel.h>

#include <semihost.h>
#include <stdlib.h>

#include "board/device.h"
#include "drivers/speaker.h"
#include "meter.h"
#include "virtual/recorded_size.h"

// Keeps a function's locals out of `main`, where they would lie under every frame.
#define APART __attribute__((noinline))

extern char heap_start[] __asm__("__heap_start");
char *move_heap_end(ptrdiff_t bytes) __asm__("sbrk");

static flyi_fit_outcome *outcome;
static uint64_t frame_us;
static int recording;

static void print(void *user, fly_log_level level, const char *line) {
    (void)user;
    if (level == FLY_LOG_ERROR) { // the desktop has shown the rest
        sys_semihost_write0(line);
        sys_semihost_write0("\n");
    }
}

static size_t read_recording(void *user, size_t offset, void *bytes, size_t size) {
    (void)user;
    if (sys_semihost_seek(recording, offset) != 0) {
        return 0;
    }
    size_t unread = sys_semihost_read(recording, bytes, size);
    return unread < size ? size - unread : 0;
}

static uint32_t heap_in_use(void) {
    return (uint32_t)(move_heap_end(0) - heap_start);
}

static void *allocate(size_t size, bool for_dma) {
    (void)for_dma;
    outcome->largest_block = size > outcome->largest_block ? size : outcome->largest_block;
    void *memory = malloc(size);
    if (!memory) {
        outcome->heap_bytes = heap_in_use() + size;
        flyi_meter_finish(FLYI_FIT_NO_MEMORY);
    }
    return memory;
}

static uint64_t now_us(void *user) {
    (void)user;
    return frame_us;
}

static void hear(void *user, const flyi_traffic *traffic) {
    (void)user;
    flyi_meter_note(traffic->kind, traffic->amount);
}

static void begin_part(void *user, fly_phase phase) {
    (void)user;
    flyi_meter_note(FLYI_FIT_PART, phase);
}

// In blocks, and then to a pin's levels, as the chips' ports do it.
static void mix(fly_audio *audio, uint32_t count) {
    static flyi_speaker piezo;
    const uint32_t rate = flyi_sound_rate(&BOARD.sound);
    int16_t block[64];
    while (audio && count) {
        uint32_t size = count < FLY_COUNT(block) ? count : FLY_COUNT(block);
        fly_audio_mix(audio, block, size);
        for (uint32_t i = 0; BOARD.sound.output == FLY_SOUND_PIEZO && i < size; i++) {
            block[i] = (int16_t)flyi_piezo_level(&piezo, block[i], rate);
        }
        count -= size;
    }
}

static void play(fly_engine *fly, uint32_t frame_rate) {
    const uint32_t rate = flyi_sound_rate(&BOARD.sound);
    fly_loop_set_quality(fly_engine_loop(fly), FLY_QUALITY_MAX);
    bool running = true;
    for (uint64_t frame = 0; running; frame++) {
        uint32_t samples = (uint32_t)((frame + 1) * rate / frame_rate - frame * rate / frame_rate);
        frame_us = frame * 1000000 / frame_rate;
        flyi_meter_begin_frame();
        mix(fly_engine_audio(fly), samples);
        running = fly_engine_frame(fly, frame_us);
        flyi_meter_end_frame(fly_engine_ticks(fly));
    }
}

APART static fly_device *start(const fly_recording_info *info, const flyi_fit_request *request) {
    static flyi_circuit circuit;
    flyi_circuit_init(&circuit, &(flyi_circuit_desc){&BOARD, request->panel_hz,
                                                     request->window_cost, NULL, now_us, hear});
    fly_game game = flyi_at_recorded_size(&fly_main_game, info->width, info->height);
    bool sounds = BOARD.sound.output && flyi_makes_sound(&game);
    fly_device_desc desc = {.game = &game,
                            .board = &BOARD,
                            .hardware = &circuit.hardware,
                            .allocate = allocate,
                            .port = {.logger.write = print,
                                     .sample_rate = sounds ? flyi_sound_rate(&BOARD.sound) : 0,
                                     .trace = begin_part}};
    fly_device *device;
    if (fly_device_start(&device, &desc) != FLY_OK ||
        fly_replay_start(device->engine, (fly_source){NULL, read_recording}) != FLY_OK) {
        flyi_meter_finish(FLYI_FIT_REFUSED);
    }
    fly_engine_stop_at(device->engine, request->ticks);
    return device;
}

APART static void sum_up(fly_device *device) {
    outcome->state_hash = fly_engine_state_hash(device->engine);
    outcome->frame_hash = fly_engine_frame_hash(device->engine);
    flyi_suggest_capacities(outcome, device->engine, device->game);
    device->sized = fly_main_game;
    flyi_plan_screen(device);
    outcome->own_width = device->sized.width;
    outcome->own_height = device->sized.height;
}

int main(void) {
    outcome = flyi_meter_start();
    flyi_fit_request request = {0};
    sys_semihost_read(sys_semihost_open(FLYI_FIT_REQUEST, SH_OPEN_R_B), &request, sizeof request);
    recording = sys_semihost_open(FLYI_FIT_RECORDING, SH_OPEN_R_B);
    fly_recording_info info = {0};
    // If it cannot be read, the replay says why.
    (void)fly_recording_inspect((fly_source){NULL, read_recording}, &info, NULL);

    fly_device *device = start(&info, &request);
    play(device->engine, fly_main_game.tick_rate ? fly_main_game.tick_rate : 60);
    fly_result result = fly_engine_finish(device->engine);
    outcome->stack_bytes = flyi_meter_stack();
    outcome->heap_bytes = heap_in_use();
    sum_up(device);
    flyi_meter_finish(result == FLY_OK ? FLYI_FIT_PLAYED : FLYI_FIT_DIVERGED);
}
