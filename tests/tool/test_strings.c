// Translated strings, from tables and PO files to the calls that a game makes.
#include "desk.h"

#include "assets/strings.h"
#include "gfx/text/glyphs.h"

#define TABLE "key,en,fr\ngold,Gold: %d,Or : %d\nwell,\"Deep,\n\"\"very\"\"\",Très profond \n"
#define PO_HEADER(language, charset)                                                               \
    "msgid \"\"\nmsgstr \"Language: " language "\\nContent-Type: text/plain; charset=" charset     \
    "\\n\"\n"
#define FRENCH PO_HEADER("fr", "UTF-8")

// libgettextpo never frees the file names that it keeps with each message.
const char *__lsan_default_suppressions(void);  // NOLINT(bugprone-reserved-identifier,cert-*)
const char *__lsan_default_suppressions(void) { // NOLINT(bugprone-reserved-identifier,cert-*)
    return "leak:libgettextpo";
}

static const fly_pack *pack_of(const char *path, const char *text) {
    put_text(path, "%s", text);
    return packed(path);
}

static void refused(const char *path, const char *text, const char *words) {
    put_text(path, "%s", text);
    assert_refused(path, words);
}

static const char *in(const fly_pack *pack, const char *language, const char *name) {
    return fly_string_named(pack, fly_asset_find(pack, FLY_ASSET_LANGUAGE, language), name);
}

static void a_table_gives_strings_and_languages(void **state) {
    const fly_pack *pack = pack_of("a.csv", TABLE "only,Only,\n");
    assert_holds(reported(), "a.csv:5: warning: \"only\" is missing in fr");
    assert_string_equal(in(pack, "fr", "well"), "Très profond ");
    assert_string_equal(in(pack, "en", "well"), "Deep,\n\"very\"");
    assert_string_equal(in(pack, "fr", "only"), "Only");
    assert_string_equal(in(pack, "fr", "well.dry"), "well.dry");
    fly_asset gold = fly_asset_find(pack, FLY_ASSET_STRING, "gold");
    assert_string_equal(fly_string(pack, 0, gold), "Gold: %d");
    assert_string_equal(fly_string(pack, gold, gold), "Gold: %d");
    assert_string_equal(fly_string(pack, 0, 1), "");
    assert_string_equal(fly_string_named(NULL, 0, NULL), "");

    assert_int_equal(flywheel("pack", "a.csv", "-o", "named"), 0);
    assert_holds((const char *)get_file("named.h").bytes, "LANGUAGE_FR = 2");
    assert_holds((const char *)get_file("named.h").bytes, "STRING_GOLD = 3");
    assert_int_equal(flywheel("info", "named.flypack"), 0);
    assert_holds(printed(), "2 of 3 strings\n");
}

static void spreadsheets_give_the_same_pack(void **state) {
    const fly_pack *clean = pack_of("a.csv", TABLE);
    assert_same_pack(clean, pack_of("a.csv", "\xEF\xBB\xBFsep=;\r\nOur game;;;\r\n"
                                             "\"Key\";EN;notes;FR\r\n;;;\r\n# Signs;;;\r\n"
                                             "well;\"Deep,\r\n\"\"very\"\"\";x;Très profond \r\n"
                                             "gold ;Gold: %d;;Or : %d;"));
    assert_string_equal(reported(), "");
    assert_string_equal(in(pack_of("a.csv", "key, en, fr\na, b, \"c, d\"\n"), "fr", "a"), "c, d");
    static const uint16_t wide[] =
        u"\uFEFFkey\ten\tfr\ngold\tGold: %d\tOr : %d\nwell\t\"Deep,\n\"\"very\"\"\"\tTrès profond ";
    put_bytes("a.csv", wide, sizeof wide - 2);
    assert_same_pack(clean, packed("a.csv"));
}

static void a_bad_table_is_refused_at_its_line(void **state) {
    refused("a.csv", TABLE "tea,Tea,Th\xE9\n", "a.csv:5: error: this is not UTF-8");
    refused("a.csv", TABLE "hi,Hi, you,Salut\n", "a.csv:5: error: the row has more cells");
    refused("a.csv", TABLE "hi,\"Hi,Salut\n", "a.csv:5: error: a quote is out of place");
    refused("a.csv", TABLE ",Hi,Salut\n", "has no key");
    refused("a.csv", TABLE "hi,,Salut\n", "no text in the source language, en");
    refused("a.csv", TABLE "gold,Coins,\n", "already has a text in en, at a.csv:2");
    refused("a.csv", "name,hp\nbat,3\n", "not a table of strings");
}

