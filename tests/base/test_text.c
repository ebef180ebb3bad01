#include "support/test.h"

#include <limits.h>

#define assert_as_libc(...)                                                                        \
    do {                                                                                           \
        char ours[64], theirs[64];                                                                 \
        assert_int_equal(fly_format(ours, sizeof ours, __VA_ARGS__),                               \
                         snprintf(theirs, sizeof theirs, __VA_ARGS__));                            \
        assert_string_equal(ours, theirs);                                                         \
    } while (0)

static void formatting_agrees_with_libc(void **state) {
    assert_as_libc("SCORE %06d %i%%", -42, INT_MIN);
    assert_as_libc("%u %x %08X", UINT_MAX, 0xbeefU, 0xbeefU);
    assert_as_libc("[%-5d][%5s][%-5s][%*d]", 7, "ab", "ab", 4, 1);
    assert_as_libc("%.2s %.*s %c", "abcdef", 3, "abcdef", 'z');
    assert_as_libc("%ld %lu %zu", LONG_MIN, ULONG_MAX, SIZE_MAX);
}

static void cut_text_still_ends_and_gives_its_whole_length(void **state) {
    char text[4];
    assert_int_equal(fly_format(text, sizeof text, "%d", 123456), 6);
    assert_string_equal(text, "123");
    assert_int_equal(fly_format(NULL, 0, "%s", "abc"), 3);
}

static void a_long_log_line_shows_that_it_was_cut(void **state) {
    test_log log = {0};
    fly_logger logger = test_logger(&log);
    fly_log_to(&logger, FLY_LOG_INFO, "%0300d", 1);
    assert_logged(&log, "0...\n");
}

static void every_result_has_its_own_words(void **state) {
    for (int a = FLY_OK; a <= FLY_ERROR_DIVERGED; a++) {
        for (int b = a + 1; b <= FLY_ERROR_DIVERGED + 1; b++) {
            assert_string_not_equal(fly_result_string(a), fly_result_string(b));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formatting_agrees_with_libc),
        cmocka_unit_test(cut_text_still_ends_and_gives_its_whole_length),
        cmocka_unit_test(a_long_log_line_shows_that_it_was_cut),
        cmocka_unit_test(every_result_has_its_own_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
