#include "rigs.h"

#include "drivers/presets/names.h"

static fly_area whole(const test_bench *bench) {
    return (fly_area){0, 0, bench->display.width, bench->display.height};
}

static void fill(test_bench *bench, fly_area window, int color) {
    assert_int_equal(test_bench_fill(bench, window, color), FLY_OK);
    assert_int_equal(bench->display.wait(bench->display.user), FLY_OK);
    assert_no_fault(bench);
}

// The pattern inside `window`, and black elsewhere.
static void assert_shows(const test_bench *bench, fly_area window) {
    for (int y = 0; y < bench->display.height; y++) {
        for (int x = 0; x < bench->display.width; x++) {
            bool inside = x >= window.x && x < window.x + window.width && y >= window.y &&
                          y < window.y + window.height;
            int expected = inside ? test_pattern(&bench->display, x, y) : 0;
            if (test_bench_pixel(bench, x, y) != expected) {
                fail_msg("controller %d, rotation %d: (%d, %d) is %04X, not %04X",
                         bench->board.panel.controller, bench->board.panel.rotation, x, y,
                         test_bench_pixel(bench, x, y), expected);
            }
        }
    }
}

static void origins_follow_the_rotation(void **state) {
    static const int orientations[] = {0x00, 0x60, 0xC0, 0xA0};
    static const int rigs[] = {RIG_T_DISPLAY, RIG_PICOSYSTEM};
    static const int origins[2][4][2] = {{{52, 40}, {40, 53}, {53, 40}, {40, 52}},
                                         {{0, 0}, {0, 0}, {0, 80}, {80, 0}}};
    for (int i = 0; i < 8; i++) {
        test_bench *bench = test_bench_build(rigs[i / 4]);
        bench->board.panel.rotation = i % 4;
        test_bench_start(bench);
        fill(bench, (fly_area){0, 0, 1, 1}, 0);
        assert_int_equal(bench->circuit->panel.madctl, orientations[i % 4]);
        assert_int_equal(bench->circuit->panel.first_column, origins[i / 4][i % 4][0]);
        assert_int_equal(bench->circuit->panel.first_row, origins[i / 4][i % 4][1]);
    }
}

static void every_rig_shows_every_rotation_pixel_for_pixel(void **state) {
    for (int i = 0; i < RIG_COUNT * 8; i++) {
        test_bench *bench = test_bench_build(i / 8);
        fly_panel_desc *desc = &bench->board.panel;
        desc->rotation = i % 4;
        desc->twelve_bit = i & 4;
        if (desc->twelve_bit && desc->controller != FLY_ST7789 && desc->controller != FLY_ST7735) {
            continue;
        }
        test_bench_start(bench);
        fill(bench, (fly_area){3, 8, 10, 16}, -1);
        fill(bench, (fly_area){13, 8, 14, 16}, -1);
        assert_shows(bench, (fly_area){3, 8, 24, 16});
        fill(bench, whole(bench), -1);
        assert_shows(bench, whole(bench));
    }
}

static void colours_are_right_on_every_rig_and_rotation(void **state) {
    static const int colors[] = {0x0000, 0xFFFF, 0xF800, 0x07E0, 0x001F};
    for (int i = 0; i < RIG_COUNT * 4; i++) {
        test_bench *bench = test_bench_build(i / 4);
        bench->board.panel.rotation = i % 4;
        test_bench_start(bench);
        for (int c = 0; c < (bench->display.format == FLY_MONO_PAGES ? 2 : 5); c++) {
            fill(bench, (fly_area){0, 0, 8, 8}, colors[c]);
            assert_int_equal(test_bench_pixel(bench, 7, 7), colors[c]);
            if (colors[c] == 0xF800 && i / 4 != RIG_PICOCALC) {
                assert_memory_equal(bench->circuit->panel.first_pixel, "\xF8\x00", 2);
            }
        }
        fly_pin backlight = bench->circuit->schematic.backlight;
        assert_true(!backlight || bench->circuit->duties[FLY_GPIO_NUMBER(backlight)] == 255);
    }
}

static void presets_start_in_landscape(void **state) {
    for (int rig = 0; rig <= RIG_PICOSYSTEM; rig++) {
        test_bench *bench = test_bench_build(rig);
        test_bench_start(bench);
        assert_true(bench->display.width >= bench->display.height);
        assert_true(rig != RIG_ODROID_GO || bench->circuit->panel.madctl == 0xA8);
    }
}

