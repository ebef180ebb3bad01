// What differs from chip to chip. It is compiled for each.
#include "running.h"

#include "drivers/panel.h"
#include "drivers/presets/names.h"
#include "virtual/chips.h"

#if CONFIG_IDF_TARGET_ESP32
static const int rigs[] = {
    RIG_T_DISPLAY,         RIG_CYD,         RIG_CYD_INVERTED, RIG_CYD_ST7789,
    RIG_M5STACK,           RIG_M5STACK_IPS, RIG_ODROID_GO,    RIG_CYD_35_RESISTIVE,
    RIG_CYD_35_CAPACITIVE, RIG_CORE2,       RIG_CORE2_V1_1,   RIG_STICKC_PLUS2};
#elif CONFIG_IDF_TARGET_ESP32S3
static const int rigs[] = {RIG_WAVESHARE, RIG_T_DISPLAY_S3, RIG_T_DISPLAY_S3_TOUCH,
                           RIG_T_DECK,    RIG_CORES3,       RIG_CARDPUTER,
                           RIG_GT911,     RIG_SH1106_I2C};
#else
static const int rigs[] = {RIG_ST7735, RIG_CYD_ROUND, RIG_SHARED_BUS, RIG_SSD1306_SPI,
                           RIG_SSD1306_I2C};
#endif

static void every_rig_shows_its_frames_and_none_allocates(void **state) {
    for (size_t i = 0; i < FLY_COUNT(rigs) * 2; i++) {
        boot(rigs[i / 2], true);
        bench->board.panel.rotation = (i + i / 4 * 2) % 4;
        game = fly_game_sized_for(&fly_main_game, &bench->board);
        port.strip_rows = i == 0 ? 160 : 0; // more than one transfer holds
        start();
        run(1);
        int allocations = fake.allocations;
        for (int frame = 0; frame < 3; frame++) {
            test_bench_touch(bench, 20, 30 + frame);
            run(1);
        }
        assert_shows_the_frame();
        assert_int_equal(fly_touched(fly, FLY_TOUCH_HELD, NULL),
                         bench->board.touch.controller != 0);
        assert_int_equal(fake.allocations, allocations);
        assert_int_equal(fake.errors, 0);
        assert_int_equal(fake.external_used, 0);
    }
}

static void the_desktops_picture_of_a_preset_is_this_ports(void **state) {
    int compared = 0;
    for (size_t i = 0; flyi_board_name(i); i++) {
        flyi_preset preset;
        assert_true(flyi_find_preset(flyi_board_name(i), &preset));
        for (size_t r = 0; r < FLY_COUNT(rigs); r++) {
            if (test_rigs[rigs[r]].board == preset.board && rigs[r] <= RIG_PICOSYSTEM) {
                boot(rigs[r], true);
                start();
                const fly_bus *bus = &fly_device_panel(device)->bus;
                assert_string_equal(preset.chip->name, FAKE_CHIP("ESP32", "ESP32-S3", "ESP32-C3"));
                assert_int_equal(flyi_link_of(&preset).hz, bus->hz);
                assert_int_equal(flyi_link_of(&preset).window_cost, bus->window_cost);
                compared++;
            }
        }
    }
    assert_true(compared > 0);
}

static void the_flash_and_the_psram_keep_their_pins(void **state) {
    for (int gpio = FAKE_CHIP(6, 26, 11); gpio <= FAKE_CHIP(17, 37, 17); gpio++) {
        bool of_psram = gpio >= FAKE_CHIP(16, 33, 99);
        if (!of_psram && gpio > FAKE_CHIP(11, 32, 17)) {
            continue;
        }
        boot(RIG_SSD1306_I2C, true);
        bench->board.panel.wiring.clock = bench->board.panel.wiring.data = FLY_GPIO(4);
        fake.has_psram = true;
        bench->board.hold_high[2] = FLY_GPIO(gpio);
        assert_int_equal(fly_esp32_run(&bench->board, &game), FLY_ERROR_ARGUMENT);
        char words[80];
        snprintf(words, sizeof words, "hold_high: on an %s, GPIO %d is the %s's", CONFIG_IDF_TARGET,
                 gpio, of_psram ? "PSRAM" : "flash");
        assert_logged(&fake.log, words);
    }
}

static void a_board_for_another_chip_is_refused_before_a_pin_moves(void **state) {
    boot(FAKE_CHIP(RIG_CYD_ROUND, RIG_CYD, RIG_CYD), true);
    assert_int_equal(fly_esp32_run(&bench->board, &game), FLY_ERROR_ARGUMENT);
    assert_logged(&fake.log,
                  FAKE_CHIP("panel.wiring.clock", "touch.wiring.data", "panel.wiring.clock"));
    assert_logged(&fake.log, "is this board for another chip?");
    assert_int_equal(fake.allocations, 0);
}

