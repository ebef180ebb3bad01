#include "desk.h"

#define assert_rect(rect, ...)                                                                     \
    assert_memory_equal(&(rect), (&(fly_rect)FLY_RECT(__VA_ARGS__)), sizeof(fly_rect))

static fly_object named(const fly_pack *pack, fly_asset map, const char *name) {
    return fly_map_object(pack, map, fly_map_find_object(pack, map, name));
}

static void shapes_keep_their_place_in_the_map(void **state) {
    put_map(9, 9, "",
            "<objectgroup offsetx='100' draworder='index'>"
            "<object id='7' name='box' type='door' x='1.5' y='2' width='4' height='6' "
            "visible='0'/>"
            "<object name='turned' x='10' y='10' width='4' height='2' rotation='90'>"
            "<ellipse/></object><object name='spot' x='3' y='4' width='9' height='9'>"
            "<point/></object><object name='path' x='5' y='5' rotation='180'>"
            "<polyline points='1,1 -3,2.5'/></object>"
            "<object name='sign'><text>Keep &amp; out</text></object></objectgroup>");
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    fly_object box = fly_map_object(pack, map, fly_map_find_object_id(pack, map, 7));
    assert_true(box.shape == FLY_OBJECT_RECTANGLE && !box.visible && !box.points);
    assert_string_equal(box.class_name, "door");
    assert_rect(box.bounds, 101.5, 2, 4, 6);
    assert_int_equal(box.center.x, FLY_FIX(103.5));
    fly_object turned = named(pack, map, "turned");
    assert_true(turned.shape == FLY_OBJECT_ELLIPSE && turned.rotation == FLY_DEGREES(90));
    assert_rect(turned.bounds, 107, 11, 4, 2);
    fly_object spot = named(pack, map, "spot");
    assert_rect(spot.bounds, 103, 4, 0, 0);
    fly_object path = named(pack, map, "path");
    assert_true(path.shape == FLY_OBJECT_POLYLINE && path.point_count == 2 && !*path.text);
    assert_true(path.points[1].x == FLY_FIX(108) && path.points[1].y == FLY_FIX(2.5));
    assert_rect(path.bounds, 104, 2.5, 4, 1.5);
    assert_string_equal(named(pack, map, "sign").text, "Keep & out");
    assert_int_equal(fly_map_find_object_id(pack, map, 0), -1);
}

static void objects_come_layer_by_layer_in_drawing_order(void **state) {
    const char *two = "<object id='1' y='9'/><object id='2' y='3'/><object id='3' y='9'/>";
    put_map(1, 1, "",
            text_of_format(
                "<objectgroup>%s</objectgroup><objectgroup draworder='index'>%s</objectgroup>", two,
                two));
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    for (int32_t i = 0; i < 6; i++) {
        assert_int_equal(fly_map_object(pack, map, i).id, "213123"[i] - '0');
        assert_int_equal(fly_map_object(pack, map, i).layer, i / 3);
    }
    assert_int_equal(fly_map_layer(pack, map, 1).first_object, 3);
    assert_int_equal(fly_map_layer(pack, map, 1).object_count, 3);
}

static void tile_objects_are_aligned_scaled_and_animated(void **state) {
    put_map(9, 9, "",
            TILES_AND "<tile id='0'><animation><frame tileid='1' duration='30'/>"
                      "<frame tileid='2' duration='50'/></animation></tile></tileset>"
                      "<tileset firstgid='9' objectalignment='top'><tileoffset x='1' y='0'/>"
                      "<tile id='0'><image source='tiles.png'/></tile></tileset>"
                      "<objectgroup><object name='coin' gid='1' x='8' y='8'/>"
                      "<object name='tree' gid='2147483657' x='20' y='9' width='32' height='8'/>"
                      "</objectgroup>");
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    fly_object coin = named(pack, map, "coin");
    assert_rect(coin.bounds, 8, 4, 4, 4);
    assert_int_equal(fly_animation_get(pack, coin.animation).image, coin.image);
    assert_int_equal(fly_animation_get(pack, coin.animation).duration_ms, 80);
    fly_object tree = named(pack, map, "tree");
    assert_rect(tree.bounds, 6, 9, 32, 8);
    assert_true(tree.tile == FLY_TILE_FLIP_X && !tree.animation);
    picture shown = rendered("map.tmx");
    assert_pixel(shown, 8, 4, patterned(4, 0));
    assert_pixel(shown, 7, 9, patterned(15, 0));
}

