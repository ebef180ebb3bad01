// Stored images, and a game's own bitmaps.
#include <flywheel/shapes.h>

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

// A row of three streaks, then one of noise, and so on.
static picture hills(int width, int height) {
    picture art = motley(width, height, 3, 0);
    for (int y = 0; y < height; y += 2) {
        rgba *row = art.pixels + y * width;
        for (int x = 0; x < width; x++) {
            row[x] = x < 9 + y || x > width - 5 ? art.pixels[width + 1] : (rgba){0};
        }
    }
    return art;
}

static void a_wide_flat_picture_is_painted_from_its_streaks(void **state) {
    static const int widths[] = {47, 48, 255, 600};
    for (size_t i = 0; i < FLY_COUNT(widths); i++) {
        start_pack();
        picture art = hills(widths[i], 9);
        fly_asset image = add_image(art, 1, 0, 0);
        const fly_pack *pack = finish_pack();
        assert_int_equal(flyi_has_streaks(frames_of(pack, image)), widths[i] >= 48);
        assert_lossless(pack, image, art, false);
        assert_lossless(pack, image, art, true);
    }
}

// Palettes and streaks are followed without a test while painting.
static void an_index_or_a_streak_that_runs_over_is_refused(void **state) {
    start_pack();
    fly_asset image = add_image(hills(600, 9), 1, 0, 0);
    fly_asset bytes = add_image(motley(32, 32, 40, 0), 1, 0, 0);
    const fly_pack *pack = finish_pack();
    const flyi_frame *wide = frames_of(pack, image), *indexed = frames_of(pack, bytes);
    uint16_t *starts = (uint16_t *)flyi_pack_at(pack, wide->runs - FLYI_STREAKS);
    flyi_streak *streak = (flyi_streak *)starts + starts[0];
    uint8_t *const fields[] = {&streak->length, &streak->index,
                               (uint8_t *)flyi_pack_at(pack, indexed->pixels)};
    for (size_t i = 0; i < FLY_COUNT(fields); i++) {
        const flyi_frame *frame = i < 2 ? wide : indexed;
        assert_true(flyi_check_frame(pack, frame, 600, 32));
        *fields[i] += 40;
        assert_false(flyi_check_frame(pack, frame, 600, 32));
        *fields[i] -= 40;
    }
}

static void note_painter(void *names, const char *symbol) {
    snprintf((char *)names + strlen(names), 32, "%s ", symbol);
}

static void a_pack_names_only_the_painters_of_its_formats(void **state) {
    char names[256] = "";
    start_pack();
    add_image(motley(32, 32, 40, 0), 1, 0, 0);
    add_image(SKETCH("####.###"), 1, 0, 0);
    name_painters(finish_pack(), note_painter, names);
    assert_string_equal(names, "flyi_nibble_painter flyi_byte_painter flyi_runs_kind ");
}

static void drawing_the_wrong_kind_of_asset_names_the_right_call(void **state) {
    start_pack();
    fly_asset image = add_image(SKETCH("#"), 1, 0, 0);
    fly_draw_map(open_screen(2, 2, finish_pack()), image, NULL);
    assert_logged(&screen_log,
                  "cannot draw a map: another kind of asset has the id 1, a0: use fly_draw_image");

    start_pack();
    image = add_image(SKETCH("#"), 1, 0, 0);
    const flyi_animation_step step = {.duration_ms = 100};
    const flyi_animation walk = {.image = image,
                                 .duration_ms = 100,
                                 .step_count = 1,
                                 .steps = writer_blob(art_writer, &step, sizeof step)};
    const fly_asset animation = writer_asset(art_writer, FLY_ASSET_ANIMATION, "walk", "",
                                             writer_blob(art_writer, &walk, sizeof walk));
    fly_draw_image(open_screen(2, 2, finish_pack()), animation, fly_xy(0, 0), NULL);
    assert_logged(&screen_log, "has the id 2, walk: use fly_draw_animation");
}

static void a_floor_comes_nearer_down_the_screen(void **state) {
    const fly_floor_view eye = {fly_xy(100, 50), FLY_DEGREES(90), FLY_FIX(21), FLY_FIX(120)};
    const fly_warp_row row = fly_floor_row(10, &eye);
    // Looking down the picture, its left is to the right. Row 10.5 is 21 × 120 / 10.5 away.
    assert_int_equal(row.middle.x, FLY_FIX(100));
    assert_int_equal(row.middle.y, FLY_FIX(50 + 240));
    assert_int_equal(row.step.x, FLY_FIX(-2));
    assert_int_equal(row.step.y, 0);
    assert_int_equal(fly_floor_row(3, &eye).middle.y, FLY_FIX(50 + 720));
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
        cmocka_unit_test(a_wide_flat_picture_is_painted_from_its_streaks),
        cmocka_unit_test(an_index_or_a_streak_that_runs_over_is_refused),
        cmocka_unit_test(a_pack_names_only_the_painters_of_its_formats),
        cmocka_unit_test(drawing_the_wrong_kind_of_asset_names_the_right_call),
        cmocka_unit_test(a_floor_comes_nearer_down_the_screen),
        cmocka_unit_test(trimming_and_merging_change_no_pixel_and_no_origin),
        cmocka_unit_test(a_palette_changed_between_two_draws_shows_both_ways),
        cmocka_unit_test(a_bitmap_keeps_what_is_put_in_it_at_every_depth),
        cmocka_unit_test(a_game_can_draw_into_a_bitmap_in_mid_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