static void a_dead_tear_line_times_out_once(void **state) {
    test_bench *bench = test_bench_build(RIG_PICOSYSTEM);
    test_bench_start(bench);
    sim_circuit *circuit = bench->circuit;
    for (int frame = 0; frame < 20; frame++) {
        circuit->now_us += 3100;
        assert_int_equal(bench->display.begin(bench->display.user), FLY_OK);
        assert_true(sim_panel_tear(&circuit->panel, circuit->now_us));
    }
    circuit->tear_dead = true;
    uint64_t before = circuit->now_us;
    assert_int_equal(bench->display.begin(bench->display.user), FLY_ERROR_TIMEOUT);
    assert_int_equal(bench->display.begin(bench->display.user), FLY_OK);
    assert_near((int64_t)(circuit->now_us - before), 50000, 100);
    assert_int_equal(bench->log.lines, 1);
    assert_logged(&bench->log, "panel.tear: no pulse on GPIO 8");
}

static void assert_scrolled(const test_bench *bench, int start, int length, int offset) {
    const fly_display *display = &bench->display;
    for (int y = 0; y < display->height; y += display->scrolls_sideways ? 37 : 1) {
        for (int x = 0; x < display->width; x += display->scrolls_sideways ? 1 : 37) {
            int along = display->scrolls_sideways ? x : y;
            if (along >= start && along < start + length) {
                along = start + (along - start + offset) % length;
            }
            assert_int_equal(test_bench_pixel(bench, x, y), display->scrolls_sideways
                                                                ? test_pattern(display, along, y)
                                                                : test_pattern(display, x, along));
        }
    }
}

static void the_glass_scrolls_between_fixed_ends_in_every_rotation(void **state) {
    static const int rigs[] = {RIG_CYD, RIG_T_DISPLAY, RIG_ODROID_GO, RIG_PICOSYSTEM,
                               RIG_CYD_35_CAPACITIVE};
    for (size_t i = 0; i < FLY_COUNT(rigs) * 4; i++) {
        test_bench *bench = test_bench_build(rigs[i / 4]);
        bench->board.panel.rotation = i % 4;
        test_bench_start(bench);
        const fly_display *display = &bench->display;
        assert_ptr_equal(display->scrolling, &fly_hardware_scrolling);
        fill(bench, whole(bench), -1);
        int side = display->scrolls_sideways ? display->width : display->height;
        const int moves[][3] = {
            {0, side, 1}, {0, side, side - 1}, {80, side - 90, 33}, {80, side - 90, 0}};
        for (size_t m = 0; m < FLY_COUNT(moves); m++) {
            assert_int_equal(display->scroll(display->user, moves[m][0], moves[m][1], moves[m][2]),
                             FLY_OK);
            assert_scrolled(bench, moves[m][0], moves[m][1], moves[m][2]);
        }
        assert_int_equal(display->scroll(display->user, 1, side, 0), FLY_ERROR_ARGUMENT);
        assert_int_equal(display->scroll(display->user, 0, side, side), FLY_ERROR_ARGUMENT);
        assert_no_fault(bench);
    }
}

static void a_controller_that_cannot_scroll_ignores_the_setting(void **state) {
    test_bench *bench = test_bench_build(RIG_ST7735);
    bench->board.panel.scrolling = &fly_hardware_scrolling;
    test_bench_start(bench);
    assert_null(bench->display.scrolling);
}

static void every_preset_has_a_name_and_a_rig(void **state) {
    size_t count = 0;
    for (const char *name; (name = flyi_board_name(count)); count++) {
        int rig = 0;
        while (rig <= RIG_PICOSYSTEM && test_rigs[rig].board != flyi_find_board(name)) {
            rig++;
        }
        assert_in_range(rig, 0, RIG_PICOSYSTEM);
    }
    assert_int_equal(count, RIG_PICOSYSTEM); // the M5Stack Basic has two rigs
    assert_ptr_equal(flyi_find_board("t_deck"), &fly_board_t_deck);
    assert_null(flyi_find_board("t_dec"));
    assert_null(flyi_find_board(NULL));
}

