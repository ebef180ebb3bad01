// The UI in a running game: what is drawn, the sync test, and the calibration scene.
#include "engine/rig.h"

#define ACCENT FLY_RGB(255, 195, 57)
#define CONTROL FLY_RGB(57, 44, 90)

enum { PLAY, PAUSE, CALIBRATE };

typedef struct tally {
    int32_t jumps;
    fly_vec2 tapped;
} tally;

static void play(fly_engine *fly, void *state) {
    tally *seen = fly_game_state(fly);
    fly_touch touch;
    seen->jumps += fly_held(fly, FLY_BUTTON_A);
    if (fly_touched(fly, FLY_TOUCH_TAP, &touch)) {
        seen->tapped = touch.position;
    }
    if (fly_pressed(fly, FLY_BUTTON_START | FLY_BUTTON_SELECT)) {
        fly_push_scene(fly, fly_pressed(fly, FLY_BUTTON_START) ? PAUSE : CALIBRATE);
    }
}

static void pause_menu(fly_engine *fly, void *state) {
    fly_ui *ui = fly_begin_ui(fly, state, NULL);
    fly_ui_panel(ui, &(fly_ui_box){FLY_UI_TOP_LEFT, .width = 100});
    if (fly_ui_button(ui, "Resume") || fly_ui_back(ui)) {
        fly_pop_scene(fly);
    }
    fly_ui_button(ui, "Other");
    fly_ui_progress(ui, 1, 2);
}

static const fly_scene_type scenes[] = {
    [PLAY] = {.update = play},
    [PAUSE] = {.state_size = sizeof(fly_ui),
               .see_through = true,
               .init = pause_menu,
               .update = pause_menu,
               .draw_ui = fly_draw_ui},
    [CALIBRATE] = FLY_CALIBRATION_SCENE,
};
static const fly_save_type saves[] = {FLY_CALIBRATION_SAVE};
static const fly_game game = {.scenes = FLY_LIST(scenes),
                              .saves = FLY_LIST(saves),
                              .state_size = sizeof(tally),
                              .pad_buttons = FLY_BUTTON_ANY};

static void a_menu_shows_in_its_first_frame_and_keeps_its_press_from_the_game(void **state) {
    rig self = {0};
    fly_engine *fly = rig_start(&self, &game);
    rig_press(&self, FLY_BUTTON_START);
    assert_int_equal(fly_current_scene(fly), PAUSE);
    assert_pixel(&self, 20, 26, ACCENT);
    assert_pixel(&self, 20, 51, CONTROL);
    assert_pixel(&self, 50, 70, ACCENT); // the bar is half full
    assert_pixel(&self, 62, 70, CONTROL);

    rig_hold(&self, FLY_BUTTON_A);
    rig_run(&self, 10);
    assert_int_equal(fly_current_scene(fly), PLAY);
    assert_int_equal(((const tally *)fly_read_game_state(fly))->jumps, 0);
    assert_int_equal(self.log.lines, 0);
    rig_free(&self);
}

// ---- Any calls at all ----

static int32_t any_number(fly_random *random) {
    static const int32_t odd[] = {INT32_MIN, INT32_MAX, -1, 0, 127, 255, 32767, 70000};
    int32_t pick = fly_random_range(random, 0, 40);
    return pick < (int32_t)FLY_COUNT(odd) ? odd[pick] : fly_random_range(random, 0, 9);
}

static void any_box(fly_ui *ui, fly_random *random) {
    int32_t n[7];
    for (size_t i = 0; i < FLY_COUNT(n); i++) {
        n[i] = fly_random_range(random, 0, 3) ? 0 : any_number(random);
    }
    fly_ui_box box = {(uint8_t)n[0], (uint8_t)n[1], (int16_t)n[2], (int16_t)n[3],
                      (int8_t)n[4],  (int8_t)n[5],  n[6]};
    static void (*const plain[])(fly_ui *, const fly_ui_box *) = {fly_ui_panel, fly_ui_column,
                                                                  fly_ui_row};
    int32_t kind = fly_random_range(random, 0, 4);
    if (kind < 3) {
        plain[kind](ui, &box);
    } else {
        (kind == 3 ? fly_ui_grid : fly_ui_list)(ui, any_number(random), &box);
    }
}

