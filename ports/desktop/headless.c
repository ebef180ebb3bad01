#include "run.h"

#include "live.h"
#include "system.h"

enum { MOST_BEHIND_US = 100000 };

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

// Peers run in real time, so a match holds the simulated clock back to it. After a long hold-up it
// does not race to catch up, which would hurry the timeouts.
static void wait_until(uint64_t simulated_us, uint64_t *origin_us) {
    uint64_t real_us = flyi_now_ns() / 1000 - *origin_us;
    if (real_us < simulated_us) {
        flyi_sleep_us((uint32_t)(simulated_us - real_us));
    } else if (real_us - simulated_us > MOST_BEHIND_US) {
        *origin_us += real_us - simulated_us - MOST_BEHIND_US;
    }
}

int flyi_run_headless(const fly_game *game, const flyi_options *options) {
    flyi_launch run;
    uint64_t now_us = 0;
    flyi_run_prepare(&run, game, options);
    run.port.clock = (fly_clock){.user = &now_us, .now_us = simulated_now_us};
    run.port.frame_rate = choose_frame_rate(&run);

    bool running = flyi_run_start(&run, options->save_dir);
    uint64_t origin_us = flyi_now_ns() / 1000;
    for (uint64_t frame = 0; running; frame++) {
        now_us = frame * 1000000 / run.port.frame_rate;
        if (flyi_is_networked(options)) {
            wait_until(now_us, &origin_us);
        }
        fly_loop_set_quality(fly_engine_loop(run.fly), FLY_QUALITY_MAX);
        running = fly_engine_frame(run.fly, now_us);
        if (options->wav) {
            uint64_t ticks = fly_engine_ticks(run.fly);
            uint64_t due = ticks * FLYI_SAMPLE_RATE / run.game.tick_rate;
            flyi_wav_mix(&run.wav, fly_engine_audio(run.fly), due - run.wav.samples);
        }
        if (running && flyi_live && flyi_live->due(&run)) {
            running = flyi_live->update(&run);
        }
    }
    return flyi_run_finish(&run);
}
