// Folders as people keep them.
#include "desk.h"

#include "fuzz.h"

#define EMPTY_MAP "<map width='1' height='1' tilewidth='4' tileheight='4'>%s</map>"

static void copy_seed(const char *seed, const char *path) {
    source file = get_file(text_of_format("%s/%s", FUZZ_SEEDS, seed));
    put_bytes(path, file.bytes, file.size);
}

static rgba clear(int x, int y) {
    return (rgba){0};
}

// The names of a pack's assets, in order of id.
static const char *names_in(const fly_pack *pack) {
    const char *names = "";
    for (fly_asset id = 1; fly_asset_kind_of(pack, id); id++) {
        names = text_of_format("%s%s%s", names, id > 1 ? " " : "", fly_asset_name(pack, id));
    }
    return names;
}

static void one_name_in_two_folders_takes_as_many_folders_as_tell_them_apart(void **state) {
    static const char *const paths[] = {"hero/idle", "bat/idle", "hero/walk",
                                        "idle",      "a/ui/ok",  "b/ui/ok"};
    for (size_t i = 0; i < FLY_COUNT(paths); i++) {
        put_png(text_of_format("art/%s.png", paths[i]), (int)i + 1, 1, patterned);
    }
    const fly_pack *pack = packed("art");
    assert_string_equal(names_in(pack), "bat/idle hero/idle idle a/ui/ok b/ui/ok walk");
    assert_holds((const char *)get_file("out.h").bytes, "IMAGE_HERO_IDLE = 2");
    for (size_t i = 0; i < FLY_COUNT(paths); i++) {
        fly_asset found =
            fly_asset_find(pack, FLY_ASSET_IMAGE, text_of_format("../art/%s.png", paths[i]));
        assert_int_equal(fly_image_get(pack, found).width, i + 1);
    }
    assert_int_equal(flywheel("pack", "art/hero", "art/bat", "-o", "out"), 0);
    assert_holds((const char *)get_file("out.h").bytes, "IMAGE_BAT_IDLE = 1");
}

static void an_export_is_passed_over_and_other_art_of_that_name_is_not(void **state) {
    copy_seed("aseprite/grey.aseprite", "art/hero.aseprite");
    const char *alone = names_in(packed("art"));
    put_json("art/hero.json", "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}]}");
    put_png("art/hero.png", 8, 8, clear);
    assert_string_equal(names_in(packed("art")), alone);
    put_png("art/hero.png", 8, 8, patterned);
    assert_holds(names_in(packed("art")), text_of_format("hero.png %s", alone));
}

static void of_two_formats_of_one_name_the_source_keeps_it(void **state) {
    put_text("art/cave.tmx", EMPTY_MAP, "");
    put_json("art/cave.json",
             "{'width': 1, 'height': 1, 'tilewidth': 4, 'tileheight': 4, 'layers': []}");
    assert_string_equal(names_in(packed("art")), "cave cave.json");
}

static void a_tag_that_clashes_with_another_file_gets_a_number(void **state) {
    put_png("art/hero.png", 2, 1, patterned);
    put_png("art/hero_walk.png", 2, 1, patterned);
    put_text("art/assets.ini", "grid = 1\n[hero.png]\nanimations = walk 0-1");
    assert_string_equal(names_in(packed("art")), "hero hero hero/walk_2 hero_walk hero_walk");
    assert_holds(reported(), "\"hero/walk\" is taken");
}

static void what_release_1_packed_keeps_its_names_and_ids(void **state) {
    put_png("art/dot.png", 2, 1, patterned);
    put_text("art/words.dat", "words");
    copy_seed("picture/frames.gif", "art/raw.gif");
    put_text("art/assets.ini", "[raw.gif]\ndata = yes");
    assert_string_equal(names_in(packed("art")), "raw dot words");
    copy_seed("picture/runs.bmp", "art/dot.bmp");
    copy_seed("picture/runs.bmp", "art/sub/dot.bmp");
    put_json("art/dot.json",
             "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}, 'duration': 9},"
             "{'frame': {'x': 1, 'y': 0, 'w': 1, 'h': 1}, 'duration': 9}]}");
    assert_string_equal(names_in(packed("art")), "raw dot words dot dot.bmp sub/dot");
}

