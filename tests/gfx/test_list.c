// What fits in the display list, and the advice when a frame does not.
#include <flywheel/shapes.h>
#include <flywheel/text.h>

#include "art.h"

static unsigned advice, warnings;

static void note_advice(void *user, fly_log_level level, const char *line) {
    const char *value = strstr(line, " to ");
    advice = value ? strtoul(value + 4, NULL, 10) : 0;
    warnings++;
}

static void open_list(fly_renderer_desc desc) {
    desc.display = (fly_display){.width = 16, .height = 16};
    desc.logger.write = note_advice;
    glass_close(&screen);
    glass_open(&screen, desc, false);
    advice = warnings = 0;
}

static void add_fills(fly_canvas *canvas, const void *count) {
    for (int i = 0; i < *(const int *)count; i++) {
        fly_fill_rect(canvas, fly_xywh(1, 1, 2, 2), RED);
    }
}

// Shows so many fills in the world, in a bitmap, and in the top layer.
static bool fills_fit(const int counts[3]) {
    static uint16_t pixels[16];
    const uint32_t dropped = fly_renderer_get_stats(screen.renderer)->dropped_commands;
    fly_canvas *canvas = next_frame();
    add_fills(canvas, &counts[0]);
    fly_paint_bitmap(canvas, &(fly_bitmap){pixels, 4, 4, .depth = 16}, add_fills, &counts[1]);
    fly_canvas_begin_top(canvas);
    add_fills(canvas, &counts[2]);
    return show()->dropped_commands == dropped;
}

static void the_advised_size_is_enough_and_hardly_more(void **state) {
    fly_random_seed(&dice, 1);
    for (int round = 0; round < 300; round++) {
        fly_renderer_desc desc = {.draw_list_bytes = roll(100, 900)};
        desc.top_layer_bytes = one_in(2) ? 0 : roll(1, 100);
        desc.extra_top_bytes = one_in(2) ? 0 : 448;
        int counts[] = {roll(0, 90), 0, roll(0, 60)};
        counts[1] = one_in(4) ? roll(0, 60) : 0;
        open_list(desc);
        const bool fitted = fills_fit(counts);
        assert_int_equal(warnings == 0, fitted);
        if (fitted) {
            continue;
        }
        const bool exact = warnings == 1;
        desc.draw_list_bytes = advice;
        open_list(desc);
        assert_true(fills_fit(counts));
        desc.draw_list_bytes -= 64;
        if (exact && desc.draw_list_bytes > 100) {
            open_list(desc);
            assert_false(fills_fit(counts));
        }
    }
}

static void a_scene_that_keeps_growing_brings_few_warnings(void **state) {
    open_list((fly_renderer_desc){.draw_list_bytes = 1024});
    for (int count = 0; count < 400; count++) {
        fills_fit((int[]){count, 0, 0});
    }
    assert_in_range(warnings, 2, 16);
    open_list((fly_renderer_desc){.draw_list_bytes = advice});
    assert_true(fills_fit((int[]){399, 0, 0}));
}

static void a_frame_too_large_for_any_list_is_told_so_once(void **state) {
    open_list((fly_renderer_desc){0});
    assert_false(fills_fit((int[]){12000, 0, 0}));
    assert_false(fills_fit((int[]){13000, 0, 0}));
    assert_int_equal(warnings, 1);
    assert_int_equal(advice, 0);
}

// Release 1's sizes on a board, which no call may pass on any processor.
static void a_call_counts_for_no_more_than_it_ever_did_on_a_board(void **state) {
    start_pack();
    const tile_source tile = {.picture = motley(8, 8, 9, 500)};
    const fly_asset map = add_map((map_sketch){1, 1, 8, 8, 1, 1, &tile, &(fly_tile){1}});
    const fly_asset image = add_image(motley(9, 9, 5, 0), 1, 0, 0);
    open_screen(64, 16, finish_pack());
    const fly_vec2 at = fly_xy(2, 2);
    const fly_image_style tinted = {.tint = RED};
    fly_fill_rect(next_frame(), fly_xywh(1, 1, 2, 2), RED);
    assert_int_equal(show()->list_bytes, 24);
    fly_draw_image(next_frame(), image, at, NULL);
    assert_int_equal(show()->list_bytes, 32);
    fly_draw_image(next_frame(), image, at, &tinted);
    assert_in_range(show()->list_bytes, 1, 44);
    fly_draw_image_transformed(next_frame(), image, at, 999, fly_xy(2, 2), &tinted);
    assert_in_range(show()->list_bytes, 1, 72);
    fly_draw_map(next_frame(), map, NULL);
    assert_int_equal(show()->list_bytes, 120);
    fly_fill_circle(next_frame(), at, FLY_FIX(5), RED);
    assert_in_range(show()->list_bytes, 1, 52);
    fly_draw_text(next_frame(), at, NULL, "Hello");
    assert_in_range(show()->list_bytes, 1, 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_advised_size_is_enough_and_hardly_more),
        cmocka_unit_test(a_call_counts_for_no_more_than_it_ever_did_on_a_board),
        cmocka_unit_test(a_scene_that_keeps_growing_brings_few_warnings),
        cmocka_unit_test(a_frame_too_large_for_any_list_is_told_so_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
