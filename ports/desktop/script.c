#include "script.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "engine/host.h"
#include "lines.h"
#include "report.h"

typedef enum event_kind { PRESS, RELEASE, STICK, TOUCH, LIFT, MOUSE, WHEEL, TYPE } event_kind;

typedef struct flyi_event {
    uint32_t tick, order;
    uint16_t typed;
    event_kind kind;
    fly_buttons button;
    uint8_t player;
    uint8_t which; // finger or stick
    fly_point at;  // the wheel's notches are in `y`
    fly_vec2 tilt;
} event;

// Matches "touch" and "lift" for the first finger, and "touch2" and so on for the others.
static bool is_finger_word(const char *word, const char *stem, uint8_t *finger) {
    size_t length = strlen(stem);
    if (strncmp(word, stem, length) != 0) {
        return false;
    }
    *finger = word[length] ? (uint8_t)(word[length] - '1') : 0;
    return !word[length] || (*finger < FLY_MAX_TOUCHES && !word[length + 1]);
}

static bool read_coordinate(flyi_words *line, const char *expected, int16_t *coordinate) {
    const char *word = flyi_next_word(line);
    int64_t number;
    if (!flyi_parse_number(word, -INT16_MAX, INT16_MAX, &number)) {
        return flyi_expected(line, expected, word);
    }
    *coordinate = (int16_t)number;
    return true;
}

static bool read_point(flyi_words *line, fly_point *point) {
    return read_coordinate(line, "X, in whole pixels up to 32767", &point->x) &&
           read_coordinate(line, "Y, in whole pixels up to 32767", &point->y);
}

static bool read_tilt(flyi_words *line, const char *expected, fly_fix *tilt) {
    const char *word = flyi_next_word(line);
    char *end;
    double number = strtod(word, &end);
    if (end == word || *end || !(number >= -1 && number <= 1)) {
        return flyi_expected(line, expected, word);
    }
    *tilt = (fly_fix)(number * FLY_ONE);
    return true;
}

static bool read_stick(flyi_words *line, event *made) {
    const char *word = flyi_next_word(line);
    made->kind = STICK;
    made->which = !strcmp(word, "right");
    if (!made->which && strcmp(word, "left") != 0) {
        return flyi_expected(line, "left or right", word);
    }
    return read_tilt(line, "X, from -1 to 1, such as 0.5", &made->tilt.x) &&
           read_tilt(line, "Y, from -1 to 1, such as 0.5", &made->tilt.y);
}

static bool read_pointing(flyi_words *line, const char *word, event *made) {
    if (is_finger_word(word, "touch", &made->which) || !strcmp(word, "mouse")) {
        made->kind = word[0] == 't' ? TOUCH : MOUSE;
        return read_point(line, &made->at);
    }
    if (!strcmp(word, "wheel")) {
        made->kind = WHEEL;
        return read_coordinate(line, "a whole number of notches", &made->at.y);
    }
    made->kind = LIFT;
    return is_finger_word(word, "lift", &made->which) ||
           flyi_expected(line, "press, release, stick, touch, lift, mouse, wheel, type or key",
                         word);
}

static bool read_key(flyi_words *line, event *made) {
    const char *word = flyi_next_word(line);
    made->kind = TYPE;
    made->typed = !strcmp(word, "backspace") ? FLYI_TYPED_BACKSPACE
                  : !strcmp(word, "enter")   ? FLYI_TYPED_ENTER
                  : !strcmp(word, "escape")  ? FLYI_TYPED_ESCAPE
                                             : 0;
    return made->typed || flyi_expected(line, "backspace, enter or escape", word);
}

static void add_event(flyi_script *script, event made) {
    if (script->count == script->capacity) {
        script->capacity = 2 * script->capacity + 64;
        script->events = flyi_resize(script->events, script->capacity * sizeof made);
    }
    made.order = (uint32_t)script->count;
    script->events[script->count++] = made;
}

// An event for each character between two quotes.
static bool read_typing(flyi_script *script, flyi_words *line, event made) {
    const char *text = line->rest;
    const char *close = *text == '"' ? strchr(text + 1, '"') : NULL;
    if (!close || close[1]) {
        return flyi_expected(line, "one text in straight quotes, such as \"Ada\"", text);
    }
    made.kind = TYPE;
    for (text++; text < close;) {
        uint32_t character = flyi_next_character(&text);
        if (character < ' ' || character >= FLYI_REPLACEMENT) {
            return flyi_tell(
                "%s:%lu: the text is not UTF-8, or has a character that cannot be typed",
                line->path, line->number);
        }
        made.typed = (uint16_t)character;
        add_event(script, made);
    }
    return true;
}

static bool read_action(flyi_words *line, uint32_t players, event *made) {
    const char *word = flyi_next_word(line);
    if (word[0] == 'p' && word[1] >= '1' && word[1] <= '9' && !word[2]) {
        made->player = (uint8_t)(word[1] - '1');
        if (made->player && made->player >= players) {
            return flyi_tell("%s:%lu: there is no %s: the game's `players` is %lu", line->path,
                             line->number, word, (unsigned long)players);
        }
        word = flyi_next_word(line);
    }
    if (!strcmp(word, "press") || !strcmp(word, "release")) {
        made->kind = word[0] == 'p' ? PRESS : RELEASE;
        made->button = flyi_next_button(line);
        return made->button;
    }
    if (!strcmp(word, "stick")) {
        return read_stick(line, made);
    }
    if (!made->player && !strcmp(word, "key")) {
        return read_key(line, made);
    }
    return made->player ? flyi_expected(line, "press, release or stick after a player", word)
                        : read_pointing(line, word, made);
}

