#include "support/report.h"

#include <string.h>

#include "base/hash.h"
#include "support/region.h"

#define WARNINGS_OF_A_KIND 3

static FILE *destination;
static bool are_muted;

// How often each recent warning has come, by its file and its format.
static struct {
    uint32_t key;
    int count;
} repeats[256];

void report_to(FILE *stream) {
    destination = stream;
    memset(repeats, 0, sizeof repeats);
}

bool mute_reports(bool muted) {
    bool were = are_muted;
    are_muted = muted;
    return were;
}

static void print_line(const buffer *line, const char *ending) {
    // Names come from files, and must not reach a terminal as control codes.
    for (size_t i = 0; i < line->size; i++) {
        line->bytes[i] = line->bytes[i] < ' ' ? '?' : line->bytes[i];
    }
    if (!are_muted) {
        fprintf(destination ? destination : stderr, "%s%s\n", (const char *)line->bytes, ending);
    }
}

static void FLY_PRINTF(4, 0)
    report(place at, const char *level, const char *ending, const char *format, va_list arguments) {
    buffer line = {0};
    buffer_format(&line, "%s", at.path ? at.path : "flywheel");
    if (at.line > 0) {
        buffer_format(&line, ":%ld", at.line);
    }
    buffer_format(&line, ": %s: ", level);
    if (at.byte >= 0) {
        buffer_format(&line, "at byte %lld: ", at.byte);
    }
    if (at.part) {
        buffer_format(&line, "%s: ", at.part);
    }
    buffer_vformat(&line, format, arguments);
    print_line(&line, ending);
    buffer_free(&line);
}

void report_error(place at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(at, "error", "", format, arguments);
    va_end(arguments);
}

void report_first_error(bool *failed, place at, const char *format, va_list arguments) {
    if (!*failed) {
        report(at, "error", "", format, arguments);
    }
    *failed = true;
}

void warning(place at, const char *format, ...) {
    uint32_t key = flyi_fnv(FLYI_FNV_START, format, strlen(format));
    key = at.path ? flyi_fnv(key, at.path, strlen(at.path)) : key;
    size_t slot = key % FLY_COUNT(repeats);
    int earlier = repeats[slot].key == key ? repeats[slot].count : 0;
    if (are_muted || earlier > WARNINGS_OF_A_KIND) {
        return;
    }
    repeats[slot].key = key;
    repeats[slot].count = earlier + 1;
    va_list arguments;
    va_start(arguments, format);
    report(at, "warning", earlier == WARNINGS_OF_A_KIND ? " (no more like this are shown)" : "",
           format, arguments);
    va_end(arguments);
}

void report_note(place at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(at, "note", "", format, arguments);
    va_end(arguments);
}

void report_progress(const char *path, size_t step, size_t steps) {
    buffer line = {0};
    buffer_format(&line, "flywheel: %zu of %zu: %s", step, steps, path);
    if (!destination) {
        print_line(&line, "");
    }
    buffer_free(&line);
}

static void write_line(void *user, fly_log_level level, const char *line) {
    if (level == FLY_LOG_ERROR) {
        report_error(at_file(user), "%s", line);
    } else if (level == FLY_LOG_WARNING) {
        warning(at_file(user), "%s", line);
    }
}

fly_logger report_logger(const char *path) {
    return (fly_logger){write_line, (void *)path};
}
