// Input from a script: one event a line, each for a numbered tick.
#ifndef PORTS_DESKTOP_SCRIPT_H
#define PORTS_DESKTOP_SCRIPT_H

#include <flywheel/net.h>

// The latch's numbers for sources of input. Game pads follow on from the last; fingers are
// numbered from a source's number times FLY_MAX_TOUCHES.
enum { FLYI_FROM_SCRIPT, FLYI_FROM_MONKEY, FLYI_FROM_WINDOW, FLYI_FROM_FIRST_PAD };

// All zero is an empty script.
typedef struct flyi_script {
    struct flyi_event *events; // in the order in which they happen
    size_t count, capacity, next;
    uint32_t players;
    bool drives_others; // than the first player
    bool fed;
    fly_buttons held[FLY_MAX_PLAYERS];
} flyi_script;

// Reads a script for a game with so many `players`. Its lines may come in any order. Reports the
// first that is wrong.
bool flyi_script_load(flyi_script *script, const char *path, uint32_t players);

// Feeds the latches all that is due by the next tick. If ticks have been rewound, so is the script.
void flyi_script_feed(flyi_script *script, fly_engine *fly);

void flyi_script_free(flyi_script *script);

#endif
