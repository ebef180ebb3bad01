// The `main` of a game that is built without SDL.
#include "desktop/report.h"
#include "desktop/run.h"

int main(int argc, char **argv) {
    flyi_options options;
    int status;
    if (!flyi_read_options(&options, argc, argv, &status)) {
        return status;
    }
    if (!options.headless) {
        flyi_tell("this build has no window: pass --headless, or install SDL2 and build again");
        return FLYI_EXIT_USAGE;
    }
    return flyi_run_headless(&fly_main_game, &options);
}
