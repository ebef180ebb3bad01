#include "input/latch.h"

#include "base/arena.h"
#include "input/points.h"

enum { HOLD_KEY, HOLD_POLLED, HOLD_STICK };
enum { STICK_DEAD_ZONE = FLYI_STICK_RANGE * 2 / 5 };

size_t fly_latch_size(const fly_latch_desc *desc) {
    (void)desc;
    flyi_arena arena = {0};
    flyi_arena_take(&arena, 1, sizeof(fly_latch));
    return arena.used;
}

fly_result fly_latch_init(fly_latch **latch, const fly_latch_desc *desc, void *memory,
                          size_t size) {
    if (!latch || !desc) {
        return FLY_ERROR_ARGUMENT;
    }
    *latch = NULL;
    fly_result result =
        flyi_check_memory(memory, size, fly_latch_size(desc), "the input latch", &desc->logger);
    if (result == FLY_OK) {
        *latch = flyi_arena_take(&(flyi_arena){memory, 0}, 1, sizeof **latch);
        (*latch)->logger = desc->logger;
    }
    return result;
}

void flyi_latch_refuse(fly_latch *latch, const char *what) {
    if (!latch->refused) {
        fly_log_to(&latch->logger, FLY_LOG_WARNING, "input was ignored: too many %s", what);
    }
    latch->refused += latch->refused < UINT32_MAX;
}

uint32_t fly_latch_refused(const fly_latch *latch) {
    return latch->refused;
}

// Queues an edge for each button whose holders have all gone, or whose first has come.
static void queue_edges(fly_latch *latch) {
    fly_buttons down = 0;
    for (size_t i = 0; i < FLYI_MAX_HOLDS; i++) {
        down |= (fly_buttons)latch->holds[i].buttons;
    }
    for (unsigned i = 0; i < FLYI_LATCH_BUTTONS; i++) {
        if (!((down ^ latch->down) >> i & 1)) {
            continue;
        }
        if (latch->edges[i] < UINT8_MAX) {
            latch->edges[i]++;
        } else { // this edge and the last cancel out, so the button still ends up right
            latch->edges[i]--;
            flyi_latch_refuse(latch, "presses waiting for a tick");
        }
    }
    latch->down = down;
}

// The entry for a holder: its own if it has one, else a free one, else null.
static flyi_hold *find_hold(fly_latch *latch, uint32_t device, unsigned kind, uint16_t code) {
    flyi_hold *unused = NULL;
    for (size_t i = 0; i < FLYI_MAX_HOLDS; i++) {
        flyi_hold *hold = &latch->holds[i];
        if (!hold->buttons) {
            unused = hold;
        } else if (hold->device == device && hold->kind == kind && hold->code == code) {
            return hold;
        }
    }
    if (unused) {
        *unused = (flyi_hold){.device = device, .code = code, .kind = kind & 7};
    }
    return unused;
}

static void set_hold(fly_latch *latch, flyi_hold *hold, fly_buttons buttons) {
    if (hold) {
        hold->buttons = buttons & ((1U << FLYI_LATCH_BUTTONS) - 1);
        queue_edges(latch);
    } else if (buttons) {
        flyi_latch_refuse(latch, "keys held at once");
    }
}

void fly_latch_bind(fly_latch *latch, const fly_binding *bindings, size_t count) {
    latch->bindings = bindings;
    latch->binding_count = bindings ? count : 0;
}

void fly_latch_key(fly_latch *latch, uint32_t device, uint16_t code, bool down) {
    flyi_hold *hold = find_hold(latch, device, HOLD_KEY, code);
    if (down && hold && hold->buttons) {
        return;
    }
    fly_buttons buttons = 0;
    for (size_t i = 0; down && i < latch->binding_count; i++) {
        if (latch->bindings[i].code == code) {
            buttons |= latch->bindings[i].buttons;
        }
    }
    set_hold(latch, hold, buttons);
}

void fly_latch_buttons(fly_latch *latch, uint32_t device, fly_buttons held) {
    set_hold(latch, find_hold(latch, device, HOLD_POLLED, 0), held);
}

fly_point flyi_stick_point(fly_vec2 tilt) {
    const fly_fix step = FLY_ONE / FLYI_STICK_RANGE;
    const fly_fix most = 16 * FLY_ONE; // far past any stick's travel, and safe to scale
    return flyi_point_of(fly_clamp(tilt.x, -most, most) / step,
                         fly_clamp(tilt.y, -most, most) / step);
}

void fly_latch_stick(fly_latch *latch, uint32_t device, fly_vec2 tilt) {
    flyi_hold *hold = find_hold(latch, device, HOLD_STICK, 0);
    fly_buttons held = hold ? (fly_buttons)hold->buttons : 0;
    fly_point to = latch->sticks[0] = flyi_stick_point(tilt);
    set_hold(latch, hold, flyi_eight_way((fly_point){0, 0}, to, STICK_DEAD_ZONE, held));
}

void fly_latch_unplug(fly_latch *latch, uint32_t device) {
    latch->sticks[0] = latch->sticks[1] = (fly_point){0};
    for (size_t i = 0; i < FLYI_MAX_HOLDS; i++) {
        if (latch->holds[i].device == device) {
            latch->holds[i].buttons = 0;
        }
    }
    queue_edges(latch);
}

void fly_latch_lose_focus(fly_latch *latch) {
    latch->sticks[0] = latch->sticks[1] = (fly_point){0};
    for (size_t i = 0; i < FLYI_MAX_HOLDS; i++) {
        latch->holds[i].buttons = 0;
    }
    queue_edges(latch);
    if (FLY_WITH_TOUCH) {
        flyi_latch_cancel_touches(latch);
    }
}

fly_input_frame fly_latch_next(fly_latch *latch) {
    for (unsigned i = 0; i < FLYI_LATCH_BUTTONS; i++) {
        if (latch->edges[i]) {
            latch->edges[i]--;
            latch->shown ^= (fly_buttons)(1U << i);
        }
    }
    fly_input_frame frame = {.buttons = latch->shown & FLY_BUTTON_ANY};
    if (FLY_WITH_TOUCH) {
        flyi_latch_next_touches(latch, &frame);
    }
    return frame;
}
