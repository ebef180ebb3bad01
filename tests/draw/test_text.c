#include <flywheel/text.h>

#include "font/font.h"
#include "gfx/text/layout.h"
#include "screen.h"

// The lines into which the built-in font wraps text, joined by '|'. An added hyphen is '='.
static const char *wrapped(const char *text, int columns) {
    static char joined[200];
    flyi_layout layout = flyi_layout_of(NULL, &(fly_text_style){.wrap_width = 6 * columns});
    for (size_t length = 0; text;) {
        flyi_text_line line;
        flyi_break_line(&layout, text, &line);
        length +=
            snprintf(joined + length, sizeof joined - length, "%.*s%s%s", (int)(line.end - text),
                     text, line.hyphenated ? "=" : "", line.next ? "|" : "");
        text = line.next;
    }
    return joined;
}

static void lines_break_at_spaces_and_hyphens_and_inside_long_words(void **state) {
    assert_string_equal(wrapped("the quick brown fox", 9), "the quick|brown fox");
    assert_string_equal(wrapped("the quick   brown", 10), "the quick|brown");
    assert_string_equal(wrapped("a well-known fact", 8), "a well-|known|fact");
    assert_string_equal(wrapped("take -15", 7), "take|-15");
    assert_string_equal(wrapped("an incomprehensible", 6), "an|incomp|rehens|ible");
    assert_string_equal(wrapped("  indented text", 10), "  indented|text");
    assert_string_equal(wrapped("full  \nnext\n\n", 4), "full|next||");
    assert_string_equal(wrapped("a\xC2\xA0"
                                "b c\xC2\xA0"
                                "d",
                                5),
                        "a\xC2\xA0"
                        "b|c\xC2\xA0"
                        "d");
    assert_string_equal(wrapped("a 中文字", 4), "a 中文|字");
}

static void japanese_and_chinese_marks_keep_to_their_side_of_a_break(void **state) {
    const char *cases[][2] = {
        {"ああああー", "あああ|あー"},     {"ああああっ", "あああ|あっ"},
        {"ああああ。い", "あああ|あ。い"}, {"あああ。」い", "ああ|あ。」い"},
        {"あああ「い」", "あああ|「い」"}, {"中文字（好）", "中文字|（好）"},
        {"中文字好，对", "中文字|好，对"}, {"中文字好……", "中文字|好……"},
        {"中文字好!", "中文字|好!"},       {"中文“字好”", "中文“字|好”"},
        {"中文字abc", "中文字|abc"},       {"中文字好　对", "中文字好|对"},
        {"𠀀𠀁𠀂𠀃々", "𠀀𠀁𠀂|𠀃々"},     {"ｱｲｳｴｯ", "ｱｲｳ|ｴｯ"},
        {"。。。。。", "。。。。|。"},     {"가 나다라마", "가|나다라마"},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        assert_string_equal(wrapped(cases[i][0], 4), cases[i][1]);
    }
}

static void unseen_characters_invite_and_forbid_breaks(void **state) {
    assert_string_equal(wrapped("a won\u00ADder\u00ADful", 9), "a won\u00ADder\u00AD=|ful");
    assert_string_equal(wrapped("a won\u00ADder\u00ADful", 8), "a won\u00AD=|der\u00ADful");
    assert_string_equal(wrapped("a won\u00ADder", 5), "a|won\u00AD=|der");
    assert_string_equal(wrapped("one\u200Btwo", 5), "one\u200B|two");
    assert_string_equal(wrapped("a well-\u2060off", 8), "a|well-\u2060off");
    assert_string_equal(wrapped("abx\u0301y", 3), "abx\u0301|y");
}

static void marks_and_unseen_characters_take_no_room(void **state) {
    const char *texts[] = {"e\u0301", "\uFEFFe",       "e\u00AD",       "\u200Be\u200C\u200D",
                           "e\uFE0F", "q\u0323\u0307", "\u202Ae\u2060", "e\U000E0100",
                           "\u0301e"};
    for (size_t i = 0; i < FLY_COUNT(texts); i++) {
        assert_int_equal(fly_measure_text(NULL, NULL, texts[i]).width, 6);
    }
}

