#include "app.h"

#include <stdlib.h>
#include <string.h>

#include "desktop/live.h"
#include "desktop/report.h"
#include "desktop/system.h"
#include "typing.h"

enum { HISTORY_BYTES = 16 << 20, HIDDEN_FRAME_RATE = 20 };

static uint64_t now_us(void *user) {
    (void)user;
    return flyi_now_ns() / 1000;
}

static void sleep_us(void *user, uint32_t duration_us) {
    (void)user;
    flyi_sleep_us(duration_us);
}

// A hidden window pauses a game that someone is playing alone, and has no vsync to wait for.
static void set_pace(flyi_app *app) {
    const flyi_options *options = app->run.options;
    bool visible = flyi_window_visible(&app->window);
    bool waiting = !visible && !app->online && !flyi_is_scripted(options) && !options->ticks.given;
    bool vsync = visible && app->window.vsync;
    uint32_t rate = vsync ? flyi_window_refresh_rate(&app->window) : app->run.game.tick_rate;
    if (waiting) {
        rate = HIDDEN_FRAME_RATE;
    } else if (options->fps.given && (!vsync || options->fps.value < rate)) {
        rate = options->fps.value;
        vsync = false;
    }
    fly_loop *loop = fly_engine_loop(app->run.fly);
    bool paused = waiting || app->debugger.paused || app->debugger.rewinding;
    fly_loop_set_frame_rate(loop, rate, vsync);
    fly_loop_set_paused(loop, paused);
    fly_audio_pause(fly_engine_audio(app->run.fly), paused);
}

static void handle_event(flyi_app *app, const SDL_Event *event) {
    bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    if (event->type == SDL_QUIT) {
        fly_loop_quit(fly_engine_loop(app->run.fly));
    } else if (is_key) {
        flyi_handle_shortcut(app, &event->key);
    }
    if (!flyi_is_scripted(app->run.options) &&
        !flyi_typing_handle(&app->run.typist, app->run.fly, event)) {
        flyi_controls_handle(&app->controls, event);
    }
    flyi_window_handle(&app->window, event);
    flyi_speaker_handle(&app->speaker, event);
    if (is_key || event->type == SDL_WINDOWEVENT || event->type == SDL_DISPLAYEVENT) {
        set_pace(app);
    }
}

// Peers cannot wait for a debugger.
static void follow_network(flyi_app *app) {
    bool online = flyi_is_online(app->run.fly);
    if (online != app->online) {
        app->online = online;
        app->debugger = (flyi_debugger){.history = app->debugger.history};
        fly_loop_set_time_scale(fly_engine_loop(app->run.fly), FLY_ONE);
        set_pace(app);
    }
}

static void poll_events(void *user, fly_engine *fly) {
    flyi_app *app = user;
    follow_network(app);
    flyi_seats_update(&app->controls.seats, fly_net_get_status(fly).phase == FLY_NET_PLAYING);
    flyi_typing_update(fly);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        handle_event(app, &event);
    }
    flyi_update_debugger(app);
    flyi_run_poll(&app->run, fly);
}

static void present(void *user, fly_engine *fly) {
    flyi_app *app = user;
    flyi_speaker_update(&app->speaker);
    flyi_clip_watch(&app->clip, &app->run.screen, fly_engine_ticks(fly), app->run.game.tick_rate);
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        flyi_save_screenshot(app);
    }
    if (flyi_window_visible(&app->window)) {
        flyi_window_present(&app->window, &app->run.screen);
    }
}

// Keeps letters and digits of any script, so that no title can lead out of the data folder.
static void name_files(flyi_app *app) {
    const char *title = app->run.game.title;
    title = title && *title ? title : flyi_program();
    size_t length = SDL_utf8strlcpy(app->name, title, sizeof app->name);
    for (char *c = app->name; c < app->name + length; c++) {
        if (*c >= 'A' && *c <= 'Z') {
            *c = (char)(*c - 'A' + 'a');
        } else if ((unsigned char)*c < 0x80 &&
                   !strchr("abcdefghijklmnopqrstuvwxyz0123456789", *c)) {
            *c = '-';
        }
    }
}

