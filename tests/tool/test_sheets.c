// JSON sheets, GIF and BMP.
#include "desk.h"

#include "fuzz.h"

#define SEED(name) (FUZZ_SEEDS "/picture/" name)

static const rgba black = {0, 0, 0, 255};
static const rgba red = {255, 0, 0, 255};
static const rgba green = {0, 255, 0, 255};
static const rgba blue = {0, 0, 255, 255};

static void put_aseprite_sheet(bool by_name, const char *image) {
    const char *frames = "";
    for (int i = 0; i < 3; i++) {
        frames = text_of_format("%s%s%s{'frame': {'x': %d, 'y': 1, 'w': 2, 'h': 3}, "
                                "'spriteSourceSize': {'x': %d, 'y': 1},"
                                "'sourceSize': {'w': 4, 'h': 4}, 'duration': %d}",
                                frames, i ? "," : "",
                                by_name ? text_of_format("'hero %d.ase': ", i) : "", 3 * i, i,
                                50 + 100 * i);
    }
    put_png("art/hero.png", 9, 4, patterned);
    put_json(
        "art/hero.aseprite.json",
        "{'frames': %c%s%c, 'meta': {'image': '%s', 'frameTags': ["
        "{'name': 'walk', 'from': 0, 'to': 2}, {'name': 'die', 'from': 0, 'to': 2, "
        "'direction': 'reverse', 'repeat': '1'}], 'slices': [{'name': 'hit', 'keys': ["
        "{'frame': 0, 'bounds': {'x': 1, 'y': 1, 'w': 2, 'h': 2}, 'pivot': {'x': 0, 'y': 2}}]}]}}",
        by_name ? '{' : '[', frames, by_name ? '}' : ']', image);
}

static void an_aseprite_sheet_gives_frames_times_tags_and_slices(void **state) {
    put_aseprite_sheet(false, "hero.png");
    const fly_pack *pack = packed("art");
    assert_string_equal(reported(), "");
    fly_image_info hero = fly_image_get(pack, 1);
    assert_memory_equal(&hero, (&(fly_image_info){4, 4, 3, 1, 3}), sizeof hero);
    assert_int_equal(fly_image_slice(pack, 1, "hit", 2).bounds.width, 2);
    fly_asset walk = fly_asset_find(pack, FLY_ASSET_ANIMATION, "hero/walk");
    assert_int_equal(fly_animation_frame(pack, walk, 49), 0);
    assert_int_equal(fly_animation_frame(pack, walk, 50), 1);
    assert_int_equal(fly_animation_frame(pack, walk, 200), 2);
    assert_int_equal(
        fly_animation_frame(pack, fly_asset_find(pack, FLY_ASSET_ANIMATION, "hero/die"), 9999), 0);
    put_aseprite_sheet(true, "C:\\\\Users\\\\art\\\\hero.png");
    assert_same_pack(packed("art"), pack);
    picture shown = rendered("art/hero.aseprite.json", "--frame", "2");
    assert_pixel(shown, 1, 1, black);
    assert_pixel(shown, 2, 1, patterned(6, 1));
}

static void an_atlas_gives_an_image_for_each_name_or_series(void **state) {
    put_png("art/page.png", 16, 8, patterned);
    put_json("art/kit.json",
             "{'textures': [{'image': 'page.png', 'frames': ["
             "{'filename': 'walk_10.png', 'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}},"
             "{'filename': 'walk_9.png', 'frame': {'x': 2, 'y': 0, 'w': 2, 'h': 2}},"
             "{'filename': 'bar.png', 'frame': {'x': 4, 'y': 1, 'w': 3, 'h': 2}, 'rotated': true,"
             "'pivot': {'x': 0, 'y': 1}}]}]}");
    const fly_pack *pack = packed("art");
    fly_image_info bar = fly_image_get(pack, fly_asset_find(pack, FLY_ASSET_IMAGE, "kit/bar"));
    assert_memory_equal(&bar, (&(fly_image_info){3, 2, 1, 0, 2}), sizeof bar);
    assert_int_equal(
        fly_animation_get(pack, fly_asset_find(pack, FLY_ASSET_ANIMATION, "kit/walk")).duration_ms,
        200);
    picture shown = rendered("art/kit.json");
    assert_pixel(shown, 0, 0, patterned(5, 1));
    assert_pixel(shown, 2, 1, patterned(4, 3));
}

