// What makes a cell block, and what the tool says when something might have been meant to.
#include "desk.h"

#define BOX "width='4' height='4'"
#define FLAG(name, value)                                                                          \
    "<properties><property name='" name "' type='bool' value='" value "'/></properties>"
#define SHAPED(id, shapes) "<tile id='" id "'><objectgroup>" shapes "</objectgroup></tile>"

static void assert_row(const char *body, const char *kinds) {
    const fly_pack *pack;
    put_map((int)strlen(kinds), 1, "", body);
    fly_asset map = packed_map(&pack);
    assert_cell_kinds(pack, map, kinds);
}

static void objects_block_by_their_own_word_or_their_layers(void **state) {
    const char *body = text_of_format(
        "<objectgroup class='solid'><object width='8' height='4'/>"
        "<object x='8' type='ladder' width='4' height='4'/>"
        "<object x='12' width='4' height='4'>%s</object></objectgroup>"
        "<objectgroup><object x='16' width='4' height='4'/>"
        "<object x='20' type='One way' width='4' height='4'/>"
        "<object x='24' width='4' height='4'>%s</object>"
        "<object x='28' type='slope_down' width='4' height='4'/>"
        "<object x='32' y='4' type='solid'><polygon points='0,0 8,0 8,-4'/></object></objectgroup>",
        FLAG("collision", "false"), FLAG("collision", "true"));
    assert_row(body, "1190021456");
    assert_string_equal(reported(), "");
}

static void a_tiles_shape_may_come_from_a_template_be_turned_or_have_a_class(void **state) {
    put_text("box.tx", "<template><object " BOX "/></template>");
    put_text("spikes.tx", "<template><object type='hazard' width='4' height='1'/></template>");
    static const char *const shapes[] = {
        "template='box.tx'",
        "template='spikes.tx' y='3'",
        "x='4' rotation='90' width='4' height='4'",
        "class='one_way' width='4' height='1'",
        "class='none' width='4' height='4'",
        "y='2' width='4' height='2'",
    };
    const char *tiles = TILES_AND;
    for (size_t i = 0; i < FLY_COUNT(shapes); i++) {
        tiles = text_of_format("%s" SHAPED("%zu", "<object %s/>"), tiles, i, shapes[i]);
    }
    const char *layer = "<layer><data encoding='csv'>1,2,3,4,5,6</data></layer>";
    assert_row(text_of_format("%s</tileset>%s", tiles, layer), "1:1201");
    assert_string_equal(reported(), "");
}

static void a_tile_sets_class_is_not_its_tiles(void **state) {
    assert_row(
        "<tileset firstgid='1' tilewidth='4' tileheight='4' class='hazard'>"
        "<image source='tiles.png'/>" SHAPED(
            "0", "<object " BOX "/>") "</tileset><layer><data encoding='csv'>1,2</data></layer>",
        "1:");
    assert_string_equal(fly_map_tile_info(packed("map.tmx"), 1, 1).class_name, "");
}

static void a_tile_object_blocks_unless_it_will_be_an_entity(void **state) {
    const char *body =
        TILES_AND SHAPED("0",
                         "<object " BOX
                         "/>") "</tileset><objectgroup>"
                               "<object gid='1' y='4'/><object gid='1' x='4' y='4' type='crate'/>"
                               "<object gid='2' x='8' y='4'/><object gid='2' x='12' y='4' "
                               "type='ladder'/></objectgroup>";
    assert_row(body, "1009");
    assert_holds(reported(), "`collision = crate`");
    put_text("assets.ini", "collision = crate");
    assert_row(body, "1109");
}

