#include "base/text.h"

#include <string.h>

const char *fly_result_string(fly_result result) {
    static const char *const strings[] = {
        [FLY_OK] = "success",
        [FLY_ERROR_ARGUMENT] = "invalid argument",
        [FLY_ERROR_MEMORY] = "not enough memory",
        [FLY_ERROR_FULL] = "no room left",
        [FLY_ERROR_STALE] = "stale handle",
        [FLY_ERROR_NOT_FOUND] = "not found",
        [FLY_ERROR_DAMAGED] = "damaged data",
        [FLY_ERROR_NEWER] = "made by a newer version",
        [FLY_ERROR_MISMATCH] = "made by another game or build",
        [FLY_ERROR_IO] = "input or output failed",
        [FLY_ERROR_TIMEOUT] = "timed out",
        [FLY_ERROR_DIVERGED] = "replay diverged",
    };
    return (size_t)result < FLY_COUNT(strings) ? strings[result] : "unknown result";
}

void flyi_vlog(const fly_logger *logger, fly_log_level level, const char *format,
               va_list arguments) {
    if (!logger || !logger->write) {
        return;
    }
    char line[192];
    if (flyi_vformat(line, sizeof line, format, arguments) >= sizeof line) {
        memcpy(line + sizeof line - sizeof "...", "...", sizeof "...");
    }
    logger->write(logger->user, level, line);
}

void(fly_log_to)(const fly_logger *logger, fly_log_level level, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flyi_vlog(logger, level, format, arguments);
    va_end(arguments);
}
