#include "script.h"

#include <stdlib.h>
#include <string.h>

#include "lines.h"
#include "report.h"

typedef enum event_kind { PRESS, RELEASE, TOUCH, LIFT } event_kind;

typedef struct flyi_event {
    uint32_t tick, line;
    event_kind kind;
    fly_buttons button;
    uint8_t finger;
    fly_point at;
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

static bool read_action(flyi_words *line, event *made) {
    const char *word = flyi_next_word(line);
    if (!strcmp(word, "press") || !strcmp(word, "release")) {
        made->kind = word[0] == 'p' ? PRESS : RELEASE;
        made->button = flyi_next_button(line);
        return made->button;
    }
    if (is_finger_word(word, "touch", &made->finger)) {
        made->kind = TOUCH;
        return read_coordinate(line, "X, in whole pixels up to 32767", &made->at.x) &&
               read_coordinate(line, "Y, in whole pixels up to 32767", &made->at.y);
    }
    made->kind = LIFT;
    return is_finger_word(word, "lift", &made->finger) ||
           flyi_expected(line, "press, release, touch or lift", word);
}

static bool read_event(void *user, flyi_words *line) {
    flyi_script *script = user;
    const char *word = flyi_next_word(line);
    int64_t tick;
    if (!flyi_parse_number(word, 0, UINT32_MAX, &tick)) {
        return flyi_expected(line, "a tick, from 0 to 4294967295", word);
    }
    event made = {.tick = (uint32_t)tick, .line = (uint32_t)line->number};
    if (!read_action(line, &made)) {
        return false;
    }
    if (*line->rest) {
        return flyi_expected(line, "the end of the line", line->rest);
    }
    if (script->count == script->capacity) {
        script->capacity = 2 * script->capacity + 64;
        script->events = flyi_resize(script->events, script->capacity * sizeof made);
    }
    script->events[script->count++] = made;
    return true;
}

static int compare_events(const void *left, const void *right) {
    const event *a = left;
    const event *b = right;
    return a->tick != b->tick ? (a->tick > b->tick) - (a->tick < b->tick)
                              : (a->line > b->line) - (a->line < b->line);
}

bool flyi_script_load(flyi_script *script, const char *path) {
    bool ok = flyi_read_lines(path, read_event, script);
    if (script->count) {
        qsort(script->events, script->count, sizeof(event), compare_events);
    } else if (ok) {
        flyi_tell("%s: warning: the script has no events", path);
    }
    return ok;
}

static fly_buttons held_after(const event *happened, fly_buttons held) {
    return (fly_buttons)(happened->kind == PRESS ? held | happened->button
                                                 : held & ~happened->button);
}

static void apply(flyi_script *script, const event *due, fly_latch *latch) {
    if (due->kind == TOUCH) {
        fly_latch_touch(latch, due->finger, due->at.x, due->at.y);
    } else if (due->kind == LIFT) {
        fly_latch_lift(latch, due->finger);
    } else {
        script->held = held_after(due, script->held);
        fly_latch_buttons(latch, FLYI_FROM_SCRIPT, script->held);
    }
}

// Leaves held what was held at `tick`, without the presses and releases that led there.
static void go_back(flyi_script *script, uint32_t tick, fly_latch *latch) {
    const event *fingers[FLY_MAX_TOUCHES] = {0};
    script->held = 0;
    for (script->next = 0; script->events[script->next].tick < tick; script->next++) {
        const event *past = &script->events[script->next];
        script->held = held_after(past, script->held);
        if (!past->button) {
            fingers[past->finger] = past;
        }
    }
    // Each frame that is taken here and dropped lets the latch settle unseen by the game.
    fly_latch_lose_focus(latch);
    fly_latch_next(latch);
    fly_latch_buttons(latch, FLYI_FROM_SCRIPT, script->held);
    for (size_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        if (fingers[i]) {
            apply(script, fingers[i], latch);
        }
    }
    fly_latch_next(latch);
}

void flyi_script_feed(flyi_script *script, uint32_t tick, fly_latch *latch) {
    if (script->next && script->events[script->next - 1].tick > tick) {
        go_back(script, tick, latch);
    }
    while (script->next < script->count && script->events[script->next].tick <= tick) {
        apply(script, &script->events[script->next++], latch);
    }
}

void flyi_script_free(flyi_script *script) {
    free(script->events);
    *script = (flyi_script){0};
}
