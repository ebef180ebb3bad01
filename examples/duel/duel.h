// Duel: two to four tanks in an arena. The last one left takes the round.
//
// A rollback runs many ticks in one frame, and a match keeps three copies of the state. So there
// are no entities or bodies here: all is in small arrays. Times are in ticks, and speeds in pixels
// a tick.
#ifndef DUEL_H
#define DUEL_H

#include <flywheel/flywheel.h>

#include "assets.h"

enum { TITLE, ARENA, PAUSE, VICTORY, LOBBY };
enum { SAVE_TANKS };

#define INK FLY_RGB(16, 12, 33)
#define NIGHT FLY_RGB(33, 28, 57)
#define DUSK FLY_RGB(57, 44, 90)
#define SLATE FLY_RGB(82, 73, 123)
#define MIST FLY_RGB(165, 170, 206)
#define WHITE FLY_RGB(255, 251, 239)
#define WOOD FLY_RGB(123, 69, 57)
#define SAND FLY_RGB(231, 170, 107)
#define ORANGE FLY_RGB(247, 125, 41)
#define GOLD FLY_RGB(255, 195, 57)

#define SEATS FLY_MAX_PLAYERS
#define NOBODY SEATS
#define ROUNDS_TO_WIN 3

#define SIDE 15 // of an arena, in cells
#define CELL FLY_FIX(16)
#define TANK_RADIUS FLY_FIX(6.5)
#define FULL_HEALTH 5
#define FULL_CLIP 4
#define DASH_TICKS 12
#define DASH_REST 70
#define SHOT_LIFE 90
#define BLAST_TICKS 28
#define BLAST_RADIUS FLY_FIX(25)
#define READY_TICKS 100
#define OVER_TICKS 130
#define SHELLING_STARTS (25 * 60)

#define MAX_SHOTS 28
#define MAX_BLASTS 12
#define MAX_GIFTS 4

// What a cell holds, besides FLY_TILE_EMPTY and FLY_TILE_SOLID: the tiles' `collision` in Tiled.
enum { POOL = FLY_TILE_CUSTOM, ICE, PAD, BARREL, CRATE, CRACKED_CRATE, RUBBLE };

// The weapon that a tank starts with, and the gifts.
enum { CANNON, SPREAD, RAPID, ROCKETS, SHIELD, REPAIR };

// The game's state: one contest, from its first round to its winner.
typedef struct contest {
    uint8_t wins[SEATS];
    uint8_t round, winner;
    bool demo, networked;
} contest;

// What a person or the computer wants of a tank. A zero `aim` leaves the gun to follow the hull.
typedef struct orders {
    fly_vec2 move, aim;
    bool fire, dash;
    uint8_t unused[2];
} orders;

typedef struct brain {
    fly_random random;
    orders plan;
    int32_t circling; // 1 for clockwise, or -1
} brain;

typedef struct tank {
    fly_vec2 at, before, velocity;
    fly_angle facing, aim;
    uint32_t mileage;
    bool entered, human, shielded;
    uint8_t health, weapon, charges, shells;
    uint8_t reloading, recoiling, hurting, resting; // ticks that are left of each
    uint8_t unused;
} tank;

typedef struct shot {
    fly_vec2 at, velocity;
    uint8_t life; // 0 for a free place
    uint8_t owner;
    bool rocket, bounced;
} shot;

// Its time runs down: it goes off at BLAST_TICKS, and at 0 its place is free.
typedef struct blast {
    fly_vec2 at;
    uint16_t time;
    bool marked, harmless;
} blast;

typedef struct gift {
    fly_vec2 at;
    uint16_t kind, life;
} gift;

enum { READY, FIGHT, OVER };

// Frames of IMAGE_ICONS.
enum { NO_STAR, STAR, LARGE_STAR, POINTER };

// The state of the ARENA scene: one round.
typedef struct arena {
    tank tanks[SEATS];
    brain brains[SEATS];
    shot shots[MAX_SHOTS];
    blast blasts[MAX_BLASTS];
    gift gifts[MAX_GIFTS];
    uint32_t clock; // since the phase began
    fly_asset map;
    uint8_t phase;
    uint8_t cells[SIDE * SIDE];
} arena;

typedef struct team {
    const char *name;
    fly_color dark, color, light;
    fly_color_swap swaps[4];
} team;

extern const fly_scene_type title_scene, arena_scene, pause_scene, victory_scene;

static inline fly_vec2 offset_to(fly_vec2 from, fly_vec2 to) {
    return fly_vec2_of(to.x - from.x, to.y - from.y);
}

// Whether two points are closer than `reach`, of up to 127 pixels. Most pairs fail the first test.
static inline bool within(fly_vec2 a, fly_vec2 b, fly_fix reach) {
    int32_t x = (a.x - b.x) >> 8, y = (a.y - b.y) >> 8, r = reach >> 8;
    return x < r && x > -r && y < r && y > -r && x * x + y * y < r * r;
}

// Outside the arena this gives the first cell, which is a wall.
static inline uint32_t cell_at(fly_vec2 at) {
    uint32_t column = (uint32_t)fly_fix_floor(at.x) / 16, row = (uint32_t)fly_fix_floor(at.y) / 16;
    return column < SIDE && row < SIDE ? row * SIDE + column : 0;
}

static inline fly_vec2 middle_of(uint32_t cell) {
    return fly_vec2_of((fly_fix)(cell % SIDE) * CELL + CELL / 2,
                       (fly_fix)(cell / SIDE) * CELL + CELL / 2);
}

static inline bool stops_shots(uint8_t kind) {
    return kind == FLY_TILE_SOLID || (kind >= BARREL && kind < RUBBLE);
}

static inline bool stops_tanks(uint8_t kind) {
    return stops_shots(kind) || kind == POOL;
}

static inline bool dashing(const tank *self) {
    return self->resting > DASH_REST - DASH_TICKS;
}

// main.c. follow_match returns whether a network match has begun or ended, and changed the scene.
const team *team_of(int32_t seat);
void start_contest(fly_engine *fly, bool demo, fly_transition_kind transition);
bool follow_match(fly_engine *fly);

// tank.c
void drive_tank(fly_engine *fly, arena *self, int32_t seat, const orders *wish);
void hurt_tank(fly_engine *fly, arena *self, int32_t seat, int32_t damage, fly_vec2 push);

// shots.c
void fire_shot(arena *self, int32_t seat, fly_angle angle);
void start_blast(arena *self, blast wanted);
void move_shots(fly_engine *fly, arena *self);
void run_blasts(fly_engine *fly, arena *self);

// field.c
void lay_field(fly_engine *fly, arena *self, int32_t round);
void strike_cell(fly_engine *fly, arena *self, uint32_t cell, bool hard);
void run_gifts(fly_engine *fly, arena *self);

// bot.c. It only looks at the arena, and its plan holds until it thinks again.
void think(brain *mind, const arena *self, int32_t seat);

// view.c and hud.c
fly_image_style in_colors_of(int32_t seat, int32_t frame);
void draw_arena(fly_canvas *canvas, const void *state);
void draw_hud(fly_canvas *canvas, const void *state);

#endif
