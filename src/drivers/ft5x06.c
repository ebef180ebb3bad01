// FocalTech's FT5x06 and FT6x36, and Hynitron's CST816, which keeps its report in the same
// registers.
#include "drivers/touch.h"

enum { FT5X06_ADDRESS = 0x38, CST816_ADDRESS = 0x15 };
enum { MODE = 0x00, COUNT = 0x02, POINTS = 0x03, CST816_STAY_AWAKE = 0xFE };
enum { POINT_SIZE = 6, POINT_USED = 4, LIFTED = 1 };

fly_result flyi_ft5x06_start(flyi_digitizer *digitizer) {
    static const uint8_t normal_mode[] = {MODE, 0};
    return flyi_digitizer_wake(digitizer, "FT5x06", FT5X06_ADDRESS, 300000, normal_mode);
}

// Left to itself, it falls asleep between touches and then does not answer.
fly_result flyi_cst816_start(flyi_digitizer *digitizer) {
    static const uint8_t stay_awake[] = {CST816_STAY_AWAKE, 1};
    return flyi_digitizer_wake(digitizer, "CST816", CST816_ADDRESS, 100000, stay_awake);
}

fly_result flyi_ft5x06_read(flyi_digitizer *digitizer) {
    uint8_t count = 0;
    FLYI_TRY(flyi_digitizer_transfer(digitizer, (const uint8_t[]){COUNT}, 1, &count, 1));
    count &= 15;
    // Before the first touch, some read all ones.
    count = count > (digitizer->desc.controller == FLY_CST816 ? 1 : FLYI_MAX_FINGERS) ? 0 : count;
    uint8_t points[FLYI_MAX_FINGERS * POINT_SIZE] = {0};
    if (count) {
        FLYI_TRY(flyi_digitizer_transfer(digitizer, (const uint8_t[]){POINTS}, 1, points,
                                         (count - 1U) * POINT_SIZE + POINT_USED));
    }
    digitizer->count = 0;
    for (const uint8_t *point = points; count; count--, point += POINT_SIZE) {
        // A finger can lift between the two reads.
        if (point[0] >> 6 != LIFTED && point[0] != 0xFF) {
            digitizer->raw[digitizer->count++] = (flyi_finger){
                (point[0] & 15) << 8 | point[1], (point[2] & 15) << 8 | point[3], point[2] >> 4};
        }
    }
    return FLY_OK;
}
