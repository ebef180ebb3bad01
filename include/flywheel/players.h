// Up to four players, each with buttons and two sticks; the mouse; and rumble.
//
// A game that wants any of this sets `players` in its description, to 1 if need be. fly_held and
// the other calls of world.h go on speaking of the first player. A game that reads its players here
// and keeps its state in the engine's block can be played over a network as it is: see net.h.
#ifndef FLY_PLAYERS_H
#define FLY_PLAYERS_H

#include "game.h"

FLY_BEGIN_DECLS

#define FLY_MAX_PLAYERS 4

// ---- For games ----

typedef struct fly_player {
    bool present;      // the first player always is
    bool joined, left; // on this tick: a pad came or went, or a peer did
    fly_buttons held, pressed, released;

    // No longer than FLY_ONE, with y down, in steps of 1/127. While the left one is centred it
    // follows the direction buttons, so a keyboard steers too.
    fly_vec2 left_stick, right_stick;
} fly_player;

// A player, from 0, on this tick. One that the game does not have is all zero.
fly_player fly_player_of(const fly_engine *fly, int32_t player);

typedef struct fly_mouse {
    fly_vec2 position; // on the screen, pressed or not
    int32_t wheel;     // notches turned in this tick; positive is away from the player
} fly_mouse;

// In a network match it is all zero, and there are no touches.
fly_mouse fly_mouse_of(const fly_engine *fly);

// Whether this tick is a part of a network match. It is the same on every peer.
bool fly_in_match(const fly_engine *fly);

// The player at this device in a match: -1 for a spectator, and 0 outside a match. It is for
// drawing only. It differs between peers, so during a tick it gives -1 and a warning.
int32_t fly_local_player(const fly_engine *fly);

// Shakes a player's pad, if it can, with a strength up to FLY_ONE.
void fly_rumble(const fly_engine *fly, int32_t player, fly_fix strength, fly_fix seconds);

// ---- For ports ----

// The latch of a player, from 0. Past the game's `players` they are given out again, so that in a
// game for one, every pad plays.
fly_latch *fly_engine_player_latch(fly_engine *fly, int32_t player);

// Has the engine call `rumble` for fly_rumble, with the index of that player's latch.
void fly_engine_on_rumble(fly_engine *fly,
                          void (*rumble)(void *user, int32_t latch, fly_fix strength, uint32_t ms),
                          void *user);

FLY_END_DECLS

#endif
