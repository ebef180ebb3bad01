#include "options.h"

#include <flywheel/renderer.h>

#include <stdio.h>
#include <string.h>

#include "common/room.h"
#include "drivers/panel.h"
#include "lines.h"
#include "report.h"
#include "virtual/chips.h"

typedef enum option_kind { FLAG, NUMBER, TEXT, READ, WRITTEN } option_kind;

typedef struct option {
    const char *name, *value;
    option_kind kind;
    size_t offset;
    uint32_t least, most;
    const char *help;
} option;

#define AT(field) offsetof(flyi_options, field)

static const option table[] = {
    {"--headless", "", FLAG, AT(headless), 0, 0, "no window or sound device; runs flat out"},
    {"--fps", "N", NUMBER, AT(fps), 1, 100000, "the frame rate: simulated if headless, else a cap"},
    {"--ticks", "N", NUMBER, AT(ticks), 0, UINT32_MAX, "stop after exactly N ticks"},
    {"--seed", "N", NUMBER, AT(seed), 0, UINT32_MAX, "seed the simulation (headless: 1)"},
    {"--input", "FILE", READ, AT(input), 0, 0, "take input from a script"},
    {"--random-input", "SEED", NUMBER, AT(random_input), 0, UINT32_MAX,
     "press buttons and touch at random"},
    {"--fast-forward", "", FLAG, AT(fast_forward), 0, 0,
     "headless, and draw one frame for each second of play"},
    {"--record", "FILE", WRITTEN, AT(record), 0, 0, "record the run"},
    {"--hash-every", "N", NUMBER, AT(hash_every), 1, 255,
     "record a hash of the state every N ticks (30)"},
    {"--replay", "FILE", READ, AT(replay), 0, 0, "play a recording; fail if it diverges"},
    {"--take-over", "", FLAG, AT(take_over), 0, 0, "when the replay ends, play on from there"},
    {"--scene", "NAME", TEXT, AT(scene), 0, 0, "start in the scene with this name or number"},
    {"--host", "ADDRESS:PORT", TEXT, AT(host), 0, 0, "host a match over UDP, at this address"},
    {"--join", "ADDRESS:PORT", TEXT, AT(join), 0, 0, "join the match that is hosted there"},
    {"--players", "N", NUMBER, AT(players), 1, FLY_MAX_PLAYERS,
     "how many the host waits for, itself included (2)"},
    {"--watch", "", FLAG, AT(watch), 0, 0, "join only to watch"},
    {"--room", "CODE", TEXT, AT(room), 0, 0, "the address is a relay's: meet in this room"},
    {"--input-delay", "N", NUMBER, AT(input_delay), 0, 8,
     "in a match, hold input back N ticks, for fewer rollbacks (2)"},
    {"--sync-test", "", FLAG, AT(sync_test), 0, 0, "run each tick twice; fail if the two differ"},
    {"--screenshot", "FILE", WRITTEN, AT(screenshot), 0, 0, "save the last frame as a PNG"},
    {"--wav", "FILE", WRITTEN, AT(wav), 0, 0, "save the sound"},
    {"--trace", "FILE", WRITTEN, AT(trace), 0, 0, "save each frame's phases, for Perfetto"},
    {"--stats", "", FLAG, AT(stats), 0, 0, "print one line of JSON at exit"},
    {"--pools", "", FLAG, AT(pools), 0, 0, "print how full each pool is and has been, at exit"},
    {"--overlay", "", FLAG, AT(overlay), 0, 0, "start with the debug overlay on"},
    {"--full-redraw", "", FLAG, AT(full_redraw), 0, 0, "turn damage tracking off"},
    {"--save-dir", "DIR", WRITTEN, AT(save_dir), 0, 0, "where saves go (headless: memory)"},
    {"--pack", "FILE", READ, AT(pack), 0, 0, "use this .flypack, and reload it when it changes"},
    {"--keys", "FILE", READ, AT(keys), 0, 0, "remap the keyboard and game pads"},
    {"--size", "WxH", TEXT, AT(size), 0, 0, "run a game that can take several sizes at this one"},
    {"--board", "NAME", TEXT, AT(board), 0, 0, "play as that preset would, such as cyd_ili9341"},
    {"--scale", "N", NUMBER, AT(scale), 1, 32, "open the window at N times the game's size"},
    {"--full-screen", "", FLAG, AT(full_screen), 0, 0, "start in full screen"},
    {"--software", "", FLAG, AT(software), 0, 0, "do not use the graphics card"},
    {"--mute", "", FLAG, AT(mute), 0, 0, "do not open the sound device"},
    {"--version", "", FLAG, AT(version), 0, 0, "print the engine's version"},
    {"--help", "", FLAG, AT(help), 0, 0, "print this"},
};

