#include "seats.h"

enum { NO_SEAT = -1 };

void flyi_seats_open(flyi_seats *seats, fly_engine *fly, const fly_game *game) {
    *seats = (flyi_seats){.fly = fly, .count = game->players ? (int32_t)game->players : 1};
}

void flyi_seats_lose_focus(const flyi_seats *seats) {
    for (int32_t i = 0; i < seats->count; i++) {
        fly_latch_lose_focus(fly_engine_player_latch(seats->fly, i));
    }
}

void flyi_seats_update(flyi_seats *seats, bool in_match) {
    if (in_match != seats->in_match) {
        seats->in_match = in_match;
        flyi_seats_lose_focus(seats);
    }
}

static bool all_play_for_one(const flyi_seats *seats) {
    return seats->count == 1 || seats->in_match;
}

static int32_t seat_of(const flyi_seats *seats, uint32_t device) {
    for (int32_t i = 0; i < seats->count; i++) {
        if (seats->seats[i].taken && seats->seats[i].owner.device == device) {
            return i;
        }
    }
    return NO_SEAT;
}

bool flyi_seats_keyboard_shared(const flyi_seats *seats) {
    return seat_of(seats, FLYI_SECOND_TYPIST.device) != NO_SEAT;
}

fly_latch *flyi_seats_latch(const flyi_seats *seats, uint32_t device) {
    int32_t seat = all_play_for_one(seats) ? 0 : seat_of(seats, device);
    return seat == NO_SEAT ? NULL : fly_engine_player_latch(seats->fly, seat);
}

static void sit(flyi_seats *seats, int32_t seat, flyi_controller controller) {
    seats->seats[seat] = (struct flyi_seat){controller, .taken = true, .ever_taken = true};
    fly_latch_set_present(fly_engine_player_latch(seats->fly, seat), true);
}

// A seat that someone has left is kept for them until there is no other.
static int32_t free_seat(const flyi_seats *seats, int32_t first) {
    int32_t vacated = NO_SEAT;
    for (int32_t i = first; i < seats->count; i++) {
        if (!seats->seats[i].ever_taken) {
            return i;
        }
        if (!seats->seats[i].taken && vacated == NO_SEAT) {
            vacated = i;
        }
    }
    return vacated;
}

void flyi_seats_plug(flyi_seats *seats, flyi_controller controller) {
    for (int32_t i = 0; i < seats->count && seat_of(seats, controller.device) == NO_SEAT; i++) {
        const struct flyi_seat *seat = &seats->seats[i];
        if (seat->ever_taken && !seat->taken && seat->owner.identity == controller.identity) {
            sit(seats, i, controller);
        }
    }
}

void flyi_seats_claim(flyi_seats *seats, flyi_controller controller) {
    if (all_play_for_one(seats)) {
        return;
    }
    flyi_seats_plug(seats, controller);
    // With two at the keyboard, the first seat is one of theirs.
    bool first_is_busy =
        controller.device == FLYI_SECOND_TYPIST.device || flyi_seats_keyboard_shared(seats);
    int32_t seat = free_seat(seats, first_is_busy);
    if (seat != NO_SEAT && seat_of(seats, controller.device) == NO_SEAT) {
        sit(seats, seat, controller);
    }
}

void flyi_seats_unplug(flyi_seats *seats, uint32_t device) {
    fly_latch *latch = flyi_seats_latch(seats, device);
    if (latch) {
        fly_latch_unplug(latch, device);
    }
    int32_t seat = seat_of(seats, device);
    if (seat != NO_SEAT) {
        seats->seats[seat].taken = false;
    }
    if (seat > 0) {
        fly_latch_set_present(fly_engine_player_latch(seats->fly, seat), false);
    }
}