static void find_data_folder(flyi_app *app) {
    const char *given = app->run.options->save_dir;
    char *usual = given ? NULL : SDL_GetPrefPath("flywheel", app->name);
    if (given || usual) {
        app->data_folder = flyi_join(given ? given : usual, "");
    } else if (app->run.game.saves.count) {
        flyi_tell("saves will last only for this run; try --save-dir: %s", SDL_GetError());
    }
    SDL_free(usual);
}

static bool load_keys(flyi_app *app) {
    const char *path = app->run.options->keys;
    char *usual = app->data_folder ? flyi_join(app->data_folder, "keys.txt") : NULL;
    if (!path && usual && flyi_file_stamp(usual)) {
        path = usual;
    }
    bool ok = flyi_keymap_load(&app->keymap, path);
    free(usual);
    return ok;
}

static void describe_port(flyi_app *app) {
    fly_port *port = &app->run.port;
    port->clock = (fly_clock){.now_us = now_us, .sleep_us = sleep_us};
    port->vsync = app->window.vsync;
    port->strip_rows = FLYI_WINDOW_STRIP_ROWS;
    port->sample_rate = FLYI_SAMPLE_RATE;
    port->poll = poll_events;
    port->present = present;
    if (!app->run.options->seed.given) {
        port->seed = (uint32_t)(flyi_now_ns() ^ flyi_process_id() << 16);
    }
}

void flyi_app_start_history(flyi_app *app) {
    size_t size = HISTORY_BYTES + 3 * fly_snapshot_size(app->run.fly);
    free(app->debugger.history);
    app->debugger.history = flyi_allocate(size);
    fly_rewind_start(app->run.fly, app->debugger.history, size);
}

bool flyi_app_open(flyi_app *app, const fly_game *game, const flyi_options *options) {
    *app = (flyi_app){0};
    flyi_launch *run = &app->run;
    flyi_run_prepare(run, game, options);
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"); // or Windows blurs the pixels
    name_files(app);
    find_data_folder(app);
    if (!load_keys(app) || !flyi_window_open(&app->window, &run->game, options)) {
        return false;
    }
    describe_port(app);
    if (!flyi_run_start(run, app->data_folder)) {
        return false;
    }
    flyi_app_start_history(app);
    flyi_controls_open(&app->controls, run->fly, &run->game, &app->window, &app->keymap);
    app->controls.board = run->board;
    SDL_ShowWindow(app->window.handle);
    if (options->full_screen) {
        flyi_window_set_full_screen(&app->window, true);
    }
    flyi_speaker_open(&app->speaker, fly_engine_audio(run->fly), &run->wav, options->mute);
    set_pace(app);
    return true;
}

// The window and the devices stay as they are, around a new engine.
static bool take_new_build(flyi_app *app) {
    flyi_launch *run = &app->run;
    flyi_speaker_set_mixer(&app->speaker, NULL);
    if (!flyi_live->update(run)) {
        return false;
    }
    flyi_app_start_history(app);
    flyi_controls_follow(&app->controls, run->fly);
    app->controls.board = run->board;
    app->window.stale = true;
    fly_loop_set_time_scale(fly_engine_loop(run->fly), FLY_ONE >> app->debugger.slowness);
    set_pace(app);
    flyi_speaker_set_mixer(&app->speaker, fly_engine_audio(run->fly));
    return true;
}

void flyi_app_play(flyi_app *app) {
    while (fly_engine_frame(app->run.fly, now_us(NULL))) {
        fly_loop_pace(fly_engine_loop(app->run.fly));
        if (flyi_live && flyi_live->due(&app->run) && !take_new_build(app)) {
            return;
        }
    }
}

int flyi_app_close(flyi_app *app) {
    flyi_speaker_close(&app->speaker);
    int status = flyi_run_finish(&app->run);
    flyi_window_close(&app->window);
    flyi_gif_finish(&app->gif_saver);
    flyi_clip_free(&app->clip);
    free(app->debugger.history);
    free(app->data_folder);
    SDL_Quit();
    return status;
}