static void every_accent_of_latin1_joins_its_letter(void **state) {
    int joined = 0;
    for (uint32_t base = ' '; base < 0x7F; base++) {
        for (uint32_t mark = 0x300; mark < 0x340; mark++) {
            const char *text = (char[]){base, 0xCC, 0x80 | (mark & 63), 0};
            uint32_t both = compose_characters(base, mark);
            flyi_letter letter;
            flyi_take_letter(NULL, &text, &letter);
            joined += !*text;
            assert_int_equal(letter.glyph, flyi_find_glyph(NULL, both && both < 256 ? both : base));
        }
    }
    assert_int_equal(joined, 53);
}

static void the_first_missing_glyph_is_logged(void **state) {
    fly_draw_text(open_screen(64, 9, NULL), fly_xy(0, 0), NULL, "\uFEFFe\u0301\u00AD\u200B\r");
    assert_int_equal(screen_log.lines, 0);
    fly_draw_text(next_frame(), fly_xy(0, 0), NULL, "5 € or Ω");
    assert_logged(&screen_log, "no glyph for U+20AC");
    assert_int_equal(screen_log.lines, 1);
    fly_draw_text(open_screen(64, 9, NULL), fly_xy(0, 0), NULL, "caf\xE9");
    assert_logged(&screen_log, "UTF-8");
}

// An optimising compiler chooses the plain version by itself.
static void the_plain_version_draws_as_the_styled_one_does(void **state) {
    static uint16_t styled[60 * 30];
    const char *text = "Cafe\u0301 €%d\r\n\nlong enough to be cut\nplain";
    for (int x = -20; x < 90; x++) {
        const fly_text_style style = {.align = (x + 21) % 3, .color = FLY_RGB(200, 100, 50)};
        fly_draw_styled_text_(open_screen(60, 30, NULL), fly_xy(x, -3), &style, text, x);
        show();
        memcpy(styled, screen.pixels, sizeof styled);
        fly_draw_plain_text_(open_screen(60, 30, NULL), fly_xy(x, -3), style.align, style.color,
                             text, x);
        show();
        assert_memory_equal(styled, screen.pixels, sizeof styled);
    }
}

static void measuring_needs_no_canvas(void **state) {
    fly_text_style style = {.scale = 2, .line_spacing = 3, .wrap_width = 70, .partial = true};
    fly_text_metrics size = fly_measure_text(NULL, &style, "déjà vu\r\nagain");
    assert_int_equal(size.width, 60);
    assert_int_equal(size.lines, 3);
    assert_int_equal(size.line_height, 24);
    assert_int_equal(size.height, 66);
    assert_int_equal(size.characters, 14);
    size = fly_measure_text(NULL, NULL, NULL);
    assert_true(size.width == 0 && size.height == 9 && size.lines == 1 && size.characters == 0);
    assert_int_equal(fly_measure_text(NULL, &(fly_text_style){.wrap_width = 1}, "abc").lines, 3);
}

static void each_piece_of_broken_utf8_is_one_replacement(void **state) {
    const struct {
        const char *text;
        int replacements;
    } cases[] = {
        {"\x80", 1},         {"\xC0\xAF", 2},         {"\xE0\x9F\xBF", 3},     {"\xED\xA0\x80", 3},
        {"\xF0\x9F\x98", 1}, {"\xF0\x8F\xBF\xBF", 4}, {"\xF4\x90\x80\x80", 4}, {"\xC3", 1},
    };
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        const char *text = cases[i].text;
        for (int left = cases[i].replacements; left; left--) {
            assert_int_equal(flyi_next_character(&text), FLYI_REPLACEMENT);
        }
        assert_string_equal(text, "");
    }
    const char *limits = "\xC2\x80\xE0\xA0\x80\xED\x9F\xBF\xF4\x8F\xBF\xBF";
    const uint32_t decoded[] = {0x80, 0x800, 0xD7FF, 0x10FFFF};
    for (size_t i = 0; i < FLY_COUNT(decoded); i++) {
        assert_int_equal(flyi_next_character(&limits), decoded[i]);
    }
}

static void numbers_latin1_and_replacements_are_drawn(void **state) {
    fly_draw_text(open_screen(32, 9, NULL), fly_xy(0, 0), NULL, "%dé€%cj", 4, '\xFF');
    assert_picture("...#.....#..#####.#####....#.", //
                   "#..#....#...#...#.#...#......", //
                   "#..#...###..###.#.###.#..###.", //
                   "#..#..#...#.##.##.##.##....#.", //
                   "#####.#####.#####.#####....#.", //
                   "...#..#.....##.##.##.##....#.", //
                   "...#...####.#####.#####....#.", //
                   "........................###..");
}

