// What the scenes of snake share.
#ifndef SNAKE_H
#define SNAKE_H

#include "assets.h"
#include "board.h"

enum { TITLE, PLAY, PAUSE, GAME_OVER }; // scenes
enum { HIGH_SCORE };                    // saves

#define BLACK FLY_RGB(0, 0, 0)
#define WHITE FLY_RGB(255, 255, 255)

// The game's state.
typedef struct session {
    uint16_t score; // of the latest game
    uint8_t record; // whether that was a new high score
    uint8_t demo;   // whether the game is playing itself
} session;

static inline uint16_t high_score(const fly_engine *fly) {
    return *(const uint16_t *)fly_read_save_data(fly, HIGH_SCORE);
}

// play.c
extern const fly_scene_type play_scene;

#endif
