// Which device plays for which player, by the same rules on the desktop and in the browser.
//
// The keyboard and the mouse are always the first player's. A pad takes the first free seat when
// it is first used, and comes back to that seat after it has been unplugged. In a game for one, and
// in a network match, every device plays for the one local player.
#ifndef PORTS_COMMON_SEATS_H
#define PORTS_COMMON_SEATS_H

#include <flywheel/players.h>

typedef struct flyi_controller {
    uint32_t device;   // as the latch knows it
    uint32_t identity; // the same when it is plugged in again
} flyi_controller;

// The second person at the keyboard, who sits beside the first player and never in that seat.
#define FLYI_SECOND_TYPIST ((flyi_controller){.device = UINT32_MAX})

typedef struct flyi_seats {
    fly_engine *fly;
    int32_t count;
    bool in_match;
    struct flyi_seat {
        flyi_controller owner;
        bool taken, ever_taken;
    } seats[FLY_MAX_PLAYERS];
} flyi_seats;

void flyi_seats_open(flyi_seats *seats, fly_engine *fly, const fly_game *game);

// Once a frame, before its events: lets go of everything when a match has begun or ended.
void flyi_seats_update(flyi_seats *seats, bool in_match);

// The latch that a controller feeds, or null while it has no seat.
fly_latch *flyi_seats_latch(const flyi_seats *seats, uint32_t device);

// Seats a controller that is being used, if it needs a seat and one is free.
void flyi_seats_claim(flyi_seats *seats, flyi_controller controller);

// One that was seated before returns at once, unless its seat has been taken.
void flyi_seats_plug(flyi_seats *seats, flyi_controller controller);
void flyi_seats_unplug(flyi_seats *seats, uint32_t device);

// Whether two people share the keyboard.
bool flyi_seats_keyboard_shared(const flyi_seats *seats);

void flyi_seats_lose_focus(const flyi_seats *seats);

#endif
