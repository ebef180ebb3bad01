// LDtk projects. Levels are 12x4 pixels, and tiles.png is `patterned`, in tiles of 4.
#include "desk.h"

#define LAYER(type, name, uid)                                                                     \
    "{'__type': '" type "', '__identifier': '" name "', 'layerDefUid': " uid ", "
#define ON_GRID "'__gridSize': 4, '__cWid': 3, '__cHei': 1, "
#define TILE_LAYER LAYER("Tiles", "Art", "1") ON_GRID "'__tilesetDefUid': 9, "

static const rgba black = {0, 0, 0, 255};

static const char *level(const char *name, const char *more, const char *layers) {
    return text_of_format(
        "{'identifier': '%s', 'pxWid': 12, 'pxHei': 4, %s 'layerInstances': [%s]}", name, more,
        layers);
}

static void put_project(const char *more, const char *levels) {
    put_png("art/tiles.png", 16, 8, patterned);
    put_json("art/game.ldtk",
             "{'jsonVersion': '1.5.3', 'defs': {'tilesets': [{'uid': 9, 'relPath': 'tiles.png', "
             "'tileGridSize': 4,"
             "'enumTags': [{'enumValueId': 'Hazard', 'tileIds': [7]}], 'customData': [{'tileId': "
             "7, 'data': 'hot'}]}],"
             "'layers': [{'uid': 1}, {'uid': 2, 'intGridValues': [{'value': 2, 'identifier': "
             "'oneWay', 'color': '#00ff00'},"
             "{'value': 1, 'identifier': 'dirt', 'color': '#ff0000'}, {'value': 3, 'identifier': "
             "'water'}]}]},"
             "%s\n'levels': [%s]}",
             more, levels);
}

static const fly_pack *packed_layers(const char *layers) {
    put_project("", level("One", "", layers));
    return packed("art/game.ldtk");
}

static void tiles_may_be_flipped_stacked_off_the_grid_and_half_clear(void **state) {
    packed_layers(TILE_LAYER "'gridTiles': [{'px': [0, 0], 'src': [4, 0], 'f': 1},"
                             "{'px': [4, 0], 'src': [0, 0]}, {'px': [6, 2], 'src': [8, 4], 'f': 2},"
                             "{'px': [10, -3], 'src': [12, 4], 'a': 0.5}]}");
    picture shown = rendered("art/game.ldtk");
    assert_pixel(shown, 0, 1, patterned(7, 1));
    assert_pixel(shown, 5, 3, patterned(1, 3));
    assert_pixel(shown, 7, 2, patterned(9, 7));
    assert_pixel(shown, 9, 3, patterned(11, 6));
    assert_pixel(shown, 9, 1, black);
    assert_in_range(shown.pixels[10].g, patterned(12, 7).g / 2 - 4, patterned(12, 7).g / 2 + 4);
}

static void the_first_layer_is_in_front_and_an_offset_brings_tiles_into_view(void **state) {
    packed_layers(
        TILE_LAYER
        "'__pxTotalOffsetX': 2, 'gridTiles': [{'px': [-4, 0], 'src': [8, 0]}]}," TILE_LAYER
        "'gridTiles': [{'px': [0, 0], 'src': [0, 4]}]}");
    picture shown = rendered("art/game.ldtk");
    assert_pixel(shown, 1, 0, patterned(11, 0));
    assert_pixel(shown, 2, 0, patterned(2, 4));
}

static void int_grid_values_are_kinds_and_can_be_read(void **state) {
    const fly_pack *pack =
        packed_layers(LAYER("IntGrid", "Collisions", "2") ON_GRID "'intGridCsv': [1, 2, 3]}");
    assert_string_equal(reported(), "");
    assert_cell_kinds(pack, 1, "12R");
    fly_tile_info water = fly_map_tile_info(pack, 1, fly_map_tile(pack, 1, 0, 2, 0));
    assert_string_equal(water.class_name, "water");
    assert_int_equal(fly_property_int(water.properties, "value", 0), 3);
    assert_pixel(rendered("art/game.ldtk"), 0, 0, (rgba){255, 0, 0, 255});
    assert_pixel(rendered("art/game.ldtk", "--set", "show_int_grids=no"), 0, 0, black);
}

