#include "chips.h"

void sim_power_init(sim_power *power, sim_supply board) {
    *power = (sim_power){.board = board};
    power->axp[0x03] = board == SIM_CORE2 ? 0x03 : 0x4A;
    power->axp[0x12] = power->axp[0x80] = 0x01; // the processor's own supply
    power->expander[0x10] = 0x23;
    power->expander[0x04] = power->expander[0x05] = 0xFF;
}

static void check_supplies(sim_power *power) {
    if (!(power->axp[power->board == SIM_CORE2 ? 0x12 : 0x80] & 1)) {
        sim_fault(power->fault, "the processor's supply was switched off");
    } else if (sim_power_backlight_mv(power) > 3300) {
        sim_fault(power->fault, "the backlight has over 3.3 V");
    }
}

bool sim_power_transfer(sim_power *power, uint8_t address, const uint8_t *out, size_t out_size,
                        uint8_t *in, size_t in_size) {
    bool on_s3 = power->board == SIM_CORES3 && (address == 0x58 || address == 0x36);
    if (!power->board || !(address == 0x34 || on_s3)) {
        return false;
    }
    uint8_t *registers = address == 0x34 ? power->axp : power->expander;
    if (address == 0x36 && out_size == 3 && !in_size) {
        power->amplifier[out[0]] = (uint16_t)(out[1] << 8 | out[2]);
        return power->expander[0x02] & 0x04; // in reset, it does not answer
    }
    if (address != 0x36 && out_size == 1 && in_size == 1) {
        in[0] = registers[out[0]];
    } else if (address != 0x36 && out_size == 2 && !in_size) {
        registers[out[0]] = out[1];
        check_supplies(power);
    } else {
        sim_fault(power->fault, "a transfer of the wrong size to %02X", address);
    }
    return true;
}

bool sim_power_feeds_panel(const sim_power *power) {
    const uint8_t *axp = power->axp;
    switch (power->board) {
    case SIM_CORE2:
        return axp[0x12] & 0x04 && axp[0x28] >> 4 == 15 && (axp[0x95] & 0x8C) == 0x84 &&
               axp[0x96] & 0x02;
    case SIM_CORE2_V1_1:
        return (axp[0x90] & 0x0A) == 0x0A;
    case SIM_CORES3:
        return power->expander[0x03] & 0x02 && !(power->expander[0x05] & 0x02);
    default:
        return true;
    }
}

bool sim_power_feeds_speaker(const sim_power *power) {
    switch (power->board) {
    case SIM_CORE2:
        return power->axp[0x93] == 0x06;
    case SIM_CORE2_V1_1:
        return power->axp[0x90] & 0x04 && power->axp[0x94] == 28;
    case SIM_CORES3:
        return (power->amplifier[0x04] & 0x43) == 0x40 && !(power->amplifier[0x05] & 0x10);
    default:
        return true;
    }
}

int sim_power_backlight_mv(const sim_power *power) {
    const uint8_t *axp = power->axp;
    if (power->board == SIM_CORE2) {
        return axp[0x12] & 0x02 ? 700 + 25 * (axp[0x27] & 0x7F) : 0;
    }
    bool s3 = power->board == SIM_CORES3;
    return axp[0x90] & (s3 ? 0x80 : 0x10) ? 500 + 100 * (axp[s3 ? 0x99 : 0x96] & 0x1F) : 0;
}
