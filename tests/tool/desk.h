// An empty folder in which a test writes files and runs the tool, as a user would.
#ifndef TESTS_TOOL_DESK_H
#define TESTS_TOOL_DESK_H

#include <flywheel/assets.h>

#include "picture/picture.h"
#include "support/test.h"

int open_desk(void **state);
int close_desk(void **state);
#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, open_desk, close_desk)

// These make any folders that the path needs.
void put_bytes(const char *path, const void *bytes, size_t size);
void put_text(const char *path, const char *format, ...) FLY_PRINTF(2, 3);
// JSON is easier to read here with single quotes, which this doubles.
void put_json(const char *path, const char *format, ...) FLY_PRINTF(2, 3);
void put_png(const char *path, int width, int height, rgba (*pixel)(int x, int y));

// A picture in which no two pixels within 32 of each other are alike, even at RGB565.
rgba patterned(int x, int y);

// What these give lasts until the test ends.
source get_file(const char *path);
picture get_png(const char *path);
char *text_of_format(const char *format, ...) FLY_PRINTF(1, 2);

// Runs the tool, and returns its exit status.
#define flywheel(...) run_tool((const char *const[]){__VA_ARGS__, NULL})
int run_tool(const char *const *words);

// What the last run wrote to standard output and to standard error.
const char *printed(void);
const char *reported(void);

// Packs or renders a file, which must succeed. The background is black.
const fly_pack *packed(const char *path);
#define rendered(...)                                                                              \
    render_file((const char *const[]){"render", "-o", "out.png", __VA_ARGS__, NULL})
picture render_file(const char *const *words);

#define assert_holds(text, words)                                                                  \
    do {                                                                                           \
        if (!strstr(text, words)) {                                                                \
            fail_msg("no \"%s\" in:\n%s", words, text);                                            \
        }                                                                                          \
    } while (0)

// Packing must fail, write nothing, and say `words`.
void assert_refused(const char *path, const char *words);

void assert_same_pack(const fly_pack *a, const fly_pack *b);

// `expected` has '0' plus the kind for each cell, and a space between rows.
void assert_cell_kinds(const fly_pack *pack, fly_asset map, const char *expected);

// Compares a pixel at RGB565.
void assert_pixel(picture shown, int x, int y, rgba expected);

// A tile set of tiles.png: whole, and left open for what describes its tiles.
#define TILES TILES_AND "</tileset>"
#define TILES_AND "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='tiles.png'/>"

// Writes map.tmx, with cells of 4×4 pixels, and tiles.png, which is `patterned` and 4 tiles by 2.
void put_map(int columns, int rows, const char *attributes, const char *body);

// Packs map.tmx, and gives the map's id.
fly_asset packed_map(const fly_pack **pack);

#endif
