// Hynitron's CST328. Its registers have addresses of 16 bits.
#include "drivers/touch.h"

enum { ADDRESS = 0x1A, PRESSED = 6 };

// The report's first point is followed by two bytes, the count and a mark, and then the others.
enum { POINT_SIZE = 5, COUNT_AT = 5, HEAD_SIZE = 7 };

fly_result flyi_cst328_start(flyi_digitizer *digitizer) {
    static const uint8_t normal_mode[] = {0xD1, 0x09};
    return flyi_digitizer_wake(digitizer, "CST328", ADDRESS, 200000, normal_mode);
}

static fly_result read_report(flyi_digitizer *digitizer, uint8_t from, uint8_t *in, size_t size) {
    return flyi_digitizer_transfer(digitizer, (const uint8_t[]){0xD0, from}, 2, in, size);
}

fly_result flyi_cst328_read(flyi_digitizer *digitizer) {
    uint8_t report[HEAD_SIZE + (FLYI_MAX_FINGERS - 1) * POINT_SIZE] = {0};
    FLYI_TRY(read_report(digitizer, 0, report, HEAD_SIZE));
    size_t count = report[COUNT_AT] & 15;
    count = count > FLYI_MAX_FINGERS ? 0 : count;
    if (count > 1) {
        FLYI_TRY(read_report(digitizer, HEAD_SIZE, report + HEAD_SIZE, (count - 1) * POINT_SIZE));
    }
    digitizer->count = 0;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *point = i ? report + HEAD_SIZE + (i - 1) * POINT_SIZE : report;
        if ((point[0] & 15) == PRESSED) {
            digitizer->raw[digitizer->count++] = (flyi_finger){
                point[1] << 4 | point[3] >> 4, point[2] << 4 | (point[3] & 15), point[0] >> 4};
        }
    }
    return FLY_OK;
}
