#include "desk.h"

#include "assets/map.h"

static const rgba black = {0, 0, 0, 255};

// Tile 599 is the sixth of the second tile set. Tiled flips along the diagonal first.
static void all_eight_flips_draw_as_in_tiled_in_layers_and_on_objects(void **state) {
    const char *cells = "";
    const char *objects = "";
    for (uint32_t flips = 0; flips < 8; flips++) {
        cells = text_of_format("%s%u,", cells, flips << 29 | 599);
        objects = text_of_format("%s<object gid='%u' x='%u' y='8'/>", objects, flips << 29 | 599,
                                 4 * flips);
    }
    assert_holds(cells, "2147484247");
    put_png("second.png", 16, 8, patterned);
    put_map(8, 2, "",
            text_of_format(TILES "<tileset firstgid='594' tilewidth='4' tileheight='4'>"
                                 "<image source='second.png'/>"
                                 "<tile id='5' type='wanted'/></tileset>"
                                 "<layer><data encoding='csv'>%s0,0,0,0,0,0,0,0</data></layer>"
                                 "<objectgroup>%s</objectgroup>",
                           cells, objects));
    picture shown = rendered("map.tmx");
    for (int i = 0; i < 32 * 8; i++) {
        int flips = i % 32 / 4;
        int u = flips & 4 ? 3 - i % 4 : i % 4;
        int v = flips & 2 ? 3 - i / 32 % 4 : i / 32 % 4;
        assert_pixel(shown, i % 32, i / 32,
                     flips & 1 ? patterned(4 + v, 4 + u) : patterned(4 + u, 4 + v));
    }
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    fly_tile mirrored = fly_map_find_tile(pack, map, "wanted") | FLY_TILE_FLIP_X;
    assert_int_equal(fly_map_tile(pack, map, 0, 4, 0), mirrored);
    assert_int_equal(fly_map_object(pack, map, 4).tile, mirrored);
    assert_pixel(rendered("map.tmx", "--tile-layers"), 0, 4, black);
}

static void every_encoding_in_xml_and_json_gives_the_same_pack(void **state) {
    static const char *const forms[][2] = {
        {"", "AQAAAAAAAAADAACA"},
        {"zlib", "eJxjZIAAZgaGBgAApACF"},
        {"gzip", "H4sIAAAAAAACA2NkgABmBoYGAM6mfR8MAAAA"},
        {"zstd", "KLUv/SAMYQAAAQAAAAAAAAADAACA"},
    };
    const char *json =
        "{\"width\": 3, \"height\": 1, \"tilewidth\": 4, \"tileheight\": 4,"
        "\"tilesets\": [{\"firstgid\": 1, \"image\": \"tiles.png\", \"tilewidth\": 4,"
        "\"tileheight\": 4}], \"layers\": [{\"type\": \"tilelayer\", ";
    put_map(3, 1, "", TILES "<layer><data encoding='csv'>1, 0,\n2147483651</data></layer>");
    const fly_pack *expected = packed("map.tmx");
    put_map(3, 1, "",
            TILES "<layer><data><tile gid='1'/> <tile/> <tile gid='-2147483645'/></data>"
                  "</layer>");
    assert_same_pack(expected, packed("map.tmx"));
    put_text("map.json", "%s\"data\": [1, 0, 2147483651]}]}", json);
    assert_same_pack(expected, packed("map.json"));
    for (size_t i = 0; i < FLY_COUNT(forms); i++) {
        put_map(3, 1, "",
                text_of_format(
                    TILES "<layer><data encoding='base64' compression='%s'>\n %s\n</data></layer>",
                    forms[i][0], forms[i][1]));
        assert_same_pack(expected, packed("map.tmx"));
        put_text("map.tmj",
                 "%s\"encoding\": \"base64\", \"compression\": \"%s\", \"data\": \"%s\"}]}", json,
                 forms[i][0], forms[i][1]);
        assert_same_pack(expected, packed("map.tmj"));
    }
}

