// Recordings as text, which survives a console's line endings and the log lines in between.
#include "device.h"

#include <flywheel/replay.h>

#define BYTES_A_LINE 32

static fly_result write_lines(void *user, const void *bytes, size_t size) {
    const fly_device *device = user;
    for (size_t at = 0; at < size;) {
        char digits[BYTES_A_LINE * 2 + 1];
        for (size_t i = 0; i < BYTES_A_LINE && at < size; i++, at++) {
            fly_format(digits + i * 2, 3, "%02x", ((const uint8_t *)bytes)[at]);
        }
        fly_log_to(&device->given.logger, FLY_LOG_INFO, "FLYREC %s.", digits);
    }
    return FLY_OK;
}

fly_result fly_device_record(fly_device *device) {
    if (!device) {
        return FLY_ERROR_ARGUMENT;
    }
    fly_log_to(&device->given.logger, FLY_LOG_INFO, "FLYREC start");
    return fly_record_start(device->engine, (fly_sink){device, write_lines}, 0);
}
