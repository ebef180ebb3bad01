// What two games saved, one after the other, to make each version's rp2040.flash and nvs/ in
// tests/compatibility. Release 1 gave Small slots of one sector, and Large of two.
#ifndef TESTS_SAVE_HISTORY_H
#define TESTS_SAVE_HISTORY_H

#include "value.h"

typedef struct past_save {
    const char *title, *name;
    int value;
    uint32_t size;
    bool last; // of this record
} past_save;

static const past_save history[] = {
    {"Small", "slot", 1, 100, false},       {"Small", "options", 2, 8, false},
    {"Small", "score", 3, 4, false},        {"Small", "score", 4, 4, true},
    {"Small", "gone", 5, 4, false},         {"Small", "slot", ABSENT, 0, false},
    {"Small", "options", ABSENT, 0, false}, {"Small", "options", 6, 8, true},
    {"Small", "slot", 7, 4012, true},       {"Small", "gone", ABSENT, 0, true},
    {"Large", "world", 8, 6000, false},     {"Large", "score", 9, 4, true},
    {"Large", "world", 10, 6000, false},    {"Large", "world", 11, 6000, true},
};

#endif