static void a_file_property_finds_its_own_asset(void **state) {
    put_png("art/a/icon.png", 4, 1, patterned);
    put_png("art/b/icon.png", 8, 1, patterned);
    put_png("art/c/icon.png", 6, 1, patterned);
    put_png("art/plain.png", 2, 1, patterned);
    put_text("art/b/assets.ini", "prefix = b_");
    put_text("art/c/kit.tx",
             "<template><object><properties>"
             "<property name='c' type='file' value='icon.png'/></properties></object></template>");
    put_text("art/a/map.tmx", EMPTY_MAP,
             "<objectgroup><object template='../c/kit.tx'><properties>"
             "<property name='a' type='file' value='icon.png'/>"
             "<property name='b' type='file' value='../b/icon.png'/>"
             "<property name='d' type='file' "
             "value='../plain.png'/></properties></object></objectgroup>");
    const fly_pack *pack = packed("art");
    fly_properties files = fly_map_object(pack, 1, 0).properties;
    for (int i = 0; i < 4; i++) {
        const char *text = fly_property_string(files, text_of_format("%c", 'a' + i), "");
        assert_int_equal(fly_image_get(pack, fly_asset_find(pack, FLY_ASSET_IMAGE, text)).width,
                         "4862"[i] - '0');
    }
    assert_string_equal(fly_property_string(files, "d", ""), "../plain.png");
}

static void a_project_above_a_map_gives_defaults_and_the_types_of_members(void **state) {
    put_json("game.tiled-project",
             "{'propertyTypes': ["
             "{'name': 'Note', 'type': 'class', 'members': [{'name': 'words', 'type': 'string', "
             "'value': ''},"
             "{'name': 'size', 'type': 'int', 'value': 7}]},"
             "{'name': 'Sign', 'type': 'class', 'members': ["
             "{'name': 'note', 'type': 'class', 'propertyType': 'Note', 'value': {}}]}]}");
    put_json("art/maps/m.tmj",
             "{'width': 1, 'height': 1, 'tilewidth': 4, 'tileheight': 4, 'layers': [],"
             "'properties': [{'name': 'sign', 'type': 'class', 'propertytype': 'Sign',"
             "'value': {'note': {'words': '#ff00ff00'}}}]}");
    fly_properties set = fly_map_get(packed("art"), 1).properties;
    assert_int_equal(fly_property_int(set, "sign.note.size", 0), 7);
    assert_string_equal(fly_property_string(set, "sign.note.words", ""), "#ff00ff00");
}

static void options_are_read_however_an_editor_saved_them(void **state) {
    static const char wide[] = "\xFF\xFEg\0r\0i\0d\0=\0"
                               "4\0\r\0\n\0";
    put_png("art/red.png", 8, 8, patterned);
    put_text("art/assets.ini", "# frames\r[red.png]\rgrid = 4x4\r");
    assert_int_equal(fly_image_get(packed("art"), 1).frame_count, 4);
    put_bytes("art/assets.ini", wide, sizeof wide - 1);
    assert_int_equal(fly_image_get(packed("art"), 1).frame_count, 4);
}

static void the_last_section_that_matches_wins_whatever_its_pattern(void **state) {
    static const char *const patterns[] = {"RED.png", "r*", "*.PNG", "*e*", "?ed.pn?", "re*g"};
    put_png("art/red.png", 8, 1, patterned);
    for (size_t i = 0; i < FLY_COUNT(patterns); i++) {
        put_text("art/assets.ini", "[%s]\ngrid = 2x1\n[%s]\ngrid = 4x1\n",
                 patterns[(i + 1) % FLY_COUNT(patterns)], patterns[i]);
        assert_int_equal(fly_image_get(packed("art"), 1).width, 4);
    }
}

