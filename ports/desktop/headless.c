#include "run.h"

static uint64_t simulated_now_us(void *user) {
    return *(const uint64_t *)user;
}

// With a variable step the frame rate is part of the game, so fast-forward only stops painting.
static uint32_t choose_frame_rate(flyi_launch *run) {
    const flyi_options *options = run->options;
    if (options->fast_forward && !run->game.variable_step) {
        run->game.max_ticks = run->game.tick_rate;
        run->game.capacity.particles = FLY_NONE; // they age by the frame, so would pile up
        return 1;
    }
    if (options->fast_forward && !options->screenshot) {
        run->port.display.write = NULL;
    }
    return options->fps.given ? options->fps.value : run->game.tick_rate;
}

int flyi_run_headless(const fly_game *game, const flyi_options *options) {
    flyi_launch run;
    uint64_t now_us = 0;
    flyi_run_prepare(&run, game, options);
    run.port.clock = (fly_clock){.user = &now_us, .now_us = simulated_now_us};
    run.port.frame_rate = choose_frame_rate(&run);

    bool running = flyi_run_start(&run, options->save_dir);
    if (running) {
        fly_loop_set_quality(fly_engine_loop(run.fly), FLY_QUALITY_MAX);
    }
    for (uint64_t frame = 0; running; frame++) {
        now_us = frame * 1000000 / run.port.frame_rate;
        running = fly_engine_frame(run.fly, now_us);
        if (options->wav) {
            uint64_t ticks = fly_engine_ticks(run.fly);
            uint64_t due = ticks * FLYI_SAMPLE_RATE / run.game.tick_rate;
            flyi_wav_mix(&run.wav, fly_engine_audio(run.fly), due - run.wav.samples);
        }
    }
    return flyi_run_finish(&run);
}
