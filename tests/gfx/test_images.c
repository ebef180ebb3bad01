// Stored images, and a game's own bitmaps.
#include "art.h"

// Draws an opaque or holed picture from the corner, and compares it with its source.
static void assert_lossless(const fly_pack *pack, fly_asset image, picture art, bool flip_x) {
    fly_canvas *canvas = open_screen(art.width + 1, art.height, pack);
    fly_clear(canvas, BLUE);
    fly_draw_image(canvas, image, fly_xy(1, 0),
                   &(fly_image_style){.from_corner = true, .flip_x = flip_x});
    show();
    for (int at = 0; at < art.width * art.height; at++) {
        const int x = at % art.width, y = at / art.width;
        assert_int_equal(screen.pixels[y * (art.width + 1) + (flip_x ? art.width - x : x + 1)],
                         art.pixels[at].a ? value_of(art.pixels[at]) : fly_rgb565(BLUE));
    }
}

static void an_image_takes_a_small_quick_format_that_loses_nothing(void **state) {
    static const struct {
        int side, colors;
        bool holed;
        int format;
    } cases[] = {
        {65, 2, false, FLYI_INDEX1},
        {65, 2, true, FLYI_INDEX2},
        {65, 4, false, FLYI_INDEX2},
        {64, 2, false, FLYI_INDEX4},
        {32, 15, true, FLYI_INDEX4},
        {32, 16, false, FLYI_INDEX4},
        {32, 16, true, FLYI_INDEX8},
        {32, 256, false, FLYI_INDEX8},
        {32, 256, true, FLYI_RGB565},
        {6, 30, false, FLYI_RGB565},
        {257, 65535, true, FLYI_RGB565},
        {257, 65536, true, FLYI_RGB565_ALPHA}, // no colour is left to mark the hole
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        start_pack();
        picture art = motley(cases[i].side, cases[i].side, cases[i].colors, 0);
        art.pixels[3].a = cases[i].holed ? 0 : 255;
        fly_asset image = add_image(art, 1, 0, 0);
        const fly_pack *pack = finish_pack();
        assert_int_equal(frames_of(pack, image)->format, cases[i].format);
        assert_lossless(pack, image, art, i % 2);
    }
}

// Runs longer than a code holds, rows with none, and a width that they cannot address.
static void wide_sprites_are_drawn_whole(void **state) {
    static const int widths[] = {61, 63, 64, 200, 509, 510, 511};
    for (size_t i = 0; i < FLY_COUNT(widths); i++) {
        start_pack();
        const int width = widths[i];
        picture art = motley(width, 5, 11, 0);
        for (int x = 0; x < width; x++) {
            art.pixels[width + x].a = 0;
            art.pixels[4 * width + x].a = x == 5 ? 0 : 255;
            art.pixels[2 * width + x].a = x == width - 1 ? 255 : 0;
            art.pixels[3 * width + x].a = x % 77 ? 255 : 0;
        }
        fly_asset image = add_image(art, 1, 0, 0);
        const fly_pack *pack = finish_pack();
        assert_int_equal(flyi_has_runs(frames_of(pack, image)), width <= 510);
        assert_lossless(pack, image, art, false);
        assert_lossless(pack, image, art, true);
    }
}

static void trimming_and_merging_change_no_pixel_and_no_origin(void **state) {
    start_pack();
    picture frames = SKETCH("rg...", "b....", ".....",  // in the corner
                            ".....", "...rg", "...b.",  // the same pixels elsewhere
                            ".....", ".....", "....."); // nothing
    fly_asset image = add_image(frames, 3, 1, 1);
    const fly_pack *pack = finish_pack();
    const flyi_frame *stored = frames_of(pack, image);
    assert_int_equal(stored[0].width * stored[0].height, 4);
    assert_int_equal(stored[0].pixels, stored[1].pixels);
    assert_int_equal(stored[2].pixels, 0);

    fly_canvas *canvas = open_screen(8, 8, pack);
    for (int frame = 0; frame < 3; frame++) {
        fly_draw_image(canvas, image, fly_xy(4, 1), &(fly_image_style){frame, .flip_x = true});
        fly_draw_image(canvas, image, fly_xy(5, 3),
                       &(fly_image_style){frame, .quarter_turns = 1, .from_corner = true});
    }
    assert_picture("...gr...", "gr..b...", ".b......", "......br", ".......g", "........",
                   ".....br.", "......g.");
}

