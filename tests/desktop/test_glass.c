// The simulated panel of --board, held to what a fly_display promises.
#include "support/test.h"

#include "desktop/glass.h"
#include "drivers/panel.h"
#include "drivers/presets/names.h"
#include "virtual/timeline.h"

static void hear(void *glass, const flyi_traffic *traffic) {
    flyi_glass_hear(glass, traffic);
}

static uint64_t now_us(void *user) {
    return 0;
}

// Pure colours, which every depth keeps, in stripes that have no symmetry.
static unsigned channels_at(int32_t x, int32_t y) {
    return (unsigned)(x * x / 5 + y * y / 3 + x) % 8;
}

static void send_stripes(const fly_display *display) {
    for (int32_t y = 0; y < display->height; y++) {
        _Alignas(4) uint8_t row[2 * 480] = {0};
        size_t bit = 0;
        for (int32_t x = 0; x < display->width; x++) {
            for (unsigned channel = 0; channel < 3; channel++) {
                int bits = display->format == FLY_RGB444 ? 4 : channel == 1 ? 6 : 5;
                for (; bits--; bit++) {
                    row[bit / 8] |= (uint8_t)((channels_at(x, y) >> channel & 1) << (7 - bit % 8));
                }
            }
        }
        fly_strip strip = {{0, 0, display->width, display->height}, y, 1, row, bit / 8};
        assert_int_equal(display->write(display->user, &strip), FLY_OK);
    }
}

enum { START = 16, LENGTH = 100, OFFSET = 37 };

static int32_t scrolled(int32_t place, bool scrolls) {
    bool moves = scrolls && place >= START && place < START + LENGTH;
    return moves ? START + (place - START + OFFSET) % LENGTH : place;
}

static void check_stripes(const flyi_screen *screen, const fly_display *display) {
    for (int32_t y = 0; y < screen->height; y++) {
        for (int32_t x = 0; x < screen->width; x++) {
            unsigned on = channels_at(scrolled(x, display->scroll && display->scrolls_sideways),
                                      scrolled(y, display->scroll && !display->scrolls_sideways));
            assert_int_equal(screen->pixels[y * screen->width + x],
                             (on & 1 ? 0xFF0000 : 0) | (on & 2 ? 0xFF00 : 0) | (on & 4 ? 0xFF : 0));
        }
    }
}

static void check_board(const fly_board *board) {
    flyi_glass glass;
    flyi_circuit circuit;
    flyi_glass_open(&glass, &board->panel);
    flyi_circuit_init(&circuit, &(flyi_circuit_desc){board, 1, 11, &glass, now_us, hear});
    static uint64_t memory[512];
    fly_panel *panel;
    assert_int_equal(
        fly_panel_init(&panel, &board->panel, &circuit.hardware, memory, sizeof memory), FLY_OK);
    fly_display display = fly_panel_display(panel);
    send_stripes(&display);
    if (display.scroll) {
        assert_int_equal(display.scroll(display.user, START, LENGTH, OFFSET), FLY_OK);
    }
    flyi_screen screen;
    flyi_screen_open(&screen, display.width, display.height);
    flyi_glass_show(&glass, panel, &screen);
    check_stripes(&screen, &display);
    flyi_screen_close(&screen);
    flyi_glass_close(&glass);
}

static void it_shows_what_was_sent_in_every_rotation_and_depth_and_scrolls(void **state) {
    fly_board twelve_bit = fly_board_t_display;
    twelve_bit.panel.twelve_bit = true;
    const fly_board *boards[] = {&fly_board_cyd_ili9341,   &fly_board_t_display,
                                 &fly_board_picosystem,    &fly_board_picocalc,
                                 &fly_board_m5stack_basic, &twelve_bit};
    for (size_t i = 0; i < 4 * FLY_COUNT(boards); i++) {
        fly_board board = *boards[i / 4];
        board.panel.rotation = i % 4;
        check_board(&board);
    }
}

static void every_preset_has_a_chip(void **state) {
    for (size_t i = 0; flyi_board_name(i); i++) {
        flyi_preset preset;
        assert_true(flyi_find_preset(flyi_board_name(i), &preset));
    }
}

// At 40 MHz, 5,000 bytes take 1,000 µs, and the ESP32's driver 32 more.
static flyi_frame_time send_strips(flyi_timeline *line, int count, uint64_t paint_ns) {
    for (int i = 0; i < count; i++) {
        flyi_timeline_work(line, paint_ns);
        flyi_timeline_hear(line, FLYI_TRAFFIC_WRITE, 5000);
    }
    flyi_timeline_hear(line, FLYI_TRAFFIC_WAIT, 0);
    return flyi_timeline_end_frame(line);
}

static void painting_hides_behind_the_wire_or_the_wire_behind_it(void **state) {
    flyi_preset preset;
    assert_true(flyi_find_preset("cyd_ili9341", &preset));
    flyi_timeline line = flyi_timeline_for(&preset, 60);
    flyi_frame_time frame = send_strips(&line, 10, 400000);
    assert_int_equal(frame.wire_us, 10320);
    assert_int_equal(frame.total_us, 400 + 10320);
    assert_false(frame.late);
    frame = send_strips(&line, 10, 2000000);
    assert_int_equal(frame.total_us, 10 * 2032 + 1000);
    assert_true(frame.late);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_shows_what_was_sent_in_every_rotation_and_depth_and_scrolls),
        cmocka_unit_test(every_preset_has_a_chip),
        cmocka_unit_test(painting_hides_behind_the_wire_or_the_wire_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
