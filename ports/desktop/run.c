#include "run.h"

#include <stdlib.h>

#include "advice.h"
#include "board.h"
#include "live.h"
#include "past/past.h"
#include "report.h"
#include "saves.h"
#include "system.h"

enum { DEFAULT_TICK_RATE = 60 };

static void feed_input(void *user, fly_engine *fly) {
    flyi_launch *run = user;
    flyi_typist_feed(&run->typist, fly);
    flyi_script_feed(&run->script, fly);
    if (run->options->random_input.given) {
        flyi_monkey_feed(&run->monkey, fly);
    }
    flyi_board_limit_input(run->board);
}

static void follow_match(void *user, fly_engine *fly) {
    flyi_launch *run = user;
    (void)fly;
    if (run->network.memory) {
        flyi_network_update(&run->network);
    }
}

static void trace_phase(void *user, fly_phase phase) {
    flyi_launch *run = user;
    flyi_trace_phase(&run->trace, run->fly, phase);
}

static bool load_pack(flyi_launch *run) {
    run->subject = run->reloader.path;
    bool loaded = flyi_reloader_load(&run->reloader, run->fly);
    run->subject = NULL;
    return loaded;
}

void flyi_run_poll(void *user, fly_engine *fly) {
    flyi_launch *run = user;
    if (flyi_stop_requested() || run->recording.failed || run->wav.output.failed ||
        run->trace.output.failed) {
        fly_loop_quit(fly_engine_loop(fly));
    }
    // Peers agreed on a pack when they met, so a changed one waits until they part.
    if (!flyi_is_online(fly) && flyi_reloader_due(&run->reloader, fly) && load_pack(run)) {
        flyi_tell("reloaded %s", run->reloader.path);
    }
}

// A recording that cannot be played is explained once the engine has started.
static void choose_size(flyi_launch *run, const fly_game *game) {
    const flyi_options *options = run->options;
    fly_recording_info info = {.width = options->width, .height = options->height};
    run->replay_was_read = options->replay && flyi_read_file(options->replay, &run->replay);
    if (run->replay_was_read) {
        (void)fly_recording_inspect(fly_buffer_source(&run->replay), &info, NULL);
    }
    run->game = fly_game_resized(game, info.width, info.height);
    if (options->size &&
        (run->game.width != options->width || run->game.height != options->height)) {
        flyi_tell(
            "the game runs at %dx%d, the nearest that its min_ and max_width and height allow",
            (int)run->game.width, (int)run->game.height);
    }
}

void flyi_run_prepare(flyi_launch *run, const fly_game *game, const flyi_options *options) {
    *run = (flyi_launch){.options = options,
                         .described = game,
                         .network = {.options = options, .recording = &run->recording}};
    choose_size(run, game);
    run->game.tick_rate = game->tick_rate ? game->tick_rate : DEFAULT_TICK_RATE;
    run->port = (fly_port){.display = flyi_screen_display(&run->screen),
                           .logger = flyi_terminal_logger(&run->subject),
                           .seed = options->seed.given ? options->seed.value : 1,
                           .sample_rate = options->wav ? FLYI_SAMPLE_RATE : 0,
                           .user = run,
                           .poll = flyi_run_poll,
                           .before_update = feed_input,
                           .after_update = follow_match,
                           .trace = options->trace ? trace_phase : NULL};
    flyi_catch_signals();
}

static bool open_storage(flyi_launch *run, const char *folder) {
    if (folder) {
        return flyi_storage_in_folder(&run->port.storage, folder);
    }
    size_t size = FLY_MEMORY_STORAGE_SIZE(FLY_MAX_SAVES, 0);
    for (size_t i = 0; run->game.saves.items && i < run->game.saves.count; i++) {
        size += run->game.saves.items[i].size;
    }
    run->save_memory = flyi_allocate(size);
    return fly_storage_in_memory(&run->port.storage, run->save_memory, size) == FLY_OK;
}

static bool init_engine(flyi_launch *run) {
    size_t size = fly_engine_size(&run->game, &run->port);
    // A new build keeps the old block if it can, so that the game's pointers into it stay good.
    if (!run->engine_memory || size > run->engine_size) {
        free(run->engine_memory);
        run->engine_memory = flyi_allocate(size);
        run->engine_size = size;
    }
    if (fly_engine_init(&run->fly, &run->game, &run->port, run->engine_memory, size) != FLY_OK) {
        return false;
    }
    flyi_screen_open(&run->screen, run->game.width, run->game.height);
    return true;
}

static bool start_engine(flyi_launch *run) {
    const flyi_options *options = run->options;
    if (!(options->board ? flyi_board_start(run) : init_engine(run))) {
        return false;
    }
    flyi_advise(&run->game);
    flyi_monkey_start(&run->monkey, options->random_input.value, &run->game);
    fly_renderer_set_full_redraw(fly_engine_renderer(run->fly), options->full_redraw);
    if (options->overlay) {
        fly_set_overlay(run->fly, FLY_OVERLAY_STATS);
    }
    if (options->ticks.given) {
        fly_engine_stop_at(run->fly, options->ticks.value);
    }
    return true;
}

