// cmocka with the headers that it needs first, and a logger that tests can question.
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <flywheel/base.h>

// cmocka's own range check is unsigned.
#define assert_near(value, expected, tolerance)                                                    \
    check_near(value, expected, tolerance, #value, __FILE__, __LINE__)

static inline void check_near(int64_t value, int64_t expected, int64_t tolerance, const char *text,
                              const char *file, int line) {
    if (llabs(value - expected) > tolerance) {
        print_error("%s is %lld, expected %lld ± %lld\n", text, (long long)value,
                    (long long)expected, (long long)tolerance);
        _fail(file, line);
    }
}

typedef struct test_log {
    int lines;
    char text[4096];
} test_log;

static inline void test_log_write(void *user, fly_log_level level, const char *line) {
    test_log *log = user;
    size_t used = strlen(log->text);
    snprintf(log->text + used, sizeof log->text - used, "%s\n", line);
    log->lines++;
}

static inline fly_logger test_logger(test_log *log) {
    return (fly_logger){test_log_write, log};
}

#define assert_logged(log, words)                                                                  \
    do {                                                                                           \
        if (!strstr((log)->text, words)) {                                                         \
            fail_msg("no \"%s\" in the log:\n%s", words, (log)->text);                             \
        }                                                                                          \
    } while (0)

#endif
