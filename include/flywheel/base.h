// What every module shares: result codes, logging, and text formatting without libc.
#ifndef FLY_BASE_H
#define FLY_BASE_H

#include "config.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define FLY_BEGIN_DECLS extern "C" {
#define FLY_END_DECLS }
#else
#define FLY_BEGIN_DECLS
#define FLY_END_DECLS
#endif

#if defined(__GNUC__) && __GNUC__ > 4 // GCC itself, whose plain `printf` lacks %zu on Windows
#define FLY_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined(__GNUC__)
#define FLY_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define FLY_PRINTF(format_at, first_at)
#endif

FLY_BEGIN_DECLS

#define FLY_VERSION "1.0.0"

// The number of elements in an array.
#define FLY_COUNT(array) (sizeof(array) / sizeof((array)[0]))

// Fills an {items, count} field of a description from an array.
#define FLY_LIST(array)                                                                            \
    { .items = (array), .count = FLY_COUNT(array) }

// Where a call takes a logger, a failure also logs its particulars there.
typedef enum fly_result {
    FLY_OK,
    FLY_ERROR_ARGUMENT,  // a value that the call's contract rules out
    FLY_ERROR_MEMORY,    // the memory given is too small or misaligned
    FLY_ERROR_FULL,      // a pool, queue or disk has no room
    FLY_ERROR_STALE,     // a handle whose object is gone
    FLY_ERROR_NOT_FOUND, // nothing has that name
    FLY_ERROR_DAMAGED,   // stored data fails its checks
    FLY_ERROR_NEWER,     // stored data comes from a later version
    FLY_ERROR_MISMATCH,  // stored data belongs to another game or build
    FLY_ERROR_IO,        // a device or file failed
    FLY_ERROR_TIMEOUT,   // a device did not answer in time
    FLY_ERROR_DIVERGED,  // a replay no longer matches its recording
} fly_result;

// A few words on a result, for people. Never null.
const char *fly_result_string(fly_result result);

typedef enum fly_log_level { FLY_LOG_INFO, FLY_LOG_WARNING, FLY_LOG_ERROR } fly_log_level;

// Receives one line at a time, with no newline. A null `write` discards it.
typedef struct fly_logger {
    void (*write)(void *user, fly_log_level level, const char *line);
    void *user;
} fly_logger;

// Formats a line as fly_format does and writes it to `logger`, which may be null. A line longer
// than 191 bytes is cut and ends in "...".
void fly_log_to(const fly_logger *logger, fly_log_level level, const char *format, ...)
    FLY_PRINTF(3, 4);

#if !FLY_WITH_LOG_TEXT
#ifdef __FILE_NAME__
#define FLY_LOG_PLACE_ "%s:%d", __FILE_NAME__, __LINE__
#else
#define FLY_LOG_PLACE_ "%s:%d", __FILE__, __LINE__
#endif
#define fly_log_to(logger, level, ...)                                                             \
    ((level) == FLY_LOG_INFO ? (fly_log_to)(logger, level, __VA_ARGS__)                            \
                             : (fly_log_to)(logger, level, FLY_LOG_PLACE_))
#endif

// A small snprintf: %d %i %u %x %X %c %s %%, the flags 0 and -, a width or *, a precision for
// strings, and the l and z sizes. Anything else is copied as written. The text always ends in a
// zero byte if `size` allows one. Returns the length of the whole text, cut or not.
size_t fly_format(char *text, size_t size, const char *format, ...) FLY_PRINTF(3, 4);

FLY_END_DECLS

#endif
