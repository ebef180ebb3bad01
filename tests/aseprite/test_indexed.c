// Palettes, and tile maps, whose pixels are easiest to write as indices.
#include "sample.h"

static void start_indexed(sample *file, int width, int height) {
    start_file(file, width, height, ASE_INDEXED);
    rgba colors[7];
    for (size_t i = 0; i < FLY_COUNT(colors); i++) {
        colors[i] = (rgba){(uint8_t)('0' + i), 0, 0, 255};
    }
    add_palette(file, 0, FLY_COUNT(colors), colors);
}

// The palette above turns each index into its digit. A transparent pixel is a dot.
static const char *digits_of(sample *file) {
    const sheet *frames = &file->document.sheet;
    size_t count = (size_t)frames->width * frames->height;
    char *text = region_alloc(&file->memory, count + 1, 1);
    for (size_t i = 0; i < count; i++) {
        text[i] = (char)(frames->pixels[i].a ? frames->pixels[i].r : '.');
    }
    return text;
}

static void the_transparent_index_is_a_colour_only_in_a_background(void **state) {
    sample *file = *state;
    for (int flags = 0; flags <= BACKGROUND; flags += BACKGROUND) {
        start_indexed(file, 4, 1);
        file->file.bytes[AT_TRANSPARENT_INDEX] = 2;
        add_layer(file, (layer_desc){.toggled_flags = flags});
        add_cel(file, (cel_desc){.width = 3}, (uint8_t[]){0, 1, 2});
        assert_loads(file);
        assert_string_equal(digits_of(file), flags ? "0122" : "01..");
    }
}

static void an_index_beyond_the_palette_is_reported(void **state) {
    sample *file = *state;
    start_indexed(file, 2, 1);
    add_layer(file, (layer_desc){0});
    add_cel(file, (cel_desc){.width = 2}, (uint8_t[]){6, 7});
    assert_warned(file, "beyond the palette");
    assert_string_equal(digits_of(file), "6.");
}

static void a_palette_changes_from_its_frame_on(void **state) {
    sample *file = *state;
    const rgba glass = {1, 2, 3, 4};
    start_file(file, 1, 1, ASE_INDEXED);
    add_palette(file, 255, 2, (rgba[]){RED, BLUE});
    add_layer(file, (layer_desc){0});
    add_cel(file, (cel_desc){0}, (uint8_t[]){255});
    add_frame(file, 100);
    add_link(file, (cel_desc){0}, 0);
    add_palette(file, 255, 1, &glass);
    assert_loads(file);
    assert_pixel(file, 0, RED);
    assert_pixel(file, 1, glass);
}

static void old_palettes_are_read_unless_there_is_a_new_one(void **state) {
    sample *file = *state;
    for (int most = 63; most <= 255; most += 192) {
        for (int has_new = 0; has_new < 2; has_new++) {
            start_file(file, 2, 1, ASE_INDEXED);
            if (has_new) {
                add_palette(file, 1, 3, (rgba[]){BLUE, BLUE, BLUE});
            }
            add_chunk(file, most == 63 ? 0x0011 : 0x0004);
            add_fields(file, "wbbbbbbbbbb", 2, 1, 1, most, 0, 0, 1, 1, 0, most, 0);
            add_layer(file, (layer_desc){0});
            add_cel(file, (cel_desc){.width = 2}, (uint8_t[]){1, 3});
            assert_loads(file);
            assert_pixel(file, 0, has_new ? BLUE : RED);
            assert_pixel(file, 1, has_new ? BLUE : GREEN);
        }
    }
}

static void start_tiles(sample *file, int width, int flags) {
    start_indexed(file, width, 2);
    add_tileset(file, flags, 2, 2, 2, (uint8_t[]){5, 5, 5, 5, 1, 2, 3, 4});
    add_layer(file, (layer_desc){.kind = ASE_TILEMAP_LAYER});
}

static void tiles_flip_diagonally_first_at_every_cell_size(void **state) {
    static const char *const expected[] = {"1234", "1324", "3412", "2413",
                                           "2143", "3142", "4321", "4231"};
    sample *file = *state;
    for (int bits = 8; bits <= 32; bits *= 2) {
        for (int flips = 0; flips < 8; flips++) {
            start_tiles(file, 2, EMBEDDED | ZERO_IS_EMPTY);
            add_tilemap(file, (cel_desc){.width = 1}, bits,
                        (uint8_t[]){(uint8_t)(1 + flips * TILE_FLIP_DIAGONAL)});
            assert_loads(file);
            assert_string_equal(digits_of(file), expected[flips]);
        }
    }
}

static void the_tile_set_says_which_cell_is_empty(void **state) {
    sample *file = *state;
    start_tiles(file, 4, EXTERNAL | EMBEDDED | ZERO_IS_EMPTY);
    add_tilemap(file, (cel_desc){.x = -1, .width = 3}, 32, (uint8_t[]){1, 0, 1});
    assert_loads(file);
    assert_string_equal(digits_of(file), "2..14..3");
    start_tiles(file, 4, EMBEDDED);
    add_tilemap(file, (cel_desc){.width = 2}, 32, (uint8_t[]){0, 0xFF});
    assert_loads(file);
    assert_string_equal(digits_of(file), "55..55..");
}

static void a_turned_tile_that_is_not_square_stays_in_its_cell(void **state) {
    sample *file = *state;
    start_indexed(file, 3, 2);
    add_tileset(file, EMBEDDED, 1, 3, 2, (uint8_t[]){1, 2, 3, 4, 5, 6});
    add_layer(file, (layer_desc){.kind = ASE_TILEMAP_LAYER});
    add_tilemap(file, (cel_desc){.width = 1}, 32, (uint8_t[]){TILE_FLIP_DIAGONAL});
    assert_loads(file);
    assert_string_equal(digits_of(file), "14.25.");
}

static void missing_tiles_are_reported(void **state) {
    sample *file = *state;
    start_tiles(file, 2, EMBEDDED);
    add_tilemap(file, (cel_desc){.width = 1}, 32, (uint8_t[]){2});
    assert_warned(file, "not in their tile set");
    start_tiles(file, 2, EXTERNAL);
    add_tilemap(file, (cel_desc){.width = 1}, 32, (uint8_t[]){1});
    assert_refused(file, "embed the tile set");
    start_tiles(file, 2, EMBEDDED);
    add_tilemap(file, (cel_desc){.width = 1}, 24, (uint8_t[]){1});
    assert_refused(file, "tiles have 24 bits");
    start_indexed(file, 2, 2);
    add_layer(file, (layer_desc){.kind = ASE_TILEMAP_LAYER});
    add_tilemap(file, (cel_desc){.width = 1}, 32, (uint8_t[]){1});
    assert_refused(file, "tile set 0 is missing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        sample_test(the_transparent_index_is_a_colour_only_in_a_background),
        sample_test(an_index_beyond_the_palette_is_reported),
        sample_test(a_palette_changes_from_its_frame_on),
        sample_test(old_palettes_are_read_unless_there_is_a_new_one),
        sample_test(tiles_flip_diagonally_first_at_every_cell_size),
        sample_test(the_tile_set_says_which_cell_is_empty),
        sample_test(a_turned_tile_that_is_not_square_stays_in_its_cell),
        sample_test(missing_tiles_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