static void an_int_grid_of_no_known_meaning_gets_a_suggestion(void **state) {
    const char *layer = LAYER("IntGrid", "Level", "2") ON_GRID "'intGridCsv': [1, 0, 3]}";
    assert_cell_kinds(packed_layers(layer), 1, "P0R");
    assert_holds(reported(), "`collision = Level`");
    put_text("art/assets.ini", "collision = Level, water: hazard");
    assert_cell_kinds(packed_layers(layer), 1, "10:");
}

static void the_games_own_values_do_not_hide_a_floor(void **state) {
    assert_cell_kinds(packed_layers(LAYER("IntGrid", "Wet", "2") ON_GRID
                                    "'intGridCsv': [3, 3, 0]}," LAYER("IntGrid", "Level", "2")
                                        ON_GRID "'intGridCsv': [2, 0, 2]}"),
                      1, "2R2");
}

static void layers_of_different_grids_share_the_finest(void **state) {
    const fly_pack *pack = packed_layers(LAYER(
        "IntGrid", "Walls", "2") "'__gridSize': 2, '__cWid': 6, '__cHei': 2, 'visible': false,"
                                 "'intGridCsv': [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]}," TILE_LAYER
                                 "'gridTiles': [{'px': [4, 0], 'src': [12, 4], 't': 7}]}");
    assert_cell_kinds(pack, 1, "01::00 00::01");
    fly_tile_info hot = fly_map_tile_info(pack, 1, fly_map_tile(pack, 1, 0, 2, 0));
    assert_string_equal(hot.class_name, "Hazard");
    assert_string_equal(fly_property_string(hot.properties, "data", ""), "hot");
    assert_pixel(rendered("art/game.ldtk"), 7, 3, patterned(15, 7));
}

#define ENTITIES LAYER("Entities", "Things", "1") ON_GRID "'entityInstances': "

static void entities_are_objects_with_their_fields_and_references(void **state) {
    const char *fields =
        "{'__identifier': 'Name', '__type': 'String', '__value': 'front'},"
        "{'__identifier': 'speed', '__type': 'Float', '__value': 2.5},"
        "{'__identifier': 'hue', '__type': 'Color', '__value': '#102030'},"
        "{'__identifier': 'key', '__type': 'LocalEnum.Item', '__value': null},"
        "{'__identifier': 'to', '__type': 'EntityRef', '__value': {'entityIid': 'b'}},"
        "{'__identifier': 'path', '__type': 'Array<Point>',"
        "'__value': [{'cx': 1, 'cy': 0}, {'cx': 2, 'cy': 0}]}";
    const char *things = text_of_format(
        "%s[{'__identifier': 'Door', 'px': [6, 4], '__pivot': [0.5, 1], 'width': 2, 'height': 3,"
        "'__tags': ['heavy'], 'fieldInstances': [%s]}]}",
        ENTITIES, fields);
    const char *first = level("One", "", things);
    const char *second = level(
        "Two", "",
        ENTITIES "[{'px': [0, 0]}, {'iid': 'b', '__identifier': 'Exit',"
                 "'px': [0, 0], '__tile': {'tilesetUid': 9, 'x': 4, 'y': 0, 'w': 8, 'h': 4}}]}");
    put_project("", text_of_format("%s, %s", first, second));
    const fly_pack *pack = packed("art/game.ldtk");
    fly_object door = fly_map_object(pack, 1, fly_map_find_object(pack, 1, "front"));
    assert_string_equal(door.class_name, "Door");
    assert_true(door.bounds.x == FLY_FIX(5) && door.bounds.y == FLY_FIX(1) &&
                door.bounds.height == FLY_FIX(3));
    assert_true(fly_property_bool(door.properties, "heavy", false));
    assert_int_equal(fly_property_fix(door.properties, "speed", 0), FLY_FIX(2.5));
    assert_int_equal(fly_property_color(door.properties, "hue", 0), FLY_RGB(16, 32, 48));
    assert_string_equal(fly_property_string(door.properties, "key", "none"), "none");
    assert_int_equal(fly_property_int(door.properties, "path.count", 0), 2);
    assert_int_equal(fly_property_int(door.properties, "path.1.x", 0), 10);
    fly_asset there =
        fly_asset_find(pack, FLY_ASSET_MAP, fly_property_string(door.properties, "to.level", ""));
    assert_string_equal(fly_asset_name(pack, there), "game/Two");
    int32_t index = fly_map_find_object_id(pack, there, fly_property_int(door.properties, "to", 0));
    assert_string_equal(fly_map_object(pack, there, index).class_name, "Exit");
    assert_int_equal(fly_image_get(pack, fly_map_object(pack, there, index).image).width, 8);
}