static void every_builtin_glyph_is_distinct(void **state) {
    for (int a = 0; a < FLYI_BUILTIN_COUNT; a++) {
        for (int b = 0; b < a; b++) {
            bool twins = (a == 96 && b == 0) || (a == 96 + 13 && b == '-' - ' '); // space, hyphen
            assert_int_equal(!memcmp(flyi_builtin_glyphs[a], flyi_builtin_glyphs[b], 5), twins);
        }
    }
}

static void the_outline_surrounds_the_ink_and_casts_the_shadow(void **state) {
    fly_text_style style = {.shadow = FLY_RGB(0, 0, 255), .outline = FLY_RGB(255, 0, 0)};
    fly_draw_text(open_screen(16, 8, NULL), fly_xy(0, -2), &style, "-");
    assert_picture("rrrrr.", //
                   "r###rb", //
                   "rrrrrb", //
                   ".bbbbb");
}

static void a_typewriter_keeps_words_where_they_will_end_up(void **state) {
    fly_text_style style = {.wrap_width = 36, .align = FLY_ALIGN_END, .partial = true, .shown = 5};
    fly_draw_text(open_screen(40, 20, NULL), fly_xy(40, 0), &style, "  H HHHHHH");
    show();
    fly_area lit = lit_area();
    assert_true(lit.x == 4 && lit.y == 0 && lit.width == 35 && lit.height == 16);
    assert_int_equal(screen.pixels[9 * 40 + 10], 0);
}

static void changing_a_digit_dirties_only_its_cells(void **state) {
    open_screen(240, 240, NULL);
    for (int score = 1230; score < 1235; score++) {
        fly_draw_text(next_frame(), fly_xy(4, 4), NULL, "SCORE %06d", score);
        assert_true(show()->dirty_cells == 4 || score == 1230);
    }
}

static void long_text_is_whole_or_visibly_cut(void **state) {
    char text[401] = "";
    for (int i = 0; i < 400; i += 2) {
        memcpy(text + i, "é", sizeof "é");
    }
    fly_draw_text(open_screen(1300, 9, NULL), fly_xy(0, 0), NULL, "%s", text);
    show();
    assert_int_equal(lit_area().width, 200 * 6 - 1);

    // 77 whole characters fit before the dots.
    fly_text_style style = {.align = FLY_ALIGN_END};
    fly_draw_text(next_frame(), fly_xy(24, -5), &style, "!%s", text);
    assert_picture("#.....................", //
                   ".####...#.....#.....#.");
    fly_draw_text(next_frame(), fly_xy(0, 0), NULL, "!%s", text);
    show();
    assert_int_equal(lit_area().width, (1 + 77 + 2) * 6 + 1);
}

static void a_wrong_font_is_logged_and_the_text_still_shows(void **state) {
    fly_draw_text(open_screen(16, 9, NULL), fly_xy(0, 0), &(fly_text_style){.font = 9}, "H");
    assert_int_equal(show()->invalid_commands, 1);
    assert_logged(&screen_log, "a font: none has the id 9");
    assert_int_equal(lit_area().height, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_break_at_spaces_and_hyphens_and_inside_long_words),
        cmocka_unit_test(japanese_and_chinese_marks_keep_to_their_side_of_a_break),
        cmocka_unit_test(unseen_characters_invite_and_forbid_breaks),
        cmocka_unit_test(marks_and_unseen_characters_take_no_room),
        cmocka_unit_test(every_accent_of_latin1_joins_its_letter),
        cmocka_unit_test(the_first_missing_glyph_is_logged),
        cmocka_unit_test(the_plain_version_draws_as_the_styled_one_does),
        cmocka_unit_test(measuring_needs_no_canvas),
        cmocka_unit_test(each_piece_of_broken_utf8_is_one_replacement),
        cmocka_unit_test(numbers_latin1_and_replacements_are_drawn),
        cmocka_unit_test(every_builtin_glyph_is_distinct),
        cmocka_unit_test(the_outline_surrounds_the_ink_and_casts_the_shadow),
        cmocka_unit_test(a_typewriter_keeps_words_where_they_will_end_up),
        cmocka_unit_test(changing_a_digit_dirties_only_its_cells),
        cmocka_unit_test(long_text_is_whole_or_visibly_cut),
        cmocka_unit_test(a_wrong_font_is_logged_and_the_text_still_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
