#include "desk.h"

#define SVG "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
#define HALVES                                                                                     \
    "<rect width='4' height='4' fill='red'/>"                                                      \
    "<rect x='4' width='4' height='4' fill='blue' opacity='.5'/></svg>"

static const rgba black = {0, 0, 0, 255};
static const rgba red = {255, 0, 0, 255};

static void an_svg_keeps_its_colours_and_soft_alpha(void **state) {
    put_text("a.svg", SVG "width='8' height='4'>" HALVES);
    region memory = {0};
    picture drawn;
    assert_true(decode_picture(&memory, get_file("a.svg"), &drawn));
    assert_memory_equal(&drawn.pixels[3], &red, sizeof red);
    assert_int_equal(drawn.pixels[4].b, 255);
    assert_in_range(drawn.pixels[4].a, 127, 128);
    region_free(&memory);
}

static void an_svg_takes_its_own_size_or_the_one_asked_for(void **state) {
    static const struct {
        const char *attributes, *options;
        int width;
    } cases[] = {
        {"width='8' height='4'", "", 8},
        {"width='100%' height='100%' viewBox='0 0 8 4'", "", 8},
        {"width='1in' height='.5in' viewBox='0 0 8 4'", "", 96},
        {"width='8' height='4'", "size = 32", 32},
        {"width='80000' height='40000' viewBox='0 0 8 4'", "size = 100x8", 16},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_text("a.svg", SVG "%s>" HALVES, cases[i].attributes);
        put_text("assets.ini", "%s", cases[i].options);
        picture shown = rendered("a.svg");
        assert_int_equal(shown.width, cases[i].width);
        assert_int_equal(shown.height, cases[i].width / 2);
        assert_pixel(shown, shown.width / 2 - 1, shown.height - 1, red);
    }
}

static void an_svg_reads_no_other_file_and_says_so(void **state) {
    put_png("b.png", 4, 4, patterned);
    put_text("a.svg", SVG "width='4' height='4'>\n<image width='4' height='4' xlink:href='b.png'/>"
                          "<text display='none'/></svg>");
    assert_pixel(rendered("a.svg"), 3, 3, black);
    assert_holds(reported(), "a.svg:2: warning: \"b.png\" is outside the SVG");
    assert_holds(reported(), "this machine's fonts");
    put_text("a.css", "rect { fill: red }");
    put_text("a.svg", "<?xml-stylesheet type='text/css' href='a.css'?>" SVG
                      "width='4' height='4'><rect width='4' height='4'/></svg>");
    assert_pixel(rendered("a.svg"), 3, 3, black);
    assert_holds(reported(), "a style sheet outside the SVG is not read");
}

static void a_bad_svg_is_refused_with_its_cause(void **state) {
    put_text("a.svg", SVG "width='4' height='4'>\n<g>");
    assert_refused("a.svg", "a.svg:2: error: the SVG is not well-formed");
    put_text("a.svg", "<html/>");
    assert_refused("a.svg", "cannot be drawn");
    put_text("a.svg", SVG "/>");
    assert_refused("a.svg", "has no size");
    put_text("a.svg", SVG "width='4097' height='1'/>");
    assert_refused("a.svg", "set a smaller `size`");
    buffer deep = {0};
    for (int i = 0; i <= MAX_NESTING; i++) {
        buffer_format(&deep, "<svg>");
    }
    put_bytes("a.svg", deep.bytes, deep.size);
    buffer_free(&deep);
    assert_refused("a.svg", "nested 64 deep");
}

static void an_svg_takes_no_name_or_id_from_a_png(void **state) {
    put_text("art/a.svg", SVG "width='8' height='4'>" HALVES);
    put_png("art/a.png", 4, 4, patterned);
    put_png("art/b.png", 4, 4, patterned);
    const fly_pack *pack = packed("art");
    assert_int_equal(fly_asset_find(pack, FLY_ASSET_IMAGE, "a"), 1);
    assert_int_equal(fly_asset_find(pack, FLY_ASSET_IMAGE, "b"), 2);
    assert_int_equal(fly_asset_find(pack, FLY_ASSET_IMAGE, "a.svg"), 3);
}

// A bitmap of 2×1 red pixels whose second is masked, and then a PNG that is `side` wide.
static void put_ico(int side) {
    static const uint32_t bitmap[] = {40, 2, 2, 1 | 1 << 16, 0, 0, 0, 0, 0, 0, 0xFF0000, 0, 0, 64};
    put_png("part.png", side, side, patterned);
    source png = get_file("part.png");
    const uint32_t list[2][4] = {
        {2 | 1 << 8, 1 | 1 << 16, sizeof bitmap, 38},
        {(uint32_t)side, 32 << 16, (uint32_t)png.size, 38 + sizeof bitmap}};
    buffer file = {0};
    buffer_add(&file, "\0\0\1\0\2\0", 6);
    for (size_t i = 0; i < 8 + FLY_COUNT(bitmap); i++) {
        buffer_add32(&file, i < 8 ? list[i / 4][i % 4] : bitmap[i - 8]);
    }
    buffer_add(&file, png.bytes, png.size);
    put_bytes("a.ico", file.bytes, file.size);
    buffer_free(&file);
}

static void an_ico_gives_its_largest_picture(void **state) {
    put_ico(1);
    picture shown = rendered("a.ico");
    assert_pixel(shown, 0, 0, red);
    assert_pixel(shown, 1, 0, black);
    put_ico(4);
    assert_pixel(rendered("a.ico"), 3, 3, patterned(3, 3));
    source whole = get_file("a.ico");
    put_bytes("a.ico", whole.bytes, whole.size - 1);
    assert_refused("a.ico", "cut short");
}

static void an_icns_gives_its_largest_png(void **state) {
    static const int sides[] = {2, 4, 3};
    buffer file = {0};
    buffer_add(&file, "icns\0\0\0\0", 8);
    for (size_t i = 0; i < FLY_COUNT(sides); i++) {
        put_png("part.png", sides[i], sides[i], patterned);
        source png = get_file("part.png");
        buffer_add(&file, "ic07\0\0", 6);
        buffer_add8(&file, (uint32_t)(png.size + 8) >> 8);
        buffer_add8(&file, (uint32_t)png.size + 8);
        buffer_add(&file, png.bytes, png.size);
    }
    put_bytes("a.icns", file.bytes, file.size);
    assert_int_equal(rendered("a.icns").width, 4);
    put_bytes("a.icns", file.bytes, file.size - 1);
    buffer_free(&file);
    assert_refused("a.icns", "cut short");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(an_svg_keeps_its_colours_and_soft_alpha),
        DESK_TEST(an_svg_takes_its_own_size_or_the_one_asked_for),
        DESK_TEST(an_svg_reads_no_other_file_and_says_so),
        DESK_TEST(a_bad_svg_is_refused_with_its_cause),
        DESK_TEST(an_svg_takes_no_name_or_id_from_a_png),
        DESK_TEST(an_ico_gives_its_largest_picture),
        DESK_TEST(an_icns_gives_its_largest_png),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
