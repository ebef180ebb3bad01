// The font importer, and the check of a stored font.
#include <flywheel/text.h>

#include "assets/font.h"
#include "commands/render.h"
#include "font/font.h"
#include "picture/picture.h"
#include "screen.h"

#include <unistd.h>

// clang-format off
static const char bdf[] =
    "STARTFONT 2.1\n" "FONT tiny\n" "SIZE 4 75 75\n" "FONTBOUNDINGBOX 4 4 -1 -1\n"
    "STARTPROPERTIES 4\n" "CHARSET_REGISTRY \"ISO10646\"\n" "CHARSET_ENCODING \"1\"\n"
    "FONT_ASCENT 3\n" "FONT_DESCENT 1\n" "ENDPROPERTIES\n" "CHARS 3\n"
    "STARTCHAR L\n" "ENCODING 76\n" "DWIDTH 4 0\n" "BBX 3 3 0 0\n"
    "BITMAP\n" "80\n" "80\n" "E0\n" "ENDCHAR\n"
    "STARTCHAR j\n" "ENCODING 106\n" "DWIDTH 2 0\n" "BBX 4 4 -1 -1\n"
    "BITMAP\n" "00\n" "40\n" "40\n" "c0\n" "ENDCHAR\n"
    "STARTCHAR Omega\n" "ENCODING 937\n" "DWIDTH 3 0\n" "BBX 2 1 0 2\n"
    "BITMAP\n" "C0\n" "ENDCHAR\n"
    "ENDFONT\n";
// clang-format on

static pack_writer *writer;
static char *reports;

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
    bool read = import_bytes(import_font, (source){"tiny", bytes, size}, settings, writer);
    const fly_pack *pack = read ? writer_finish(writer, "tiny") : NULL;
    report_to(stderr);
    fclose(stream);
    return pack;
}

static const fly_pack *pack_bdf_with(const char *old, const char *replacement) {
    char text[2000];
    const char *at = strstr(bdf, old);
    int size = snprintf(text, sizeof text, "%.*s%s%s", (int)(at - bdf), bdf, replacement,
                        at + strlen(old));
    return pack_font(text, size, NULL);
}

static void assert_reported(const char *words) {
    if (!strstr(reports, words)) {
        fail_msg("no \"%s\" in: %s", words, reports);
    }
}

static void write_in(const fly_pack *pack, const char *text) {
    assert_non_null(pack);
    fly_draw_text(open_screen(24, 12, pack), fly_xy(0, 0), &(fly_text_style){.font = 1}, "%s",
                  text);
}

static void a_bdf_font_keeps_its_glyphs_and_spacing(void **state) {
    write_in(pack_bdf_with("STARTFONT", "\xEF\xBB\xBF"
                                        "COMMENT first\r\nSTARTFONT"),
             "Lj Ω?\nL");
    assert_string_equal(reports, "");
    assert_picture("#.......##.###", //
                   "#...#......#.#", //
                   "###.#......###", //
                   "...##.........", //
                   "#.............", //
                   "#.............", //
                   "###...........");
}

static void characters_are_chosen_by_name_code_text_or_file(void **state) {
    char path[] = "/tmp/characters-XXXXXX";
    int file = mkstemp(path);
    assert_int_equal(write(file, "\xEF\xBB\xBFΩL\nΩ", 9), 9);
    char from_file[64];
    snprintf(from_file, sizeof from_file, "characters_from=%s", path);
    const char *settings[] = {"characters=U+41-U+5A, U+03A9", "characters=digits \"L,Ω\"",
                              from_file};
    for (size_t i = 0; i < FLY_COUNT(settings); i++) {
        write_in(pack_font(bdf, strlen(bdf), settings[i]), "LjΩ");
        assert_picture("#...###.##", "#...#.#", "###.###");
        assert_int_equal(strstr(reports, "has no U+002C") != NULL, i == 1);
    }
    assert_int_equal(write(file, "\xC3", 1), 1);
    assert_null(pack_font(bdf, strlen(bdf), from_file));
    assert_reported("not UTF-8");
    close(file);
    unlink(path);
    const char *wrong[] = {"characters=greek",    "characters=U+50-U+41", "characters=\"L",
                           "characters=U+110000", "characters=digits",    "characters_from=absent"};
    for (size_t i = 0; i < FLY_COUNT(wrong); i++) {
        assert_null(pack_font(bdf, strlen(bdf), wrong[i]));
        assert_reported(i == 5 ? "absent" : "characters");
    }
}

