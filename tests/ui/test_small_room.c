// A game that asks for less room than the library was compiled with.
#undef FLY_UI_BYTES
#define FLY_UI_BYTES 96

#include "support/test.h"

#include <flywheel/ui.h>

static void the_state_after_the_ui_is_left_alone(void **state) {
    struct {
        fly_ui ui;
        uint8_t after[2048];
    } game = {0};
    memset(game.after, 0x5A, sizeof game.after);
    test_log log = {0};
    fly_result (*begin)(fly_ui *, const fly_ui_desc *) = fly_ui_begin; // by its address, too
    for (int update = 0; update < 2; update++) {
        begin(&game.ui, &(fly_ui_desc){.logger = test_logger(&log)});
        for (int i = 0; i < 40; i++) {
            fly_ui_button(&game.ui, "Item %d", i);
        }
    }
    assert_int_equal(game.ui.refused, 2 * (40 - 3));
    assert_logged(&log, "FLY_UI_BYTES, now 96");
    for (size_t i = 0; i < sizeof game.after; i++) {
        assert_int_equal(game.after[i], 0x5A);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_state_after_the_ui_is_left_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
