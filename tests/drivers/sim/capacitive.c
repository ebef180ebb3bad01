// The FT5x06 as M5Stack read it, and the CST816 and CST328 from their datasheets.
#include "touch.h"

#include <string.h>

void sim_capacitive_set_reset(sim_capacitive *chip, bool high, uint64_t now_us) {
    if (high && chip->in_reset) {
        chip->ready_at = now_us + (chip->kind == SIM_CST816 ? 100000 : 200000);
        chip->stays_awake = false;
    }
    chip->in_reset = !high;
}

static void report_cst328(sim_capacitive *chip, int count, const int (*points)[3]) {
    for (int i = 0; i < count; i++) {
        const int *p = points[i];
        const uint8_t point[] = {p[0] << 4 | 6, p[1] >> 4, p[2] >> 4,
                                 (p[1] & 15) << 4 | (p[2] & 15), 30};
        memcpy(chip->registers + i * 5 + (i ? 2 : 0), point, sizeof point);
    }
    if (!count) {
        chip->registers[0] &= 0xF0; // the count stays as it was
    } else {
        chip->registers[5] = (uint8_t)count;
    }
    chip->registers[6] = 0xAB;
}

void sim_capacitive_report(sim_capacitive *chip, int count, const int (*points)[3]) {
    chip->touched = count > 0;
    if (chip->kind == SIM_CST328) {
        report_cst328(chip, count, points);
        return;
    }
    memset(chip->registers + 3, 0xFF, sizeof chip->registers - 3);
    chip->registers[2] = (uint8_t)count;
    for (int i = 0; i < count; i++) {
        const int *p = points[i];
        const uint8_t point[] = {0x80 | p[1] >> 8, p[1] & 255, p[0] << 4 | p[2] >> 8, p[2] & 255};
        memcpy(chip->registers + 3 + i * 6, point, sizeof point);
    }
}

static void write_register(sim_capacitive *chip, int first, int second) {
    static const int allowed[] = {
        [SIM_FT5X06] = 0x0000, [SIM_CST816] = 0xFE01, [SIM_CST328] = 0xD109};
    if ((first << 8 | second) != allowed[chip->kind]) {
        sim_fault(chip->fault, "a write of %02X %02X", first, second);
    }
    chip->stays_awake = true;
}

bool sim_capacitive_transfer(sim_capacitive *chip, uint8_t address, const uint8_t *out,
                             size_t out_size, uint8_t *in, size_t in_size, uint64_t now_us) {
    static const uint8_t addresses[] = {0, 0x38, 0x15, 0x1A};
    bool dozing = chip->kind == SIM_CST816 && !chip->stays_awake && !chip->touched &&
                  now_us > chip->ready_at + 2000000;
    if (!chip->kind || address != addresses[chip->kind] || chip->in_reset ||
        now_us < chip->ready_at || dozing) {
        return false;
    }
    bool wide = chip->kind == SIM_CST328;
    if (out_size == 2 && !in_size) {
        write_register(chip, out[0], out[1]);
    } else if (out_size != 1U + wide || (wide && out[0] != 0xD0) ||
               out[wide] + in_size > sizeof chip->registers) {
        sim_fault(chip->fault, "a register outside the report");
    } else {
        memcpy(in, chip->registers + out[wide], in_size);
    }
    return true;
}