typedef struct jumble {
    fly_ui ui;
    int32_t value;
    bool flag;
    uint8_t unused[3];
} jumble;

static void any_widget(jumble *self, fly_random *random) {
    static const char *const texts[] = {"", "Go", "Two\nlines", "é\xFF",
                                        "Words enough to need wrapping somewhere"};
    fly_ui *ui = &self->ui;
    const char *text = texts[fly_random_range(random, 0, FLY_COUNT(texts) - 1)];
    int32_t a = any_number(random);
    int32_t b = any_number(random);
    switch (fly_random_range(random, 0, 13)) {
    case 0:
        fly_ui_label(ui, "%s", text);
        break;
    case 1:
        fly_ui_heading(ui, "%s", text);
        break;
    case 2:
        fly_ui_image(ui, (fly_asset)a, b);
        break;
    case 3:
        fly_ui_progress(ui, a, b);
        break;
    case 4:
        fly_ui_check_box(ui, a ? &self->flag : NULL, "%s", text);
        break;
    case 5:
        fly_ui_slider(ui, a ? &self->value : NULL, a, b, "%s", text);
        break;
    case 6:
        fly_ui_disable(ui, a < 2);
        break;
    case 7:
        fly_ui_close(ui);
        break;
    case 8:
    case 9:
        any_box(ui, random);
        break;
    case 10:
        fly_ui_dialogue(ui,
                        a > 2 ? NULL : &(fly_ui_speech){text, text, IMAGE_BLINK, {texts, b & 3}});
        break;
    default:
        self->value ^= fly_ui_button(ui, "%s", text);
    }
}

// The page changes twice a second, and so does the theme.
static void any_page(fly_engine *fly, void *state) {
    jumble *self = state;
    fly_random random;
    fly_random_seed(&random, fly_ticks(fly) / 30);
    fly_ui_theme theme = fly_ticks(fly) / 30 % 2 ? fly_ui_theme_mono : (fly_ui_theme){0};
    if (!fly_random_range(&random, 0, 3)) {
        theme.panel_image = theme.button_image = theme.focus_image = IMAGE_BLINK;
        theme.scale = (uint8_t)any_number(&random);
        theme.inset = (int8_t)any_number(&random);
        theme.margin = (int8_t)any_number(&random);
        theme.typing_speed = (int8_t)any_number(&random);
    }
    fly_begin_ui(fly, &self->ui, &theme);
    for (int32_t count = fly_random_range(&random, 0, 45); count; count--) {
        any_widget(self, &random);
    }
}

static void any_input(void *user, fly_engine *fly) {
    fly_random random;
    fly_random_seed(&random, fly_engine_ticks(fly));
    uint32_t bits = fly_random_bits(&random);
    fly_latch_buttons(fly_engine_latch(fly), 0, bits % 4 ? 0 : 1 << bits / 4 % 6);
    if (bits >> 8 & 3) {
        fly_latch_touch(fly_engine_latch(fly), bits >> 10 & 1, 60 + (bits >> 12 & 127),
                        60 + (bits >> 20 & 127));
    } else {
        fly_latch_lift(fly_engine_latch(fly), bits >> 10 & 1);
    }
}

static void any_calls_and_any_input_are_safe_and_pass_the_sync_test(void **state) {
    static const fly_scene_type only[] = {
        {.state_size = sizeof(jumble), .update = any_page, .draw_ui = fly_draw_ui}};
    static const fly_game jumbled = {.scenes = FLY_LIST(only), .pack = fixture_pack};
    rig self = {.port = {.before_update = any_input, .frame_rate = 15}};
    fly_engine *fly = rig_start(&self, &jumbled);
    size_t size = fly_sync_test_size(fly);
    void *twin = malloc(size);
    assert_int_equal(fly_sync_test_start(fly, twin, size), FLY_OK);
    rig_run(&self, 20000);
    assert_int_equal(fly_engine_finish(fly), FLY_OK);
    assert_true(fly_engine_ticks(fly) >= 20000);

    char stats[384];
    fly_engine_format_stats(fly, stats, sizeof stats);
    assert_null(strstr(stats, "\"refused\":0"));
    assert_logged(&self.log, "FLY_UI_BYTES");
    free(twin);
    rig_free(&self);
}

