#include "desk.h"

#include <unistd.h>

#include "support/files.h"

static void wrong_usage_exits_with_2_and_says_why(void **state) {
    static const struct {
        const char *words[7], *cause;
    } cases[] = {
        {{"paint"}, "no command \"paint\""},
        {{"pack", "a.png"}, "usage: flywheel pack"},
        {{"pack", "-o", "x"}, "usage: flywheel pack"},
        {{"pack", "a.png", "-o"}, "-o needs"},
        {{"pack", "a.png", "-o", "build/"}, "takes a name"},
        {{"pack", "a.png", "-o", "x", "--frame", "1"}, "no option --frame"},
        {{"info", "a.png", "--set", "grid"}, "KEY=VALUE"},
        {{"render", "a.png", "b.png", "-o", "x"}, "usage: flywheel render"},
        {{"render", "a.png", "-o", "x", "--background=red"}, "RRGGBB"},
        {{"render", "a.png", "-o", "x", "--frame", "-1"}, "from 0"},
        {{"render", "a.png", "-o", "x", "--tile-layers=1"}, "takes no value"},
        {{"render", "a.png", "-o", "./b/../a.png"}, "overwrite the input"},
        {{"render", ".", "-o", "x"}, "not a folder"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        assert_int_equal(run_tool(cases[i].words), 2);
        assert_holds(reported(), cases[i].cause);
    }
}

static void help_and_version_go_to_standard_output(void **state) {
    assert_int_equal(flywheel("--help"), 0);
    assert_holds(printed(), "FILE_OR_DIR... -o NAME");
    assert_int_equal(flywheel("render", "-h"), 0);
    assert_holds(printed(), "--tile-layers");
    assert_null(strstr(printed(), "--depfile"));
    assert_int_equal(flywheel("--version"), 0);
    assert_holds(printed(), FLY_VERSION);
}

static void the_order_of_the_files_makes_no_difference(void **state) {
    put_png("art/b.png", 3, 3, patterned);
    put_png("art/z/a.png", 2, 2, patterned);
    put_text("art/words.dat", "hello");
    const fly_pack *whole = packed("art");
    assert_int_equal(
        flywheel("pack", "art/words.dat", "art/z", "./art/b.png", "-o", "parts", "--", "art/b.png"),
        0);
    assert_same_pack(whole, (const fly_pack *)get_file("parts.flypack").bytes);
    assert_holds((const char *)get_file("out.h").bytes, "IMAGE_A = 1,");
    assert_holds((const char *)get_file("out.h").bytes, "DATA_WORDS = 3,");
}

static void identical_files_are_stored_once(void **state) {
    put_png("art/a.png", 30, 30, patterned);
    size_t one = fly_pack_size(packed("art"));
    put_png("art/b.png", 30, 30, patterned);
    assert_in_range(fly_pack_size(packed("art")), one, one + 20);
}

static void a_folder_leaves_out_tile_sheets_and_warns_of_strangers(void **state) {
    put_png("art/tiles.png", 16, 8, patterned);
    put_text("art/set.json", "{\"type\": \"tileset\"}");
    put_text("art/notes.doc", "x");
    put_text("art/other.json", "[1]");
    put_text("art/level.xml",
             "<map width='1' height='1' tilewidth='4' tileheight='4'>" TILES "</map>");
    const fly_pack *pack = packed("art");
    assert_int_equal(fly_asset_find(pack, FLY_ASSET_MAP, "level"), 1);
    assert_int_equal(fly_asset_kind_of(pack, 2), FLY_ASSET_NONE);
    assert_holds(reported(), "art/notes.doc: warning: not a known type");
    assert_holds(reported(), "art/other.json: warning: not a Tiled map");
    assert_null(strstr(reported(), "set.json"));

    put_text("art/assets.ini", "[tiles.png]\ngrid = 4\n[*.doc]\ndata = yes\n[other.*]\nskip = yes");
    pack = packed("art");
    assert_string_equal(reported(), "");
    assert_int_equal(
        fly_image_get(pack, fly_asset_find(pack, FLY_ASSET_IMAGE, "tiles")).frame_count, 8);
    assert_string_equal(fly_asset_data(pack, fly_asset_find(pack, FLY_ASSET_DATA, "notes"), NULL),
                        "x");
}

static void options_that_do_nothing_get_a_warning(void **state) {
    put_png("art/a.png", 4, 4, patterned);
    put_text("art/assets.ini", "# comment\n[a.png]\ngird = 2\n[gone.png]\ngrid = 2\n");
    assert_int_equal(flywheel("pack", "art", "-o", "out", "--set", "rate=8000"), 0);
    assert_holds(reported(), "art/assets.ini:3: warning: \"gird\" is not an option of a.png");
    assert_holds(reported(), "art/assets.ini:5: warning: no file matches [gone.png]");
    assert_holds(reported(), "--set: warning: \"rate\"");
    packed("art/a.png");
    assert_null(strstr(reported(), "gone.png"));
}

static void later_options_win_and_the_command_line_most(void **state) {
    put_png("a.png", 8, 8, patterned);
    put_text("assets.ini", "grid = 1\nprefix = big_\n[?.PNG]\nGrid = 2 x 4\nname = \"b\"");
    const fly_pack *pack = packed("a.png");
    assert_int_equal(fly_image_get(pack, fly_asset_find(pack, FLY_ASSET_IMAGE, "big_b")).height, 4);
    assert_int_equal(rendered("a.png", "--set=grid=8x2").height, 2);
}

static void malformed_options_are_refused_by_line(void **state) {
    static const char *const cases[][2] = {
        {"\ngrid", "assets.ini:2: error: expected [FILE] or KEY = VALUE"},
        {"[art/a.png]", "files beside it"},
        {"grid = 0", "assets.ini:1: error: grid must be"},
        {"grid = 2x2x2", "grid must be"},
        {"grid = 9", "does not fit"},
        {"grid = 2\nframes = 17",
         "assets.ini:2: error: frames must be a whole number from 1 to 16"},
        {"skip = maybe", "yes or no"},
        {"animations = walk", "animation 1 is not like"},
        {"animations = a 0, b 0 twice", "animation 2 is not like"},
        {"animations = walk 0-1", "there are only 0 to 0"},
    };
    put_png("a.png", 8, 8, patterned);
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_text("assets.ini", "%s", cases[i][0]);
        assert_refused("a.png", cases[i][1]);
    }
}

