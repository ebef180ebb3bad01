// The GT911 tracks up to five fingers by itself, and posts a report every 5 to 20 ms.
#include "base/bytes.h"
#include "drivers/touch.h"

enum { PRODUCT_ID = 0x8140, STATUS = 0x814E, POINTS = 0x814F };
enum { READY = 0x80, COUNT_MASK = 0x0F, POINT_SIZE = 8 };
enum { ADDRESS_INT_LOW = 0x5D, ADDRESS_INT_HIGH = 0x14 };

static fly_result read_registers(flyi_digitizer *digitizer, uint16_t first, uint8_t *in,
                                 size_t size) {
    const uint8_t out[] = {(uint8_t)(first >> 8), (uint8_t)first};
    return flyi_digitizer_transfer(digitizer, out, sizeof out, in, size);
}

// The level of INT as the reset ends chooses the address.
static fly_result reset(flyi_digitizer *digitizer) {
    const fly_board_touch *desc = &digitizer->desc;
    if (desc->reset) {
        bool high = desc->wiring.address == ADDRESS_INT_HIGH;
        FLYI_TRY(flyi_digitizer_hold(digitizer, desc->reset, FLY_PIN_LOW, 1000));
        FLYI_TRY(flyi_digitizer_hold(digitizer, desc->interrupt, high ? FLY_PIN_HIGH : FLY_PIN_LOW,
                                     1000));
        FLYI_TRY(flyi_digitizer_hold(digitizer, desc->reset, FLY_PIN_HIGH, 6000));
        FLYI_TRY(flyi_digitizer_hold(digitizer, desc->interrupt, FLY_PIN_LOW, 50000));
    }
    return flyi_digitizer_hold(digitizer, desc->interrupt, FLY_PIN_INPUT, 0);
}

static bool answers_at(flyi_digitizer *digitizer, uint8_t address) {
    uint8_t id[4] = {0};
    digitizer->desc.wiring.address = address;
    return read_registers(digitizer, PRODUCT_ID, id, sizeof id) == FLY_OK && id[0] == '9';
}

fly_result flyi_gt911_start(flyi_digitizer *digitizer) {
    FLYI_TRY(reset(digitizer));
    uint8_t address = digitizer->desc.wiring.address;
    if (address
            ? answers_at(digitizer, address)
            : answers_at(digitizer, ADDRESS_INT_LOW) || answers_at(digitizer, ADDRESS_INT_HIGH)) {
        return FLY_OK;
    }
    return flyi_digitizer_absent(digitizer, "GT911");
}

fly_result flyi_gt911_read(flyi_digitizer *digitizer) {
    uint8_t status = 0;
    FLYI_TRY(read_registers(digitizer, STATUS, &status, 1));
    if (!(status & READY)) {
        return FLY_OK; // no news, which is not a release
    }
    size_t count = status & COUNT_MASK;
    if (count <= FLYI_MAX_FINGERS) {
        uint8_t points[FLYI_MAX_FINGERS * POINT_SIZE] = {0};
        if (count) {
            FLYI_TRY(read_registers(digitizer, POINTS, points, count * POINT_SIZE));
        }
        for (size_t i = 0; i < count; i++) {
            const uint8_t *point = points + i * POINT_SIZE;
            digitizer->raw[i] =
                (flyi_finger){flyi_get16(point + 1), flyi_get16(point + 3), point[0]};
        }
        digitizer->count = (uint8_t)count;
    }
    const uint8_t acknowledge[] = {STATUS >> 8, STATUS & 0xFF, 0};
    return flyi_digitizer_transfer(digitizer, acknowledge, sizeof acknowledge, NULL, 0);
}
