// Text entry by buttons, by touch and by typing.
#include "desk.h"

#include "input/embed.h"
#include "ui/field.h"

static char text[200];
static size_t text_size;
static const char *alphabet;

// `value` counts the times that the entry was finished, and `flag` adds a button below it.
static void form(desk *self) {
    fly_ui_panel(&self->ui, NULL);
    fly_ui_heading(&self->ui, "Name?");
    self->value += fly_ui_text_field(&self->ui, text, text_size, alphabet);
    if (self->flag) {
        desk_button(self, 1);
    }
}

static void open_form(desk *self, size_t size, const char *keys) {
    memset(text, 0, sizeof text);
    text_size = size;
    alphabet = keys;
    self->page = form;
    desk_run(self, 1);
}

// Up, down, left, right, a, b and start, by their initials.
static void press_all(desk *self, const char *initials) {
    static const char order[] = "udlrab..s";
    for (; *initials; initials++) {
        desk_press(self, (fly_buttons)(1 << (strchr(order, *initials) - order)));
    }
}

static void type_all(desk *self, const uint16_t *characters) {
    for (; *characters; characters++) {
        fly_ui_begin(&self->ui, NULL);
        flyi_ui_field.type(&self->ui, *characters);
        form(self);
    }
}

typedef struct key_query {
    int32_t key;
    fly_area area;
} key_query;

static void find_key(const flyi_ui_layout *layout, void *user) {
    key_query *query = user;
    const flyi_widget *field = flyi_ui_find_kind(layout->ui, FLYI_UI_FIELD);
    flyi_keyboard keys = flyi_keyboard_of(layout->ui, field);
    flyi_key_grid grid = flyi_key_grid_of(layout, field, &keys);
    query->area = flyi_key_area(&grid, &keys, query->key);
}

static fly_area key_area(const desk *self, int32_t key) {
    key_query query = {.key = key};
    flyi_ui_lay_out(&self->ui, NULL, find_key, &query);
    return query.area;
}

static void tap_key(desk *self, int32_t key) {
    fly_area area = key_area(self, key);
    desk_tap(self, area.x + area.width / 2, area.y + area.height / 2);
}

static void buttons_reach_both_cases_digits_delete_and_done(void **state) {
    desk test = {0};
    open_form(&test, 16, NULL);
    press_all(&test, "alarua"); // A, round to J, round again, and up to the page key
    assert_string_equal(text, "AJ");
    press_all(&test, "uadra"); // a digit, and then delete
    assert_string_equal(text, "AJ");
    press_all(&test, "uada");
    assert_string_equal(text, "AJ");
    press_all(&test, "da");
    assert_true(text[2] >= 'a' && text[2] <= 'j');
    assert_int_equal(test.value, 0);
    press_all(&test, "ura");
    assert_int_equal(test.value, 1);
    press_all(&test, "ds");
    assert_int_equal(test.value, 2);
    assert_int_equal(strlen(text), 3);
    assert_int_equal(test.ui.refused, 0);
}

static void b_deletes_and_then_goes_back(void **state) {
    desk test = {0};
    open_form(&test, 6, "éあ");
    press_all(&test, "araa");
    assert_string_equal(text, "éあ");
    press_all(&test, "b");
    assert_memory_equal(text, "é\0\0\0", 6);
    press_all(&test, "b");
    assert_false(test.events & FLY_UI_BACK);
    press_all(&test, "b");
    assert_true(test.events & FLY_UI_BACK);
}

static void every_key_is_on_the_screen_and_can_be_tapped(void **state) {
    static const int32_t sizes[][2] = {{128, 64},  {128, 128}, {160, 128},
                                       {240, 135}, {135, 240}, {320, 240}};
    for (size_t i = 0; i < FLY_COUNT(sizes); i++) {
        desk test = {
            .width = sizes[i][0], .height = sizes[i][1], .theme = i ? NULL : &fly_ui_theme_mono};
        open_form(&test, 64, NULL);
        fly_area panel = desk_widget(&test, 0);
        assert_true(panel.x >= 0 && panel.y >= 0 && panel.y + panel.height <= test.height);
        for (int32_t key = 0; key <= 40 + FLYI_KEY_DONE; key++) {
            assert_true(key_area(&test, key).width >= 7);
            tap_key(&test, key);
        }
        tap_key(&test, 1);
        assert_string_equal(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'. 123456789b");
        assert_int_equal(test.value, 1);
    }
}

static void a_finger_types_the_key_on_which_it_lifts(void **state) {
    desk test = {0};
    open_form(&test, 16, NULL);
    fly_area a = key_area(&test, 0), c = key_area(&test, 2);
    desk_touch(&test, a.x + 2, a.y + 2);
    desk_touch(&test, c.x + 2, c.y + 2);
    desk_lift(&test);
    desk_tap(&test, a.x + 2, desk_control(&test, 0).y + 2); // on the text
    desk_touch(&test, a.x + 2, a.y + 2);
    desk_touch(&test, 0, 0);
    desk_lift(&test);
    assert_string_equal(text, "C");
}

static void the_focus_leaves_for_other_controls(void **state) {
    desk test = {.flag = true};
    open_form(&test, 16, "0123456789");
    press_all(&test, "ddas");
    assert_int_equal(test.presses[1], 2);
    assert_null(flyi_ui_field.focused(&test.ui));
    press_all(&test, "uua");
    assert_int_equal(strlen(text), 1);
    assert_int_equal(test.value, 0);
}

static void a_real_keyboard_types_only_the_alphabet(void **state) {
    desk test = {0};
    open_form(&test, 6, "ZOÉ!");
    type_all(&test, u"zq?OÉé!\b!!");
    assert_string_equal(text, "ZOÉ!");
    type_all(&test, u"\n");
    assert_int_equal(test.value, 1);
}

static void odd_arguments_are_safe(void **state) {
    static const char *const alphabets[] = {"",    "\n",       "\n\nA",
                                            "A\n", "\xE3\x81", "ABCDEFGHIJKL\nm"};
    for (size_t i = 0; i < FLY_COUNT(alphabets); i++) {
        desk test = {0};
        open_form(&test, sizeof text, alphabets[i]);
        memset(text, 'x', sizeof text); // with no end
        for (uint32_t turn = 0, seed = 1; turn < 300; turn++) {
            seed = seed * 1664525 + 1013904223;
            desk_press(&test, (fly_buttons)(1 << (seed >> 16) % 6));
        }
        assert_true(strlen(text) < sizeof text);
        assert_int_equal(test.ui.refused, 0);
    }
    desk test = {0};
    open_form(&test, 0, NULL);
    assert_int_equal(test.ui.refused, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buttons_reach_both_cases_digits_delete_and_done),
        cmocka_unit_test(b_deletes_and_then_goes_back),
        cmocka_unit_test(every_key_is_on_the_screen_and_can_be_tapped),
        cmocka_unit_test(a_finger_types_the_key_on_which_it_lifts),
        cmocka_unit_test(the_focus_leaves_for_other_controls),
        cmocka_unit_test(a_real_keyboard_types_only_the_alphabet),
        cmocka_unit_test(odd_arguments_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
