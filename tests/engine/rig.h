// A game on a pretend port, with a clock that moves only when told to.
#ifndef TESTS_ENGINE_RIG_H
#define TESTS_ENGINE_RIG_H

#include "support/test.h"

#include <flywheel/flywheel.h>

#include "fixture.h"

typedef struct rig {
    fly_engine *fly;
    fly_port port; // fields that are set before rig_start are kept
    test_log log;
    uint64_t now_us;
    uint32_t draw_cost_us;
    void *memory;
} rig;

// The game must start cleanly.
fly_engine *rig_start(rig *self, const fly_game *game);
fly_result rig_try(rig *self, const fly_game *game);
void rig_free(rig *self);

// Runs frames at the port's rate until the game has had so many more ticks, or has ended.
void rig_run(rig *self, uint32_t ticks);
bool rig_frame(rig *self);

// Holds exactly these buttons from the next tick on; and presses some for one tick.
void rig_hold(rig *self, fly_buttons buttons);
void rig_press(rig *self, fly_buttons buttons);

#define assert_pixel(self, x, y, color) assert_int_equal(rig_pixel(self, x, y), fly_rgb565(color))
uint16_t rig_pixel(rig *self, int32_t x, int32_t y);

#define assert_at(vector, px, py)                                                                  \
    do {                                                                                           \
        assert_int_equal((vector).x, fly_fix_from_int(px));                                        \
        assert_int_equal((vector).y, fly_fix_from_int(py));                                        \
    } while (0)

// The colours of the fixture's tiles and of its three frames.
#define RED FLY_RGB(255, 0, 0)
#define GREEN FLY_RGB(0, 255, 0)
#define BLUE FLY_RGB(0, 0, 255)
#define YELLOW FLY_RGB(255, 255, 0)
#define CYAN FLY_RGB(0, 255, 255)
#define MAGENTA FLY_RGB(255, 0, 255)

// A small game that uses every part of the state: A jumps, B throws a ball, START pauses, X saves.
fly_game playground(void);

// A port's `before_update` that mashes buttons and touches as a function of the tick alone.
void mash(void *user, fly_engine *fly);

enum { PLAYGROUND_HERO, PLAYGROUND_BALL };

#endif
