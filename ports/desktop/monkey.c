#include "monkey.h"

#include "script.h"

// The mean ticks for which each button is up and down, in the order of their bits. Directions are
// held for long enough to get somewhere, and `start` is rare so that play is not mostly paused.
static const struct {
    int32_t up, down;
} habits[] = {{70, 30}, {70, 30}, {70, 30}, {55, 40}, {15, 8},  {40, 8}, {90, 4},
              {90, 4},  {300, 2}, {600, 2}, {60, 10}, {30, 20}, {120, 6}};

// Likewise for a player other than the first, and between moves of a stick or the mouse.
enum { TICKS_HERE = 3600, TICKS_AWAY = 120, TICKS_STILL = 25 };

void flyi_monkey_start(flyi_monkey *monkey, uint32_t seed, const fly_game *game) {
    *monkey = (flyi_monkey){
        .width = game->width, .height = game->height, .players = (int32_t)game->players};
    fly_random_seed(&monkey->random, seed);
}

static int32_t below(flyi_monkey *monkey, int32_t limit) {
    return (int32_t)(fly_random_bits(&monkey->random) % (uint32_t)limit);
}

static void land(flyi_monkey *monkey, struct flyi_monkey_finger *finger) {
    bool drags = below(monkey, 2);
    finger->x = below(monkey, monkey->width);
    finger->y = below(monkey, monkey->height);
    finger->speed_x = drags ? below(monkey, 13) - 6 : 0;
    finger->speed_y = drags ? below(monkey, 13) - 6 : 0;
    finger->ticks_left = 1 + below(monkey, below(monkey, 2) ? 6 : 60);
}

static void move_finger(flyi_monkey *monkey, uint32_t index, fly_latch *latch) {
    struct flyi_monkey_finger *finger = &monkey->fingers[index];
    uint32_t id = FLYI_FROM_MONKEY * FLY_MAX_TOUCHES + index;
    if (finger->ticks_left) {
        finger->ticks_left--;
        finger->x = fly_clamp(finger->x + finger->speed_x, 0, monkey->width - 1);
        finger->y = fly_clamp(finger->y + finger->speed_y, 0, monkey->height - 1);
    } else if (!below(monkey, index ? 400 : 45)) {
        land(monkey, finger);
    }
    if (finger->ticks_left) {
        fly_latch_touch(latch, id, finger->x, finger->y);
    } else {
        fly_latch_lift(latch, id);
    }
}

static void mash_buttons(flyi_monkey *monkey, fly_buttons *held, fly_latch *latch) {
    size_t count = monkey->players ? FLY_COUNT(habits) : FLY_BUTTON_COUNT;
    for (size_t i = 0; i < count; i++) {
        fly_buttons button = (fly_buttons)(1U << i);
        if (!below(monkey, *held & button ? habits[i].down : habits[i].up)) {
            *held ^= button;
        }
    }
    fly_latch_buttons(latch, FLYI_FROM_MONKEY, *held);
}

static fly_vec2 any_tilt(flyi_monkey *monkey) {
    fly_fix x = below(monkey, 2 * FLY_ONE) - FLY_ONE;
    fly_fix y = below(monkey, 2 * FLY_ONE) - FLY_ONE;
    return below(monkey, 4) ? (fly_vec2){x, y} : (fly_vec2){0};
}

static void move_sticks(flyi_monkey *monkey, fly_latch *latch) {
    if (!below(monkey, TICKS_STILL)) {
        fly_latch_stick(latch, FLYI_FROM_MONKEY, any_tilt(monkey));
    }
    if (!below(monkey, TICKS_STILL)) {
        fly_latch_right_stick(latch, any_tilt(monkey));
    }
}

static void move_mouse(flyi_monkey *monkey, fly_latch *latch) {
    if (!below(monkey, TICKS_STILL)) {
        int32_t x = below(monkey, monkey->width);
        fly_latch_mouse(latch, x, below(monkey, monkey->height));
        fly_latch_wheel(latch, below(monkey, 3) - 1);
    }
}

static void play_another(flyi_monkey *monkey, int32_t player, fly_latch *latch) {
    bool *away = &monkey->away[player];
    *away ^= !below(monkey, *away ? TICKS_AWAY : TICKS_HERE);
    fly_latch_set_present(latch, !*away);
    if (!*away) {
        mash_buttons(monkey, &monkey->held[player], latch);
        move_sticks(monkey, latch);
    }
}

void flyi_monkey_feed(flyi_monkey *monkey, fly_engine *fly) {
    fly_latch *latch = fly_engine_player_latch(fly, 0);
    mash_buttons(monkey, monkey->held, latch);
    for (uint32_t i = 0; i < FLY_COUNT(monkey->fingers); i++) {
        move_finger(monkey, i, latch);
    }
    if (monkey->players) {
        move_sticks(monkey, latch);
        move_mouse(monkey, latch);
    }
    for (int32_t player = 1; player < monkey->players; player++) {
        play_another(monkey, player, fly_engine_player_latch(fly, player));
    }
}