static bool read_event(void *user, flyi_words *line) {
    flyi_script *script = user;
    const char *word = flyi_next_word(line);
    int64_t tick;
    if (!flyi_parse_number(word, 0, UINT32_MAX, &tick)) {
        return flyi_expected(line, "a tick, from 0 to 4294967295", word);
    }
    event made = {.tick = (uint32_t)tick};
    if (strncmp(line->rest, "type", 4) == 0 && strchr(" ", line->rest[4])) {
        flyi_next_word(line);
        return read_typing(script, line, made);
    }
    if (!read_action(line, script->players, &made)) {
        return false;
    }
    script->drives_others |= made.player > 0;
    if (*line->rest) {
        return flyi_expected(line, "the end of the line", line->rest);
    }
    add_event(script, made);
    return true;
}

static int compare_events(const void *left, const void *right) {
    const event *a = left;
    const event *b = right;
    return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick)
                              : (a->order > b->order) - (a->order < b->order);
}

// A step types one character, so the others wait for the ticks that follow.
static void sort_events(flyi_script *script) {
    qsort(script->events, script->count, sizeof(event), compare_events);
    uint32_t free_tick = 0;
    for (event *each = script->events; each < script->events + script->count; each++) {
        if (each->kind == TYPE) {
            each->tick = each->tick > free_tick ? each->tick : free_tick;
            free_tick = each->tick + (each->tick < UINT32_MAX);
        }
    }
    qsort(script->events, script->count, sizeof(event), compare_events);
}

bool flyi_script_load(flyi_script *script, const char *path, uint32_t players) {
    script->players = players < FLY_MAX_PLAYERS ? players : FLY_MAX_PLAYERS;
    bool ok = flyi_read_lines(path, read_event, script);
    if (script->count) {
        sort_events(script);
    } else if (ok) {
        flyi_tell("%s: warning: the script has no events", path);
    }
    return ok;
}

static void note_buttons(flyi_script *script, const event *due) {
    fly_buttons *held = &script->held[due->player];
    *held = (fly_buttons)(due->kind == PRESS ? *held | due->button : *held & ~due->button);
}

static void apply(flyi_script *script, const event *due, fly_engine *fly) {
    fly_latch *latch = fly_engine_player_latch(fly, due->player);
    fly_latch_set_present(latch, true);
    if (due->kind == TOUCH) {
        fly_latch_touch(latch, due->which, due->at.x, due->at.y);
    } else if (due->kind == LIFT) {
        fly_latch_lift(latch, due->which);
    } else if (due->kind == MOUSE) {
        fly_latch_mouse(latch, due->at.x, due->at.y);
    } else if (due->kind == TYPE) {
        flyi_host_of(fly)->step->typed = due->typed;
    } else if (due->kind == WHEEL) {
        fly_latch_wheel(latch, due->at.y);
    } else if (due->kind == STICK && due->which) {
        fly_latch_right_stick(latch, due->tilt);
    } else if (due->kind == STICK) {
        fly_latch_stick(latch, FLYI_FROM_SCRIPT, due->tilt);
    } else {
        note_buttons(script, due);
        fly_latch_buttons(latch, FLYI_FROM_SCRIPT, script->held[due->player]);
    }
}

// What an event sets, and a later one of the same player replaces.
enum { BUTTONS, POINTER, STICKS, FINGERS = STICKS + 2, CONTROLS = FINGERS + FLY_MAX_TOUCHES };

static int control_of(const event *past) {
    return past->button          ? BUTTONS
           : past->kind == MOUSE ? POINTER
                                 : (past->kind == STICK ? STICKS : FINGERS) + past->which;
}

// Leaves held what a player held before the next event, without the steps that led there.
static void restore(flyi_script *script, uint8_t player, fly_engine *fly) {
    const event *last[CONTROLS] = {0};
    script->held[player] = 0;
    for (const event *past = script->events; past < script->events + script->next; past++) {
        if (past->player == player && past->kind != WHEEL && past->kind != TYPE) {
            note_buttons(script, past);
            last[control_of(past)] = past;
        }
    }
    // Each frame that is taken here and dropped lets the latch settle unseen by the game.
    fly_latch *latch = fly_engine_player_latch(fly, player);
    fly_latch_set_present(latch, false);
    fly_latch_mouse(latch, 0, 0);
    fly_latch_next(latch);
    for (size_t i = 0; i < CONTROLS; i++) {
        if (last[i]) {
            apply(script, last[i], fly);
        }
    }
    fly_latch_next(latch);
}

static void skip_to(flyi_script *script, uint32_t tick, fly_engine *fly) {
    script->next = 0;
    while (script->next < script->count && script->events[script->next].tick < tick) {
        script->next++;
    }
    for (uint8_t player = 0; !player || player < script->players; player++) {
        restore(script, player, fly);
    }
}

void flyi_script_feed(flyi_script *script, fly_engine *fly) {
    uint32_t tick = fly_engine_input_tick_(fly);
    bool rewound = script->next && script->events[script->next - 1].tick > tick;
    bool joined_late = !script->fed && tick && script->count;
    if (rewound || joined_late) {
        skip_to(script, tick, fly);
    }
    script->fed = true;
    while (script->next < script->count && script->events[script->next].tick <= tick) {
        apply(script, &script->events[script->next++], fly);
    }
}

void flyi_script_free(flyi_script *script) {
    free(script->events);
    *script = (flyi_script){0};
}
