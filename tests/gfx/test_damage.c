// What is sent, and what is not.
#include <flywheel/shapes.h>

#include "art.h"
#include "gfx/damage/debug.h"

#define SIDE 64
#define CELLS 64
#define CELL_BYTES 128

// Shows a frame, checks it, and gives the number of cells that it found changed.
static uint32_t changed_cells(void) {
    uint32_t count = show()->dirty_cells;
    assert_display_is_current();
    return count;
}

static uint32_t show_square(int x, int y, int width) {
    fly_fill_rect(next_frame(), fly_xywh(x, y, width, 4), RED);
    return changed_cells();
}

static void open_blank(const fly_pack *pack) {
    open_screen(SIDE, SIDE, pack);
    show();
}

static void an_idle_screen_heals_one_cell_a_frame(void **state) {
    open_blank(NULL);
    memset(screen.pixels, 0xEE, sizeof(uint16_t) * SIDE * SIDE);
    for (int frame = 0; frame < CELLS; frame++) {
        assert_int_not_equal(lit_area().width, 0);
        next_frame();
        assert_int_equal(show()->bytes_sent, CELL_BYTES + 11);
    }
    assert_int_equal(lit_area().width, 0);
}

static void only_the_cells_that_change_are_sent(void **state) {
    open_blank(NULL);
    assert_int_equal(show_square(10, 10, 4), 1);
    assert_int_equal(show_square(10, 10, 4), 0);
    assert_int_equal(show_square(13, 10, 4), 2);
    assert_int_equal(show_square(0, 33, 42), 8);
    assert_int_equal(show_square(0, 33, 43), 1); // a bar that grows
}

static void the_order_of_drawing_counts(void **state) {
    open_blank(NULL);
    for (int frame = 0; frame < 4; frame++) {
        fly_canvas *canvas = next_frame();
        fly_fill_rect(canvas, fly_xywh(1, 1, 4, 4), frame % 2 ? RED : BLUE);
        fly_fill_rect(canvas, fly_xywh(1, 1, 4, 4), frame % 2 ? BLUE : RED);
        assert_int_equal(changed_cells(), 1);
    }
}

static void what_moves_under_an_opaque_panel_is_not_sent(void **state) {
    open_blank(NULL);
    for (int frame = 0; frame < 4; frame++) {
        fly_canvas *canvas = next_frame();
        fly_fill_rect(canvas, fly_xywh(16 + frame, 20, 9, 9), RED);
        fly_fill_rect(canvas, fly_xywh(12, 12, 30, 30), BLUE);
        assert_int_equal(changed_cells(), frame ? 0 : 25);
    }
}

// As when a wipe has closed, and starts to open again.
static void a_fill_that_grows_to_cover_the_screen_sends_only_its_edge(void **state) {
    const int32_t heights[] = {SIDE - 8, SIDE, SIDE - 8};
    open_blank(NULL);
    for (size_t i = 0; i < FLY_COUNT(heights); i++) {
        fly_fill_rect(next_frame(), fly_xywh(0, 0, SIDE, heights[i]), BLUE);
        assert_int_equal(changed_cells(), (i ? 1 : SIDE / 8 - 1) * (SIDE / 8));
    }
}

// Two columns of cells with one between them, from the top to the bottom.
static uint32_t windows_for_two_bars(uint32_t window_cost) {
    fly_renderer_desc desc = {.display = {.width = SIDE, .height = SIDE}};
    desc.display.window_cost = window_cost;
    glass_close(&screen);
    glass_open(&screen, desc, false);
    next_frame();
    show();
    fly_canvas *canvas = next_frame();
    fly_fill_rect(canvas, fly_xywh(8, 0, 8, SIDE), RED);
    fly_fill_rect(canvas, fly_xywh(24, 0, 8, SIDE), RED);
    assert_int_equal(changed_cells(), 16);
    return fly_renderer_get_stats(screen.renderer)->windows;
}

static void windows_merge_when_that_is_cheaper(void **state) {
    assert_int_equal(windows_for_two_bars(0), 2);
    assert_int_equal(windows_for_two_bars(CELL_BYTES), 1);
    assert_int_equal(windows_for_two_bars(UINT32_MAX), 1);
}

static void flash_screen(int frames) {
    for (int frame = 0; frame < frames; frame++) {
        fly_clear(next_frame(), frame % 2 ? GREEN : BLUE);
        assert_int_equal(changed_cells(), CELLS);
    }
}