static void other_tables_and_data_pack_as_before(void **state) {
    put_text("art/bats.csv", "key,health\nbat,\"3\n");
    put_text("art/words.csv", "%s", TABLE);
    put_text("art/assets.ini", "[words.csv]\ndata = yes\n");
    const fly_pack *pack = packed("art");
    assert_holds(reported(), "bats.csv: warning: not a table of strings");
    assert_string_equal(fly_asset_data(pack, 1, NULL), TABLE);
    assert_int_equal(fly_asset_kind_of(pack, 2), FLY_ASSET_NONE);
}

static void a_translation_must_take_its_sources_arguments(void **state) {
    static const char *const wrong[] = {"%s %d", "%d", "%d %s %d", "%ld %s", "%*d %s", "%2$s %1$d"};
    for (size_t i = 0; i < FLY_COUNT(wrong); i++) {
        refused("a.csv", text_of_format("key,en,fr\na,%%d %%s,%s\n", wrong[i]),
                "a.csv:2: error: \"%");
    }
    const fly_pack *pack = pack_of("a.csv", "key,en,fr\na,%d%% %s,%03i %% %-3s: 5% de\n");
    char text[32];
    fly_format(text, sizeof text, fly_string_format(pack, 2, 3, "%d %s"), 7, "x");
    assert_string_equal(text, "007 % x  : 5% de");
    assert_string_equal(fly_string_format(pack, 2, 3, "%s"), "%s");
    assert_string_equal(fly_string_format(pack, 0, 3, "%d %s %x"), "%d%% %s");
    assert_string_equal(fly_string_format(pack, 0, 3, "%d"), "%d");
    assert_false(flyi_conversions_fit("%*y", ""));
    assert_false(flyi_conversions_fit("%.4s", "%s"));
}

static void po_files_translate_their_msgids(void **state) {
    put_text("art/game.pot", "msgid \"New\"\nmsgstr \"\"\n");
    put_text("art/pt-BR.po", "\xEF\xBB\xBFmsgid \"Tea\"\r\nmsgstr \"Chá\"\r\n");
    put_text(
        "art/french.po",
        PO_HEADER("fr", "ISO-8859-1") "msgid \"Tea\"\nmsgstr \"Th\xE9\"\n"
                                      "#, fuzzy\nmsgid \"Quit\"\nmsgstr \"Quoi\"\n"
                                      "msgctxt \"door\"\nmsgid \"Open\"\nmsgstr \"Ouv\" \"erte\"\n"
                                      "msgid \"Quit?\"\nmsgstr \"Quitter ?\"\n"
                                      "msgid \"cat\"\nmsgid_plural \"cats\"\nmsgstr[0] "
                                      "\"chat\"\nmsgstr[1] \"chats\"\n"
                                      "#~ msgid \"Old\"\n#~ msgstr \"Vieux\"\n");
    const fly_pack *pack = packed("art");
    assert_holds(reported(), "french.po:6: warning: \"Quit\" is marked fuzzy in fr");
    assert_holds(reported(), "french.po:13: warning: \"cat\" is left out");
    assert_string_equal(in(pack, "fr", "Tea"), "Thé");
    assert_string_equal(in(pack, "pt_br", "Tea"), "Chá");
    assert_string_equal(in(pack, "fr", "Quit"), "Quit");
    assert_string_equal(in(pack, "fr", "Quit?"), "Quitter ?");
    assert_string_equal(in(pack, "fr", "door/Open"), "Ouverte");
    assert_string_equal(in(pack, "en", "door/Open"), "Open");
    assert_string_equal(in(pack, "fr", "Old"), "Old");
    assert_int_not_equal(fly_asset_find(pack, FLY_ASSET_STRING, "New"), 0);

    for (int run = 0; run < 2; run++) {
        assert_int_equal(flywheel("pack", "art", "-o", "named", "--ids", "ids.txt"), 0);
        assert_holds(reported(), "would both be STRING_QUIT, so neither gets a constant");
        assert_null(strstr((const char *)get_file("named.h").bytes, "STRING_QUIT"));
        assert_holds((const char *)get_file("named.h").bytes, "STRING_DOOR_OPEN = 8");
    }
}

