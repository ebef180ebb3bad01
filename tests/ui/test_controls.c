#include "desk.h"

#define UP FLY_BUTTON_UP
#define DOWN FLY_BUTTON_DOWN
#define LEFT FLY_BUTTON_LEFT
#define RIGHT FLY_BUTTON_RIGHT

#define assert_moves(self, direction, control)                                                     \
    do {                                                                                           \
        desk_press(self, direction);                                                               \
        assert_int_equal(fly_ui_focus(&(self)->ui), control);                                      \
    } while (0)

static void settings(desk *self) {
    fly_ui_panel(&self->ui, NULL);
    fly_ui_heading(&self->ui, "Settings");
    desk_button(self, 0);
    self->presses[1] += fly_ui_check_box(&self->ui, &self->flag, "Check");
    self->presses[2] += fly_ui_slider(&self->ui, &self->value, -5, 5, "Slide");
    desk_button(self, 3);
}

static desk open_page(void (*page)(desk *self)) {
    desk self = {.page = page};
    desk_run(&self, 1);
    return self;
}

static void buttons_work_every_control(void **state) {
    desk self = open_page(settings);
    desk_press(&self, FLY_BUTTON_A);
    desk_press(&self, FLY_BUTTON_START);
    assert_int_equal(self.presses[0], 2);
    assert_int_equal(self.events, FLY_UI_PRESSED);

    assert_moves(&self, DOWN, 1);
    desk_press(&self, FLY_BUTTON_A);
    assert_true(self.flag);

    assert_moves(&self, DOWN, 2);
    for (int i = 0; i < 8; i++) {
        assert_moves(&self, RIGHT, 2);
    }
    assert_int_equal(self.value, 5);
    assert_int_equal(self.presses[2], 5);
    desk_press(&self, LEFT);
    assert_int_equal(self.value, 4);
    assert_int_equal(self.events, FLY_UI_PRESSED | FLY_UI_MOVED | FLY_UI_CHANGED);

    self.frame.buttons = FLY_BUTTON_B;
    desk_run(&self, 1);
    assert_true(fly_ui_back(&self.ui));
    desk_run(&self, 1);
    assert_false(fly_ui_back(&self.ui));
}

static void a_held_direction_repeats_and_stops_where_a_press_goes_round(void **state) {
    desk self = open_page(settings);
    self.frame.buttons = DOWN;
    desk_run(&self, 24);
    assert_int_equal(fly_ui_focus(&self.ui), 1);
    desk_run(&self, 1);
    assert_int_equal(fly_ui_focus(&self.ui), 2);
    desk_run(&self, 6);
    assert_int_equal(fly_ui_focus(&self.ui), 3);
    desk_run(&self, 6);
    assert_int_equal(fly_ui_focus(&self.ui), 3);
    desk_press(&self, 0);
    assert_moves(&self, DOWN, 0);
    assert_moves(&self, UP, 3);
    assert_moves(&self, LEFT, 3);
}

//  0 1 2
//  3 4 5   4 is disabled if `flag` is set
//  6 7
//    8
static void keypad(desk *self) {
    fly_ui_panel(&self->ui, NULL);
    fly_ui_grid(&self->ui, 3, NULL);
    for (int i = 0; i < 8; i++) {
        fly_ui_disable(&self->ui, self->flag && i == 4);
        desk_button(self, i);
    }
    fly_ui_close(&self->ui);
    desk_button(self, 8);
}

static void the_focus_moves_by_where_controls_are(void **state) {
    desk self = open_page(keypad);
    assert_moves(&self, RIGHT, 1);
    assert_moves(&self, DOWN, 4);
    assert_moves(&self, RIGHT, 5);
    assert_moves(&self, RIGHT, 3);
    assert_moves(&self, DOWN, 6);
    assert_moves(&self, DOWN, 8);
    assert_moves(&self, DOWN, 1);
    assert_moves(&self, UP, 8);
    assert_moves(&self, UP, 7);
}

static void a_disabled_control_is_passed_over_and_does_nothing(void **state) {
    desk self = open_page(keypad);
    fly_ui_set_focus(&self.ui, 4);
    self.flag = true;
    desk_run(&self, 2);
    assert_int_equal(fly_ui_focus(&self.ui), 5);
    assert_moves(&self, LEFT, 3);
    desk_tap_control(&self, 4);
    assert_int_equal(self.presses[4], 0);
    assert_int_equal(self.events, FLY_UI_MOVED);
}

static void two_pages(desk *self) {
    if (self->flag) {
        keypad(self);
    } else if (fly_ui_button(&self->ui, "On")) {
        self->flag = true;
        fly_ui_set_focus(&self->ui, 7);
    }
}