static void comparing_stops_in_a_busy_scene_and_soon_resumes(void **state) {
    int longest = 0;
    for (int busy = 2; busy < 60; busy++) {
        open_blank(NULL);
        flash_screen(busy);
        int whole = 0;
        while (show_square(10 + whole % 2, 10, 4) == CELLS) {
            whole++;
        }
        longest = fly_max(longest, whole);
    }
    assert_int_equal(longest, 2); // the cut itself, and a frame to hash again

    open_blank(NULL);
    flash_screen(40);
    show_square(10, 10, 4);
    assert_int_equal(show_square(10, 10, 4), 0); // an idle frame ends the rest at once
    assert_int_equal(show_square(11, 10, 4), 1);
}

static void everything_is_sent_when_asked_or_in_doubt(void **state) {
    open_blank(NULL);
    show_square(0, 0, 4);
    fly_renderer_invalidate(screen.renderer);
    assert_int_equal(show_square(0, 0, 4), CELLS);
    assert_int_equal(show_square(0, 0, 4), 0);
    fly_renderer_set_pack(screen.renderer, NULL);
    assert_int_equal(show_square(0, 0, 4), CELLS);
    next_frame(); // never ended
    assert_int_equal(show_square(0, 0, 4), CELLS);
    fly_renderer_set_full_redraw(screen.renderer, true);
    assert_int_equal(show_square(9, 0, 4), CELLS);
    assert_int_equal(show_square(9, 0, 4), CELLS);
    fly_renderer_set_full_redraw(screen.renderer, false);
    show_square(0, 0, 4);
    assert_int_equal(show_square(0, 0, 5), 1);
}

enum { SKY = 1, ROCK, WATER };

// From the top: three empty rows, four of flat sky, and rock. One cell of the sky is animated.
static fly_asset open_level(void) {
    static const tile_step steps[] = {{SKY, 100}, {ROCK, 100}};
    fly_tile cells[8][16];
    for (int at = 0; at < 8 * 16; at++) {
        cells[at / 16][at % 16] = at / 16 < 3 ? 0 : at / 16 < 7 ? SKY : ROCK;
    }
    cells[4][15] = WATER;
    start_pack();
    const tile_source tiles[] = {{.picture = motley(8, 8, 1, 31)},
                                 {.picture = motley(8, 8, 9, 500)},
                                 {.steps = steps, .step_count = 2}};
    fly_asset map = add_map((map_sketch){16, 8, 8, 8, 1, 3, tiles, cells[0]});
    open_blank(finish_pack());
    return map;
}

static uint32_t show_level(fly_asset map, int x, uint32_t time_ms, const fly_tile_edit *edit) {
    fly_layer_style style = {.offset = fly_xy(-x, 0), .edits = {edit, edit != NULL}};
    fly_draw_map(fly_renderer_begin(screen.renderer, time_ms), map, &style);
    return changed_cells();
}

static void a_scrolling_layer_leaves_flat_and_empty_cells_unsent(void **state) {
    fly_asset map = open_level();
    show_level(map, 0, 0, NULL);
    for (int x = 1; x < 20; x++) {
        assert_int_equal(show_level(map, x, 0, NULL), 8);
    }
    assert_int_equal(show_level(map, 19, 0, NULL), 0);
}

// A floor of stripes that run along it: its tiles are not flat, yet moving them changes nothing.
static void cells_that_are_painted_the_same_are_not_sent(void **state) {
    for (int strips = 1; strips <= 2; strips++) {
        start_pack();
        const tile_source tile = {.picture =
                                      SKETCH("rrrrrrrr", "gggggggg", "bbbbbbbb", "rrrrrrrr",
                                             "gggggggg", "bbbbbbbb", "########", "rrrrrrrr")};
        const fly_asset map = add_map((map_sketch){1, 1, 8, 8, 1, 1, &tile, &(fly_tile){1}});
        glass_close(&screen);
        glass_open(
            &screen,
            (fly_renderer_desc){.display = {.width = SIDE, .height = SIDE}, .pack = finish_pack()},
            strips == 2);
        for (int frame = 0; frame < 40; frame++) {
            fly_canvas *canvas = next_frame();
            fly_draw_map(
                canvas, map,
                &(fly_layer_style){.offset = fly_xy(frame, 0), .wrap_x = true, .wrap_y = true});
            fly_fill_rect(canvas, fly_xywh(24, 24, 8, 8), frame % 2 ? RED : BLUE);
            assert_int_equal(changed_cells(), CELLS);
            // The square, the cell after it, and the one that heals.
            assert_true(frame < 2 || fly_renderer_get_stats(screen.renderer)->bytes_sent <=
                                         3 * (CELL_BYTES + 11));
        }
    }
}

static void nothing_is_sent_from_behind_an_iris(void **state) {
    open_blank(NULL);
    for (int frame = 0; frame < 4; frame++) {
        fly_canvas *canvas = next_frame();
        fly_fill_rect(canvas, fly_xywh(0, 0, SIDE, SIDE), frame % 2 ? RED : BLUE);
        fly_draw_transition(canvas, FLY_TRANSITION_IRIS, FLY_FIX(0.9), GREEN, NULL);
        const uint32_t changed = changed_cells();
        assert_true(frame == 0 || changed == 4);
    }
}

