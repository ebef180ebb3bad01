// Errors and warnings, each with a file, a place in it and a cause.
#ifndef TOOL_REPORT_H
#define TOOL_REPORT_H

#include <flywheel/base.h>

#include <stdarg.h>
#include <stdio.h>

typedef struct place {
    const char *path;
    long line;        // from 1; 0 if there is none
    long long byte;   // from 0; -1 if there is none
    const char *part; // such as `layer "Ground"`; may be null
} place;

static inline place at_file(const char *path) {
    return (place){path, 0, -1, NULL};
}

static inline place at_line(const char *path, long line) {
    return (place){path, line, -1, NULL};
}

static inline place at_byte(const char *path, size_t byte) {
    return (place){path, 0, (long long)byte, NULL};
}

// Reports an error. Always false, for `return refuse(...)`.
#define refuse(...) (report_error(__VA_ARGS__), false)
void report_error(place at, const char *format, ...) FLY_PRINTF(2, 3);

// Reports an error unless `failed` is set already, and sets it.
void report_first_error(bool *failed, place at, const char *format, va_list arguments)
    FLY_PRINTF(3, 0);

// Reports something that was read but ignored or changed. A run of the same warning about one file
// is cut short, so it is safe to call in a loop.
void warning(place at, const char *format, ...) FLY_PRINTF(2, 3);

// Adds to the report before it.
void report_note(place at, const char *format, ...) FLY_PRINTF(2, 3);

// Tells standard error which file a long run has got to. It is no report, and report_to silences
// it.
void report_progress(const char *path, size_t step, size_t steps);

// Stops reports or lets them through again. Returns whether they were stopped.
bool mute_reports(bool muted);

// Sends reports to a stream other than standard error, and forgets which have been made.
void report_to(FILE *stream);

// A logger for the engine's modules, whose lines become reports about `path`.
fly_logger report_logger(const char *path);

#endif