static void many_labels(fly_engine *fly, void *state) {
    fly_ui *ui = fly_begin_ui(fly, fly_scene_state(fly) ? state : fly_game_state(fly), NULL);
    for (int i = 0; i < 40; i++) {
        fly_ui_label(ui, "%d", i);
    }
}

// As when the file that describes the game has a FLY_UI_BYTES of 96.
static void a_ui_keeps_within_a_state_that_was_sized_for_a_smaller_one(void **state) {
    enum { SMALL = sizeof(fly_ui) - FLY_UI_BYTES + 96 };
    for (int in_scene = 0; in_scene < 2; in_scene++) {
        const fly_scene_type only[] = {{.state_size = in_scene ? SMALL : 0, .update = many_labels}};
        const fly_game mixed = {.scenes = FLY_LIST(only), .state_size = in_scene ? 0 : SMALL};
        rig self = {0};
        rig_start(&self, &mixed);
        rig_run(&self, 5);
        assert_logged(&self.log, "overruns its state_size");
        assert_logged(&self.log, "FLY_UI_BYTES, now 96");
        assert_int_equal(self.log.lines, 2);
        rig_free(&self);
    }
}

// ---- Calibration ----

// A screen whose axes are swapped, with one mirrored and stretched past the edge.
static void tap_askew(rig *self, int32_t x, int32_t y) {
    fly_latch *latch = fly_engine_latch(self->fly);
    fly_latch_touch(latch, 0, fly_clamp(y * 7 / 5 - 55, 0, 239), 225 - x * 9 / 10);
    rig_run(self, 5);
    fly_latch_lift(latch, 0);
    rig_run(self, 5);
}

// Finds the cross on the screen, as the player does.
static void tap_cross(rig *self, int32_t miss) {
    static uint16_t pixels[240][240];
    int32_t x = 0, y = 0, count = 0;
    fly_renderer_read(fly_engine_renderer(self->fly), (fly_area){0, 0, 240, 240}, pixels[0]);
    for (int32_t i = 0; i < 240 * 240; i++) {
        if (pixels[i / 240][i % 240] == fly_rgb565(ACCENT)) {
            x += i % 240, y += i / 240, count++;
        }
    }
    assert_true(count > 0);
    tap_askew(self, x / fly_max(count, 1) + miss, y / fly_max(count, 1));
}

static int finish_calibrating(rig *self) {
    int taps = 0;
    for (; taps < 20 && fly_current_scene(self->fly) == CALIBRATE; taps++) {
        tap_cross(self, 0);
    }
    return taps;
}

static void assert_corrected(rig *self) {
    const tally *seen = fly_read_game_state(self->fly);
    tap_askew(self, 150, 70);
    assert_near(seen->tapped.x, FLY_FIX(150), FLY_FIX(2));
    assert_near(seen->tapped.y, FLY_FIX(70), FLY_FIX(2));
}

static void calibration_mends_a_wrong_screen_and_survives_a_restart(void **state) {
    uint8_t disk[FLY_MEMORY_STORAGE_SIZE(1, 64)];
    rig self = {0};
    fly_storage_in_memory(&self.port.storage, disk, sizeof disk);
    fly_engine_show_pad(rig_start(&self, &game), true); // which must not swallow the touches
    rig_press(&self, FLY_BUTTON_SELECT);
    assert_int_equal(finish_calibrating(&self), 8); // two crosses had to move in from the edge
    assert_corrected(&self);
    rig_free(&self);

    rig again = {.port.storage = self.port.storage};
    rig_start(&again, &game);
    assert_corrected(&again);
    rig_press(&again, FLY_BUTTON_SELECT); // the old calibration does not disturb a new one
    assert_int_equal(finish_calibrating(&again), 8);
    assert_corrected(&again);
    rig_free(&again);
}