static void early_commands_come_before_the_panel_wakes(void **state) {
    test_bench *bench = test_bench_build(RIG_PICOSYSTEM);
    bench->circuit->fail_in = 11; // the table's last
    assert_int_equal(test_bench_try(bench), FLY_ERROR_IO);
    assert_true(bench->circuit->panel.seen[0xE0] && !bench->circuit->panel.awake);
}

static void too_little_memory_names_the_size(void **state) {
    test_bench *bench = test_bench_build(RIG_SSD1306_I2C);
    const fly_panel_desc *desc = &bench->board.panel;
    size_t upright = fly_panel_size(desc);
    bench->board.panel.rotation = 1;
    size_t needed = fly_panel_size(desc);
    assert_int_equal(needed, upright + 1024);
    assert_int_equal(
        fly_panel_init(&bench->panel, desc, &bench->circuit->hardware, bench->memory, needed - 1),
        FLY_ERROR_MEMORY);
    char number[24];
    snprintf(number, sizeof number, "%zu", needed);
    assert_logged(&bench->log, number);
    assert_int_equal(bench->circuit->panel.bytes, 0);
}

static void a_failure_at_any_step_of_the_start_is_reported(void **state) {
    static const int rigs[] = {RIG_ODROID_GO, RIG_PICOSYSTEM, RIG_SSD1306_SPI, RIG_SSD1306_LOW};
    for (int i = 0; i < 4 * 24; i++) {
        test_bench *bench = test_bench_build(rigs[i / 24]);
        bench->circuit->fail_in = 1 + i % 24;
        assert_int_equal(test_bench_try(bench), FLY_ERROR_IO);
        assert_null(bench->panel);
        assert_int_equal(bench->log.lines, 1);
    }
}

static void sleep_keeps_the_picture_and_the_brightness(void **state) {
    for (int rig = 0; rig < RIG_COUNT; rig++) {
        test_bench *bench = test_bench_build(rig);
        test_bench_start(bench);
        fly_pin backlight = bench->circuit->schematic.backlight;
        const int *duty = &bench->circuit->duties[FLY_GPIO_NUMBER(backlight)];
        assert_int_equal(fly_panel_set_asleep(bench->panel, false), FLY_OK);
        assert_int_equal(fly_panel_set_asleep(bench->panel, true), FLY_OK);
        assert_int_equal(fly_panel_set_brightness(bench->panel, 90), FLY_OK);
        assert_int_equal(bench->display.begin(bench->display.user), FLY_OK);
        fill(bench, (fly_area){0, 8, 20, 8}, -1);
        assert_int_equal(test_bench_pixel(bench, 0, 0), -1);
        assert_int_equal(*duty, 0);
        assert_int_equal(fly_panel_set_asleep(bench->panel, false), FLY_OK);
        assert_shows(bench, (fly_area){0, 8, 20, 8});
        assert_int_equal(*duty, backlight ? 90 : 0);
        assert_true(rig < RIG_SSD1306_SPI || bench->circuit->panel.contrast == 90);
        assert_no_fault(bench);
    }
}

static void a_backlight_can_be_active_low_and_without_pwm(void **state) {
    for (int pwm = 0; pwm < 2; pwm++) {
        test_bench *bench = test_bench_build(RIG_T_DISPLAY);
        bench->board.panel.backlight_active_low = true;
        if (!pwm) {
            bench->circuit->hardware.dim_pin = NULL;
        }
        test_bench_start(bench);
        assert_int_equal(fly_panel_set_brightness(bench->panel, 5), FLY_OK);
        assert_int_equal(bench->circuit->duties[4], pwm ? 250 : 0);
        assert_int_equal(fly_panel_set_brightness(bench->panel, 0), FLY_OK);
        assert_int_equal(bench->circuit->duties[4], 255);
    }
}

#define assert_refused(rig, change, words)                                                         \
    do {                                                                                           \
        test_bench *bench = test_bench_build(rig);                                                 \
        bench->board.panel.change;                                                                 \
        assert_int_equal(test_bench_try(bench), FLY_ERROR_ARGUMENT);                               \
        assert_logged(&bench->log, words);                                                         \
    } while (0)

