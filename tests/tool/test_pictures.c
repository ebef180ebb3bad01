#include "desk.h"

#include <flywheel/renderer.h>

#include <jpeglib.h>
#include <zlib.h>

static const rgba black = {0, 0, 0, 255};

static void add_big_endian(buffer *to, uint32_t value) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        buffer_add8(to, value >> shift);
    }
}

static void add_chunk(buffer *to, const char *name, const void *bytes, size_t size) {
    add_big_endian(to, (uint32_t)size);
    size_t start = to->size;
    buffer_add(to, name, 4);
    buffer_add(to, bytes, size);
    add_big_endian(to, (uint32_t)crc32(0, to->bytes + start, (uInt)size + 4));
}

// A PNG of one row, with up to two more chunks.
typedef struct raw_png {
    uint32_t width;
    uint8_t depth, type;
    uint8_t row[16];
    struct {
        const char *name, *bytes;
        size_t size;
    } chunks[2];
} raw_png;

static void put_raw_png(const raw_png *png) {
    static const int channels[] = {1, 0, 3, 1, 2, 0, 4};
    buffer file = {0};
    buffer header = {0};
    buffer_add(&file, "\x89PNG\r\n\x1A\n", 8);
    add_big_endian(&header, png->width);
    add_big_endian(&header, 1);
    buffer_add(&header, (uint8_t[]){png->depth, png->type, 0, 0, 0}, 5);
    add_chunk(&file, "IHDR", header.bytes, header.size);
    for (int i = 0; i < 2 && png->chunks[i].name; i++) {
        add_chunk(&file, png->chunks[i].name, png->chunks[i].bytes, png->chunks[i].size);
    }
    uint8_t row[17] = {0};
    uint8_t squeezed[64];
    uLongf size = sizeof squeezed;
    memcpy(row + 1, png->row, sizeof png->row);
    compress(squeezed, &size, row, 1 + (2 * png->depth * channels[png->type] + 7) / 8);
    add_chunk(&file, "IDAT", squeezed, size);
    add_chunk(&file, "IEND", "", 0);
    put_bytes("a.png", file.bytes, file.size);
    buffer_free(&file);
    buffer_free(&header);
}

#define PALETTE                                                                                    \
    { "PLTE", "\x10\x20\x30\x40\x50\x60", 6 }

static void every_colour_type_and_depth_is_read_without_gamma(void **state) {
    static const struct {
        raw_png png;
        rgba pixels[2];
    } cases[] = {
        {{2, 1, 0, {0x40}, {{0}}}, {{0, 0, 0, 255}, {255, 255, 255, 255}}},
        {{2, 2, 0, {0x60}, {{"tRNS", "\0\1", 2}}}, {{85, 85, 85, 0}, {170, 170, 170, 255}}},
        {{2, 8, 0, {9, 128}, {{"gAMA", "\0\1\x86\xA0", 4}}},
         {{9, 9, 9, 255}, {128, 128, 128, 255}}},
        {{2, 16, 0, {7, 1, 7, 2}, {{"tRNS", "\7\2", 2}}}, {{7, 7, 7, 255}, {7, 7, 7, 0}}},
        {{2, 8, 2, {1, 2, 3, 4, 5, 6}, {{"tRNS", "\0\4\0\5\0\6", 6}}},
         {{1, 2, 3, 255}, {4, 5, 6, 0}}},
        {{2, 4, 3, {0x10}, {PALETTE, {"tRNS", "\x80", 1}}}, {{64, 80, 96, 255}, {16, 32, 48, 128}}},
        {{2, 8, 4, {1, 2, 3, 4}, {{0}}}, {{1, 1, 1, 2}, {3, 3, 3, 4}}},
        {{2, 16, 6, {1, 0, 2, 0, 3, 0, 4, 0, 5, 9, 6, 9, 7, 9, 8, 9}, {{0}}},
         {{1, 2, 3, 4}, {5, 6, 7, 8}}},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_raw_png(&cases[i].png);
        assert_memory_equal(get_png("a.png").pixels, cases[i].pixels, sizeof cases[i].pixels);
    }
}

static void pngs_that_would_be_misread_are_refused_or_warned_of(void **state) {
    put_raw_png(&(raw_png){2, 8, 3, {0, 2}, {PALETTE}});
    assert_refused("a.png", "pixel (1, 0) has colour 2");
    put_raw_png(&(raw_png){2000000000, 8, 6, {0}, {{0}}});
    assert_refused("a.png", "the limit is 16383");
    put_raw_png(&(raw_png){2, 8, 0, {0}, {{"acTL", "\0\0\0\2\0\0\0\0", 8}}});
    packed("a.png");
    assert_holds(reported(), "animated PNG");
}