static const option *const table_end = table + FLY_COUNT(table);

static void print_help(void) {
    printf("usage: %s [OPTION...]\n\n", flyi_program());
    for (const option *each = table; each < table_end; each++) {
        printf("  %s %-*s%s\n", each->name, 21 - (int)strlen(each->name), each->value, each->help);
    }
    printf("\nKeys: arrows or WASD; Z or Space (a), X (b), C (x), V (y); Enter (start), Tab "
           "(select).\n"
           "F3 overlay, F5 pause, F6 step, F7 rewind, F8 slow motion, F11 full screen, F12 "
           "screenshot.\nF9 quick save, F10 quick load, F2 play the input again from the start.\n\n"
           "A script's lines: TICK press BUTTON, TICK release BUTTON, TICK touch X Y, TICK lift,\n"
           "TICK stick left|right X Y. p2 to p4 after the tick names another player.\n"
           "Buttons: up down left right a b x y start select l r mouse_right.\n");
}

static const option *find_option(const char *argument) {
    argument = strcmp(argument, "-h") ? argument : "--help";
    size_t length = strcspn(argument, "=");
    for (const option *each = table; each < table_end; each++) {
        if (strlen(each->name) == length && !strncmp(each->name, argument, length)) {
            return each;
        }
    }
    return NULL;
}

static bool set_option(flyi_options *options, const option *named, const char *value) {
    void *field = (char *)options + named->offset;
    if (named->kind == FLAG) {
        *(bool *)field = true;
        return !value || flyi_tell("%s takes no value", named->name);
    }
    if (!value || !*value) {
        return flyi_tell("%s needs a value: %s %s", named->name, named->name, named->value);
    }
    if (named->kind != NUMBER) {
        *(const char **)field = value;
        return true;
    }
    int64_t number;
    if (!flyi_parse_number(value, named->least, named->most, &number)) {
        return flyi_tell("%s needs a whole number from %lu to %lu, not \"%s\"", named->name,
                         (unsigned long)named->least, (unsigned long)named->most, value);
    }
    *(flyi_number *)field = (flyi_number){true, (uint32_t)number};
    return true;
}

static bool read_arguments(flyi_options *options, int argc, char *const *argv) {
    for (int i = 1; i < argc; i++) {
        const option *named = find_option(argv[i]);
        if (!named) {
            return flyi_tell("unknown option \"%s\"", argv[i]);
        }
        const char *value = strchr(argv[i], '=');
        if (value) {
            value++;
        } else if (named->kind != FLAG && i + 1 < argc && strncmp(argv[i + 1], "--", 2) != 0) {
            value = argv[++i];
        }
        if (!set_option(options, named, value)) {
            return false;
        }
    }
    return true;
}

static const char *path_of(const flyi_options *options, const option *named) {
    const void *field = (const char *)options + named->offset;
    return named->kind == READ || named->kind == WRITTEN ? *(const char *const *)field : NULL;
}

// A slip of the hand must not destroy a script or a recording.
static bool check_paths(const flyi_options *options) {
    for (const option *a = table; a < table_end; a++) {
        const char *written = a->kind == WRITTEN ? path_of(options, a) : NULL;
        for (const option *b = table; written && b < table_end; b++) {
            const char *other = path_of(options, b);
            if (a != b && other && !strcmp(written, other) && strcmp(other, "/dev/null") != 0) {
                return flyi_tell("%s would overwrite %s, which %s uses", a->name, other, b->name);
            }
        }
    }
    return true;
}

static bool read_size(flyi_options *options) {
    char width[8] = "";
    const char *cross = strchr(options->size, 'x');
    int64_t sides[2];
    if (cross && cross - options->size < (ptrdiff_t)sizeof width) {
        memcpy(width, options->size, (size_t)(cross - options->size));
    }
    if (!*width || !flyi_parse_number(width, 1, FLY_SCREEN_MAX_SIDE, &sides[0]) ||
        !flyi_parse_number(cross + 1, 1, FLY_SCREEN_MAX_SIDE, &sides[1])) {
        return flyi_tell("--size needs a width and a height, as in 240x135, not \"%s\"",
                         options->size);
    }
    options->width = (int32_t)sides[0];
    options->height = (int32_t)sides[1];
    return !options->replay ||
           flyi_tell("--replay brings its own size, so it cannot go with --size");
}