static void a_palette_changed_between_two_draws_shows_both_ways(void **state) {
    uint8_t pixels[1] = {0};
    fly_color palette[] = {RED, GREEN};
    const fly_bitmap bitmap = {pixels, 2, 1, 1, .palette = FLY_LIST(palette)};
    fly_bitmap_fill(&bitmap, (fly_area){1, -5, INT32_MAX, INT32_MAX}, 1);
    fly_canvas *canvas = open_screen(4, 1, NULL);
    fly_draw_bitmap(canvas, &bitmap, fly_xy(0, 0), NULL);
    palette[0] = BLUE;
    fly_draw_bitmap(canvas, &bitmap, fly_xy(2, 0), NULL);
    palette[1] = FLY_WHITE;
    assert_picture("rgbg");
}

static void a_bitmap_keeps_what_is_put_in_it_at_every_depth(void **state) {
    for (int depth = 1; depth <= 16; depth *= 2) {
        fly_bitmap bitmap = {calloc(1, FLY_BITMAP_BYTES(11, 3, depth)), 11, 3, .depth = depth};
        const uint16_t most = (uint16_t)((1 << depth) - 1);
        fly_bitmap_fill(&bitmap, (fly_area){1, 1, 20, 20}, UINT16_MAX);
        fly_bitmap_fill(&bitmap, (fly_area){5, 2, 2, 1}, most - 1);
        for (int y = -1; y <= 3; y++) {
            for (int x = -1; x <= 11; x++) {
                int expected = x < 1 || x > 10 || y < 1 || y > 2 ? 0 : most;
                assert_int_equal(fly_bitmap_get(&bitmap, x, y),
                                 expected - (y == 2 && (x == 5 || x == 6)));
            }
        }
        bitmap.depth = 3;
        fly_bitmap_fill(&bitmap, (fly_area){0, 0, 99, 99}, 1);
        assert_int_equal(fly_bitmap_get(&bitmap, 2, 2), 0);
        free(bitmap.pixels);
    }
}

static void draw_marks(fly_canvas *canvas, const void *user) {
    for (int i = 0; i < *(const int *)user; i++) {
        fly_fill_rect(canvas, fly_xywh(fly_canvas_width(canvas) - 2, 1, 9, 9), RED);
    }
}

static void draw_green(fly_canvas *canvas, const void *user) {
    fly_clear(canvas, GREEN);
}

// The bitmap is wider than the strip that it is painted through.
static void a_game_can_draw_into_a_bitmap_in_mid_frame(void **state) {
    static uint16_t pixels[41 * 3];
    fly_bitmap bitmap = {pixels, 41, 3, .depth = 16};
    fly_canvas *canvas = open_screen(4, 3, NULL);
    fly_fill_rect(canvas, fly_xywh(3, 0, 1, 1), BLUE);
    assert_int_equal(fly_paint_bitmap(canvas, &bitmap, draw_green, NULL), FLY_OK);
    assert_int_equal(fly_paint_bitmap(canvas, &bitmap, draw_marks, &(int){1}), FLY_OK);
    fly_draw_bitmap(canvas, &bitmap, fly_xy(-38, 0), NULL);
    assert_picture("gggb", "grr.", "grr.");
    assert_int_equal(pixels[0], 0x07E0);

    assert_int_equal(fly_paint_bitmap(next_frame(), &bitmap, draw_marks, &(int){999}),
                     FLY_ERROR_FULL);
    assert_logged(&screen_log, "draw_list_bytes");
    bitmap.depth = 8;
    assert_int_equal(fly_paint_bitmap(canvas, &bitmap, draw_green, NULL), FLY_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_image_takes_a_small_quick_format_that_loses_nothing),
        cmocka_unit_test(wide_sprites_are_drawn_whole),
        cmocka_unit_test(trimming_and_merging_change_no_pixel_and_no_origin),
        cmocka_unit_test(a_palette_changed_between_two_draws_shows_both_ways),
        cmocka_unit_test(a_bitmap_keeps_what_is_put_in_it_at_every_depth),
        cmocka_unit_test(a_game_can_draw_into_a_bitmap_in_mid_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
