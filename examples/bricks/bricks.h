// Bricks: a paddle, a ball and three walls to knock down. It is played by touch or by buttons.
#ifndef BRICKS_H
#define BRICKS_H

#include <flywheel/flywheel.h>

#include "assets.h"

enum { TITLE, PLAY, WON, LOST, PAUSE, OPTIONS, CALIBRATE };
enum { PADDLE, BALL, CAPSULE };
enum { SAVE_BEST, SAVE_VOLUMES, SAVE_CALIBRATION };

// The first three wear off.
enum { WIDE, SLOW, FIRE, TIMED_POWERS, MULTI = TIMED_POWERS, LIFE, POWERS };

// Collision layers.
enum { SOLID = 1, LOOSE = 2 };

#define INK FLY_RGB(16, 12, 33)
#define SLATE FLY_RGB(82, 73, 123)
#define MIST FLY_RGB(165, 170, 206)
#define WHITE FLY_RGB(255, 251, 239)
#define RED FLY_RGB(222, 65, 74)
#define ORANGE FLY_RGB(247, 125, 41)
#define GOLD FLY_RGB(255, 195, 57)
#define BLUE FLY_RGB(49, 93, 198)
#define SKY FLY_RGB(74, 162, 239)
#define MINT FLY_RGB(140, 239, 214)

// The world is the field inside the frame, and the map starts at its corner.
#define FIELD_LEFT FLY_FIX(12)
#define FIELD_TOP FLY_FIX(28)
#define FIELD_WIDTH FLY_FIX(216)
#define FIELD_HEIGHT FLY_FIX(212)
#define PADDLE_Y FLY_FIX(192)

#define LEVELS 3
#define MAX_LIVES 5
#define MAX_BALLS 6
#define MAX_CAPSULES 3
#define MAX_VOLUME 10

// The game's state: one go, from the title to its end.
typedef struct run {
    int32_t score, lives, level;
    bool demo, record;
    uint8_t unused[2];
} run;

typedef struct volumes {
    int32_t music, effects;
} volumes;

enum { SERVING, RALLY, CLEARED };

// The state of the PLAY scene.
typedef struct level {
    fly_ui ui; // the pause button
    fly_entity paddle;
    int32_t phase;
    int32_t bricks; // that are left to break
    int32_t combo;  // bricks since the paddle last hit a ball
    fly_fix speed;
    int32_t power_ticks[TIMED_POWERS];
} level;

extern const fly_scene_type title_scene, play_scene, won_scene, lost_scene, pause_scene,
    options_scene;
extern const fly_entity_type paddle_type, ball_type, capsule_type;

// main.c
void start_run(fly_engine *fly, bool demo);
void keep_best_score(fly_engine *fly);
void apply_volumes(fly_engine *fly);

// ball.c
void launch_ball(fly_engine *fly, fly_entity self, fly_angle from_upright);

// wall.c. hit_brick returns whether the brick is gone.
int32_t count_bricks(const fly_engine *fly);
bool hit_brick(fly_engine *fly, int32_t column, int32_t row);

#endif