static void properties_keep_their_types(void **state) {
    put_map(1, 1, "",
            "<properties><property name='count' type='int' value='-100000'/>"
            "<property name='speed' type='float' value='2.75'/>"
            "<property name='lit' type='bool' value='true'/>"
            "<property name='glow' type='color' value='#80ff0001'/>"
            "<property name='unset' type='color' value=''/>"
            "<property name='next' type='file' value='..\\levels\\map.tmx'/>"
            "<property name='door' type='object' value='12'/>"
            "<property name='far' type='float' value='1e6'/>"
            "<property name='blank' type='string' value=''/>"
            "<property name='stats' type='class'><properties>"
            "<property name='hp' type='int' value='3'/></properties></property>"
            "</properties><properties/><properties>"
            "<property name='loot' type='list'><item value='gem'/>"
            "<item type='int' value='5'/></property></properties>");
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    fly_properties all = fly_map_get(pack, map).properties;
    assert_int_equal(fly_property_int(all, "count", 0), -100000);
    assert_int_equal(fly_property_fix(all, "count", 0), FLY_FIX_MIN);
    assert_int_equal(fly_property_fix(all, "speed", 0), FLY_FIX(2.75));
    assert_int_equal(fly_property_int(all, "speed", 0), 3);
    assert_true(fly_property_bool(all, "lit", false));
    assert_int_equal(fly_property_color(all, "glow", 0), FLY_RGBA(255, 0, 1, 128));
    assert_int_equal(fly_property_color(all, "unset", 1), 0);
    assert_string_equal(fly_property_string(all, "next", ""), "../levels/map.tmx");
    assert_int_equal(fly_asset_find(pack, FLY_ASSET_MAP, fly_property_string(all, "next", "")),
                     map);
    assert_int_equal(fly_property_int(all, "door", 0), 12);
    assert_int_equal(fly_property_int(all, "far", 0), 1000000);
    assert_holds(reported(), "\"far\" is too large");
    assert_string_equal(fly_property_string(all, "blank", "x"), "");
    assert_int_equal(fly_property_int(all, "stats.hp", 0), 3);
    assert_int_equal(fly_property_int(all, "loot.1", 0), 5);
    assert_int_equal(fly_property_int(all, "loot.0", 9), 9);
    assert_string_equal(fly_property_string(all, "count", "none"), "none");
    assert_true(fly_property_bool(all, "absent", true));
}

static void an_object_overrides_its_template_tile_and_class(void **state) {
    put_png("kit/tiles.png", 16, 8, patterned);
    put_text(
        "game.tiled-project",
        "{\"propertyTypes\": [{\"type\": \"class\", \"name\": \"bat\", \"members\": ["
        "{\"name\": \"a\", \"type\": \"int\", \"value\": 1},"
        "{\"name\": \"b\", \"type\": \"int\", \"value\": 1},"
        "{\"name\": \"wing\", \"type\": \"class\", \"propertyType\": \"limb\", \"value\": {}}]},"
        "{\"type\": \"class\", \"name\": \"limb\", \"members\": ["
        "{\"name\": \"span\", \"type\": \"float\", \"value\": 0.5}]}]}");
    put_text("kit/set.tsx",
             "<tileset tilewidth='4' tileheight='4'><image source='tiles.png'/>"
             "<tile id='1' type='bat'><properties>"
             "<property name='b' type='int' value='2'/>"
             "<property name='c' type='int' value='2'/></properties></tile></tileset>");
    put_text("kit/bat.tx",
             "<template><tileset firstgid='5' source='set.tsx'/>"
             "<object name='flier' gid='6' width='8' height='8'><properties>"
             "<property name='c' type='int' value='3'/>"
             "<property name='d' type='int' value='3'/></properties></object></template>");
    put_text("kit/zone.tj",
             "{\"type\": \"template\", \"object\": {\"name\": \"zone\", \"ellipse\": true}}");
    put_map(9, 9, "",
            "<objectgroup><object template='kit/bat.tx' x='4' y='20' width='6'>"
            "<properties><property name='d' type='int' value='4'/></properties></object>"
            "<object template='kit/zone.tj'/></objectgroup>");
    const fly_pack *pack;
    fly_asset map = packed_map(&pack);
    fly_object bat = named(pack, map, "flier");
    assert_string_equal(bat.class_name, "bat");
    assert_rect(bat.bounds, 4, 12, 6, 8);
    for (int i = 0; i < 4; i++) {
        assert_int_equal(fly_property_int(bat.properties, (char[]){(char)('a' + i), 0}, 0), i + 1);
    }
    assert_int_equal(fly_property_fix(bat.properties, "wing.span", 0), FLY_FIX(0.5));
    assert_int_equal(named(pack, map, "zone").shape, FLY_OBJECT_ELLIPSE);
}

