// The `main` of a game that is built with SDL.
#include "app.h"

int main(int argc, char **argv) {
    flyi_options options;
    int status;
    if (!flyi_read_options(&options, argc, argv, &status)) {
        return status;
    }
    if (options.headless) {
        return flyi_run_headless(&fly_main_game, &options);
    }
    flyi_app app;
    if (flyi_app_open(&app, &fly_main_game, &options)) {
        flyi_app_play(&app);
    }
    return flyi_app_close(&app);
}
