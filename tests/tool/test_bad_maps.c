#include "desk.h"

static void each_fault_is_named_with_its_line(void **state) {
    static const char *const cases[][2] = {
        {TILES "<layer><data encoding='csv'>1,\n\nx</data></layer>",
         "map.tmx:4: error: cell 2 is \"x\""},
        {TILES "<layer><data encoding='csv'>1 2</data></layer>", "cell 1 is \"1 2\""},
        {TILES "<layer><data encoding='csv'>1,4294967296</data></layer>", "cell 2 is"},
        {TILES "<layer><data encoding='csv'>1</data></layer>", "2 cells, but its data has 1"},
        {TILES "<layer><data encoding='csv'>1,1,1,1,1</data></layer>", "its data has more"},
        {TILES "<layer name='top'><data encoding='csv'>1,9</data></layer>",
         "layer \"top\" has tile id 9 at (1, 0)"},
        {TILES "<layer opacity='0,5'><data encoding='csv'>1,1</data></layer>",
         "a number with a decimal point, not \"0,5\""},
        {TILES "<layer offsetx='nan'><data encoding='csv'>1,1</data></layer>",
         "offsetx must be a number"},
        {TILES "<layer tintcolor='red'><data encoding='csv'>1,1</data></layer>", "#RRGGBB"},
        {TILES "<layer width='99999' height='99999'><data encoding='csv'>1</data></layer>",
         "over the limit of 67108864 cells"},
        {TILES "<layer><data encoding='hex'>00</data></layer>", "must be csv or base64"},
        {TILES "<layer><data encoding='base64'>AQAA*AAA</data></layer>", "bad base64 at \"*AAA\""},
        {TILES "<layer><data encoding='base64'>AQAAAA==</data></layer>", "its data has 1"},
        {TILES "<layer><data encoding='base64' compression='lzma'>AQAA</data></layer>",
         "none, zlib, gzip or zstd"},
        {TILES "<layer><data encoding='base64' compression='zlib'>eJxjZIAA</data></layer>",
         "cut short"},
        {TILES "<layer>"
               "<data encoding='base64' compression='zlib'>eJxjZIAAZgaGBgAApACF</data>"
               "</layer>",
         "has more"},
        {TILES "<layer><data encoding='base64' compression='zstd'>AQAAAAAAAAA=</data>"
               "</layer>",
         "data is damaged"},
        {TILES "<layer><data><tile><tile/></tile></data></layer>", "a cell cannot hold"},
        {"<tileset source='a.tsx'/>", "has no firstgid"},
        {"<tileset firstgid='1' source='gone.tsx'/>"
         "<layer><data encoding='csv'>1,1</data></layer>",
         "map.tmx:2: error: cannot read gone.tsx"},
        {"<tileset firstgid='1' source='map.tmx'/>", "is a map, not a tileset"},
        {"<tileset firstgid='1' tilewidth='0'><image source='tiles.png'/></tileset>",
         "tilewidth must be"},
        {"<tileset firstgid='1'><tile id='0' x='9' width='9'>"
         "<image source='tiles.png'/></tile></tileset>"
         "<layer><data encoding='csv'>1,1</data></layer>",
         "beyond its image, which is 16x8"},
        {"<imagelayer><image source='map.tmx'/></imagelayer>", "not a PNG, JPEG"},
        {"<imagelayer><image source='.'/></imagelayer>", "not a regular file"},
        {TILES "<objectgroup><object gid='77'/></objectgroup>", "the object has tile id 77"},
        {TILES "<objectgroup><object x='40000'/></objectgroup>", "the limit is 32767"},
        {TILES "<objectgroup><object template='gone.tx'/></objectgroup>", "cannot read gone.tx"},
        {TILES "<objectgroup><object><polygon points='0,0 1;2'/></object></objectgroup>",
         "point 2 is \"1;2\""},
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
        {"// map\n{}", "starts with \"// map\""},
        {"{\"a\": 1,\n}", "map.tmj:2: error: bad JSON: a comma comes last"},
        {"<html/>", "not a Tiled map"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "declares entities"},
        {"<map width='1' height='1'/>", "has no tilewidth"},
        {"\xFF\xFE{ \x01\xD8", "UTF-16 text is damaged"},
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
    put_map(1, 1, "infinite='1'",
            TILES "<layer><data><chunk x='-9999999' width='1' height='1'>"
                  "<tile gid='1'/></chunk><chunk x='9999999' width='1' height='1'>"
                  "<tile gid='1'/></chunk></data></layer>");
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
                text_of_format("<tileset firstgid='1' tilewidth='1' tileheight='1'>"
                               "<image source='many.png'/></tileset>"
                               "<layer><data encoding='csv'>%s%d</data></layer>",
                               (const char *)cells.bytes, last));
        assert_int_equal(flywheel("info", "map.tmx"), last == 8192);
    }
    assert_holds(reported(), "more than 8191 different tiles");
    buffer_free(&cells);
}

static void what_is_ignored_gets_a_warning_but_not_a_flood(void **state) {
    static const char *const cases[][2] = {
        {"<weather/>", "map.tmx:2: warning: \"weather\" in the map is ignored"},
        {TILES "<objectgroup><object><point/><point/></object></objectgroup>",
         "a second \"point\""},
        {"<objectgroup glow='1'/>", "the objectgroup's \"glow\" is ignored"},
        {"<objectgroup mode='add'/>", "blend mode \"add\""},
        {"<layer name='bare'/>", "\"bare\" has no data"},
        {TILES "<objectgroup><object opacity='0.5'/></objectgroup>", "opacity is ignored"},
        {TILES "<objectgroup><object><text bold='1'>a</text></object></objectgroup>",
         "\"bold\" is ignored"},
        {TILES "<layer width='2'><data encoding='csv'>1,1</data></layer>",
         "(1, 0) is outside the map"},
        {TILES_AND "<tile id='0'><animation><frame tileid='8'/></animation></tile></tileset>"
                   "<layer><data encoding='csv'>1</data></layer>",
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