static void a_sheet_has_margin_spacing_colour_key_and_offset(void **state) {
    put_map(2, 2, "",
            "<tileset firstgid='1' tilewidth='3' tileheight='2' margin='1' spacing='2' "
            "columns='4'><tileoffset x='2' y='-1'/>"
            "<image source='tiles.png' trans='3828f8'/></tileset>"
            "<layer><data encoding='csv'>0,0,5,0</data></layer>");
    picture shown = rendered("map.tmx");
    assert_pixel(shown, 2, 5, patterned(6, 5));
    assert_pixel(shown, 3, 5, black);
    assert_pixel(shown, 4, 6, patterned(8, 6));
    assert_holds(reported(), "has 3 columns of tiles, but had 4");
}

static void an_aseprite_file_serves_as_a_tile_sheet(void **state) {
    source sprite = get_file(FUZZ_SEEDS "/aseprite/groups.aseprite");
    put_bytes("sheet.aseprite", sprite.bytes, sprite.size);
    picture alone = rendered("sheet.aseprite");
    put_text("map.tmx",
             "<map width='1' height='1' tilewidth='%d' tileheight='%d'>"
             "<tileset firstgid='1' tilewidth='%d' tileheight='%d'><image source='sheet.aseprite'/>"
             "</tileset><layer><data encoding='csv'>1</data></layer></map>",
             alone.width, alone.height, alone.width, alone.height);
    assert_memory_equal(rendered("map.tmx").pixels, alone.pixels,
                        (size_t)alone.width * (size_t)alone.height * sizeof(rgba));
}

static void overlapping_tiles_follow_the_render_order(void **state) {
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up"};
    for (int i = 0; i < 4; i++) {
        put_map(2, 2, text_of_format("renderorder='%s'", orders[i]),
                "<tileset firstgid='1'><tile id='7' x='8' width='8'>"
                "<image source='tiles.png'/></tile></tileset>"
                "<layer><data encoding='csv'>8,8,8,8</data></layer>");
        // All four cover this pixel, and the last one drawn shows.
        assert_pixel(rendered("map.tmx"), 4, 0, patterned(i % 2 ? 12 : 8, i / 2 ? 4 : 0));
    }
}

static void tiles_scale_to_the_grid_and_frames_to_their_tile(void **state) {
    put_map(2, 1, "",
            "<tileset firstgid='1' tilewidth='2' tileheight='1' tilerendersize='grid' "
            "fillmode='preserve-aspect-fit'><image source='tiles.png'/></tileset>"
            "<tileset firstgid='100'><tile id='0' width='4' height='4'>"
            "<image source='tiles.png'/><animation><frame tileid='1' duration='50'/>"
            "<frame tileid='0' duration='50'/></animation></tile>"
            "<tile id='1' x='9' y='5' width='1' height='2'><image source='tiles.png'/>"
            "</tile></tileset><layer><data encoding='csv'>2,100</data></layer>");
    picture shown = rendered("map.tmx");
    assert_pixel(shown, 0, 0, black);
    assert_pixel(shown, 1, 1, patterned(2, 0));
    assert_pixel(shown, 2, 2, patterned(3, 0));
    assert_pixel(shown, 7, 1, patterned(9, 5));
    assert_pixel(shown, 4, 2, patterned(9, 6));
}

static void layers_take_on_the_values_of_their_groups(void **state) {
    put_map(1, 1, "backgroundcolor='#102030' class='cave'",
            TILES "<group offsetx='2' offsety='-3' opacity='0.5' parallaxx='0.5' class='far' "
                  "tintcolor='#ff8000'><properties>"
                  "<property name='a' value='group'/></properties><group visible='0'>"
                  "<layer name='inner' offsetx='0.5' opacity='0.5' tintcolor='#80ffff' "
                  "parallaxx='0.5'><data encoding='csv'>1</data></layer></group>"
                  "<imagelayer name='sky' x='1' repeaty='1'><image source='tiles.png'/>"
                  "</imagelayer></group>");
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    assert_int_equal(fly_map_get(pack, map).background, FLY_RGB(16, 32, 48));
    assert_string_equal(fly_map_get(pack, map).class_name, "cave");
    fly_layer_info inner = fly_map_layer(pack, map, 0);
    assert_false(inner.visible);
    assert_int_equal(inner.tint, FLY_RGBA(128, 128, 0, 64));
    assert_int_equal(inner.offset.x, FLY_FIX(2.5));
    assert_int_equal(inner.parallax.x, FLY_FIX(0.25));
    assert_string_equal(inner.class_name, "far");
    assert_string_equal(fly_property_string(inner.properties, "a", ""), "group");
    fly_layer_info sky = fly_map_layer(pack, map, fly_map_find_layer(pack, map, "sky"));
    assert_true(sky.kind == FLY_LAYER_IMAGE && sky.visible && sky.repeat_y && !sky.repeat_x);
    assert_int_equal(sky.offset.x, FLY_FIX(3));
    assert_int_equal(fly_image_get(pack, sky.image).width, 16);
    picture shown = rendered("map.tmx");
    assert_int_equal(shown.width, 4 + 3);
    assert_int_equal(shown.height, 4 + 3);
}

