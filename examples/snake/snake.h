// What the scenes of snake share.
#ifndef SNAKE_H
#define SNAKE_H

#include "assets.h"
#include "board.h"

enum { TITLE, PLAY, PAUSE, GAME_OVER, DEMO }; // scenes
enum { HIGH_SCORE };                          // saves

#define BLACK FLY_RGB(0, 0, 0)
#define WHITE FLY_RGB(255, 255, 255)

// The game's state.
typedef struct session {
    uint16_t score; // of the latest game
    uint8_t record; // whether that was a new high score
    uint8_t unused;
} session;

static inline uint16_t high_score(const fly_engine *fly) {
    return *(const uint16_t *)fly_read_save_data(fly, HIGH_SCORE);
}

static inline bool confirmed(const fly_engine *fly) {
    return fly_pressed(fly, FLY_BUTTON_START | FLY_BUTTON_A) ||
           fly_touched(fly, FLY_TOUCH_TAP, NULL);
}

// A fade would need greys.
static inline void wipe_to(fly_engine *fly, int32_t scene) {
    fly_switch_scene(fly, scene, FLY_TRANSITION_WIPE_RIGHT);
}

// play.c
extern const fly_scene_type play_scene, demo_scene;

#endif
