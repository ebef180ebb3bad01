// Fonts whose glyphs lie in pictures, and the kerning that they bring.
#include <flywheel/text.h>

#include "assets/font.h"
#include "font/font.h"
#include "screen.h"

#include <png.h>
#include <unistd.h>

// clang-format off
// An L and a T side by side.
static const char *const page[] = {"#...###.", "#....#..", "###..#..", "........"};

static const char as_text[] =
    "info face=\"Two words\" size=4 unicode=1 padding=0,0,0,0\n"
    "common lineHeight=5 base=4 scaleW=8 scaleH=4 pages=1 packed=0\n"
    "page id=0 file=\"tiny.png\"\n"
    "chars count=2\n"
    "char id=76   x=0 y=0 width=3 height=3 xoffset=0 yoffset=1 xadvance=4 page=0 chnl=15\n"
    "char id=84   x=4 y=0 width=3 height=3 xoffset=0 yoffset=0 xadvance=4 page=0 letter=\"\"\"\n"
    "kerning first=76 second=84 amount=-2\n";

static const char as_xml[] =
    "<?xml version=\"1.0\"?>\n<font><common lineHeight=\"5\" base=\"4\"/>\n"
    "<pages><page id=\"0\" file=\"tiny.png\"/></pages><chars count=\"2\">\n"
    "<char id=\"76\" x=\"0\" y=\"0\" width=\"3\" height=\"3\" yoffset=\"1\" xadvance=\"4\"/>\n"
    "<char id=\"84\" x=\"4\" y=\"0\" width=\"3\" height=\"3\" xadvance=\"4.0\"/></chars>\n"
    "<kernings><kerning first=\"76\" second=\"84\" amount=\"-2\"/></kernings></font>\n";

static const char as_json[] =
    "{\"pages\":[\"tiny.png\"],\"common\":{\"lineHeight\":5,\"base\":4},\"chars\":[\n"
    "{\"id\":76,\"x\":0,\"y\":0,\"width\":3,\"height\":3,\"yoffset\":1,\"xadvance\":4},\n"
    "{\"id\":84,\"x\":4,\"y\":0,\"width\":3,\"height\":3,\"xadvance\":4}],\n"
    "\"kernings\":[{\"first\":76,\"second\":84,\"amount\":-2}]}";

static const char as_divo[] =
    "<Font size=\"4\" height=\"5\">\n"
    "<Char width=\"4\" offset=\"0 1\" rect=\"0 0 3 3\" code=\"L\">"
    "<Kerning advance=\"-2\" id=\"T\"/></Char>\n"
    "<Char width=\"4\" offset=\"0 0\" rect=\"4 0 3 3\" code=\"T\"/></Font>\n";

static const uint8_t as_binary[] = {
    'B', 'M', 'F', 3,
    2, 15, 0, 0, 0,  5, 0, 4, 0, 8, 0, 4, 0, 1, 0, 0, 0, 4, 4, 4,
    3, 9, 0, 0, 0,  't', 'i', 'n', 'y', '.', 'p', 'n', 'g', 0,
    4, 40, 0, 0, 0,  76, 0, 0, 0, 0, 0, 0, 0, 3, 0, 3, 0, 0, 0, 1, 0, 4, 0, 0, 15,
                     84, 0, 0, 0, 4, 0, 0, 0, 3, 0, 3, 0, 0, 0, 0, 0, 4, 0, 0, 15,
    5, 10, 0, 0, 0,  76, 0, 0, 0, 84, 0, 0, 0, 0xFE, 0xFF};
// clang-format on

static char folder[] = "/tmp/bitmap-fonts-XXXXXX";
static pack_writer *writer;
static char *reports;

// The colours are RGBA, from the high byte.
static void save_page(uint32_t ink, uint32_t ground) {
    uint8_t pixels[8 * 4 * 4];
    for (int at = 0; at < 8 * 4 * 4; at++) {
        pixels[at] = (page[at / 32][at / 4 % 8] == '#' ? ink : ground) >> (24 - at % 4 * 8);
    }
    png_image image = {.version = PNG_IMAGE_VERSION, .width = 8, .height = 4};
    image.format = PNG_FORMAT_RGBA;
    assert_true(png_image_write_to_file(&image, "tiny.png", 0, pixels, 0, NULL));
}

