// Ledge: a fox runs and jumps from a meadow, through a canyon, to a summit.
//
// This is what its files share. Start reading at main.c, and then level.c and hero.c.
#ifndef LEDGE_H
#define LEDGE_H

#include <flywheel/flywheel.h>

#include "assets.h"

// Scenes, entity types and saves: see the tables in main.c.
enum { TITLE, LEVEL, PAUSE, GAME_OVER, VICTORY, DEMO };
enum { HERO, FALLEN_HERO, WALKER, FLYER, PLATFORM, COIN, SPRING, CHECKPOINT, FLAG, PUFF, POINTS };
enum { BEST_SCORE };

// Collision layers. Things meet only the hero, so they need not ask who has touched them.
enum { HERO_LAYER = 1, THING_LAYER = 2 };

// The body of a thing that blocks nothing.
#define TRIGGER                                                                                    \
    { .kind = FLY_BODY_SENSOR, .layer = THING_LAYER, .mask = HERO_LAYER, .ignores_tiles = true }

enum { FIRST_LIVES = 3, MAX_LIVES = 5, COINS_FOR_A_LIFE = 25 };
enum { TILE = 16 }; // pixels

// From examples/palette.gpl.
#define INK FLY_RGB(16, 12, 33)
#define BLUE FLY_RGB(49, 93, 198)
#define FROST FLY_RGB(214, 219, 239)
#define WHITE FLY_RGB(255, 251, 239)
#define PINK FLY_RGB(255, 142, 156)
#define GOLD FLY_RGB(255, 195, 57)
#define LEMON FLY_RGB(255, 239, 140)
#define MINT FLY_RGB(140, 239, 214)

// One attempt at the levels. It is the game's state, so that it lasts from one to the next.
typedef struct journey {
    int32_t score;
    uint8_t level, lives, coins;
    uint8_t record; // whether it has ended with a new best score
} journey;

// The state of the scenes LEVEL and DEMO.
typedef struct level {
    fly_vec2 restart; // where the hero comes back
    fly_tween banner; // the height of the level's name, and later of its result
    int32_t bonus;    // for speed
    uint8_t cleared;
    uint8_t unused[3];
} level;

// What the player, or the demo, asks of the hero.
typedef struct orders {
    fly_vec2 steer; // each part from -1 to 1
    bool jump;
} orders;

// main.c
void start_journey(fly_engine *fly, int32_t scene);
void end_journey(fly_engine *fly); // keeps a best score
int32_t best_score(const fly_engine *fly);

// level.c
extern const fly_scene_type level_scene, demo_scene;
void lose_life(fly_engine *fly);
void clear_level(fly_engine *fly);

// hud.c
extern const fly_entity_type points_type;
void award(fly_engine *fly, int32_t points, fly_vec2 at); // adds to the score, and shows it there
void draw_hud(fly_canvas *canvas, const void *state);

// hero.c
extern const fly_entity_type hero_type, fallen_hero_type;
void launch_hero(fly_engine *fly, fly_entity entity, fly_fix height);
void defeat_hero(fly_engine *fly, fly_entity entity);
int32_t bounce_hero(fly_engine *fly, fly_entity entity); // gives his bounces since he last landed

// movers.c
extern const fly_entity_type walker_type, flyer_type, platform_type;

// items.c
extern const fly_entity_type coin_type, spring_type, checkpoint_type, flag_type, puff_type;

// demo.c
orders demo_orders(fly_engine *fly, fly_entity hero, const fly_platformer *motion);

// screens.c
extern const fly_scene_type title_scene, pause_scene, game_over_scene, victory_scene;

#endif
