// Plays an example game's winning script, a frame a tick, with two strips and with sound.
#include <flywheel/flywheel.h>

#include <stdio.h>

#include "play_through.h"
#include "render/meter.h"

#define SAMPLE_RATE 22050
#define LATE_BYTES 83000 // a sixtieth of a second at 40 MHz

static uint64_t memory[65536 / sizeof(uint64_t)];
static uint32_t frame_bytes;

static fly_result count_strip(void *user, const fly_strip *strip) {
    (void)user;
    frame_bytes += bytes_on_bus(strip);
    return FLY_OK;
}

static fly_result finish_strip(void *user) {
    (void)user;
    return FLY_OK;
}

static fly_result find_no_save(void *user, const char *name, size_t offset, void *bytes,
                               size_t size, size_t *total) {
    (void)user, (void)name, (void)offset, (void)bytes, (void)size;
    *total = 0;
    return FLY_ERROR_NOT_FOUND;
}

static fly_result discard_save(void *user, const char *name, const fly_storage_part *parts,
                               size_t count) {
    (void)user, (void)name, (void)parts, (void)count;
    return FLY_OK;
}

static fly_result remove_no_save(void *user, const char *name) {
    (void)user, (void)name;
    return FLY_ERROR_NOT_FOUND;
}

static void print(void *user, fly_log_level level, const char *line) {
    (void)user;
    (void)level;
    printf("# %s: %s\n", script_name, line);
}

static void follow_script(void *user, fly_engine *fly) {
    static const script_line *line = script;
    static fly_buttons held;
    fly_latch *latch = fly_engine_latch(fly);
    (void)user;
    for (; line->tick <= fly_engine_ticks(fly); line++) {
        if (line->action == TOUCH) {
            fly_latch_touch(latch, 0, line->first, line->second);
        } else if (line->action == LIFT) {
            fly_latch_lift(latch, 0);
        } else {
            held = (fly_buttons)(line->action == PRESS ? held | line->first : held & ~line->first);
            fly_latch_buttons(latch, 0, held);
        }
    }
}

static void run_frame(fly_engine *fly, uint32_t frame) {
    int16_t samples[SAMPLE_RATE / 60 + 1];
    const uint32_t due = (frame + 1) * SAMPLE_RATE / 60 - frame * SAMPLE_RATE / 60;
    frame_bytes = 0;
    meter_start();
    fly_engine_frame(fly, frame * 50000 / 3);
    fly_audio_mix(fly_engine_audio(fly), samples, due);
    meter_stop();
}

int main(void) {
    const fly_port port = {.display = {.write = count_strip, .wait = finish_strip},
                           .storage = {NULL, find_no_save, discard_save, remove_no_save},
                           .logger.write = print,
                           .seed = 1,
                           .sample_rate = SAMPLE_RATE,
                           .before_update = follow_script};
    const uint32_t ticks = script_ticks ? script_ticks : 1;
    fly_engine *fly;
    require(!fly_engine_init(&fly, &fly_main_game, &port, memory, sizeof memory), "no engine");
    fly_loop_set_quality(fly_engine_loop(fly), FLY_QUALITY_MAX);
    uint64_t instructions = 0;
    uint32_t worst = 0, worst_frame = 0, bytes = 0, late = 0;
    profile_begin();
    for (uint32_t frame = 0; frame < ticks; frame++) {
        const uint32_t before = meter.instructions;
        run_frame(fly, frame);
        const uint32_t spent = meter.instructions - before;
        worst_frame = spent > worst ? frame : worst_frame;
        worst = spent > worst ? spent : worst;
        instructions += spent;
        bytes += frame_bytes;
        late += frame_bytes > LATE_BYTES;
    }
    require(fly_engine_ticks(fly) == ticks && fly_current_scene(fly) == script_last_scene,
            "no win");
    require(!fly_renderer_get_stats(fly_engine_renderer(fly))->dropped_commands, "a full list");
    report(script_name, "instructions", (uint32_t)(instructions / ticks));
    report(script_name, "worst", worst);
    report(script_name, "worst_frame", worst_frame);
    report(script_name, "bytes", bytes / ticks);
    printf("%s\tlate_share\t%.5f\n", script_name, (double)late / ticks);
    report(script_name, "ram", fly_engine_size(&fly_main_game, &port));
    profile_report(script_name, ticks);
    return 0;
}