// JSON is easier to read here with single quotes.
static const fly_pack *packed_json(const char *tileset, const char *rest) {
    char *text =
        text_of_format("{'width': 1, 'height': 1, 'tilewidth': 4, 'tileheight': 4, "
                       "'tilesets': [{'firstgid': 1, 'image': 'tiles.png', 'tilewidth': 4, "
                       "'tileheight': 4, %s}], %s}",
                       tileset, rest);
    for (char *quote = text; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    put_text("map.json", "%s", text);
    return packed("map.json");
}

static void json_of_any_age_gives_the_same_pack_as_xml(void **state) {
    put_map(1, 1, "",
            TILES_AND "<tile id='0' type='ice'><properties>"
                      "<property name='slip' type='float' value='2'/></properties></tile></tileset>"
                      "<properties><property name='b.on' type='bool' value='true'/>"
                      "<property name='b.hue' type='color' value='#ff010203'/>"
                      "<property name='a' type='float' value='0.1'/></properties><group>"
                      "<objectgroup><object x='0.25'><polygon points='0,0 1.5,2'/></object><object>"
                      "<text>Hi</text></object><object gid='1'/></objectgroup></group>");
    const fly_pack *expected = packed("map.tmx");
    const char *layers =
        "'layers': [{'type': 'group', 'layers': [{'type': 'objectgroup', 'objects': ["
        "{'x': 0.25, 'polygon': [{'x': 0, 'y': 0}, {'x': 1.5, 'y': 2}]},"
        "{'text': {'text': 'Hi'}}, {'gid': 1, 'ellipse': false}]}]}]";
    assert_same_pack(
        expected,
        packed_json(
            "'tiles': [{'id': 0, 'class': 'ice', 'properties': [{'name': 'slip', 'type': 'float', "
            "'value': 2}]}]",
            text_of_format(
                "%s, 'properties': [{'name': 'a', 'type': 'float', 'value': 0.1},"
                "{'name': 'b', 'type': 'class', 'value': {'on': true, 'hue': '#ff010203'}}]",
                layers)));
    assert_string_equal(reported(), "");
    assert_same_pack(
        expected,
        packed_json(
            "'tileproperties': {'0': {'slip': 2}}, 'tiles': {'0': {'type': 'ice'}},"
            "'tilepropertytypes': {'0': {'slip': 'float'}}",
            text_of_format("%s, 'properties': {'a': 0.1, 'b.on': true, 'b.hue': '#ff010203'}",
                           layers)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(shapes_keep_their_place_in_the_map),
        DESK_TEST(objects_come_layer_by_layer_in_drawing_order),
        DESK_TEST(tile_objects_are_aligned_scaled_and_animated),
        DESK_TEST(properties_keep_their_types),
        DESK_TEST(an_object_overrides_its_template_tile_and_class),
        DESK_TEST(json_of_any_age_gives_the_same_pack_as_xml),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
