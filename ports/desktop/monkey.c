#include "monkey.h"

#include "script.h"

// The mean ticks for which each button is up and down, in the order of their bits. Directions are
// held for long enough to get somewhere, and `start` is rare so that play is not mostly paused.
static const struct {
    int32_t up, down;
} habits[FLY_BUTTON_COUNT] = {{70, 30}, {70, 30}, {70, 30}, {55, 40}, {15, 8},
                              {40, 8},  {90, 4},  {90, 4},  {300, 2}, {600, 2}};

void flyi_monkey_start(flyi_monkey *monkey, uint32_t seed, int32_t width, int32_t height) {
    *monkey = (flyi_monkey){.width = width, .height = height};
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

void flyi_monkey_feed(flyi_monkey *monkey, fly_latch *latch) {
    for (unsigned i = 0; i < FLY_BUTTON_COUNT; i++) {
        fly_buttons button = (fly_buttons)(1U << i);
        if (!below(monkey, monkey->held & button ? habits[i].down : habits[i].up)) {
            monkey->held ^= button;
        }
    }
    fly_latch_buttons(latch, FLYI_FROM_MONKEY, monkey->held);
    for (uint32_t i = 0; i < FLY_COUNT(monkey->fingers); i++) {
        move_finger(monkey, i, latch);
    }
}