static void a_games_own_loose_json_does_not_fail_its_folder(void **state) {
    put_png("art/dot.png", 1, 1, patterned);
    put_json("art/tuning.json", "{'speed': 3, // fast\n}");
    packed("art");
    assert_holds(reported(), "tuning.json: warning: not a Tiled map");
}

static void a_pack_too_large_for_a_board_names_its_largest_assets(void **state) {
    put_text("art/small.dat", "small");
    put_text("art/large.dat", "%1100000s", "");
    packed("art");
    assert_holds(reported(), "will not fit the 1 MiB");
    assert_holds(reported(), "large.dat: note: DATA_LARGE takes 1075 KiB; `skip = yes`");
    put_text("art/assets.ini", "flash = 2M");
    packed("art");
    assert_string_equal(reported(), "");
    put_text("art/assets.ini", "flash = lots");
    assert_refused("art", "flash must be a size");
}

static void the_identity_follows_what_play_can_read_and_nothing_else(void **state) {
    static const char *const object =
        "<objectgroup><object x='%d'><properties>"
        "<property name='says' value='%s'/></properties></object></objectgroup>";
    uint32_t identities[6];
    for (int change = 0; change < 6; change++) {
        put_png("art/dot.png", change == 2 ? 9 : 8, 8, change == 1 ? clear : patterned);
        put_text("art/beep.sfx", "%s", change == 1 ? "tone saw\ntone sine" : "tone saw");
        put_text("art/z.tmx", EMPTY_MAP,
                 text_of_format(object, change == 3, change == 4 ? "no" : "hi"));
        put_text("art/words.dat", "%d", change == 5);
        identities[change] = fly_pack_identity(packed("art"));
        assert_int_equal(identities[change] == identities[0], change < 2);
    }
}

static void a_comment_or_a_no_break_space_in_a_name_is_pointed_out(void **state) {
    put_text("art/a.dat", "a");
    put_text("art/assets.ini", "prefix = p_ ; checked");
    packed("art");
    assert_holds(reported(), "assets.ini:1: warning: \"; checked\" is part of the prefix");
    put_text("art/assets.ini", "name =\xC2\xA0x");
    packed("art");
    assert_holds(reported(), "a no-break space is part of the name");
    put_text("art/assets.ini", "name = \"take #2\"");
    packed("art");
    assert_string_equal(reported(), "");
}

static void a_file_that_release_1_passed_over_says_how_to_pass_it_over(void **state) {
    put_text("art/a.dat", "a");
    put_text("art/strings.it", "ciao");
    assert_refused("art", "strings.it: note: to pack the folder without it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(one_name_in_two_folders_takes_as_many_folders_as_tell_them_apart),
        DESK_TEST(an_export_is_passed_over_and_other_art_of_that_name_is_not),
        DESK_TEST(of_two_formats_of_one_name_the_source_keeps_it),
        DESK_TEST(a_tag_that_clashes_with_another_file_gets_a_number),
        DESK_TEST(what_release_1_packed_keeps_its_names_and_ids),
        DESK_TEST(a_file_property_finds_its_own_asset),
        DESK_TEST(a_project_above_a_map_gives_defaults_and_the_types_of_members),
        DESK_TEST(options_are_read_however_an_editor_saved_them),
        DESK_TEST(a_comment_or_a_no_break_space_in_a_name_is_pointed_out),
        DESK_TEST(a_file_that_release_1_passed_over_says_how_to_pass_it_over),
        DESK_TEST(the_last_section_that_matches_wins_whatever_its_pattern),
        DESK_TEST(a_games_own_loose_json_does_not_fail_its_folder),
        DESK_TEST(a_pack_too_large_for_a_board_names_its_largest_assets),
        DESK_TEST(the_identity_follows_what_play_can_read_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
