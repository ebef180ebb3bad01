#include <string.h>

#include "app.h"
#include "desktop/past/past.h"
#include "desktop/report.h"
#include "desktop/system.h"

enum { SLOWNESS_LEVELS = 4 };

static void find_free_name(const flyi_app *app, const char *extension, char *path, size_t size) {
    unsigned number = 1;
    do {
        fly_format(path, size, "%s-%03u.%s", app->name, number++, extension);
    } while (flyi_file_stamp(path));
}

static void save_gif(flyi_app *app) {
    char path[sizeof app->name + 16];
    find_free_name(app, "gif", path, sizeof path);
    flyi_gif_start(&app->gif_saver, &app->clip, path);
}

void flyi_save_screenshot(const flyi_app *app) {
    char path[sizeof app->name + 16];
    find_free_name(app, "png", path, sizeof path);
    flyi_out_file output;
    flyi_output_open(&output, path);
    flyi_write_png(&app->run.screen, &output);
    if (flyi_output_close(&output)) {
        flyi_tell("saved %s", path);
    }
}

static void press(flyi_app *app, SDL_Keysym key) {
    flyi_debugger *debugger = &app->debugger;
    fly_engine *fly = app->run.fly;
    SDL_Scancode code = key.scancode;
    if (code == SDL_SCANCODE_F3) {
        fly_set_overlay(fly, (fly_overlay)((fly_get_overlay(fly) + 1) % FLY_OVERLAY_COUNT));
    } else if (code == SDL_SCANCODE_F4 && !(key.mod & KMOD_ALT)) {
        save_gif(app);
    } else if (code == SDL_SCANCODE_F5) {
        debugger->paused = !debugger->paused;
    } else if (code == SDL_SCANCODE_F7) {
        debugger->rewinding = true;
        debugger->rewound_ns = flyi_now_ns();
        flyi_past_rewind(&app->run, 1);
    } else if (code == SDL_SCANCODE_F8) {
        debugger->slowness = (debugger->slowness + 1) % SLOWNESS_LEVELS;
        fly_loop_set_time_scale(fly_engine_loop(fly), FLY_ONE >> debugger->slowness);
    } else if (code == SDL_SCANCODE_F9) {
        flyi_quick_save(&app->run, app->data_folder);
    } else if ((code == SDL_SCANCODE_F10 && flyi_quick_load(&app->run, app->data_folder)) ||
               (code == SDL_SCANCODE_F2 && flyi_play_again(&app->run))) {
        flyi_app_start_history(app);
    } else if (code == SDL_SCANCODE_F11 || (code == SDL_SCANCODE_RETURN && key.mod & KMOD_ALT)) {
        flyi_window_set_full_screen(&app->window, !flyi_window_full_screen(&app->window));
    } else if (code == SDL_SCANCODE_ESCAPE && !app->keymap.bindings[code].buttons) {
        flyi_window_set_full_screen(&app->window, false);
    } else if (code == SDL_SCANCODE_F12) {
        app->wants_screenshot = true;
    }
}

void flyi_handle_shortcut(flyi_app *app, const SDL_KeyboardEvent *event) {
    SDL_Scancode code = event->keysym.scancode;
    if (app->online && code >= SDL_SCANCODE_F5 && code <= SDL_SCANCODE_F10) {
        if (event->state == SDL_PRESSED && !event->repeat) {
            flyi_tell("F5 to F10 are off during network play");
        }
    } else if (event->state == SDL_RELEASED) {
        app->debugger.rewinding &= code != SDL_SCANCODE_F7;
    } else if (code == SDL_SCANCODE_F6) { // the only one that repeats
        app->debugger.paused = true;
        fly_loop_step(fly_engine_loop(app->run.fly));
    } else if (!event->repeat) {
        press(app, event->keysym);
    }
}

// Goes back as fast as the game goes forward. While paused, each press is one tick.
static void keep_rewinding(flyi_app *app) {
    flyi_debugger *debugger = &app->debugger;
    uint64_t tick_ns = (1000000000 / (uint64_t)app->run.game.tick_rate) << debugger->slowness;
    uint64_t ticks = (flyi_now_ns() - debugger->rewound_ns) / tick_ns;
    debugger->rewound_ns += ticks * tick_ns;
    flyi_past_rewind(&app->run, (uint32_t)ticks);
}

static void show_title(const flyi_app *app) {
    const flyi_debugger *debugger = &app->debugger;
    char state[48] = "";
    if (debugger->paused || debugger->rewinding) {
        fly_format(state, sizeof state, " (%s at tick %lu)",
                   debugger->rewinding ? "rewinding" : "paused",
                   (unsigned long)fly_engine_ticks(app->run.fly));
    } else if (debugger->slowness) {
        fly_format(state, sizeof state, " (1/%u speed)", 1U << debugger->slowness);
    }
    char title[256];
    const char *name = app->run.game.title ? app->run.game.title : flyi_program();
    fly_format(title, sizeof title, "%s%s", name, state);
    if (strcmp(title, SDL_GetWindowTitle(app->window.handle)) != 0) {
        SDL_SetWindowTitle(app->window.handle, title);
    }
}

void flyi_update_debugger(flyi_app *app) {
    if (app->debugger.rewinding && !app->debugger.paused) {
        keep_rewinding(app);
    }
    show_title(app);
}