static void a_failure_reports_every_file_and_leaves_the_old_outputs(void **state) {
    put_png("art/a.png", 4, 4, patterned);
    const fly_pack *before = packed("art");
    put_png("art/a.png", 5, 5, patterned);
    put_text("art/b.png", "GIF89a");
    put_text("art/c.tmx", "<map");
    assert_int_equal(flywheel("pack", "art", "-o", "out"), 1);
    assert_holds(reported(), "art/b.png: error: at byte 6: the GIF is cut short");
    assert_holds(reported(), "art/c.tmx:1: error: bad XML");
    assert_same_pack(before, (const fly_pack *)get_file("out.flypack").bytes);
}

static void one_unwritable_output_stops_them_all(void **state) {
    put_png("a.png", 4, 4, patterned);
    put_text("out.h/in the way", "x");
    assert_int_equal(flywheel("pack", "a.png", "-o", "out"), 1);
    assert_holds(reported(), "out.h: error: cannot write");
    region memory = {0};
    assert_null(list_folder(&memory, ".")[2]);
    region_free(&memory);
    assert_int_equal(flywheel("pack", "a.png", "-o", "nowhere/out"), 1);
}

static void a_source_file_of_the_same_name_is_not_overwritten(void **state) {
    put_png("a.png", 4, 4, patterned);
    put_text("game.c", "int score;");
    assert_int_equal(flywheel("pack", "a.png", "-o", "game"), 1);
    assert_holds(reported(), "game.c: error: flywheel did not make this file");
    assert_string_equal(get_file("game.c").bytes, "int score;");

    put_bytes("wide.h", "\xFF\xFE\n\0#\0", 6);
    assert_int_equal(flywheel("pack", "a.png", "-o", "wide"), 1);
    put_text("items.h", "ITEM(sword, 3)\n");
    assert_int_equal(flywheel("pack", "a.png", "-o", "items"), 1);
}

static void render_overwrites_nothing_that_it_reads(void **state) {
    put_map(1, 1, "", TILES "<layer name='a'><data encoding='csv'>1</data></layer>");
    assert_int_equal(flywheel("render", "map.tmx", "-o", "tiles.png"), 1);
    assert_holds(reported(), "tiles.png: error: the output would overwrite the input");
    assert_int_equal(symlink("tiles.png", "link.png"), 0);
    assert_int_equal(flywheel("render", "link.png", "-o", "tiles.png"), 2);
    assert_int_equal(get_png("tiles.png").width, 16);
}

static void an_output_that_is_a_link_stays_one(void **state) {
    put_png("a.png", 4, 4, patterned);
    put_png("site/shown.png", 1, 1, patterned);
    assert_int_equal(symlink("site/shown.png", "link.png"), 0);
    assert_int_equal(flywheel("render", "a.png", "-o", "link.png"), 0);
    assert_int_equal(get_png("site/shown.png").width, 4);
}

