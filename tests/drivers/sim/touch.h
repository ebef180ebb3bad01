// Touch controllers, from their datasheets and programming guides.
#ifndef TESTS_SIM_TOUCH_H
#define TESTS_SIM_TOUCH_H

#include "panel.h"

typedef struct sim_xpt2046 {
    int x, y, pressure; // what a finger makes it read; a pressure of 0 is none
    int spike_every;    // if set, that often a conversion of x or y is wild
    bool powered;       // the converter was left on, which disables the pen interrupt
    int last_channel, conversions;
    uint32_t shift;
    char fault[160];
} sim_xpt2046;

// Exchanges one byte.
uint8_t sim_xpt2046_clock(sim_xpt2046 *chip, uint8_t in);
bool sim_xpt2046_pen_line(const sim_xpt2046 *chip);

typedef struct sim_gt911 {
    uint8_t address;
    uint8_t registers[0x40]; // from 0x8140
    bool in_reset;
    uint64_t ready_at;
    char fault[160];
} sim_gt911;

void sim_gt911_init(sim_gt911 *chip, uint8_t address);
void sim_gt911_set_reset(sim_gt911 *chip, bool high, bool interrupt_high, uint64_t now_us);

// Posts a report of {id, x, y} triples. The last one must have been acknowledged.
void sim_gt911_report(sim_gt911 *chip, uint8_t status, const int (*points)[3]);

void sim_gt911_transfer(sim_gt911 *chip, const uint8_t *out, size_t out_size, uint8_t *in,
                        size_t in_size, uint64_t now_us);

typedef enum sim_capacitive_kind { SIM_FT5X06 = 1, SIM_CST816, SIM_CST328 } sim_capacitive_kind;

typedef struct sim_capacitive {
    sim_capacitive_kind kind;
    uint8_t registers[0x28];
    bool in_reset, stays_awake, touched;
    uint64_t ready_at;
    char fault[160];
} sim_capacitive;

void sim_capacitive_set_reset(sim_capacitive *chip, bool high, uint64_t now_us);

// Puts fingers on it, as {id, x, y} triples.
void sim_capacitive_report(sim_capacitive *chip, int count, const int (*points)[3]);

// False if it does not answer.
bool sim_capacitive_transfer(sim_capacitive *chip, uint8_t address, const uint8_t *out,
                             size_t out_size, uint8_t *in, size_t in_size, uint64_t now_us);

#endif