// A board's frames keep the wire's pace, so they must not wait for a graphics card's vsync too.
static bool read_board(flyi_options *options) {
    flyi_preset preset;
    if (!flyi_find_preset(options->board, &preset)) {
        char names[512];
        flyi_list_presets(names, sizeof names);
        return flyi_tell("there is no board \"%s\"; the presets are %s", options->board, names);
    }
    if (options->size || options->fast_forward) {
        return flyi_tell("--board cannot go with %s", options->size ? "--size" : "--fast-forward");
    }
    flyi_panel_measure(&preset.board->panel, &options->panel_width, &options->panel_height);
    options->software = true;
    options->mute |= !preset.board->sound.output;
    return true;
}

// An IPv6 address has colons of its own, so it stands in brackets.
static bool read_address(flyi_options *options) {
    const char *text = options->host ? options->host : options->join;
    const char *colon = strrchr(text, ':');
    size_t length = colon ? (size_t)(colon - text) : 0;
    bool bracketed = length > 2 && text[0] == '[' && colon[-1] == ']';
    int64_t port;
    if (!length || length >= sizeof options->peer_name ||
        (!bracketed && memchr(text, ':', length)) ||
        !flyi_parse_number(colon + 1, 1, UINT16_MAX, &port)) {
        return flyi_tell("%s needs an address and a port up to 65535, as in 192.168.1.20:47460 or "
                         "[::1]:47460, not \"%s\"",
                         options->host ? "--host" : "--join", text);
    }
    memcpy(options->peer_name, text + bracketed, bracketed ? length - 2 : length);
    options->peer_port = (uint16_t)port;
    return true;
}

static const char *at_odds_with_a_match(const flyi_options *options) {
    return options->host && options->join ? "--join"
           : options->replay              ? "--replay"
           : options->scene               ? "--scene"
           : options->random_input.given  ? "--random-input"
           : options->fast_forward        ? "--fast-forward"
                                          : NULL;
}

static bool check_network(flyi_options *options) {
    if (options->players.given && !flyi_is_networked(options)) {
        return flyi_tell("--players needs --host");
    }
    if (options->watch && !options->join) {
        return flyi_tell("--watch needs --join");
    }
    if (!flyi_is_networked(options)) {
        return !options->room || flyi_tell("--room needs --host or --join");
    }
    if (at_odds_with_a_match(options)) {
        return flyi_tell("%s cannot go with %s", options->host ? "--host" : "--join",
                         at_odds_with_a_match(options));
    }
    if (options->room && !flyi_room_set_code(&(flyi_room){0}, options->room)) {
        return flyi_tell("--room needs 4 to %d letters and digits, not \"%s\"", FLYI_ROOM_CODE_MAX,
                         options->room);
    }
    return read_address(options);
}

static bool check_together(const flyi_options *options) {
    if (options->take_over && !options->replay) {
        return flyi_tell("--take-over needs --replay");
    }
    if (options->replay && options->scene) {
        return flyi_tell("--replay brings its own first scene, so it cannot go with --scene");
    }
    if (options->replay && !options->take_over && (options->input || options->random_input.given)) {
        return flyi_tell("--replay brings its own input, so it cannot go with %s",
                         options->input ? "--input" : "--random-input");
    }
    if (options->fast_forward && (options->fps.given || options->wav)) {
        return flyi_tell("--fast-forward cannot go with %s", options->wav ? "--wav" : "--fps");
    }
    if (options->hash_every.given && !options->record) {
        return flyi_tell("--hash-every needs --record");
    }
    return check_paths(options);
}

bool flyi_read_options(flyi_options *options, int argc, char *const *argv, int *status) {
    *options = (flyi_options){0};
    *status = 0;
    if (argc > 0) {
        flyi_set_program(argv[0]);
    }
    if (!read_arguments(options, argc, argv) || (options->size && !read_size(options)) ||
        (options->board && !read_board(options)) || !check_together(options) ||
        !check_network(options)) {
        fprintf(stderr, "usage: %s [OPTION...]; --help lists them\n", flyi_program());
        *status = FLYI_EXIT_USAGE;
        return false;
    }
    if (options->help) {
        print_help();
    } else if (options->version) {
        printf("%s, on Flywheel %s\n", flyi_program(), FLY_VERSION);
    }
    options->headless |= options->fast_forward;
    return !options->help && !options->version;
}