static void the_focus_can_be_set_for_the_next_page(void **state) {
    desk self = open_page(two_pages);
    desk_press(&self, FLY_BUTTON_A);
    desk_press(&self, FLY_BUTTON_A);
    assert_int_equal(self.presses[7], 1);
    assert_int_equal(self.presses[0], 0);
}

static void a_finger_presses_by_lifting_on_the_control(void **state) {
    desk self = open_page(settings);
    fly_area button = desk_control(&self, 3);
    desk_touch(&self, button.x + 1, button.y + 1);
    desk_run(&self, 100);
    assert_int_equal(self.presses[3], 0);
    desk_lift(&self);
    assert_int_equal(self.presses[3], 1);
    assert_int_equal(fly_ui_focus(&self.ui), 3);

    desk_touch(&self, button.x + 1, button.y + 1);
    desk_touch(&self, 0, 0);
    desk_lift(&self);
    desk_touch(&self, 0, 0);
    desk_touch(&self, button.x + 1, button.y + 1);
    desk_lift(&self);
    desk_touch(&self, button.x + 1, button.y + 1);
    self.frame.cancelled = 1;
    desk_lift(&self);
    self.frame.cancelled = 0;
    assert_int_equal(self.presses[3], 1);

    desk_tap(&self, button.x - 2, button.y + 1); // a near miss counts
    assert_int_equal(self.presses[3], 2);
    desk_tap_control(&self, 1);
    assert_true(self.flag);
}

static void a_finger_drags_a_slider_to_both_ends(void **state) {
    desk self = open_page(settings);
    fly_area slider = desk_control(&self, 2);
    desk_tap(&self, slider.x + 2, slider.y + 5); // on its label
    assert_int_equal(self.presses[2], 0);
    desk_touch(&self, slider.x + slider.width - 10, slider.y + 5);
    assert_int_equal(self.value, 5);
    desk_touch(&self, 0, 0);
    assert_int_equal(self.value, -5);
}

static void widest_slider(desk *self) {
    fly_ui_slider(&self->ui, &self->value, INT32_MIN, INT32_MAX, "%s", "");
}

static void a_slider_of_any_range_ends_exactly(void **state) {
    desk self = open_page(widest_slider);
    for (int i = 0; i < 10; i++) {
        assert_int_not_equal(self.value, INT32_MAX);
        desk_press(&self, RIGHT);
    }
    assert_int_equal(self.value, INT32_MAX);
    for (int i = 0; i < 20; i++) {
        desk_press(&self, LEFT);
    }
    assert_int_equal(self.value, INT32_MIN);
}

static void the_game_sees_only_what_the_ui_leaves(void **state) {
    desk self = open_page(settings);
    fly_area panel = desk_widget(&self, 0);
    self.frame.buttons = FLY_BUTTON_A | DOWN | FLY_BUTTON_X;
    desk_touch(&self, panel.x + 1, panel.y + 1);
    assert_false(fly_input_held(&self.input, FLY_BUTTON_A | DOWN));
    assert_true(fly_input_pressed(&self.input, FLY_BUTTON_X));
    assert_int_equal(fly_input_touch(&self.input, 0).flags, 0);
    desk_lift(&self);
    assert_int_equal(fly_input_touch(&self.input, 0).flags, 0);
    desk_tap(&self, 1, 1);
    assert_true(fly_input_touch(&self.input, 0).flags & FLY_TOUCH_TAP);
}

static void heads_up_display(desk *self) {
    fly_ui_label(&self->ui, "Score");
    fly_ui_row(&self->ui, &(fly_ui_box){.anchor = FLY_UI_TOP_RIGHT, .touch_only = true});
    desk_button(self, 0);
}

static void a_touch_only_control_leaves_the_buttons_and_other_fingers(void **state) {
    desk self = open_page(heads_up_display);
    self.frame = (fly_input_frame){FLY_BUTTON_A | LEFT, .touching = 2, .points[1] = {120, 120}};
    desk_run(&self, 1);
    assert_true(fly_input_pressed(&self.input, FLY_BUTTON_A));
    assert_int_equal(self.presses[0], 0);
    desk_tap(&self, 230, 10);
    assert_int_equal(self.presses[0], 1);
    assert_true(fly_input_held(&self.input, LEFT));
    assert_true(fly_input_touch(&self.input, 1).flags & FLY_TOUCH_HELD);
}