static void the_last_console_keeps_its_pins(void **state) {
    boot(rigs[0], true);
    bench->board.buttons.x.pin = FLY_GPIO(UART_NUM_0_RXD_DIRECT_GPIO_NUM);
    if (!CONFIG_IDF_TARGET_ESP32) {
        start();
        assert_logged(&fake.log, "the log goes on over USB only");
        boot(rigs[0], true);
        bench->board.buttons.a.pin = FLY_GPIO(19);
        bench->board.buttons.x.pin = FLY_GPIO(UART_NUM_0_TXD_DIRECT_GPIO_NUM);
    }
    assert_int_equal(fly_esp32_run(&bench->board, &game), FLY_ERROR_ARGUMENT);
    assert_logged(&fake.log, "buttons.x.pin: on an " CONFIG_IDF_TARGET);
    assert_logged(&fake.log, "is the console's");
}

static uint32_t clock_for(int rig, uint32_t hz) {
    boot(rig, true);
    bench->board.panel.wiring.hz = bench->circuit->schematic.max_hz = hz;
    start();
    assert_no_fault(bench);
    return bench->circuit->hz;
}

static void the_clock_is_never_above_what_was_asked_and_is_logged(void **state) {
    // On the host's own pins, which on the ESP32 are SPI3's; the S3's rig has the parallel bus.
    int direct = FAKE_CHIP(RIG_ODROID_GO, RIG_T_DISPLAY_S3, RIG_CYD_ROUND);
    static const uint32_t clocks[][2] = {{80000000, 80000000},
                                         {62500000, 40000000},
                                         {36000000, 26666666},
                                         {15000000, 13333333},
                                         {1200000, 1176470}};
    for (size_t i = 0; i < FLY_COUNT(clocks); i++) {
        assert_int_equal(clock_for(direct, clocks[i][0]), clocks[i][1]);
    }
    assert_logged(&fake.log, "at 1.17 MHz");
    assert_int_equal(clock_for(rigs[0], 80000000), 40000000); // through the GPIO matrix
    assert_logged(&fake.log, "at 40.00 MHz");
}

static void a_command_of_many_parameters_arrives_whole(void **state) {
    static uint8_t table[2 + 128] = {0x2D, 128, [129] = 77}; // the ILI9341's colour table
    boot(FAKE_CHIP(RIG_CYD, RIG_T_DISPLAY_S3, RIG_SHARED_BUS), true);
    bench->circuit->panel.glass.chip = SIM_ILI9341;
    bench->board.panel.commands.items = table;
    bench->board.panel.commands.count = sizeof table;
    start();
    assert_no_fault(bench);
    assert_int_equal(bench->circuit->panel.parameters[127], 77);
}

static void a_windows_commands_take_no_call_to_the_driver(void **state) {
    boot(rigs[0], true);
    start();
    bench->display = fly_panel_display(fly_device_panel(device));
    fake.driver_calls = 0;
    assert_int_equal(test_bench_fill(bench, (fly_area){8, 8, 24, 8}, 0xFFFF), FLY_OK);
    assert_int_equal(fake.driver_calls, 1); // for its pixels
    assert_int_equal(test_bench_fill(bench, (fly_area){8, 40, 2, 8}, 0xFFFF), FLY_OK);
    assert_int_equal(fake.driver_calls, 1); // so few go the commands' way
    assert_int_equal(test_bench_pixel(bench, 9, 47), 0xFFFF);
    assert_false(fake_spi_is_held()); // another device, such as a card, may now have the bus
    assert_in_range(bench->display.window_cost, 11, 240);
}

#if !CONFIG_IDF_TARGET_ESP32
static void an_oled_and_a_gt911_share_one_i2c_bus(void **state) {
    boot(RIG_SSD1306_LOW, true);
    bench->board.touch = (fly_board_touch){FLY_GT911, bench->board.panel.wiring};
    bench->circuit->schematic.has_gt911 = true;
    start();
    test_bench_touch(bench, 20, 20);
    run(2);
    assert_true(fly_touched(fly, FLY_TOUCH_HELD, NULL));
    assert_shows_the_frame();
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rig_shows_its_frames_and_none_allocates),
        cmocka_unit_test(the_desktops_picture_of_a_preset_is_this_ports),
        cmocka_unit_test(the_flash_and_the_psram_keep_their_pins),
        cmocka_unit_test(a_board_for_another_chip_is_refused_before_a_pin_moves),
        cmocka_unit_test(the_last_console_keeps_its_pins),
        cmocka_unit_test(the_clock_is_never_above_what_was_asked_and_is_logged),
        cmocka_unit_test(a_command_of_many_parameters_arrives_whole),
        cmocka_unit_test(a_windows_commands_take_no_call_to_the_driver),
#if !CONFIG_IDF_TARGET_ESP32
        cmocka_unit_test(an_oled_and_a_gt911_share_one_i2c_bus),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
