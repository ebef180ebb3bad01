#include "desk.h"

#define DATA(attributes, text) TILESET("") "<layer><data " attributes ">" text "</data></layer>"
#define OBJECT(rest) TILESET("") "<objectgroup><object " rest "</objectgroup>"

static void each_fault_is_named_with_its_line(void **state) {
    static const char *const cases[][2] = {
        {TILESET("") CSV("", "1,\n\nx"), "map.tmx:4: error: cell 2 is \"x\""},
        {TILESET("") CSV("", "1 2"), "cell 1 is \"1 2\""},
        {TILESET("") CSV("", "1,4294967296"), "cell 2 is"},
        {TILESET("") CSV("", "1"), "2 cells, but its data has 1"},
        {TILESET("") CSV("", "1,1,1,1,1"), "its data has more"},
        {TILESET("") CSV("name='top'", "1,9"), "layer \"top\" has tile id 9 at (1, 0)"},
        {TILESET("") CSV("opacity='0,5'", "1,1"), "a number with a decimal point, not \"0,5\""},
        {TILESET("") CSV("offsetx='nan'", "1,1"), "offsetx must be a number"},
        {TILESET("") CSV("tintcolor='red'", "1,1"), "#RRGGBB"},
        {TILESET("") CSV("width='99999' height='99999'", "1"), "over the limit of 67108864 cells"},
        {DATA("encoding='hex'", "00"), "must be csv or base64"},
        {DATA("encoding='base64'", "AQAA*AAA"), "bad base64 at \"*AAA\""},
        {DATA("encoding='base64'", "AQAAAA=="), "its data has 1"},
        {DATA("encoding='base64' compression='lzma'", "AQAA"), "none, zlib, gzip or zstd"},
        {DATA("encoding='base64' compression='zlib'", "eJxjZIAA"), "cut short"},
        {DATA("encoding='base64' compression='zlib'", "eJxjZIAAZgaGBgAApACF"), "has more"},
        {DATA("encoding='base64' compression='zstd'", "AQAAAAAAAAA="), "data is damaged"},
        {DATA("", "<tile><tile/></tile>"), "a cell cannot hold"},
        {"<tileset source='a.tsx'/>", "has no firstgid"},
        {"<tileset firstgid='1' source='gone.tsx'/>" CSV("", "1,1"),
         "map.tmx:2: error: cannot read gone.tsx"},
        {"<tileset firstgid='1' source='map.tmx'/>", "is a map, not a tileset"},
        {"<tileset firstgid='1' tilewidth='0'><image source='tiles.png'/></tileset>",
         "tilewidth must be"},
        {"<tileset firstgid='1'><tile id='0' x='9' width='9'><image "
         "source='tiles.png'/></tile></tileset>" CSV("", "1,1"),
         "beyond its image, which is 16x8"},
        {"<imagelayer><image source='map.tmx'/></imagelayer>", "not a PNG or JPEG"},
        {"<imagelayer><image source='.'/></imagelayer>", "not a regular file"},
        {OBJECT("gid='77'/>"), "the object has tile id 77"},
        {OBJECT("x='40000'/>"), "the limit is 32767"},
        {OBJECT("template='gone.tx'/>"), "cannot read gone.tx"},
        {OBJECT("><polygon points='0,0 1;2'/></object>"), "point 2 is \"1;2\""},
        {"<properties><property name='a' type='int' value='x'/></properties>",
         "value must be a number"},
        {"<layer>", "map.tmx:3: error: bad XML at column 3: mismatched tag"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_map(2, 1, "", cases[i][0]);
        assert_refused("map.tmx", cases[i][1]);
    }
}

static void other_orientations_are_refused_by_name(void **state) {
    static const char *const names[] = {"isometric", "staggered", "hexagonal", "oblique"};
    for (size_t i = 0; i < FLY_COUNT(names); i++) {
        put_map(1, 1, text_of_format("orientation='%s'", names[i]), "");
        assert_refused("map.tmx",
                       text_of_format("map.tmx:1: error: the map's orientation is %s", names[i]));
    }
}

static void files_that_are_not_maps_are_refused(void **state) {
    static const char *const cases[][2] = {
        {" \n", "the file is empty"},
        {"<map width='1'>\n<layer>", "the file is cut short"},
        {"<html/>", "not a Tiled map"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "declares entities"},
        {"<map width='1' height='1'/>", "has no tilewidth"},
        {"\xFF\xFE{ ", "UTF-16"},
        {"{\n\"type\": map}", "map.tmj:2: error: bad JSON at column 9"},
        {"{\"type\": \"map\",\n\"layers\": [", "cut short"},
        {"{\"type\": \"map\",\n\n\"layers\": [5]}",
         "map.tmj:3: error: an item of the list should be a layer"},
        {"{\"type\": \"map\", \"width\": 1, \"width\": 2}", "width should be given only once"},
        {"{\"type\": \"map\", \"layers\": [{\"type\": \"tilelayer\", \"data\": [\"1\"]}]}",
         "a tile id"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_text("map.tmj", "%s", cases[i][0]);
        assert_refused("map.tmj", cases[i][1]);
    }
}

static const char *repeated(const char *text, int count) {
    size_t length = strlen(text);
    char *all = text_of_format("%*s", (int)length * count, "");
    for (size_t i = 0; all[i]; i++) {
        all[i] = text[i % length];
    }
    return all;
}

static void limits_are_named_when_they_are_passed(void **state) {
    put_map(4096, 1, "", "");
    assert_refused("map.tmx", "16384x4 pixels; the limit is 16383");
    put_map(
        1, 1, "infinite='1'",
        TILESET(
            "") "<layer><data><chunk x='-9999999' width='1' height='1'><tile gid='1'/></chunk>"
                "<chunk x='9999999' width='1' height='1'><tile gid='1'/></chunk></data></layer>");
    assert_refused("map.tmx", "the limit is 16383");
    put_map(1, 1, "", repeated("<group>", 100));
    assert_refused("map.tmx", "64 levels of nesting");
    put_text("map.tmj", "%s", repeated("[", 100000));
    assert_refused("map.tmj", "64 levels of nesting");
    put_map(1, 1, "", repeated("<objectgroup/>", 256));
    assert_refused("map.tmx", "255 layers");
    put_map(1, 1, "",
            text_of_format("<objectgroup>%s</objectgroup>", repeated("<object/>", 65536)));
    assert_refused("map.tmx", "65535 objects");
    put_map(1, 1, "class='loop'", "");
    put_text("a.tiled-project",
             "{\"propertyTypes\": [{\"name\": \"loop\", \"members\": "
             "[{\"name\": \"a\", \"type\": \"class\", \"propertyType\": \"loop\"}]}]}");
    assert_refused("map.tmx", "classes nest more than 64 deep");
}

static rgba counted(int x, int y) {
    return (rgba){(uint8_t)x, (uint8_t)(x >> 8), (uint8_t)y, 255};
}

static void a_map_holds_8191_different_tiles_and_no_more(void **state) {
    put_png("many.png", 8192, 1, counted);
    buffer cells = {0};
    for (int gid = 1; gid < 8192; gid++) {
        buffer_format(&cells, "%d,", gid);
    }
    for (int last = 8191; last <= 8192; last++) {
        put_map(128, 64, "",
                text_of_format("<tileset firstgid='1' tilewidth='1' tileheight='1'><image "
                               "source='many.png'/></tileset>" CSV("", "%s%d"),
                               (const char *)cells.bytes, last));
        assert_int_equal(flywheel("info", "map.tmx"), last == 8192);
    }
    assert_holds(reported(), "more than 8191 different tiles");
    buffer_free(&cells);
}

static void what_is_ignored_gets_a_warning_but_not_a_flood(void **state) {
    static const char *const cases[][2] = {
        {"<weather/>", "map.tmx:2: warning: \"weather\" in the map is ignored"},
        {"<objectgroup glow='1'/>", "the objectgroup's \"glow\" is ignored"},
        {"<objectgroup mode='add'/>", "blend mode \"add\""},
        {"<layer name='bare'/>", "\"bare\" has no data"},
        {OBJECT("opacity='0.5'/>"), "opacity is ignored"},
        {OBJECT("><text bold='1'>a</text></object>"), "\"bold\" is ignored"},
        {TILESET("") CSV("width='2'", "1,1"), "(1, 0) is outside the map"},
        {TILESET("<tile id='0'><animation><frame tileid='8'/></animation></tile>") CSV("", "1"),
         "no tile 8"},
        {"<properties><property name='a' type='vector' value='1'/></properties>", "unknown type"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_map(1, 1, "", cases[i][0]);
        packed("map.tmx");
        assert_holds(reported(), cases[i][1]);
    }
    put_map(1, 1, "", repeated("<weather/>", 1000));
    packed("map.tmx");
    assert_holds(reported(), "no more like this");
    assert_in_range(strlen(reported()), 1, 400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(each_fault_is_named_with_its_line),
        DESK_TEST(other_orientations_are_refused_by_name),
        DESK_TEST(files_that_are_not_maps_are_refused),
        DESK_TEST(limits_are_named_when_they_are_passed),
        DESK_TEST(a_map_holds_8191_different_tiles_and_no_more),
        DESK_TEST(what_is_ignored_gets_a_warning_but_not_a_flood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
