// Tiled's worlds.
#include "desk.h"

static void put_room(const char *path) {
    put_text(path, "<map width='4' height='2' tilewidth='4' tileheight='4'/>");
}

static const char *neighbors_of(const fly_pack *pack, const char *name) {
    fly_map_info map = fly_map_get(pack, fly_asset_find(pack, FLY_ASSET_MAP, name));
    const char *names = "";
    for (int32_t i = 0; i < map.neighbor_count; i++) {
        names = text_of_format("%s%s", names, fly_asset_name(pack, map.neighbors[i]));
    }
    return names;
}

static void maps_that_touch_are_neighbours(void **state) {
    put_room("art/a.tmx");
    put_room("art/b.tmx");
    put_room("art/c.tmx");
    put_room("elsewhere/d.tmx");
    put_json("art/land.world",
             "{'maps': [{'fileName': 'a.tmx', 'x': -16, 'y': 0},"
             "{'fileName': 'b.tmx', 'x': 0, 'y': 3}, {'fileName': 'c.tmx', 'x': 17, 'y': 0},"
             "{'fileName': '../elsewhere/d.tmx', 'x': 16, 'y': 11}, {'fileName': 'gone.tmx'}]}");
    const fly_pack *pack = packed("art");
    assert_holds(reported(), "gone.tmx is missing");
    assert_string_equal(neighbors_of(pack, "a"), "b");
    assert_string_equal(neighbors_of(pack, "b"), "ad");
    assert_string_equal(neighbors_of(pack, "c"), "");
    assert_int_equal(fly_map_get(pack, 1).world_x, -16);
    fly_vec2 point = fly_xy(17, 5);
    assert_int_equal(fly_map_beyond(pack, 1, &point), 2);
    assert_true(point.x == FLY_FIX(1) && point.y == FLY_FIX(2));
    point = fly_xy(17, 1);
    assert_int_equal(fly_map_beyond(pack, 1, &point), 0);
    assert_int_equal(point.x, FLY_FIX(17));
    assert_int_equal(flywheel("info", "out.flypack"), 0);
    assert_holds(printed(), "at (0, 3) in \"land\", beside \"a\", \"d\"");
}

static void a_pattern_places_maps_by_their_names(void **state) {
    put_room("art/r0_0.tmx");
    put_room("art/r1_0.tmx");
    put_room("art/r0_2.tmx");
    put_json("art/land.world",
             "{'patterns': [{'regexp': 'r(\\\\d+)_(\\\\d+)\\\\.tmx', 'multiplierX': 16,"
             "'multiplierY': 8, 'offsetY': -5}]}");
    const fly_pack *pack = packed("art/land.world");
    assert_string_equal(neighbors_of(pack, "r0_0"), "r1_0");
    assert_int_equal(fly_map_get(pack, fly_asset_find(pack, FLY_ASSET_MAP, "r0_2")).world_y, 11);
}

static void a_bad_world_is_refused(void **state) {
    static const char *const cases[][2] = {
        {"{'maps': [\n{'x': 1}]}", "w.world:2: error: the map has no \"fileName\""},
        {"{'maps': [{'fileName': 'a.tmx', 'x': 1e12}]}", "\"x\" must be within"},
        {"{'patterns': [{'regexp': '(a'}]}", "bad pattern"},
        {"{'patterns': [{'regexp': '(a)'}]}", "must capture 2 numbers"},
        {"{}", "not a Tiled world"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_json("w.world", "%s", cases[i][0]);
        assert_refused("w.world", cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(maps_that_touch_are_neighbours),
        DESK_TEST(a_pattern_places_maps_by_their_names),
        DESK_TEST(a_bad_world_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