static void a_stray_touch_starts_the_calibration_again(void **state) {
    for (int stray = 4; stray < 8; stray++) {
        rig self = {0};
        rig_start(&self, &game);
        rig_press(&self, FLY_BUTTON_SELECT);
        for (int tap = 0; tap <= stray; tap++) {
            tap_cross(&self, tap == stray ? (stray == 4 ? -70 : 70) : 0);
        }
        assert_in_range(finish_calibrating(&self), 8, 10);
        assert_corrected(&self);
        rig_free(&self);
    }
}

static void calibration_gives_up_when_left_alone(void **state) {
    rig self = {0};
    fly_engine *fly = rig_start(&self, &game);
    rig_press(&self, FLY_BUTTON_SELECT);
    tap_cross(&self, 0);
    rig_run(&self, 19 * 60);
    assert_int_equal(fly_current_scene(fly), CALIBRATE);
    rig_run(&self, 2 * 60);
    assert_int_equal(fly_current_scene(fly), PLAY);
    assert_memory_equal(fly_read_save_data(fly, 0), &(fly_calibration){0}, sizeof(fly_calibration));
    rig_free(&self);
}

static void calibration_without_its_save_says_so(void **state) {
    static const fly_scene_type first[] = {FLY_CALIBRATION_SCENE, {.name = "next"}};
    static const fly_game unsaved = {.scenes = FLY_LIST(first)};
    rig self = {0};
    fly_engine *fly = rig_start(&self, &unsaved);
    rig_run(&self, 1);
    for (int tap = 0; tap < 8; tap++) {
        tap_cross(&self, 0);
    }
    assert_int_equal(fly_current_scene(fly), 1);
    assert_logged(&self.log, "FLY_CALIBRATION_SAVE");
    rig_free(&self);
}

static void ask_name(fly_engine *fly, void *state) {
    fly_ui *ui =
        fly_begin_ui(fly, state, fly_screen_size(fly).y < FLY_FIX(100) ? &fly_ui_theme_mono : NULL);
    fly_ui_panel(ui, NULL);
    fly_ui_heading(ui, "Name?");
    fly_ui_text_field(ui, fly_game_state(fly), 16, NULL);
}

static void a_text_field_fits_the_usual_display_list(void **state) {
    static const fly_scene_type form[] = {
        {.state_size = sizeof(fly_ui), .update = ask_name, .draw_ui = fly_draw_ui}};
    static const fly_point sizes[] = {{128, 64}, {128, 128}, {160, 128}, {135, 240}, {320, 240}};
    for (size_t i = 0; i < FLY_COUNT(sizes); i++) {
        fly_game game = {
            .width = sizes[i].x, .height = sizes[i].y, .state_size = 16, .scenes = FLY_LIST(form)};
        rig test = {0};
        rig_start(&test, &game);
        rig_run(&test, 2);
        for (int letters = 0; letters < 14; letters++) {
            rig_press(&test, FLY_BUTTON_A);
            rig_run(&test, 2);
        }
        assert_string_equal(fly_game_state(test.fly), "AAAAAAAAAAAAAA");
        assert_string_equal(test.log.text, "");
        rig_free(&test);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_field_fits_the_usual_display_list),
        cmocka_unit_test(a_menu_shows_in_its_first_frame_and_keeps_its_press_from_the_game),
        cmocka_unit_test(any_calls_and_any_input_are_safe_and_pass_the_sync_test),
        cmocka_unit_test(a_ui_keeps_within_a_state_that_was_sized_for_a_smaller_one),
        cmocka_unit_test(calibration_mends_a_wrong_screen_and_survives_a_restart),
        cmocka_unit_test(a_stray_touch_starts_the_calibration_again),
        cmocka_unit_test(calibration_gives_up_when_left_alone),
        cmocka_unit_test(calibration_without_its_save_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