// Rows 0 to 499, or to 2 if `flag` is set, and then a button.
static void long_list(desk *self) {
    fly_ui_panel(&self->ui, NULL);
    fly_ui_list(&self->ui, 4, NULL);
    for (int i = 0; i < (self->flag ? 3 : 500); i++) {
        desk_button(self, i);
    }
    fly_ui_close(&self->ui);
    desk_button(self, 63);
}

static void a_list_scrolls_to_keep_the_focus_in_view(void **state) {
    desk self = open_page(long_list);
    fly_area window = desk_widget(&self, 1);
    for (int row = 1; row < 500; row++) {
        assert_moves(&self, DOWN, row);
        fly_area area = desk_control(&self, row);
        assert_in_range(area.y, window.y, window.y + window.height - area.height);
    }
    assert_moves(&self, DOWN, 500);
    assert_moves(&self, DOWN, 0);
    assert_int_equal(desk_control(&self, 0).y, window.y);
    assert_moves(&self, UP, 500);
    assert_moves(&self, UP, 499);
    desk_press(&self, FLY_BUTTON_A);
    assert_int_equal(self.presses[499 % 64], 1);
    assert_int_equal(self.ui.refused, 0);

    self.flag = true; // the list shrinks under the focus
    desk_run(&self, 2);
    assert_int_equal(desk_control(&self, 0).y, window.y);
}

static void a_list_follows_a_finger_and_glides_on(void **state) {
    desk self = open_page(long_list);
    fly_area row = desk_control(&self, 3);
    for (int up = 0; up <= 60; up += 10) {
        desk_touch(&self, row.x + 2, row.y + 5 - up);
    }
    assert_near(desk_control(&self, 3).y, row.y - 60, 1);
    desk_lift(&self);
    desk_run(&self, 120);
    assert_int_equal(self.events, 0);
    int32_t first = fly_ui_focus(&self.ui); // it was carried along
    assert_in_range(first, 4, 30);
    desk_tap_control(&self, first + 1);
    assert_int_equal(self.presses[first + 1], 1);
}

static void question(desk *self) {
    static const char *const answers[] = {"Yes", "No"};
    fly_ui_speech speech = {.text = "Shall we go on, señor?", .speaker = "Guide"};
    if (self->flag) {
        speech.choices.items = answers;
        speech.choices.count = 2;
    }
    int32_t answer = fly_ui_dialogue(&self->ui, &speech);
    if (answer != FLY_UI_WAITING) {
        self->presses[answer]++;
    }
}

static void dialogue_types_at_its_speed_and_then_waits(void **state) {
    desk self = open_page(question);
    int typing = 0;
    for (int tick = 0; tick < 100; tick++) {
        desk_run(&self, 1);
        typing = fly_ui_events(&self.ui) & FLY_UI_TYPED ? tick : typing;
    }
    assert_near(typing, 22 * 60 / 40, 1);
    assert_int_equal(self.presses[0], 0);
    desk_tap(&self, 3, 3);
    assert_int_equal(self.presses[0], 1);
}

static void a_press_that_hurries_dialogue_does_not_answer_it(void **state) {
    desk self = {.page = question, .flag = true};
    desk_run(&self, 2);
    desk_press(&self, FLY_BUTTON_A);
    assert_int_equal(self.presses[0], 0);
    desk_press(&self, DOWN);
    desk_press(&self, FLY_BUTTON_A);
    assert_int_equal(self.presses[1], 1);

    desk_tap(&self, 3, 3); // asked again, it starts afresh
    desk_tap_control(&self, 0);
    assert_int_equal(self.presses[0], 1);
    assert_int_equal(self.presses[1], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_work_every_control),
        cmocka_unit_test(a_held_direction_repeats_and_stops_where_a_press_goes_round),
        cmocka_unit_test(the_focus_moves_by_where_controls_are),
        cmocka_unit_test(a_disabled_control_is_passed_over_and_does_nothing),
        cmocka_unit_test(the_focus_can_be_set_for_the_next_page),
        cmocka_unit_test(a_finger_presses_by_lifting_on_the_control),
        cmocka_unit_test(a_finger_drags_a_slider_to_both_ends),
        cmocka_unit_test(a_slider_of_any_range_ends_exactly),
        cmocka_unit_test(the_game_sees_only_what_the_ui_leaves),
        cmocka_unit_test(a_touch_only_control_leaves_the_buttons_and_other_fingers),
        cmocka_unit_test(a_list_scrolls_to_keep_the_focus_in_view),
        cmocka_unit_test(a_list_follows_a_finger_and_glides_on),
        cmocka_unit_test(dialogue_types_at_its_speed_and_then_waits),
        cmocka_unit_test(a_press_that_hurries_dialogue_does_not_answer_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