// A headless run watches only a pack that it is given, so that a build cannot change its result.
static bool watch_pack(flyi_launch *run) {
    if (run->options->pack) {
        flyi_reloader_watch(&run->reloader, run->options->pack);
        return load_pack(run);
    }
    if (!run->options->headless && flyi_built_pack[0]) {
        flyi_reloader_watch(&run->reloader, flyi_built_pack);
    }
    return true;
}

static bool start_replay(flyi_launch *run) {
    run->subject = run->options->replay;
    bool ok = run->replay_was_read &&
              fly_replay_start(run->fly, fly_buffer_source(&run->replay)) == FLY_OK;
    run->subject = NULL;
    return ok;
}

static bool start_sync_test(flyi_launch *run) {
    size_t size = fly_sync_test_size(run->fly);
    free(run->twin_memory);
    run->twin_memory = flyi_allocate(size);
    return fly_sync_test_start(run->fly, run->twin_memory, size) == FLY_OK;
}

// Flushed as it comes, so that the file holds the tick that crashed.
static fly_result write_recording(void *user, const void *bytes, size_t size) {
    flyi_out_file *output = user;
    flyi_output_write(output, bytes, size);
    flyi_output_flush(output);
    return output->failed ? FLY_ERROR_IO : FLY_OK;
}

static bool start_network(flyi_launch *run) {
    if (flyi_is_networked(run->options) && run->script.drives_others) {
        flyi_tell("%s: warning: in a match a script drives one player, so p2 to p4 do nothing",
                  run->options->input);
    }
    return flyi_network_start(&run->network, run->fly, &run->game, &run->port.logger);
}

// A match starts its own recording.
static bool open_outputs(flyi_launch *run) {
    const flyi_options *options = run->options;
    fly_sink sink = {&run->recording, write_recording};
    return flyi_output_open(&run->screenshot, options->screenshot) &&
           flyi_wav_open(&run->wav, options->wav) && flyi_trace_open(&run->trace, options->trace) &&
           flyi_output_open(&run->recording, options->record) &&
           (!options->record || flyi_is_networked(options) ||
            fly_record_start(run->fly, sink, options->hash_every.value) == FLY_OK);
}

bool flyi_run_start(flyi_launch *run, const char *save_folder) {
    const flyi_options *options = run->options;
    run->started =
        (!options->input || flyi_script_load(&run->script, options->input, run->game.players)) &&
        open_storage(run, save_folder) && start_engine(run) && watch_pack(run) &&
        (!options->replay || start_replay(run)) && (!options->sync_test || start_sync_test(run)) &&
        flyi_past_start(run) && start_network(run) && open_outputs(run) &&
        (!flyi_live || flyi_live->start(run));
    return run->started;
}

bool flyi_run_renew(flyi_launch *run, const fly_game *game) {
    const flyi_options *options = run->options;
    fly_engine_finish(run->fly);
    flyi_network_finish(&run->network);
    free(run->network.memory);
    run->network = (flyi_network){.options = options, .recording = &run->recording};
    flyi_screen_close(&run->screen);
    flyi_board_free(run->board);
    run->board = NULL;

    uint32_t tick_rate = run->game.tick_rate;
    run->described = game;
    run->game = fly_game_resized(game, run->game.width, run->game.height);
    run->game.tick_rate = tick_rate;
    return start_engine(run) && (!options->pack || load_pack(run)) &&
           (!options->sync_test || start_sync_test(run)) && start_network(run);
}

static void print_pools(const fly_engine *fly) {
    printf("%-16s %8s %8s %8s %8s\n", "pool", "now", "most", "capacity", "refused");
    for (int32_t i = 0; fly_engine_usage(fly, i).name; i++) {
        fly_usage pool = fly_engine_usage(fly, i);
        printf("%-16s %8lu %8lu %8lu %8lu\n", pool.name, (unsigned long)pool.count,
               (unsigned long)pool.high_water, (unsigned long)pool.capacity,
               (unsigned long)pool.refused);
    }
}

static bool print_summary(flyi_launch *run) {
    if (run->options->pools) {
        print_pools(run->fly);
    }
    if (run->options->stats) {
        char stats[FLYI_STATS_BYTES];
        flyi_format_stats(run->fly, stats);
        flyi_board_add_stats(run->board, stats, sizeof stats);
        puts(stats);
    }
    return fflush(stdout) == 0 || flyi_tell_errno("standard output", "write to it");
}

int flyi_run_finish(flyi_launch *run) {
    bool ok = run->started && fly_engine_finish(run->fly) == FLY_OK;
    if (run->started && run->screenshot.file) {
        flyi_board_show(run->board);
        flyi_write_png(&run->screen, &run->screenshot);
    }
    ok &= flyi_network_finish(&run->network);
    ok &= flyi_output_close(&run->screenshot);
    ok &= flyi_output_close(&run->recording);
    ok &= flyi_wav_close(&run->wav);
    ok &= flyi_trace_close(&run->trace, run->fly);
    if (run->started) {
        ok &= print_summary(run);
    }
    flyi_screen_close(&run->screen);
    flyi_board_free(run->board);
    flyi_past_free(run->past);
    flyi_script_free(&run->script);
    flyi_reloader_free(&run->reloader);
    free(run->replay.bytes);
    free(run->engine_memory);
    free(run->save_memory);
    free(run->twin_memory);
    free(run->network.memory);
    int status = ok ? 0 : FLYI_EXIT_FAILURE;
    return flyi_live ? flyi_live->finish(status) : status;
}
