#include "touch.h"

#include <string.h>

static int convert(sim_xpt2046 *chip, int channel) {
    bool settled = chip->powered && channel == chip->last_channel;
    bool spike = chip->spike_every && ++chip->conversions % chip->spike_every == 0;
    int error = spike ? 900 : settled ? 0 : 60;
    switch (channel) {
    case 5:
        return chip->pressure ? chip->x + error : 0;
    case 1:
        return chip->pressure ? chip->y + error : 4095;
    case 3:
        return chip->pressure / 3;
    case 4:
        return 4095 - (chip->pressure - chip->pressure / 3);
    default:
        sim_fault(chip->fault, "channel %d is not the overlay", channel);
        return 0;
    }
}

uint8_t sim_xpt2046_clock(sim_xpt2046 *chip, uint8_t in) {
    uint8_t out = (uint8_t)(chip->shift >> 8);
    chip->shift = chip->shift << 8 & 0xFFFF;
    if (in & 0x80) {
        if (in & 0x0C) {
            sim_fault(chip->fault, "control byte %02X is not 12-bit differential", in);
        }
        int channel = in >> 4 & 7;
        int value = convert(chip, channel);
        chip->shift = (uint32_t)(value > 4095 ? 4095 : value) << 3; // after one busy clock
        chip->last_channel = channel;
        chip->powered = in & 1;
    } else if (in) {
        sim_fault(chip->fault, "a stray start bit in %02X", in);
    }
    return out;
}

bool sim_xpt2046_pen_line(const sim_xpt2046 *chip) {
    return chip->powered || !chip->pressure;
}

void sim_gt911_init(sim_gt911 *chip, uint8_t address) {
    *chip = (sim_gt911){.address = address, .registers = "911"};
}

void sim_gt911_set_reset(sim_gt911 *chip, bool high, bool interrupt_high, uint64_t now_us) {
    if (high && chip->in_reset) {
        chip->address = interrupt_high ? 0x14 : 0x5D;
        chip->ready_at = now_us + 50000;
    }
    chip->in_reset = !high;
}

void sim_gt911_report(sim_gt911 *chip, uint8_t status, const int (*points)[3]) {
    if (chip->registers[0x0E] & 0x80) {
        sim_fault(chip->fault, "the last report was not acknowledged");
    }
    chip->registers[0x0E] = status;
    for (int i = 0; points && i < (status & 15); i++) {
        const int *p = points[i];
        const uint8_t record[] = {p[0], p[1] & 255, p[1] >> 8, p[2] & 255, p[2] >> 8, 20, 0, 0};
        memcpy(chip->registers + 0x0F + i * 8, record, sizeof record);
    }
}

void sim_gt911_transfer(sim_gt911 *chip, const uint8_t *out, size_t out_size, uint8_t *in,
                        size_t in_size, uint64_t now_us) {
    size_t at = out_size >= 2 ? (size_t)(out[0] * 256 + out[1] - 0x8140) : SIZE_MAX;
    if (chip->in_reset || now_us < chip->ready_at) {
        sim_fault(chip->fault, "a missed delay after reset");
    } else if (at >= sizeof chip->registers || at + in_size > sizeof chip->registers) {
        sim_fault(chip->fault, "a register outside the report");
    } else if (out_size == 3 && at == 0x0E && out[2] == 0) {
        chip->registers[at] = 0;
    } else if (out_size == 2 && in_size) {
        memcpy(in, chip->registers + at, in_size);
    } else {
        sim_fault(chip->fault, "a write to something other than the status");
    }
}