static void the_suggested_line_makes_named_layers_and_flags_count(void **state) {
    const char *body = TILES_AND "<tile id='1'>" FLAG(
        "collides",
        "true") "</tile>"
                "<tile id='2'>" FLAG("collides",
                                     "false") "</tile></tileset>"
                                              "<group name='Stone Walls'><layer><data "
                                              "encoding='csv'>1,0,0,0,0,0</data></layer></group>"
                                              "<layer name='Background'><data "
                                              "encoding='csv'>0,2,3,1,1,1</data></layer>"
                                              "<objectgroup name='collision'><object x='12' " BOX
                                              "/></objectgroup>"
                                              "<objectgroup name='Ladders'><object x='16' " BOX
                                              "/></objectgroup>";
    assert_row(body, "000000");
    const char *line = "collision = collision, Ladders: ladder, collides, Stone Walls";
    assert_holds(reported(), text_of_format("`%s` in the assets.ini", line));
    put_text("assets.ini", "%s", line);
    assert_row(body, "110190");
    assert_string_equal(reported(), "");
    put_text("assets.ini", "collision = none");
    assert_row(body, "000000");
    assert_string_equal(reported(), "");
}

static void a_mistaken_option_is_reported(void **state) {
    put_text("assets.ini", "\ncollision = Wals");
    assert_row("<objectgroup name='Walls'><object " BOX "/></objectgroup>", "0");
    assert_holds(reported(), "assets.ini:2: warning: map.tmx has no layer, class or property");
    put_text("assets.ini", "collision = Walls: bouncy");
    assert_refused("map.tmx", "assets.ini:1: error: \"bouncy\" is not a kind");
}

static void a_name_that_no_map_of_the_folder_has_is_reported(void **state) {
    static const char map[] = "<map width='1' height='1' tilewidth='4' tileheight='4'>"
                              "<objectgroup name='%s'><object " BOX "/></objectgroup></map>";
    put_text("art/a.tmx", map, "Walls");
    put_text("art/b.tmx", map, "Ledges");
    put_text("art/assets.ini", "collision = Walls, Ledges");
    packed("art");
    assert_string_equal(reported(), "");
    put_text("art/assets.ini", "collision = Walls, Ledges, Spkies: hazard");
    packed("art");
    assert_holds(reported(), "assets.ini:1: warning: \"Spkies\" in collision applies to nothing");
    packed("art/a.tmx");
    assert_string_equal(reported(), "");
}

static void what_cannot_block_is_never_dropped_in_silence(void **state) {
    static const char *const cases[][2] = {
        {"<objectgroup><object type='solid'><point/></object></objectgroup>", "has no outline"},
        {"<objectgroup><object type='solid' x='-4' " BOX "/></objectgroup>", "the map's edge"},
        {"<objectgroup parallaxx='2'><object type='solid' " BOX "/></objectgroup>", "parallax"},
        {"<imagelayer class='solid'/>", "an image layer blocks nothing"},
        {TILES_AND SHAPED("0",
                          "<object/>") "</tileset><layer><data encoding='csv'>1</data></layer>",
         "has no size"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        assert_row(cases[i][0], "0");
        assert_holds(reported(), cases[i][1]);
    }
}

static void an_instance_can_clear_its_templates_name(void **state) {
    put_text("door.tx", "<template><object name='exit' type='door' " BOX "/></template>");
    put_map(1, 1, "", "<objectgroup><object template='door.tx' name=''/></objectgroup>");
    fly_object door = fly_map_object(packed("map.tmx"), 1, 0);
    assert_string_equal(door.name, "");
    assert_string_equal(door.class_name, "door");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(objects_block_by_their_own_word_or_their_layers),
        DESK_TEST(a_tiles_shape_may_come_from_a_template_be_turned_or_have_a_class),
        DESK_TEST(a_tile_sets_class_is_not_its_tiles),
        DESK_TEST(a_tile_object_blocks_unless_it_will_be_an_entity),
        DESK_TEST(the_suggested_line_makes_named_layers_and_flags_count),
        DESK_TEST(a_mistaken_option_is_reported),
        DESK_TEST(a_name_that_no_map_of_the_folder_has_is_reported),
        DESK_TEST(what_cannot_block_is_never_dropped_in_silence),
        DESK_TEST(an_instance_can_clear_its_templates_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