static void an_infinite_map_starts_at_its_first_used_chunk(void **state) {
    put_map(9, 9, "infinite='1' parallaxoriginx='10'",
            TILES "<layer><data encoding='csv'>"
                  "<chunk x='-3' y='17' width='2' height='1'>0,2</chunk>"
                  "<chunk x='1' y='16' width='1' height='1'>3</chunk>"
                  "<chunk x='900' y='0' width='1' height='1'>0</chunk></data></layer>"
                  "<objectgroup><object x='-8' y='68'/></objectgroup>"
                  "<imagelayer offsetx='1' offsety='70' parallaxx='0.5'>"
                  "<image source='tiles.png'/></imagelayer>");
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    assert_int_equal(fly_map_get(pack, map).columns, 32);
    assert_int_equal(fly_map_get(pack, map).height, 64);
    assert_int_equal(fly_map_tile(pack, map, 0, 14, 1), 1);
    assert_int_equal(fly_map_tile(pack, map, 0, 17, 0), 2);
    assert_int_equal(fly_map_object(pack, map, 0).center.x, FLY_FIX(56));
    assert_int_equal(fly_map_object(pack, map, 0).center.y, FLY_FIX(4));
    // With the view's centre on the parallax origin, at x = 74, the image is where it was put.
    fly_layer_info image = fly_map_layer(pack, map, 2);
    assert_int_equal(image.offset.x + FLY_FIX(74) / 2, FLY_FIX(65));
    assert_pixel(rendered("map.tmx"), 65, 6, patterned(0, 0));
}

static void assert_kinds(const char *expected) {
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    fly_terrain terrain = fly_map_terrain(pack, map);
    const flyi_map *record = flyi_map_of(pack, map);
    for (int32_t column = 0; expected[column]; column++) {
        uint8_t kind = FLY_TILE_EMPTY;
        for (int32_t i = 0; i < record->layer_count; i++) {
            kind = flyi_merge_kinds(kind, flyi_placed_kind(pack, record,
                                                           flyi_map_layer_of(pack, record, i),
                                                           fly_map_tile(pack, map, i, column, 0)));
        }
        assert_int_equal(fly_terrain_kind(&terrain, column, 0), expected[column] - '0');
        assert_int_equal(kind, expected[column] - '0');
    }
}

static void classes_and_properties_give_collision_kinds(void **state) {
    put_map(7, 1, "",
            TILES_AND "<tile id='0' type='solid'/>"
                      "<tile id='1' class='One way'/>"
                      "<tile id='2' type='ice'><properties>"
                      "<property name='collision' type='int' value='40'/></properties></tile>"
                      "<tile id='3'><properties>"
                      "<property name='collision' type='string' value='ladder'/></properties>"
                      "</tile><tile id='4'><properties>"
                      "<property name='collision' type='bool' value='true'/></properties></tile>"
                      "<tile id='5' type='solid'><properties>"
                      "<property name='collision' type='string' value='false'/></properties></tile>"
                      "<tile id='6'><properties>"
                      "<property name='collision' type='string' value='bouncy'/></properties>"
                      "</tile></tileset><layer><data encoding='csv'>1,2,3,4,5,6,7</data></layer>");
    assert_kinds("12X9100");
    assert_holds(reported(), "this collision is not a kind");
}

static void layers_merge_into_one_terrain(void **state) {
    put_map(5, 1, "",
            TILES_AND "<tile id='0' type='solid'/>"
                      "<tile id='1' type='ladder'/></tileset>"
                      "<layer><data encoding='csv'>1,2,2,0,0</data></layer>"
                      "<layer visible='0'><data encoding='csv'>2,1,3,0,0</data></layer>"
                      "<layer class='one_way'><data encoding='csv'>0,0,0,3,0</data></layer>"
                      "<layer><properties><property name='collision' type='bool' value='false'/>"
                      "</properties><data encoding='csv'>1,1,1,1,1</data></layer>"
                      "<layer name='far' parallaxx='0.5'><data encoding='csv'>1,1,1,1,1</data>"
                      "</layer>");
    assert_kinds("11920");
    assert_holds(reported(), "layer \"far\" has an offset or parallax");
}

