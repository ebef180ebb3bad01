// The SDL port on SDL's dummy drivers, with a game that counts edges, run a frame at a time.
#ifndef TESTS_DESKTOP_RIG_H
#define TESTS_DESKTOP_RIG_H

#include "sdl/app.h"
#include "support/test.h"

enum { RIG_WIDTH = 100, RIG_HEIGHT = 60, RIG_SCALE = 2 };

typedef struct rig {
    flyi_options options;
    flyi_app app;
    uint32_t players; // for the game's description
    uint64_t frames;
    char file[64]; // which rig_file wrote
} rig;

typedef struct tally {
    int32_t presses, releases, cancelled;
} tally;

// For cmocka: a rig that is not yet open, so that a test can set its options; and its end.
int rig_setup(void **state);
int rig_teardown(void **state);

#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_setup, rig_teardown)

// Writes a file that lasts as long as the rig, and gives its path.
const char *rig_file(rig *self, const char *text);

// Opens the window and runs the first frame.
rig *rig_open(void **state);

// Runs some frames, each of one tick, and gives the buttons that the game then sees held.
fly_buttons rig_run(rig *self, int frames);

const tally *rig_tally(const rig *self);

// These queue an event for the next frame.
void rig_key(SDL_Scancode key, bool down);
void rig_tap(SDL_Scancode key, SDL_Keymod modifiers);

#endif