static void an_atlas_of_one_size_is_packed_when_its_page_is_skipped(void **state) {
    put_png("art/page.png", 4, 2, patterned);
    put_json("art/kit.json", "{'meta': {'image': 'page.png'}, 'frames': {"
                             "'coin.png': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}},"
                             "'key.png': {'frame': {'x': 2, 'y': 0, 'w': 2, 'h': 2}}}}");
    put_text("art/assets.ini", "[page.png]\nskip = yes");
    assert_int_not_equal(fly_asset_find(packed("art"), FLY_ASSET_IMAGE, "kit/key"), 0);
}

static void frames_that_are_listed_out_of_order_are_pointed_out(void **state) {
    put_png("art/a.png", 2, 2, patterned);
    put_json("art/a.json",
             "{'frames': {'a 10.ase': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'duration': 9},"
             "'a 2.ase': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'duration': 9}}}");
    packed("art");
    assert_holds(reported(), "\"a 2\" follows \"a 10\"");
}

static void a_bad_sheet_is_refused_with_its_line(void **state) {
    static const char *const cases[][2] = {
        {"'x': 7, 'y': 0, 'w': 2, 'h': 2", "a.json:2: error: frame \"\" reaches beyond"},
        {"'x': 0, 'y': 0, 'w': 2", "a.json:2: error: \"h\" is missing"},
        {"'x': 0, 'y': 0, 'w': '2', 'h': 2", "\"w\" must be a number"},
        {"'x': 0, 'y': 0, 'w': 99999, 'h': 2", "from 0 to 16383"},
    };
    put_png("art/a.png", 8, 8, patterned);
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_json("art/a.json", "{'frames': [\n{'frame': {%s}}]}", cases[i][0]);
        assert_refused("art", cases[i][1]);
    }
}

// The frames are: red; a blue dot that is undone; a green dot whose square is then cleared; none.
static void a_gifs_frames_build_on_each_other_as_they_say(void **state) {
    static const struct {
        const rgba *first, *second;
    } frames[] = {{&red, &red}, {&blue, &red}, {&red, &green}, {&red, &black}};
    for (size_t i = 0; i < FLY_COUNT(frames); i++) {
        picture shown = rendered(SEED("frames.gif"), "--frame", text_of_format("%zu", i));
        assert_pixel(shown, 1, 1, *frames[i].first);
        assert_pixel(shown, 2, 2, *frames[i].second);
    }
    assert_int_equal(fly_animation_get(packed(SEED("frames.gif")), 2).duration_ms,
                     50 + 100 + 200 + 50);
}

// Each is 5x2: a row of red with a blue end, over a row of green.
static void bmps_of_each_coding_give_the_same_pixels(void **state) {
    static const char *const paths[] = {SEED("runs.bmp"), SEED("half_runs.bmp"),
                                        SEED("palette.bmp"), SEED("plain.bmp")};
    for (size_t i = 0; i < FLY_COUNT(paths); i++) {
        picture shown = rendered(paths[i]);
        for (int x = 0; x < 5; x++) {
            assert_pixel(shown, x, 0, x < 4 ? red : blue);
            assert_pixel(shown, x, 1, green);
        }
    }
}

static void a_colour_can_be_made_clear(void **state) {
    assert_pixel(rendered(SEED("plain.bmp"), "--set", "transparent=corner"), 1, 0, black);
    picture shown = rendered(SEED("plain.bmp"), "--set", "transparent=#00ff00");
    assert_pixel(shown, 1, 0, red);
    assert_pixel(shown, 1, 1, black);
}

static void a_picture_that_is_cut_short_is_refused(void **state) {
    static const char *const paths[] = {SEED("runs.bmp"), SEED("plain.bmp"), SEED("frames.gif")};
    for (size_t i = 0; i < FLY_COUNT(paths); i++) {
        source file = get_file(paths[i]);
        put_bytes("cut.bmp", file.bytes, file.size - 9);
        assert_refused("cut.bmp", "cut short");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(an_aseprite_sheet_gives_frames_times_tags_and_slices),
        DESK_TEST(an_atlas_gives_an_image_for_each_name_or_series),
        DESK_TEST(an_atlas_of_one_size_is_packed_when_its_page_is_skipped),
        DESK_TEST(frames_that_are_listed_out_of_order_are_pointed_out),
        DESK_TEST(a_bad_sheet_is_refused_with_its_line),
        DESK_TEST(a_gifs_frames_build_on_each_other_as_they_say),
        DESK_TEST(bmps_of_each_coding_give_the_same_pixels),
        DESK_TEST(a_colour_can_be_made_clear),
        DESK_TEST(a_picture_that_is_cut_short_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