static void files_that_are_no_assets_are_refused(void **state) {
    assert_refused("gone.png", "gone.png: error: cannot read the file: No such file");
    put_text("notes.doc", "x");
    assert_refused("notes.doc", "not a known type of file (tmx");
    put_text("sets/a.tsx", "<tileset/>");
    assert_refused("sets/a.tsx", "a map brings in");
    assert_refused("sets", "no asset here");
    put_text("huge.png", "x");
    assert_int_equal(truncate("huge.png", MAX_FILE_BYTES + 1), 0);
    assert_refused("huge.png", "over the limit of 256 MiB");
    assert_int_equal(symlink(".", "sets/loop"), 0);
    assert_refused("sets", "making a loop");
    assert_int_equal(remove("sets/loop"), 0);
}

static void the_depfile_names_all_that_was_read(void **state) {
    put_png("my art/#$.png", 16, 8, patterned);
    put_text("my art/a.tsx",
             "<tileset tilewidth='4' tileheight='4'><image source='#$.png'/></tileset>");
    put_text("maps/assets.ini", "name = b");
    put_text("maps/a.tmx", "<map width='1' height='1' tilewidth='4' tileheight='4'>"
                           "<tileset firstgid='1' source='../my art/a.tsx'/>"
                           "<layer><data encoding='csv'>1</data></layer></map>");
    assert_int_equal(flywheel("pack", "maps", "-o", "out", "--depfile", "out.d"), 0);
    assert_string_equal(get_file("out.d").bytes,
                        "out.c: \\\n  maps/assets.ini \\\n  maps \\\n  maps/a.tmx \\\n"
                        "  maps/../my\\ art/a.tsx \\\n  maps/../my\\ art/\\#$$.png\n");
}

static void info_accounts_for_every_byte_of_a_source_or_a_pack(void **state) {
    put_map(1, 1, "",
            TILES "<layer name='ground'><data encoding='csv'>1</data></layer>"
                  "<imagelayer><image source='tiles.png'/></imagelayer>");
    put_text("a.dat", "abc");
    assert_int_equal(
        flywheel("pack", "map.tmx", "tiles.png", "a.dat", "--set", "grid=8", "-o", "out"), 0);
    assert_int_equal(flywheel("info", "out.flypack"), 0);
    const char *of_pack = printed();
    assert_holds(of_pack, "tile layer 0 \"ground\"");
    assert_holds(of_pack, "8x8, 2 frames");
    assert_holds(of_pack, "2 steps in 200 ms, loops");
    long total = 28; // the header
    for (const char *line = of_pack; (line = strchr(line, '\n')) != NULL && *++line;) {
        char *rest;
        total += strtol(line, &rest, 10) && line[4] != ' ' ? strtol(rest, NULL, 10) : 0;
    }
    assert_int_equal(total, get_file("out.flypack").size);
    assert_int_equal(flywheel("info", "map.tmx", "tiles.png", "a.dat", "--set", "grid=8"), 0);
    assert_holds(of_pack, printed());

    put_bytes("cut.flypack", get_file("out.flypack").bytes, 100);
    assert_int_equal(flywheel("info", "cut.flypack"), 1);
    assert_holds(reported(), "cut.flypack: error: the pack is cut short");
}

static void render_refuses_or_warns_of_what_does_not_apply(void **state) {
    put_png("a.png", 4, 4, patterned);
    assert_int_equal(flywheel("render", "a.png", "-o", "out.png", "--frame", "1"), 1);
    assert_holds(reported(), "no frame 1");
    assert_false(is_file("out.png"));
    rendered("a.png", "--text", "x", "--tile-layers");
    assert_holds(reported(), "--text is for fonts");
    assert_holds(reported(), "--tile-layers is for maps");
    put_text("a.dat", "x");
    assert_int_equal(flywheel("render", "a.dat", "-o", "out.png"), 1);
}

static void names_that_give_one_identifier_are_an_error_naming_both(void **state) {
    put_png("art/big-cat.png", 1, 1, patterned);
    put_png("art/Big cat.PNG", 1, 1, patterned);
    assert_refused("art", "IMAGE_BIG_CAT");
    assert_holds(reported(), "art/big-cat.png");
    assert_holds(reported(), "art/Big cat.PNG");
}

static void accents_give_the_same_identifier_however_they_are_stored(void **state) {
    static const char *const cases[][2] = {
        {"h\xC3\xA9ros 2", "IMAGE_HEROS_2 "},
        {"he\xCC\x81ros 2", "IMAGE_HEROS_2 "},
        {"\xC5\xBC\xC3\xB3\xC5\x82w", "IMAGE_ZOLW "},
        {"\xE7\x8C\xAB", "IMAGE_U732B "},
        {"caf\xE9", "IMAGE_CAFE "},
    };
    put_png("a.png", 1, 1, patterned);
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        put_text("assets.ini", "name = %s", cases[i][0]);
        assert_string_equal(fly_asset_name(packed("a.png"), 1), cases[i][0]);
        assert_holds((const char *)get_file("out.h").bytes, cases[i][1]);
    }
}

