#include "report.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *program = "game";

void flyi_set_program(const char *path) {
    for (program = path; *path; path++) {
        if (*path == '/' || *path == '\\') {
            program = path + 1;
        }
    }
}

const char *flyi_program(void) {
    return program;
}

bool flyi_tell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", program);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    return false;
}

bool flyi_tell_errno(const char *path, const char *action) {
    return flyi_tell("%s: cannot %s: %s", path, action, strerror(errno));
}

static void report_line(void *user, fly_log_level level, const char *line) {
    const char *subject = *(const char **)user;
    flyi_tell("%s%s%s%s", subject ? subject : "", subject ? ": " : "",
              level == FLY_LOG_WARNING ? "warning: " : "", line);
}

fly_logger flyi_terminal_logger(const char **subject) {
    return (fly_logger){report_line, subject};
}

static void *insist(void *block) {
    if (!block) {
        flyi_tell("out of memory");
        exit(FLYI_EXIT_FAILURE);
    }
    return block;
}

void *flyi_resize(void *block, size_t size) {
    return insist(realloc(block, size ? size : 1));
}

void *flyi_allocate(size_t size) {
    return insist(calloc(size ? size : 1, 1));
}
