// The chips on M5Stack's I2C buses, and the keyboards of the T-Deck and the PicoCalc, as their
// makers' code and firmware show them.
#ifndef TESTS_SIM_CHIPS_H
#define TESTS_SIM_CHIPS_H

#include "panel.h"

typedef enum sim_supply { SIM_ALWAYS_ON, SIM_CORE2, SIM_CORE2_V1_1, SIM_CORES3 } sim_supply;

typedef struct sim_power {
    sim_supply board;
    uint8_t axp[256], expander[256];
    uint16_t amplifier[256];
    char fault[160];
} sim_power;

void sim_power_init(sim_power *power, sim_supply board);

// False if no chip has that address.
bool sim_power_transfer(sim_power *power, uint8_t address, const uint8_t *out, size_t out_size,
                        uint8_t *in, size_t in_size);

// Whether the panel has its supply and is out of reset; and likewise the amplifier.
bool sim_power_feeds_panel(const sim_power *power);
bool sim_power_feeds_speaker(const sim_power *power);
int sim_power_backlight_mv(const sim_power *power);

typedef enum sim_keys { SIM_NO_KEYS, SIM_T_DECK, SIM_PICOCALC, SIM_PCF8574 } sim_keys;

typedef struct sim_keyboard {
    sim_keys kind;
    bool dead, raw_mode, asked;
    uint8_t columns[5]; // a bit for each key that is held
    uint8_t queue[32][2];
    int queued, transfers;
    char fault[160];
} sim_keyboard;

// Presses or releases the key that has this on its cap, in lower case.
void sim_keyboard_set(sim_keyboard *keyboard, int cap, bool down);

bool sim_keyboard_transfer(sim_keyboard *keyboard, uint8_t address, const uint8_t *out,
                           size_t out_size, uint8_t *in, size_t in_size);

#endif