static void a_damaged_bdf_font_is_refused_with_its_line(void **state) {
    const char *cases[][3] = {
        {"E0\n", "", "19: error: the bitmap lacks 1"},
        {"E0\n", "G0\n", "19: error: expected a row"},
        {"BBX 3 3", "BBX 9 3", "17: error: expected a row of 9"},
        {"BBX 3 3 0 0", "BBX 3 3 0", "15: error: BBX needs 4"},
        {"BBX 3 3", "BBX -3 3", "negative size"},
        {"BBX 3 3 0 0\n", "", "no BBX"},
        {"BITMAP\n", "", "no BITMAP"},
        {"DWIDTH 4", "DWIDTH 4x", "14: error: DWIDTH"},
        {"DWIDTH 4", "DWIDTH -4", "negative DWIDTH"},
        {"DWIDTH 4", "DWIDTH 400", "U+004C is out of range"},
        {"FONT_ASCENT 3", "FONT_ASCENT 300", "must be 1 to 255"},
        {"C0\nENDCHAR\nENDFONT\n", "C0\n", "cut short, after 2"},
        {"STARTCHAR L\n", "", "no STARTCHAR"},
        {"75 75", "75 75 3", "bits a pixel"},
        {"STARTFONT", "NOFONT", "not a readable font"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        assert_null(pack_bdf_with(cases[i][0], cases[i][1]));
        assert_reported(cases[i][2]);
    }
    assert_null(pack_font(bdf, strstr(bdf, "STARTCHAR j") - bdf, NULL));
    assert_reported("cut short, after 1");
}

static void what_bdf_fonts_in_use_get_wrong_is_accepted(void **state) {
    const char *cases[][3] = {
        {"E0\n", "E0\nFF\n", "is ignored"},
        {"ISO10646", "KOI8", "\"KOI8\" is not Unicode"},
        {"ENDFONT\n", "", "no ENDFONT"},
        {"ENCODING 937", "ENCODING -1 5", "no character code"},
        {"ENCODING 937", "ENCODING 76", "second glyph for U+004C"},
        {"CHARS 3\n", "", ""},
        {"FONT_ASCENT 3", "FONT_ASCENT 0", ""},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        write_in(pack_bdf_with(cases[i][0], cases[i][1]), "Lj");
        assert_reported(cases[i][2]);
        assert_picture("#....", "#...#", "###.#", "...##");
    }
}

static void a_bdf_font_may_have_shades_and_one_advance_for_all(void **state) {
    const char shaded[] = "STARTFONT 2.3\nSIZE 1 75 75 2\nDWIDTH 5 0\nSTARTCHAR a\nENCODING 97\n"
                          "BBX 4 1 0 0\nBITMAP\nD3\nENDCHAR\nENDFONT";
    write_in(pack_font(shaded, strlen(shaded), NULL), "aa");
    assert_picture("#+.#.#+.#");
}

typedef struct font_table {
    char tag[5];
    int count;
    uint16_t words[40];
} font_table;

// A TrueType font of 16 units to the em, in which 'O' is a box 6 wide and 12 high. Its
// hints round one corner sideways, which only FreeType's older interpreter obeys.
static size_t make_truetype(uint8_t *file, font_table extra) {
    const font_table tables[] = {
        extra,
        {"cmap", 12, {0, 1, 3, 1, 0, 12, 6, 12, 0, 'O', 1, 1}},
        {"glyf",
         20,
         {1, 0, 0, 6, 12, 3, 4, 0x01B0, 0x022F, 0x0101, 0x0101, 0, 0, 6, 0, 0, 12, 0, 0xFFF4}},
        {"head", 27, {1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, 16, [20] = 6, 12}},
        {"hhea", 18, {1, 0, 12, 0xFFFC, [17] = 2}},
        {"hmtx", 4, {8, 0, 8, 0}},
        {"loca", 3, {0, 0, 20}},
        {"maxp", 16, {1, 0, 2, 4, 1, 0, 0, 2, [12] = 4, 4}},
    };
    uint16_t words[300] = {1, 0, FLY_COUNT(tables)};
    size_t end = 6 + 8 * FLY_COUNT(tables);
    for (size_t i = 0; i < FLY_COUNT(tables); i++) {
        const char *tag = tables[i].tag;
        const uint16_t entry[8] = {tag[0] << 8 | tag[1], tag[2] << 8 | tag[3], 0, 0, 0, 2 * end, 0,
                                   2 * tables[i].count};
        memcpy(words + 6 + 8 * i, entry, sizeof entry);
        memcpy(words + end, tables[i].words, sizeof *words * tables[i].count);
        end += (tables[i].count + 1) & ~1;
    }
    for (size_t i = 0; i < 2 * end; i++) {
        file[i] = i % 2 ? words[i / 2] & 255 : words[i / 2] >> 8;
    }
    return 2 * end;
}

static const flyi_font *font_in(const fly_pack *pack) {
    return flyi_pack_asset(pack, 1, FLY_ASSET_FONT);
}

static void a_truetype_font_is_drawn_at_the_chosen_size(void **state) {
    uint8_t file[600];
    size_t size = make_truetype(file, (font_table){"cvt ", 2, {0}});
    const fly_pack *pack = pack_font(file, size, "size=8");
    write_in(pack, "OO");
    assert_picture("###.###", "###.###", "###.###", "###.###", "###.###", "###.###");
    assert_true(font_in(pack)->depth == 1 && font_in(pack)->line_height == 8);
    assert_int_equal(font_in(pack_font(file, size, "size=12"))->depth, 4);
    assert_int_equal(font_in(pack_font(file, size, "size=12\nsmooth=no"))->depth, 1);
    assert_int_equal(font_in(pack_font(file, size, "line_height=30"))->line_height, 30);
    assert_null(pack_font(file, size, "size=500"));
    assert_null(pack_font(file, size / 2, NULL));
}

static void truetype_kerning_comes_from_either_table(void **state) {
    // Both move an O that follows an O back by 4 units.
    const font_table tables[] = {
        {"kern", 12, {0, 1, 0, 20, 1, 1, 6, 0, 0, 1, 1, 0xFFFC}},
        {"GPOS",
         40,
         {1, 0,      10,     30, 44, // the header, then its lists of scripts, features and lookups
          1, 0x4446, 0x4C54, 8,  4,  0, 0,  0xFFFF, 1, 0, 1,  0x6B65, 0x726E, 8, 0, 1, 0,     1,
          4, 2,      0,      1,  8,  1, 12, 4,      0, 1, 18, 1,      1,      1, 1, 1, 0xFFFC}},
    };
    const fly_text_style style = {.font = 1};
    for (size_t i = 0; i < FLY_COUNT(tables); i++) {
        uint8_t file[600];
        size_t size = make_truetype(file, tables[i]);
        assert_int_equal(fly_measure_text(pack_font(file, size, "size=32"), &style, "OO").width,
                         24);
        const fly_pack *unkerned = pack_font(file, size, "size=32\nkerning=no");
        assert_int_equal(fly_measure_text(unkerned, &style, "OO").width, 32);
    }
}

static void freetypes_environment_does_not_change_a_pack(void **state) {
    uint8_t file[600];
    size_t size = make_truetype(file, (font_table){"cvt ", 2, {0}});
    const uint32_t crc = pack_font(file, size, "size=11")->crc;
    setenv("FREETYPE_PROPERTIES", "truetype:interpreter-version=35", 1);
    assert_int_equal(pack_font(file, size, "size=11")->crc, crc);
    unsetenv("FREETYPE_PROPERTIES");
}

static void an_icon_where_the_soft_hyphen_belongs_is_drawn(void **state) {
    write_in(pack_bdf_with("ENCODING 937", "ENCODING 173"), "\u00ADL");
    assert_picture("##.#", "...#", "...###");
}

static void render_frames_the_text_with_all_its_ink(void **state) {
    render_request request = {.path = "tiny", .asset = 1, .background = FLY_BLACK, .text = "j\nL"};
    request.pack = pack_font(bdf, strlen(bdf), NULL);
    buffer png = {0};
    region memory = {0};
    picture shown;
    assert_true(render_font(&request, &png));
    assert_true(decode_picture(&memory, (source){"out.png", png.bytes, png.size}, &shown));
    assert_true(shown.width == 6 && shown.height == 10); // the j hangs a pixel to the left
    int lit = 0;
    for (int at = 0; at < shown.width * shown.height; at++) {
        lit += shown.pixels[at].g == 255;
    }
    assert_int_equal(lit, 4 + 5);
    request.text = memset(region_alloc(&memory, 5001, 1), 'L', 5000);
    assert_false(render_font(&request, &png));
    buffer_free(&png);
    region_free(&memory);
}

// Any byte may change: a font that still passes must be safe to draw, which ASan watches.
static void a_stored_font_is_checked_before_it_is_trusted(void **state) {
    const fly_pack *good = pack_font(bdf, strlen(bdf), NULL);
    const flyi_font *font = font_in(good);
    uint32_t record = (const uint8_t *)font - (const uint8_t *)good;
    uint32_t end = flyi_font_bits(font) - (const uint8_t *)good;
    fly_pack *pack = malloc(good->size);
    int refused = 0;
    for (uint32_t at = record; at < end; at++) {
        for (int bit = 0; bit < 8; bit++) {
            memcpy(pack, good, good->size);
            ((uint8_t *)pack)[at] ^= 1 << bit;
            if (flyi_check_font(pack, record)) {
                write_in(pack, "Lj Ω?M");
                show();
            } else {
                refused++;
            }
        }
    }
    assert_in_range(refused, 300, 8 * (end - record) - 100);
    assert_false(flyi_check_font(good, good->size));
    free(pack);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bdf_font_keeps_its_glyphs_and_spacing),
        cmocka_unit_test(characters_are_chosen_by_name_code_text_or_file),
        cmocka_unit_test(a_damaged_bdf_font_is_refused_with_its_line),
        cmocka_unit_test(what_bdf_fonts_in_use_get_wrong_is_accepted),
        cmocka_unit_test(a_bdf_font_may_have_shades_and_one_advance_for_all),
        cmocka_unit_test(a_truetype_font_is_drawn_at_the_chosen_size),
        cmocka_unit_test(truetype_kerning_comes_from_either_table),
        cmocka_unit_test(freetypes_environment_does_not_change_a_pack),
        cmocka_unit_test(an_icon_where_the_soft_hyphen_belongs_is_drawn),
        cmocka_unit_test(render_frames_the_text_with_all_its_ink),
        cmocka_unit_test(a_stored_font_is_checked_before_it_is_trusted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