static void levels_are_neighbours_by_their_places_or_end_to_end(void **state) {
    const char *levels = text_of_format("%s, %s, %s", level("A", "'worldX': -1, 'worldY': -1,", ""),
                                        level("B", "'worldX': 40, 'worldY': 0,", ""),
                                        level("C", "'worldX': 5, 'worldY': 3,", ""));
    put_project("'worldLayout': 'Free',", levels);
    fly_vec2 point = fly_xy(7, 5);
    assert_int_equal(fly_map_beyond(packed("art/game.ldtk"), 1, &point), 3);
    assert_true(point.x == FLY_ONE && point.y == FLY_ONE);
    put_project("'worldLayout': 'LinearHorizontal',", levels);
    fly_map_info middle = fly_map_get(packed("art/game.ldtk"), 2);
    assert_int_equal(middle.world_x, 12);
    assert_int_equal(middle.neighbor_count, 2);
}

static void levels_in_files_of_their_own_give_the_same_pack(void **state) {
    const char *one = level("One", "", TILE_LAYER "'gridTiles': [{'px': [0, 0], 'src': [4, 0]}]}");
    put_project("", one);
    const fly_pack *whole = packed("art");
    put_project(
        "", "{'identifier': 'One', 'layerInstances': null, 'externalRelPath': 'game/One.ldtkl'}");
    assert_refused("art", "game.ldtk:2: error: cannot read art/game/One.ldtkl");
    put_json("art/game/One.ldtkl", "%s", one);
    put_text("art/game/backups/1/game.ldtk", "stale");
    assert_same_pack(packed("art"), whole);
    assert_string_equal(reported(), "");
    assert_pixel(rendered("art/game/One.ldtkl"), 0, 0, patterned(4, 0));
}

static void render_draws_one_level_at_its_own_size(void **state) {
    put_project("",
                text_of_format("%s, {'pxWid': 10, 'pxHei': 7, 'bgRelPath': 'tiles.png', '__bgPos': "
                               "{'topLeftPx': [2, 1], 'scale': [2, 2], 'cropRect': [4, 0, 4, 3]}}",
                               level("One", "", "")));
    picture shown = rendered("art/game.ldtk", "--level", "1");
    assert_true(shown.width == 10 && shown.height == 7);
    assert_pixel(shown, 5, 3, patterned(5, 1));
    assert_int_equal(flywheel("render", "art/game.ldtk", "--level", "2", "-o", "out.png"), 1);
    assert_holds(reported(), "there is no level 2; the project has 2");
}

static void a_bad_project_is_refused_with_its_line(void **state) {
    static const char *const cases[][2] = {
        {LAYER("IntGrid", "A", "2") ON_GRID "'intGridCsv': [1, 2]}",
         "game.ldtk:2: error: layer \"A\" is 3x1"},
        {LAYER("IntGrid", "A", "2") ON_GRID "'intGridCsv': [1, -2, 0]}", "value 2 of layer \"A\""},
        {LAYER("Tiles", "A", "5") "'__gridSize': 4}", "no definition of layer \"A\""},
        {LAYER("Tiles", "A", "1") "'__gridSize': 0}",
         "\"__gridSize\" must be a whole number from 1"},
        {TILE_LAYER "'gridTiles': [{'px': [0], 'src': [0, 0]}]}", "\"px\" must be a list of 2"},
        {ENTITIES "[{'px': [40000, 0]}]}", "the entity reaches over 32767 pixels"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_project("", level("One", "", cases[i][0]));
        assert_refused("art/game.ldtk", cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(tiles_may_be_flipped_stacked_off_the_grid_and_half_clear),
        DESK_TEST(the_first_layer_is_in_front_and_an_offset_brings_tiles_into_view),
        DESK_TEST(int_grid_values_are_kinds_and_can_be_read),
        DESK_TEST(an_int_grid_of_no_known_meaning_gets_a_suggestion),
        DESK_TEST(the_games_own_values_do_not_hide_a_floor),
        DESK_TEST(layers_of_different_grids_share_the_finest),
        DESK_TEST(entities_are_objects_with_their_fields_and_references),
        DESK_TEST(levels_are_neighbours_by_their_places_or_end_to_end),
        DESK_TEST(levels_in_files_of_their_own_give_the_same_pack),
        DESK_TEST(render_draws_one_level_at_its_own_size),
        DESK_TEST(a_bad_project_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