// Writes a project: `start` begins each text file, and `end` ends each line.
static void put_project(const char *top, const char *start, const char *end, const char *art,
                        const char *reference, const char *png) {
    put_png(text_of_format("%s/%s/tiles.%s", top, art, png), 16, 8, patterned);
    put_png(text_of_format("%s/hero.%s", top, png), 8, 4, patterned);
    put_text(text_of_format("%s/assets.ini", top), "%s[hero.png]%sgrid = 4%s", start, end, end);
    put_text(text_of_format("%s/%s/set.tsj", top, art),
             "%s{\"image\": \"tiles.%s\",%s\"tilewidth\": 4, \"tileheight\": 4}%s", start, png, end,
             end);
    put_text(text_of_format("%s/level.tmx", top),
             "%s<?xml version='1.0'?>%s<map width='1' height='2' tilewidth='4' tileheight='4'>%s"
             "<properties><property name='sign'>one%stwo</property></properties>"
             "<tileset firstgid='1' source='%sset.tsj'/>"
             "<layer opacity='0.5'><data encoding='csv'>%s1,%s2%s</data></layer></map>%s",
             start, end, end, end, reference, end, end, end, end);
}

static void files_saved_on_other_systems_give_the_same_pack(void **state) {
    put_project("plain", "", "\n", "art", "art/", "png");
    put_project("Mes cr\xC3\xA9\x61tions", "\xEF\xBB\xBF", "\r\n", "d\xC3\xA9\x63or 1/x",
                ".\\d\xC3\xA9\x63or 1\\x\\", "PNG");
    put_project("case", "", "\n", "Arte\xCC\x81/B", "aRT\xC3\xA9/b/", "png");
    const fly_pack *plain = packed("plain");
    assert_string_equal(fly_property_string(fly_map_get(plain, 1).properties, "sign", ""),
                        "one\ntwo");
    assert_same_pack(plain, packed("Mes cr\xC3\xA9\x61tions"));
    assert_string_equal(reported(), "");
    assert_same_pack(plain, packed("case"));
}

static void listed_ids_outlast_assets_that_come_and_go(void **state) {
    put_text("art/b.dat", "bee");
    put_text("art/c.dat", "sea");
    assert_int_equal(flywheel("pack", "art", "-o", "out", "--ids", "ids.txt"), 0);
    put_text("art/a.dat", "eh");
    assert_int_equal(remove("art/b.dat"), 0);
    assert_int_equal(flywheel("pack", "art", "-o", "out", "--ids", "ids.txt"), 0);

    const fly_pack *pack = (const fly_pack *)get_file("out.flypack").bytes;
    assert_string_equal(fly_asset_name(pack, 1), "");
    assert_string_equal(fly_asset_data(pack, 2, NULL), "sea");
    assert_string_equal(fly_asset_data(pack, 3, NULL), "eh");
    source header = get_file("out.h");
    assert_holds(text_of_format("%.*s", (int)header.size, header.bytes), "DATA_A = 3,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(wrong_usage_exits_with_2_and_says_why),
        DESK_TEST(help_and_version_go_to_standard_output),
        DESK_TEST(the_order_of_the_files_makes_no_difference),
        DESK_TEST(identical_files_are_stored_once),
        DESK_TEST(a_folder_leaves_out_tile_sheets_and_warns_of_strangers),
        DESK_TEST(options_that_do_nothing_get_a_warning),
        DESK_TEST(later_options_win_and_the_command_line_most),
        DESK_TEST(malformed_options_are_refused_by_line),
        DESK_TEST(a_failure_reports_every_file_and_leaves_the_old_outputs),
        DESK_TEST(one_unwritable_output_stops_them_all),
        DESK_TEST(a_source_file_of_the_same_name_is_not_overwritten),
        DESK_TEST(render_overwrites_nothing_that_it_reads),
        DESK_TEST(an_output_that_is_a_link_stays_one),
        DESK_TEST(files_that_are_no_assets_are_refused),
        DESK_TEST(the_depfile_names_all_that_was_read),
        DESK_TEST(info_accounts_for_every_byte_of_a_source_or_a_pack),
        DESK_TEST(render_refuses_or_warns_of_what_does_not_apply),
        DESK_TEST(names_that_give_one_identifier_are_an_error_naming_both),
        DESK_TEST(accents_give_the_same_identifier_however_they_are_stored),
        DESK_TEST(files_saved_on_other_systems_give_the_same_pack),
        DESK_TEST(listed_ids_outlast_assets_that_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
