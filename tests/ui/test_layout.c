#include "desk.h"

#include "fixture.h"

#define assert_area(area, ...)                                                                     \
    assert_memory_equal(&(fly_area[]){area}, &((fly_area){__VA_ARGS__}), sizeof(fly_area))

static void corner(desk *self) {
    fly_ui_panel(&self->ui,
                 &(fly_ui_box){.anchor = (uint8_t)self->value, .width = 40, .height = 20});
}

static void anchors_pin_a_box_inside_the_margin(void **state) {
    static const int32_t xs[] = {6, 100, 194};
    static const int32_t ys[] = {6, 110, 214};
    desk self = {.page = corner};
    for (int32_t i = 0; i < 9; i++) {
        self.value = FLY_UI_TOP_LEFT + i;
        desk_run(&self, 1);
        assert_area(desk_widget(&self, 0), xs[i % 3], ys[i / 3], 40, 20);
    }
}

static void nested(desk *self) {
    fly_ui *ui = &self->ui;
    fly_ui_panel(ui, &(fly_ui_box){FLY_UI_TOP_LEFT, .width = 110, .padding = 5, .gap = 2});
    desk_button(self, 0);
    fly_ui_row(ui, &(fly_ui_box){.gap = 10});
    desk_button(self, 1);
    desk_button(self, 2);
    fly_ui_close(ui);
    fly_ui_grid(ui, 2, &(fly_ui_box){.gap = FLY_UI_NONE});
    desk_button(self, 3);
    desk_button(self, 4000);
    desk_button(self, 5);
    fly_ui_close(ui);
    fly_ui_column(ui, &(fly_ui_box){FLY_UI_BOTTOM_RIGHT, .width = 8, .height = 8});
}

static void boxes_share_their_room_with_padding_and_gaps(void **state) {
    desk self = {.page = nested};
    desk_run(&self, 1);
    assert_area(desk_widget(&self, 0), 6, 6, 110, 5 + 21 + 2 + 21 + 2 + 42 + 5);
    assert_area(desk_control(&self, 0), 11, 11, 100, 21);
    assert_area(desk_control(&self, 1), 11, 34, 45, 21);
    assert_area(desk_control(&self, 2), 66, 34, 45, 21);
    assert_area(desk_control(&self, 4), 61, 57, 50, 21);
    assert_area(desk_control(&self, 5), 11, 78, 50, 21);
    assert_area(desk_widget(&self, 9), 103, 91, 8, 8);
}

static void spread(desk *self) {
    fly_ui *ui = &self->ui;
    fly_ui_row(ui, &(fly_ui_box){FLY_UI_TOP, .width = FLY_UI_FILL});
    fly_ui_image(ui, IMAGE_BLINK, 0);
    fly_ui_column(ui, &(fly_ui_box){.width = FLY_UI_FILL});
    fly_ui_close(ui);
    desk_button(self, 0);
}

static void a_box_that_fills_pushes_its_neighbours_apart(void **state) {
    desk self = {.page = spread};
    desk_run(&self, 1);
    assert_int_equal(desk_widget(&self, 1).x, 6);
    assert_int_equal(desk_widget(&self, 1).width, fly_image_get(fixture_pack, IMAGE_BLINK).width);
    assert_int_equal(desk_control(&self, 0).x + desk_control(&self, 0).width, 234);
}

static void essay(desk *self) {
    fly_ui_panel(&self->ui, NULL);
    fly_ui_label(&self->ui,
                 "Far too many words to fit on one line of a screen of this size, or two.");
}

static void long_text_wraps_to_the_screen(void **state) {
    desk self = {.page = essay};
    desk_run(&self, 1);
    assert_in_range(desk_widget(&self, 0).width, 150, 228);
    assert_int_equal(desk_widget(&self, 1).height, 3 * 9 + 2 * 2);
}

static void small_menu(desk *self) {
    fly_ui_panel(&self->ui, NULL);
    fly_ui_heading(&self->ui, "Paused");
    for (int i = 0; i < 4; i++) {
        desk_button(self, i);
    }
}

static void the_mono_theme_fits_a_heading_and_four_buttons_in_64_rows(void **state) {
    desk self = {.page = small_menu, .theme = &fly_ui_theme_mono};
    desk_run(&self, 1);
    assert_in_range(desk_widget(&self, 0).height, 1, 64);
}

static void crowd(desk *self) {
    for (int i = 0; i < self->value; i++) {
        fly_ui_row(&self->ui, NULL);
        desk_button(self, i);
        fly_ui_close(&self->ui);
    }
}

static void running_out_of_room_is_counted_and_logged_once(void **state) {
    desk self = {.page = crowd, .value = FLY_UI_BYTES / 16};
    desk_run(&self, 1);
    uint32_t refused = self.ui.refused;
    assert_true(refused > 0);
    desk_run(&self, 9);
    assert_int_equal(self.ui.refused, 10 * refused);
    assert_int_equal(self.result, FLY_ERROR_FULL);
    assert_int_equal(self.log.lines, 1);
    assert_logged(&self.log, "FLY_UI_BYTES");

    desk_press(&self, FLY_BUTTON_A); // what fitted still works
    assert_int_equal(self.presses[0], 1);
    self.value = 2;
    desk_run(&self, 2);
    assert_int_equal(self.result, FLY_OK);
}

static void box_in_a_list(desk *self) {
    fly_ui_list(&self->ui, 3, NULL);
    fly_ui_row(&self->ui, NULL);
    fly_ui_label(&self->ui, "Lost");
    fly_ui_close(&self->ui);
    desk_button(self, 0);
}

static void a_box_in_a_list_is_refused_with_what_it_holds(void **state) {
    desk self = {.page = box_in_a_list};
    desk_run(&self, 1);
    assert_int_equal(self.ui.refused, 2);
    assert_int_equal(desk_control(&self, 0).y, desk_widget(&self, 0).y);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(anchors_pin_a_box_inside_the_margin),
        cmocka_unit_test(boxes_share_their_room_with_padding_and_gaps),
        cmocka_unit_test(a_box_that_fills_pushes_its_neighbours_apart),
        cmocka_unit_test(long_text_wraps_to_the_screen),
        cmocka_unit_test(the_mono_theme_fits_a_heading_and_four_buttons_in_64_rows),
        cmocka_unit_test(running_out_of_room_is_counted_and_logged_once),
        cmocka_unit_test(a_box_in_a_list_is_refused_with_what_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
