// The XPT2046 measures a resistive overlay, which is noisy, and wild as a finger lands or lifts.
#include "drivers/panel.h"
#include "drivers/touch.h"

// 12-bit differential conversions. STAY_ON keeps the overlay driven, and the pen interrupt off.
enum { READ_X = 0xD0, READ_Y = 0x90, READ_Z1 = 0xB0, READ_Z2 = 0xC0, STAY_ON = 0x01 };

enum {
    LEAP = 200,        // a move between polls, of about 14 px, that is believed the second time
    JITTER = 24,       // a move under this, of about 2 px, is halved
    READS_TO_LIFT = 2, // polls in a row without pressure
};

// Pressure is taken on both sides of the position, and the first reading of an axis settles it.
static const uint8_t sequence[] = {READ_Z1, READ_Z2, READ_X, READ_X, READ_X,  READ_X,
                                   READ_Y,  READ_Y,  READ_Y, READ_Y, READ_Z1, READ_Z2};

static fly_result convert(flyi_digitizer *digitizer, uint8_t control, int32_t *reading) {
    uint8_t in[2] = {0};
    fly_result result = flyi_digitizer_transfer(digitizer, &control, 1, in, sizeof in);
    *reading = (in[0] << 8 | in[1]) >> 3 & 0xFFF;
    return result;
}

fly_result flyi_xpt2046_start(flyi_digitizer *digitizer) {
    FLYI_TRY(flyi_set_pin(digitizer->hardware, digitizer->desc.interrupt, FLY_PIN_PULL_UP,
                          "touch.interrupt", &digitizer->panel->desc.logger));
    int32_t unused = 0;
    return convert(digitizer, READ_Y, &unused); // an earlier program may have left it on
}

// A data line that is stuck reads all zeros or all ones, and must not look like a firm press.
static int32_t pressure(const int32_t z[2]) {
    return z[0] == 0 || z[0] == 4095 ? 0 : z[0] + 4095 - z[1];
}

static int32_t median(const int32_t v[3]) {
    return fly_clamp(v[2], fly_min(v[0], v[1]), fly_max(v[0], v[1]));
}

static int32_t ease(int32_t from, int32_t to) {
    return fly_abs(to - from) < JITTER ? from + (to - from) / 2 : to;
}

static void follow(flyi_digitizer *digitizer, int32_t x, int32_t y) {
    flyi_finger *finger = &digitizer->raw[0];
    bool leap = digitizer->count && fly_max(fly_abs(x - finger->x), fly_abs(y - finger->y)) > LEAP;
    if (!digitizer->count) {
        *finger = (flyi_finger){x, y, 0};
    } else if (!leap || digitizer->leaping) {
        *finger = (flyi_finger){ease(finger->x, x), ease(finger->y, y), 0};
    }
    digitizer->leaping = leap;
    digitizer->light_reads = 0;
    digitizer->count = 1;
}

fly_result flyi_xpt2046_read(flyi_digitizer *digitizer) {
    const fly_hardware *hardware = digitizer->hardware;
    const fly_board_touch *desc = &digitizer->desc;
    if (!digitizer->count && desc->interrupt &&
        hardware->read_pin(hardware->user, desc->interrupt) > 0) {
        return FLY_OK;
    }
    int32_t readings[sizeof sequence];
    for (size_t i = 0; i < sizeof sequence; i++) {
        bool last = i + 1 == sizeof sequence;
        FLYI_TRY(convert(digitizer, (uint8_t)(sequence[i] | (last ? 0 : STAY_ON)), &readings[i]));
    }
    int32_t force = fly_min(pressure(readings), pressure(readings + 10));
    if (force >= desc->pressure) {
        follow(digitizer, median(readings + 3), median(readings + 7));
    } else if (force >= desc->pressure / 2) {
        digitizer->light_reads = 0; // still down, but too light for its position to be trusted
    } else if (digitizer->count && ++digitizer->light_reads == READS_TO_LIFT) {
        digitizer->count = 0;
    }
    return FLY_OK;
}