static void whole_frames_end_one_frame_after_scrolling_does(void **state) {
    start_pack();
    const tile_source tile = {.picture = motley(8, 8, 9, 500)};
    const fly_asset map = add_map((map_sketch){1, 1, 8, 8, 1, 1, &tile, &(fly_tile){1}});
    const fly_pack *pack = finish_pack();
    for (int stop = 1; stop < 70; stop += 3) {
        open_blank(pack);
        for (int frame = 0; frame < stop + 4; frame++) {
            fly_canvas *canvas = next_frame();
            fly_draw_map(canvas, map,
                         &(fly_layer_style){.offset = fly_xy(fly_min(frame, stop), 0),
                                            .wrap_x = true,
                                            .wrap_y = true});
            fly_fill_rect(canvas, fly_xywh(frame % 8, 26, 4, 4), RED);
            assert_true(show()->dirty_cells <= 2 || frame <= stop + 1);
        }
        assert_display_is_current();
    }
}

static void an_animated_or_edited_tile_sends_its_own_cell(void **state) {
    fly_asset map = open_level();
    show_level(map, 64, 0, NULL);
    assert_int_equal(show_level(map, 64, 99, NULL), 0);
    assert_int_equal(show_level(map, 64, 100, NULL), 1);
    fly_tile_edit edit = {.column = 9, .row = 1, .tile = ROCK};
    assert_int_equal(show_level(map, 64, 100, &edit), 1);
    assert_int_equal(show_level(map, 64, 100, &edit), 0);
    edit.tile = WATER | FLY_TILE_FLIP_X; // in place, as a restored snapshot changes it
    assert_int_equal(show_level(map, 64, 100, &edit), 1);
    assert_int_equal(show_level(map, 64, 200, &edit), 2);
    edit.tile = FLY_TILE_NUMBER; // not in the map
    assert_int_equal(show_level(map, 64, 200, &edit), 1);
    assert_int_equal(screen.pixels[8 * SIDE + 8], 0);
}

static void a_changed_pixel_of_a_bitmap_sends_one_cell(void **state) {
    static uint8_t pixels[FLY_BITMAP_BYTES(40, 24, 4)];
    const fly_color palette[] = {BLUE, RED};
    const fly_bitmap bitmap = {pixels, 40, 24, 4, .palette = FLY_LIST(palette)};
    open_blank(NULL);
    for (int frame = 0; frame < 3; frame++) {
        fly_draw_bitmap(next_frame(), &bitmap, fly_xy(32, 8),
                        &(fly_image_style){.quarter_turns = 1});
        fly_bitmap_fill(&bitmap, (fly_area){20, 3, 1, 1}, frame > 0); // after it was drawn
        assert_int_equal(changed_cells(), frame == 0 ? 15 : frame == 1);
    }
}

static void the_damage_view_marks_changes_without_making_any(void **state) {
    open_blank(NULL);
    flyi_renderer_show_damage(screen.renderer, true);
    assert_int_equal(show_square(10, 10, 4), 1);
    assert_int_equal(lit_area().width, 8);
    assert_int_equal(show_square(10, 10, 4), 0);
    assert_int_equal(lit_area().width, 4);
    show_square(42, 10, 4);
    flyi_renderer_show_damage(screen.renderer, false);
    show_square(42, 10, 4);
    assert_int_equal(lit_area().width, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_screen_heals_one_cell_a_frame),
        cmocka_unit_test(only_the_cells_that_change_are_sent),
        cmocka_unit_test(the_order_of_drawing_counts),
        cmocka_unit_test(what_moves_under_an_opaque_panel_is_not_sent),
        cmocka_unit_test(a_fill_that_grows_to_cover_the_screen_sends_only_its_edge),
        cmocka_unit_test(windows_merge_when_that_is_cheaper),
        cmocka_unit_test(comparing_stops_in_a_busy_scene_and_soon_resumes),
        cmocka_unit_test(everything_is_sent_when_asked_or_in_doubt),
        cmocka_unit_test(a_scrolling_layer_leaves_flat_and_empty_cells_unsent),
        cmocka_unit_test(cells_that_are_painted_the_same_are_not_sent),
        cmocka_unit_test(nothing_is_sent_from_behind_an_iris),
        cmocka_unit_test(whole_frames_end_one_frame_after_scrolling_does),
        cmocka_unit_test(an_animated_or_edited_tile_sends_its_own_cell),
        cmocka_unit_test(a_changed_pixel_of_a_bitmap_sends_one_cell),
        cmocka_unit_test(the_damage_view_marks_changes_without_making_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