static int enter_folder(void **state) {
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int leave_folder(void **state) {
    return unlink("tiny.png") || rmdir(folder);
}

// Null if the font is refused.
static const fly_pack *pack_font(const void *bytes, size_t size, const char *settings) {
    if (writer) {
        writer_destroy(writer);
    }
    free(reports);
    size_t length = 0;
    FILE *stream = open_memstream(&reports, &length);
    report_to(stream);
    writer = writer_create();
    region memory = {0};
    source file = {"tiny.fnt", region_copy(&memory, bytes, size), size};
    bool read = import_bytes(import_font, file, settings, writer);
    const fly_pack *pack = read ? writer_finish(writer, "tiny") : NULL;
    report_to(stderr);
    fclose(stream);
    region_free(&memory);
    return pack;
}

static const fly_pack *pack_with(const char *text, const char *old, const char *replacement) {
    char changed[1000];
    const char *at = strstr(text, old);
    int size = snprintf(changed, sizeof changed, "%.*s%s%s", (int)(at - text), text, replacement,
                        at + strlen(old));
    return pack_font(changed, size, NULL);
}

static void assert_reported(const char *words) {
    if (!strstr(reports, words)) {
        fail_msg("no \"%s\" in: %s", words, reports);
    }
}

static int width_of(const fly_pack *pack, const char *text) {
    assert_non_null(pack);
    return fly_measure_text(pack, &(fly_text_style){.font = 1}, text).width;
}

static void assert_is_the_tiny_font(const fly_pack *pack) {
    assert_int_equal(width_of(pack, "LTL"), 10);
    fly_draw_text(open_screen(16, 6, pack), fly_xy(0, 0), &(fly_text_style){.font = 1}, "LTL");
    assert_picture("..###....", //
                   "#..#..#..", //
                   "#..#..#..", //
                   "###...###");
}

static void every_form_gives_the_same_font(void **state) {
    save_page(0xFFFFFFFF, 0);
    const char *const texts[] = {as_text, as_xml, as_json, as_divo};
    for (size_t i = 0; i < FLY_COUNT(texts); i++) {
        assert_true(is_bitmap_font((source){"", (const uint8_t *)texts[i], strlen(texts[i])}));
        assert_is_the_tiny_font(pack_font(texts[i], strlen(texts[i]), NULL));
        assert_string_equal(reports, "");
    }
    assert_is_the_tiny_font(pack_font(as_binary, sizeof as_binary, NULL));
    assert_is_the_tiny_font(pack_with(as_text, "\ncommon ", "\r\n\r\n\tcommon\t"));
    assert_int_equal(width_of(pack_font(as_text, strlen(as_text), "kerning=no"), "LTL"), 12);
}

static void a_strip_of_glyphs_is_cut_by_its_widths(void **state) {
    save_page(0xFFFFFFFF, 0);
    const char strip[] = "{\"image\":\"tiny.png\",\"characterHeight\":3,\"characterMapping\":["
                         "{\"char\":\"L\",\"width\":3},"
                         "{\"char\":\"T\",\"width\":3,\"compactablePrecursors\":[\"L\"]}]}";
    fly_draw_text(open_screen(16, 6, pack_font(strip, strlen(strip), NULL)), fly_xy(0, 0),
                  &(fly_text_style){.font = 1}, "LTL");
    assert_picture("#..###.#..", "#...#..#..", "###.#..###");
}

static void the_ink_is_found_whatever_the_colours(void **state) {
    const uint32_t colors[][2] = {{0x000000FF, 0xFFFFFF00}, {0xC02020FF, 0},
                                  {0xFFFFFFFF, 0x000000FF}, {0x000000FF, 0xFFFFFFFF},
                                  {0xFFFFFFFF, 0xFF00FFFF}, {0xFFFF00FF, 0x00000080}};
    for (size_t i = 0; i < FLY_COUNT(colors); i++) {
        save_page(colors[i][0], colors[i][1]);
        assert_is_the_tiny_font(pack_font(as_text, strlen(as_text), NULL));
    }
    assert_reported("outline");

    uint8_t packed[sizeof as_binary];
    memcpy(packed, as_binary, sizeof packed);
    packed[19] = 0x80;
    packed[62] = packed[82] = 2; // both glyphs are in the green channel
    save_page(0x00FF0000, 0xFF00FFFF);
    assert_is_the_tiny_font(pack_font(packed, sizeof packed, NULL));
}

static void a_damaged_font_is_refused_with_its_place(void **state) {
    save_page(0xFFFFFFFF, 0);
    const char *cases[][4] = {
        {as_text, "x=4", "x=8", ":6: error: the glyph at 8,0 of 3x3 is not within"},
        {as_text, "x=4", "x=four", ":6: error: char needs x"},
        {as_text, "xadvance=4", "", ":5: error: char needs xadvance"},
        {as_text, "width=3", "width=2000", "at most 1024"},
        {as_text, "page=0", "page=1", ":5: error: the font has no page 1"},
        {as_text, "id=0", "id=256", ":3: error: a page needs"},
        {as_text, "id=76", "id=1114112", "no character's code"},
        {as_text, "tiny.png\"", "tiny.png", ":3: error: the value of file has no closing"},
        {as_text, "tiny.png", "absent.png", "absent.png"},
        {as_text, "common", "comet", "not a BMFont"},
        {as_xml, "</font>", "", "error"},
        {as_divo, "code=\"T\"", "code=\"TT\"", ":3: error: Char needs one character"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        assert_null(pack_with(cases[i][0], cases[i][1], cases[i][2]));
        assert_reported(cases[i][3]);
    }
    assert_is_the_tiny_font(pack_with(as_text, "x=4 y=0 width=3", "x=4 y=0 width=5"));
    assert_reported(":6: warning: the glyph of U+0054 runs off");
    // All that may be missing is the last block, which is the kerning.
    for (size_t size = 4; size < sizeof as_binary; size++) {
        assert_int_equal(pack_font(as_binary, size, NULL) != NULL, size == sizeof as_binary - 15);
    }
}

// Each of 300 glyphs kerns in its own way.
static void kerning_beyond_the_limit_is_dropped_with_a_warning(void **state) {
    buffer text = {0};
    buffer_format(&text, "common lineHeight=5 base=4\n");
    for (int id = 0x400; id < 0x400 + 300; id++) {
        buffer_format(&text, "char id=%d x=0 y=0 width=0 height=0 xadvance=4\n", id);
        buffer_format(&text, "kerning first=%d second=%d amount=-9\n", id, id);
    }
    const fly_pack *pack = pack_font(text.bytes, text.size, NULL);
    assert_reported("U+04FE");
    assert_int_equal(width_of(pack, "ЖЖ"), 4); // no further back than the glyph before
    assert_int_equal(width_of(pack, "ЖЯ"), 8);
    assert_int_equal(width_of(pack, "\u04FE\u04FE"), 8);
    buffer_free(&text);
}

// Any byte may change: kerning that still passes must be safe to use, which ASan watches.
static void stored_kerning_is_checked_before_it_is_trusted(void **state) {
    save_page(0xFFFFFFFF, 0);
    const fly_pack *good = pack_font(as_text, strlen(as_text), NULL);
    const flyi_font *font = flyi_pack_asset(good, 1, FLY_ASSET_FONT);
    const uint32_t start = (const uint8_t *)flyi_font_get_extras(font) - (const uint8_t *)good;
    fly_pack *pack = malloc(good->size);
    int refused = 0;
    for (uint32_t bit = 0; bit < 8 * flyi_font_extras_size(font); bit++) {
        memcpy(pack, good, good->size);
        ((uint8_t *)pack)[start + bit / 8] ^= 1 << bit % 8;
        if (flyi_check_font(pack, (const uint8_t *)font - (const uint8_t *)good)) {
            assert_true(width_of(pack, "LT L\u0301TT?L") >= 0);
        } else {
            refused++;
        }
    }
    assert_true(refused >= 8 * 7);
    free(pack);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_font),
        cmocka_unit_test(a_strip_of_glyphs_is_cut_by_its_widths),
        cmocka_unit_test(the_ink_is_found_whatever_the_colours),
        cmocka_unit_test(a_damaged_font_is_refused_with_its_place),
        cmocka_unit_test(kerning_beyond_the_limit_is_dropped_with_a_warning),
        cmocka_unit_test(stored_kerning_is_checked_before_it_is_trusted),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
