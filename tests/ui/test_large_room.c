// A game that asks for more room than the library was compiled with.
#undef FLY_UI_BYTES
#define FLY_UI_BYTES 8192

#include "support/test.h"

#include <flywheel/ui.h>

static int keyboard(fly_ui *ui, fly_input *input, fly_buttons held, int keys) {
    int pressed = -1;
    fly_input_step(input, &(fly_input_frame){.buttons = held}, NULL);
    fly_ui_begin(ui, &(fly_ui_desc){.input = input});
    fly_ui_panel(ui, NULL);
    fly_ui_heading(ui, "What is your name?");
    fly_ui_grid(ui, 7, NULL);
    for (int i = 0; i < keys; i++) {
        pressed = fly_ui_button(ui, "%c", 'A' + i % 26) ? i : pressed;
    }
    return pressed;
}

static void a_grid_of_letters_and_digits_fits_and_works(void **state) {
    static fly_ui ui;
    fly_input input = {0};
    const fly_buttons moves[] = {0, FLY_BUTTON_UP, 0};
    for (size_t i = 0; i < FLY_COUNT(moves); i++) {
        keyboard(&ui, &input, moves[i], 36);
    }
    assert_int_equal(keyboard(&ui, &input, FLY_BUTTON_A, 36), 35);
    assert_int_equal(ui.refused, 0);
}

static void widgets_beyond_the_most_are_refused(void **state) {
    static fly_ui ui;
    fly_input input = {0};
    keyboard(&ui, &input, 0, 260);
    assert_int_equal(ui.refused, 260 + 3 - 255);
    assert_int_equal(keyboard(&ui, &input, FLY_BUTTON_A, 260), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_of_letters_and_digits_fits_and_works),
        cmocka_unit_test(widgets_beyond_the_most_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
