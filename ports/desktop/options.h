// The command line of every game on the desktop.
#ifndef PORTS_DESKTOP_OPTIONS_H
#define PORTS_DESKTOP_OPTIONS_H

#include <flywheel/base.h>

typedef struct flyi_number {
    bool given;
    uint32_t value;
} flyi_number;

// Paths are null unless given, and point into the arguments.
typedef struct flyi_options {
    bool help, version;
    bool headless, fast_forward, full_redraw, sync_test, overlay, stats, pools;
    bool take_over, full_screen, software, mute;
    flyi_number fps, ticks, seed, random_input, hash_every, scale;
    const char *input, *replay, *pack, *keys;
    const char *size, *scene;
    int32_t width, height; // from `size`, or zero
    const char *board;
    int32_t panel_width, panel_height; // from `board`, or zero
    const char *record, *screenshot, *wav, *trace, *save_dir;

    const char *host, *join, *room;
    char peer_name[256]; // these two from `host` or `join`
    uint16_t peer_port;
    flyi_number players, input_delay;
    bool watch;
} flyi_options;

// Returns whether to run the game. If not, it has printed help or what is wrong, and `*status` is
// the program's exit status.
bool flyi_read_options(flyi_options *options, int argc, char *const *argv, int *status);

// Such a run takes no input from a window, so that it ends as it would headless.
static inline bool flyi_is_scripted(const flyi_options *options) {
    return options->input || (options->replay && !options->take_over) ||
           options->random_input.given;
}

static inline bool flyi_is_networked(const flyi_options *options) {
    return options->host || options->join;
}

#endif
