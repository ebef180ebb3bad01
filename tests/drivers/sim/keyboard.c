#include "chips.h"

#include <string.h>

// By column. A tilde is a key with no character.
static const char *const t_deck_caps[] = {"qw~a~ ~", "esdpxz~", "rgt~vcf", "uhy\nbnj", "oli\b$mk"};

void sim_keyboard_set(sim_keyboard *keyboard, int cap, bool down) {
    if (keyboard->kind == SIM_PICOCALC) {
        keyboard->queue[keyboard->queued][0] = down ? 1 : 3;
        keyboard->queue[keyboard->queued++][1] = (uint8_t)cap;
        return;
    }
    for (int column = 0; column < 5; column++) {
        const char *caps = keyboard->kind == SIM_T_DECK ? t_deck_caps[column] : "01234567";
        const char *found = strchr(caps, cap);
        int bit = found ? 1 << (found - caps) : 0;
        keyboard->columns[column] =
            (uint8_t)((keyboard->columns[column] & ~bit) | (down ? bit : 0));
    }
}

// The answer is prepared when a write ends, so one that is joined to the read gets a stale one.
static void ask_picocalc(sim_keyboard *keyboard, const uint8_t *out, size_t out_size, uint8_t *in,
                         size_t in_size) {
    if (out_size == 1 && out[0] == 0x09 && !in_size) {
        keyboard->asked = true;
    } else if (!out_size && in_size == 2 && keyboard->asked) {
        keyboard->asked = false;
        memcpy(in, keyboard->queue[0], 2);
        memmove(keyboard->queue, keyboard->queue + 1, sizeof keyboard->queue - 2);
        keyboard->queued -= keyboard->queued > 0;
    } else {
        sim_fault(keyboard->fault, "not a request for the queue, or a read after one");
    }
}

bool sim_keyboard_transfer(sim_keyboard *keyboard, uint8_t address, const uint8_t *out,
                           size_t out_size, uint8_t *in, size_t in_size) {
    static const uint8_t addresses[] = {0, 0x55, 0x1F, 0x20};
    if (!keyboard->kind || address != addresses[keyboard->kind]) {
        return false;
    }
    keyboard->transfers++;
    if (keyboard->dead) {
        return keyboard->raw_mode = false;
    }
    if (keyboard->kind == SIM_PICOCALC) {
        ask_picocalc(keyboard, out, out_size, in, in_size);
    } else if (keyboard->kind == SIM_PCF8574 && !out_size && in_size == 1) {
        in[0] = (uint8_t)~keyboard->columns[0];
    } else if (keyboard->kind == SIM_T_DECK && out_size == 1 && out[0] == 0x03 && !in_size) {
        keyboard->raw_mode = true;
    } else if (keyboard->raw_mode && !out_size && in_size == 5) {
        memcpy(in, keyboard->columns, 5);
    } else {
        sim_fault(keyboard->fault, "a transfer that the keyboard does not expect");
    }
    return true;
}