static void a_po_of_the_source_language_makes_msgids_keys(void **state) {
    put_text("art/de.po", "msgid \"gold\"\nmsgstr \"Gold: %%d\"\n");
    put_text("art/fr.po", "msgid \"gold\"\nmsgstr \"Or : %%d\"\n");
    put_text("art/assets.ini", "[*.po]\nsource_language = de\n");
    assert_string_equal(fly_string_named(packed("art"), 0, "gold"), "Gold: %d");
}

static void a_bad_po_is_refused_at_its_line(void **state) {
    refused("a.po", FRENCH "msgid \"a\"\nmsgstr \"Th\xE9!\"\n", "a.po:4: error: invalid multibyte");
    refused("fr.po", "msgid \"a\"\nmsgstr \"Th\xE9\"\n",
            "fr.po:1: error: the text is not in UTF-8");
    refused("a.po", FRENCH "msgid \"a\"\nmsgstr \"%d\"\n", "a.po:3: error: \"%d\" must have");
    refused("a.po", FRENCH "msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n", "duplicate");
    refused("a.po", FRENCH "msgid \"a\"\nnonsense\n", "a.po:4: error:");
    refused("words.po", "msgid \"a\"\nmsgstr \"b\"\n", "Language: fr");
}

static const flyi_font *font_cut_to(const char *characters) {
    buffer glyphs = {0};
    for (int code = '!'; code <= 'z'; code++) {
        buffer_format(&glyphs,
                      "STARTCHAR c\nENCODING %d\nDWIDTH 2 0\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\n",
                      code);
    }
    put_text("art/tiny.bdf", "STARTFONT 2.1\nFONTBOUNDINGBOX 1 1 0 0\n%sENDFONT\n", glyphs.bytes);
    buffer_free(&glyphs);
    put_text("art/assets.ini", "[tiny.bdf]\ncharacters = %s\n", characters);
    return flyi_pack_asset(packed("art"), 1, FLY_ASSET_FONT);
}

static void a_font_is_cut_to_the_strings(void **state) {
    put_text("art/words.csv", "key,en,fr\nkey_one,AB %%d,Cœ %%d\nkey_two,E,\n");
    const flyi_font *font = font_cut_to("strings");
    assert_holds(reported(), "tiny.bdf: warning: the font has no U+0153 (œ)");
    assert_null(strstr(reported(), "no font has"));
    assert_int_equal(font->glyph_count, 1 + strlen(" ABCE%d-0123456789"));

    font = font_cut_to("strings:fr, \"Z\"");
    assert_int_equal(font->glyph_count, 1 + strlen(" CEZ%d-0123456789"));
    assert_int_equal(flyi_find_glyph(font, 'A'), 0);

    font_cut_to("ascii");
    assert_holds(reported(), "words.csv:2: warning: no font has U+0153 (œ)");
    put_text("art/assets.ini", "[tiny.bdf]\ncharacters = strings:de\n");
    assert_refused("art", "strings in that language");
}

static void a_translation_is_part_of_the_identity(void **state) {
    assert_int_not_equal(fly_pack_identity(pack_of("a.csv", "key,en,fr\na,b,c\n")),
                         fly_pack_identity(pack_of("a.csv", "key,en,fr\na,b,d\n")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_table_gives_strings_and_languages),
        DESK_TEST(spreadsheets_give_the_same_pack),
        DESK_TEST(a_bad_table_is_refused_at_its_line),
        DESK_TEST(other_tables_and_data_pack_as_before),
        DESK_TEST(a_translation_must_take_its_sources_arguments),
        DESK_TEST(po_files_translate_their_msgids),
        DESK_TEST(a_po_of_the_source_language_makes_msgids_keys),
        DESK_TEST(a_bad_po_is_refused_at_its_line),
        DESK_TEST(a_font_is_cut_to_the_strings),
        DESK_TEST(a_translation_is_part_of_the_identity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