static void a_flipped_slope_is_the_slope_that_shows_or_solid(void **state) {
    // By the flips' three bits: the diagonal, y, then x.
    static const char *const cases[][2] = {
        {"slope_up", "33114411"},        {"slope_down", "41133114"},
        {"slope_up_low", "51118111"},    {"slope_up_high", "61117111"},
        {"slope_down_high", "71116111"}, {"hazard", "::::::::"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_map(8, 1, "",
                text_of_format(TILES_AND "<tile id='0' type='%s'/></tileset>"
                                         "<layer><data "
                                         "encoding='csv'>1,536870913,1073741825,1610612737,"
                                         "2147483649,2684354561,3221225473,3758096385</data>"
                                         "</layer>",
                               cases[i][0]));
        assert_kinds(cases[i][1]);
    }
}

static void collision_shapes_that_are_cells_or_slopes_count(void **state) {
    put_map(4, 1, "",
            TILES_AND "<tile id='0'><objectgroup>"
                      "<object x='0.1' width='3.8' height='4'/></objectgroup></tile>"
                      "<tile id='1'><objectgroup>"
                      "<object y='4'><polygon points='0,0 4,0 4,-4'/></object></objectgroup></tile>"
                      "<tile id='2'><objectgroup><object><polygon points='0,0 4,2 4,4 0,4'/>"
                      "</object></objectgroup></tile>"
                      "<tile id='3'><objectgroup>"
                      "<object width='4' height='2'/></objectgroup></tile></tileset>"
                      "<layer><data encoding='csv'>1,2,3,4</data></layer>");
    assert_kinds("1371");
    assert_string_equal(reported(), "");
}

static rgba stripes(int x, int y) {
    return patterned(x % 4, y);
}

static void only_needed_tiles_are_kept_and_twins_share_a_number(void **state) {
    put_map(3, 1, "",
            TILES_AND "<tile id='2' type='twin'/>"
                      "<tile id='7' type='spare'/></tileset>"
                      "<tileset firstgid='9' tilewidth='4' tileheight='4'>"
                      "<image source='gone.png'/></tileset>"
                      "<tileset firstgid='99' source='gone.tsx'/>"
                      "<layer><data encoding='csv'>1,2,3</data></layer>");
    put_png("tiles.png", 16, 8, stripes);
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    assert_holds(reported(), "gone.tsx is missing");
    assert_int_equal(fly_map_get(pack, map).tile_count, 3);
    assert_int_equal(fly_map_tile(pack, map, 0, 1, 0), 1);
    assert_string_equal(fly_map_tile_info(pack, map, fly_map_tile(pack, map, 0, 2, 0)).class_name,
                        "twin");
    assert_int_equal(fly_map_find_tile(pack, map, "spare"), 3);
    assert_int_equal(fly_map_find_tile(pack, map, "other"), 0);
    assert_null(fly_map_terrain(pack, map).kinds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(all_eight_flips_draw_as_in_tiled_in_layers_and_on_objects),
        DESK_TEST(every_encoding_in_xml_and_json_gives_the_same_pack),
        DESK_TEST(a_sheet_has_margin_spacing_colour_key_and_offset),
        DESK_TEST(an_aseprite_file_serves_as_a_tile_sheet),
        DESK_TEST(overlapping_tiles_follow_the_render_order),
        DESK_TEST(tiles_scale_to_the_grid_and_frames_to_their_tile),
        DESK_TEST(layers_take_on_the_values_of_their_groups),
        DESK_TEST(an_infinite_map_starts_at_its_first_used_chunk),
        DESK_TEST(classes_and_properties_give_collision_kinds),
        DESK_TEST(layers_merge_into_one_terrain),
        DESK_TEST(a_flipped_slope_is_the_slope_that_shows_or_solid),
        DESK_TEST(collision_shapes_that_are_cells_or_slopes_count),
        DESK_TEST(only_needed_tiles_are_kept_and_twins_share_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
