// Writes small Aseprite files in memory, chunk by chunk, and reads them back.
#ifndef TESTS_ASEPRITE_SAMPLE_H
#define TESTS_ASEPRITE_SAMPLE_H

#include "aseprite/document.h"
#include "support/test.h"

#define RED ((rgba){255, 0, 0, 255})
#define GREEN ((rgba){0, 255, 0, 255})
#define BLUE ((rgba){0, 0, 255, 255})
#define CLEAR ((rgba){0, 0, 0, 0})

// Places in the file's header, and its flags.
enum { AT_FLAGS = 14, AT_SPEED = 18, AT_TRANSPARENT_INDEX = 28, AT_PIXEL_WIDTH = 34 };
enum { OPACITY_VALID = 1, GROUPS_BLEND = 2 };

enum { VISIBLE = 1, BACKGROUND = 8, REFERENCE = 64 };
enum { RAW_CEL, LINKED_CEL, COMPRESSED_CEL, TILEMAP_CEL };
enum { EXTERNAL = 1, EMBEDDED = 2, ZERO_IS_EMPTY = 4 };
enum { TILE_FLIP_X = 0x80, TILE_FLIP_Y = 0x40, TILE_FLIP_DIAGONAL = 0x20 };

typedef struct sample {
    buffer file;
    size_t frame_start, chunk_start;
    ase_color_mode mode;
    region memory;
    ase_document document;
    test_log log;
} sample;

// Zero is a visible, opaque, normal image layer.
typedef struct layer_desc {
    int kind, depth, blend, fade; // `fade` is 255 less the opacity
    int toggled_flags;
} layer_desc;

// Zero is an opaque cel of one pixel at the corner.
typedef struct cel_desc {
    int layer, x, y, z_index, fade, width, height;
} cel_desc;

// A cmocka fixture whose state is an empty sample.
int sample_set_up(void **state);
int sample_tear_down(void **state);
#define sample_test(test) cmocka_unit_test_setup_teardown(test, sample_set_up, sample_tear_down)

// Starts the file afresh, and its first frame, of 100 ms.
void start_file(sample *to, int width, int height, ase_color_mode mode);
void add_frame(sample *to, int duration_ms);

// Starts a chunk. It ends where the next one starts.
void add_chunk(sample *to, int type);

// Appends a field for each letter of `sizes`: b, w or d, from an int; or s, from a string.
void add_fields(sample *to, const char *sizes, ...);

void add_layer(sample *to, layer_desc layer);
void add_cel_header(sample *to, cel_desc cel, int type);
void add_cel(sample *to, cel_desc cel, const void *pixels);
void add_link(sample *to, cel_desc cel, int frame);
void add_palette(sample *to, int first, int count, const rgba *colors);

// Tile set 0, of indexed tiles; and a row of tiles, each a byte of id and flips, `bits` wide.
void add_tileset(sample *to, int flags, int count, int width, int height, const uint8_t *pixels);
void add_tilemap(sample *to, cel_desc cel, int bits, const uint8_t *tiles);

// A normal layer with one pixel, at the top level.
void add_dot(sample *to, int layer, rgba color);

// The finished file. Reports go to the sample's log until `stop_reading`.
source start_reading(sample *from);
void stop_reading(sample *from);

// Reads and flattens the file into its document.
bool load(sample *from);

#define assert_loads(from)                                                                         \
    do {                                                                                           \
        assert_true(load(from));                                                                   \
        assert_string_equal((from)->log.text, "");                                                 \
    } while (0)

#define assert_reports(from, loads, words)                                                         \
    do {                                                                                           \
        assert_int_equal(load(from), loads);                                                       \
        assert_logged(&(from)->log, (loads) ? "sample.ase: warning: " : "sample.ase: error: ");    \
        assert_logged(&(from)->log, words);                                                        \
    } while (0)

#define assert_refused(from, words) assert_reports(from, false, words)
#define assert_warned(from, words) assert_reports(from, true, words)

static inline uint32_t hex_of(rgba color) {
    return (uint32_t)color.r << 24 | color.g << 16 | color.b << 8 | color.a;
}

// Pixels are counted through the rows of each frame in turn.
#define assert_pixel(from, index, color)                                                           \
    assert_int_equal(hex_of((from)->document.sheet.pixels[index]), hex_of(color))

#endif