static void a_wrong_setting_is_named(void **state) {
    assert_refused(RIG_CYD, controller = 0, "panel.controller");
    assert_refused(RIG_CYD, rotation = 90, "panel.rotation");
    assert_refused(RIG_CYD, width = 320, "before rotation");
    assert_refused(RIG_CYD, twelve_bit = true, "panel.twelve_bit");
    assert_refused(RIG_CYD, wiring.kind = FLY_BUS_I2C, "no I2C");
    assert_refused(RIG_CYD, wiring.spi_mode = 4, "spi_mode");
    assert_refused(RIG_CYD, wiring.data_command = 0, "panel.wiring.data_command needs a pin");
    assert_refused(RIG_CYD, wiring.clock = 14, "write pin 14 as FLY_GPIO(14)");
    assert_refused(RIG_CYD, wiring.clock = FLY_GPIO(1), "cannot make that bus");
    assert_refused(RIG_CYD, reset = FLY_GPIO(99), "panel.reset: this chip cannot use GPIO 99");
    assert_refused(RIG_T_DISPLAY_S3, wiring.parallel[7] = 0, "panel.wiring.parallel");
    assert_refused(RIG_ODROID_GO, commands.count = 3, "panel.commands");
    assert_refused(RIG_PICOCALC, early_commands.count = 5, "panel.early_commands");
    assert_refused(RIG_CYD, controller = 99, "panel.controller");
    assert_refused(RIG_SSD1306_I2C, height = 60, "multiple of 8");
    assert_int_equal(fly_panel_init(NULL, NULL, NULL, NULL, 0), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_panel_set_asleep(NULL, true), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_panel_set_brightness(NULL, 1), FLY_ERROR_ARGUMENT);
}

static void an_unsound_strip_never_reaches_the_wire(void **state) {
    static const uint8_t pixels[128];
    const fly_strip strips[] = {{{-1, 0, 8, 8}, 0, 8, pixels, 128},
                                {{313, 0, 8, 8}, 0, 8, pixels, 128},
                                {{0, 236, 8, 8}, 236, 8, pixels, 128},
                                {{0, 0, 8, 8}, 4, 8, pixels, 128},
                                {{0, 0, 8, 8}, 0, 8, pixels, 127},
                                {{0, 0, 8, 8}, 0, 8, NULL, 128},
                                {{1, 1, INT32_MAX, INT32_MAX}, 1, 8, pixels, 128}};
    test_bench *bench = test_bench_build(RIG_CYD);
    test_bench_start(bench);
    long before = bench->circuit->panel.bytes;
    for (size_t i = 0; i < FLY_COUNT(strips); i++) {
        assert_int_equal(bench->display.write(bench->display.user, &strips[i]), FLY_ERROR_ARGUMENT);
    }
    assert_int_equal(bench->circuit->panel.bytes, before);
}

static void extra_commands_reach_an_oled_as_commands(void **state) {
    static const uint8_t commands[] = {0x81, 1, 0x21};
    test_bench *bench = test_bench_build(RIG_SSD1306_SPI);
    bench->board.panel.commands.items = commands;
    bench->board.panel.commands.count = sizeof commands;
    test_bench_start(bench);
    assert_int_equal(bench->circuit->panel.contrast, 0x21);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(origins_follow_the_rotation),
        cmocka_unit_test(every_rig_shows_every_rotation_pixel_for_pixel),
        cmocka_unit_test(colours_are_right_on_every_rig_and_rotation),
        cmocka_unit_test(presets_start_in_landscape),
        cmocka_unit_test(a_dead_tear_line_times_out_once),
        cmocka_unit_test(the_glass_scrolls_between_fixed_ends_in_every_rotation),
        cmocka_unit_test(a_controller_that_cannot_scroll_ignores_the_setting),
        cmocka_unit_test(every_preset_has_a_name_and_a_rig),
        cmocka_unit_test(early_commands_come_before_the_panel_wakes),
        cmocka_unit_test(too_little_memory_names_the_size),
        cmocka_unit_test(a_failure_at_any_step_of_the_start_is_reported),
        cmocka_unit_test(sleep_keeps_the_picture_and_the_brightness),
        cmocka_unit_test(a_backlight_can_be_active_low_and_without_pwm),
        cmocka_unit_test(a_wrong_setting_is_named),
        cmocka_unit_test(an_unsound_strip_never_reaches_the_wire),
        cmocka_unit_test(extra_commands_reach_an_oled_as_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