static void put_jpeg(const char *path) {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = 1;
    jpeg.image_height = 20;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    for (JSAMPROW row = (JSAMPLE[]){204, 102, 52}; jpeg.next_scanline < jpeg.image_height;) {
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    put_bytes(path, bytes, size);
    free(bytes);
}

static void a_jpeg_is_read_whatever_its_extension(void **state) {
    put_jpeg("photo.png");
    picture shown = rendered("photo.png");
    assert_int_equal(shown.height, 20);
    assert_pixel(shown, 0, 19, (rgba){204, 102, 52, 255});
}

static void a_picture_cut_short_anywhere_is_refused(void **state) {
    put_png("whole.png", 5, 5, patterned);
    put_jpeg("whole.jpg");
    for (int jpeg = 0; jpeg < 2; jpeg++) {
        source whole = get_file(jpeg ? "whole.jpg" : "whole.png");
        for (size_t size = 0; size < whole.size - 2; size += 1 + 4 * jpeg) {
            put_bytes("cut.png", whole.bytes, size);
            assert_refused("cut.png", "cut.png: error: at byte ");
        }
    }
}

static void a_picture_larger_than_one_part_renders_whole(void **state) {
    put_png("a.png", 1030, 131, patterned);
    picture shown = rendered("a.png");
    assert_int_equal(shown.width * shown.height, 1030 * 131);
    for (int i = 0; i < 1030 * 131; i++) {
        assert_pixel(shown, i % 1030, i / 1030, patterned(i % 1030, i / 1030));
    }
}

static void a_grid_is_cut_row_by_row_with_margin_and_spacing(void **state) {
    put_png("a.png", 17, 10, patterned);
    put_text("assets.ini", "grid = 4x3\nmargin = 1\nspacing = 2\nframes = 5\npivot = 1,-2");
    fly_image_info image = fly_image_get(packed("a.png"), 1);
    assert_string_equal(reported(), "");
    assert_memory_equal(&image, (&(fly_image_info){4, 3, 5, 1, -2}), sizeof image);
    assert_pixel(rendered("a.png", "--frame", "4"), 3, 2, patterned(1 + 6 + 3, 1 + 5 + 2));
    put_text("assets.ini", "grid = 5");
    packed("a.png");
    assert_holds(reported(), "the rest is ignored");
}

static void animations_play_in_their_direction_and_stop_when_told(void **state) {
    static const char *const cases[][2] = {
        {"a", "012340123"},         {"a/back", "321321321"},   {"a/sway", "123212321"},
        {"a/die", "234444444"},     {"a/flinch", "210122222"}, {"a/still", "444444444"},
        {"a/still_6", "000000000"},
    };
    put_png("a.png", 5, 1, patterned);
    put_text("assets.ini", "grid = 1\nframe_ms = 10\nanimations = back 3-1, sway 1-3 ping_pong, "
                           "die 2-4 once, flinch 2-0 once ping_pong, still 4 ping_pong, still 0");
    const fly_pack *pack = packed("a.png");
    assert_holds(reported(), "packed as \"a/still_6\"");
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        fly_asset animation = fly_asset_find(pack, FLY_ASSET_ANIMATION, cases[i][0]);
        assert_int_equal(fly_animation_get(pack, animation).image, 1);
        for (uint32_t ms = 0; ms < 90; ms++) {
            assert_int_equal(fly_animation_frame(pack, animation, ms), cases[i][1][ms / 10] - '0');
        }
    }
    fly_asset die = fly_asset_find(pack, FLY_ASSET_ANIMATION, "a/die");
    assert_false(fly_animation_finished(pack, die, 29));
    assert_true(fly_animation_finished(pack, die, 30));
    assert_false(fly_animation_finished(pack, 2, UINT32_MAX));
}

// Four frames of 7×6: a blob off centre, the same blob elsewhere, the first again, and nothing.
static rgba blobs(int x, int y) {
    int u = x % 7 - (x / 7 == 1 ? 4 : 1);
    int v = y - (x / 7 == 1 ? 0 : 3);
    return x < 21 && u >= 0 && u < 3 && v >= 0 && v < 2 ? patterned(u, v) : (rgba){0};
}

static void trimming_and_merging_change_no_pixel_and_no_origin(void **state) {
    put_png("a.png", 28, 6, blobs);
    put_text("assets.ini", "grid = 7x6\npivot = 2,5");
    fly_renderer_desc desc = {.width = 24, .height = 24, .pack = packed("a.png")};
    static uint64_t memory[4096];
    fly_renderer *screen;
    assert_int_equal(fly_renderer_init(&screen, &desc, memory, sizeof memory), FLY_OK);
    for (int i = 0; i < 16; i++) {
        fly_image_style style = {.frame = i / 4, .flip_x = i & 1, .flip_y = i & 2};
        uint16_t pixels[24][24];
        fly_draw_image(fly_renderer_begin(screen, 0), 1, fly_xy(12, 12), &style);
        assert_int_equal(fly_renderer_end(screen), FLY_OK);
        assert_int_equal(fly_renderer_read(screen, (fly_area){0, 0, 24, 24}, pixels[0]), FLY_OK);
        for (int at = 0; at < 24 * 24; at++) {
            int x = 2 + (style.flip_x ? 11 - at % 24 : at % 24 - 12);
            int y = 5 + (style.flip_y ? 11 - at / 24 : at / 24 - 12);
            rgba color = x >= 0 && x < 7 && y >= 0 && y < 6 ? blobs(7 * style.frame + x, y) : black;
            assert_int_equal(pixels[at / 24][at % 24],
                             fly_rgb565(FLY_RGB(color.r, color.g, color.b)));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(every_colour_type_and_depth_is_read_without_gamma),
        DESK_TEST(pngs_that_would_be_misread_are_refused_or_warned_of),
        DESK_TEST(a_jpeg_is_read_whatever_its_extension),
        DESK_TEST(a_picture_cut_short_anywhere_is_refused),
        DESK_TEST(a_picture_larger_than_one_part_renders_whole),
        DESK_TEST(a_grid_is_cut_row_by_row_with_margin_and_spacing),
        DESK_TEST(animations_play_in_their_direction_and_stop_when_told),
        DESK_TEST(trimming_and_merging_change_no_pixel_and_no_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
