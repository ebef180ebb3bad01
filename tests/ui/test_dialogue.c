// Dialogue of any length, on any screen.
#include "desk.h"

#include "fixture.h"
#include "ui/control.h"

#include <flywheel/random.h>

static const char *const answers[] = {"Yes",
                                      "No",
                                      "Ask me later",
                                      "Who wants to know, and what is in it for me if I tell them?",
                                      "5",
                                      "6",
                                      "7",
                                      "8",
                                      "9",
                                      "10",
                                      "11",
                                      "12"};

static fly_ui_speech speech;

static void talk(desk *self) {
    int32_t answer = fly_ui_dialogue(&self->ui, &speech);
    self->value = answer == FLY_UI_WAITING ? self->value : answer;
}

// What a player has seen.
typedef struct transcript {
    char words[4096];
    int pages;
    bool choosing;
} transcript;

static void assert_on_screen(const flyi_ui_layout *layout, const flyi_widget *widget) {
    const fly_area area = flyi_ui_area(layout, widget);
    assert_true(area.x >= 0 && area.x + area.width <= layout->ui->width);
    assert_true(area.y >= 0 && area.y + area.height <= layout->ui->height);
}

static void read_page(const flyi_ui_layout *layout, void *user) {
    transcript *seen = user;
    const flyi_widget *words = flyi_ui_find_kind(layout->ui, FLYI_UI_SPEECH);
    assert_on_screen(layout, words);
    assert_int_equal(words->value, layout->page.characters);
    char page[FLY_UI_BYTES];
    fly_format(page, layout->page.bytes + 1, "%s", flyi_ui_text(layout->ui, words));
    strncat(seen->words, page, sizeof seen->words - strlen(seen->words) - 1);

    // The lines that will be drawn fit the place.
    fly_text_style style = flyi_ui_text_style(layout->ui, words);
    style.wrap_width = flyi_ui_area(layout, words).width - layout->line;
    for (size_t end = strlen(page); end && page[end - 1] == '\n'; end--) {
        page[end - 1] = '\0';
    }
    assert_true(!*page ||
                fly_measure_text(NULL, &style, page).height <= flyi_ui_area(layout, words).height);
    seen->pages++;
    seen->choosing = !flyi_ui_is_control(words);
}

static void see_the_focus(const flyi_ui_layout *layout, void *user) {
    const flyi_widget *choice = flyi_ui_find_control(layout->ui, fly_ui_focus(layout->ui));
    assert_on_screen(layout, choice);
    assert_memory_equal(flyi_ui_text(layout->ui, choice), user, 1);
}

// Reads to the end, and takes the last choice.
static int read_through(int width, int height, const fly_ui_theme *theme) {
    desk self = {.page = talk, .theme = theme, .width = width, .height = height, .value = -1};
    transcript seen = {0};
    desk_run(&self, 1);
    while (self.value < 0 && !seen.choosing) {
        if (!theme || !theme->typing_speed) {
            const flyi_widget *words = flyi_ui_find_kind(&self.ui, FLYI_UI_SPEECH);
            if (*flyi_ui_text(&self.ui, words)) {
                desk_press(&self, FLY_BUTTON_A);
            }
        }
        desk_run(&self, 1);
        flyi_ui_lay_out(&self.ui, fixture_pack, read_page, &seen);
        if (!seen.choosing) {
            self.frame.buttons = FLY_BUTTON_A;
            desk_run(&self, 1);
            self.frame.buttons = 0;
            desk_run(&self, 1);
        }
        assert_in_range(seen.pages, 1, 1000);
    }
    assert_string_equal(seen.words, speech.text);
    for (size_t i = 0; i < speech.choices.count; i++) {
        flyi_ui_lay_out(&self.ui, fixture_pack, see_the_focus, (void *)answers[i]);
        desk_press(&self, i + 1 < speech.choices.count ? FLY_BUTTON_DOWN : FLY_BUTTON_A);
    }
    assert_int_equal(self.value, fly_max((int)speech.choices.count - 1, 0));
    assert_int_equal(self.ui.refused, 0);
    return seen.pages;
}

static void make_up(char *text, int length, fly_random *dice) {
    static const char *const words[] = {
        "a ", "mill ", "wizards ", "déjà ", "so.\n", "中文。", "incomprehensibilities "};
    *text = '\0';
    for (int end = 0; end < length;) {
        end += sprintf(text + end, "%s", words[fly_random_range(dice, 0, FLY_COUNT(words) - 1)]);
    }
}

static void every_word_and_choice_is_seen_on_every_screen(void **state) {
    static const int screens[][2] = {{128, 64}, {160, 80}, {240, 135}, {135, 240}, {240, 240}};
    static const fly_ui_theme instant = {.typing_speed = FLY_UI_NONE};
    const fly_ui_theme *themes[] = {NULL, &fly_ui_theme_mono, &instant};
    static char text[2100];
    fly_random dice;
    fly_random_seed(&dice, 1);
    for (int round = 0; round < 150; round++) {
        make_up(text, fly_random_range(&dice, 20, round % 8 ? 420 : 2000), &dice);
        speech = (fly_ui_speech){.text = text, .choices.items = answers};
        speech.speaker = fly_random_range(&dice, 0, 1) ? "Guard" : NULL;
        speech.portrait = fly_random_range(&dice, 0, 1) ? IMAGE_BLINK : 0;
        speech.choices.count = fly_random_range(&dice, 0, round % 2 ? 4 : FLY_COUNT(answers));
        read_through(screens[round % 5][0], screens[round % 5][1], themes[round % 3]);
    }
}

static void a_speech_that_fits_the_screen_is_one_page(void **state) {
    static char text[346];
    for (size_t i = 0; i < sizeof text - 1; i++) {
        text[i] = i % 6 == 5 ? ' ' : 'o';
    }
    speech = (fly_ui_speech){.text = text};
    assert_int_equal(read_through(240, 240, NULL), 1);
    assert_int_equal(read_through(128, 64, &fly_ui_theme_mono), 4);
    speech = (fly_ui_speech){.text = text, .speaker = "Guard", .choices = {answers, 2}};
    assert_int_equal(read_through(240, 240, NULL), 2);
}

static void a_new_text_starts_at_its_first_page(void **state) {
    speech = (fly_ui_speech){.text = "1\n2\n3\n4\n5\n6\n7\n8\n9"};
    desk self = {.page = talk, .width = 128, .height = 64, .value = -1};
    desk_run(&self, 60);
    desk_tap(&self, 5, 5);
    assert_true(self.events & FLY_UI_PRESSED);
    assert_int_equal(*flyi_ui_text(&self.ui, flyi_ui_find_kind(&self.ui, FLYI_UI_SPEECH)), '4');
    speech.text = "Bye";
    desk_run(&self, 60);
    assert_string_equal(flyi_ui_text(&self.ui, flyi_ui_find_kind(&self.ui, FLYI_UI_SPEECH)), "Bye");
    desk_tap(&self, 5, 5);
    assert_int_equal(self.value, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_and_choice_is_seen_on_every_screen),
        cmocka_unit_test(a_speech_that_fits_the_screen_is_one_page),
        cmocka_unit_test(a_new_text_starts_at_its_first_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
