// Decides how much of a speech goes on a page, and where its choices go.
#include "base/text.h"
#include "gfx/text/layout.h"
#include "ui/layout.h"

// Once a speech needs pages, each takes half the screen, or this many lines if that is more.
#define USUAL_LINES 5

// The heights that a dialogue is made of, in pixels.
typedef struct dialogue_heights {
    int32_t screen;
    int32_t frame;   // the padding round the words
    int32_t speaker; // with the gap below
    int32_t portrait;
    int32_t line, step;
} dialogue_heights;

static dialogue_heights heights_of(const flyi_ui_layout *layout, const flyi_widget *speech,
                                   const flyi_layout *text) {
    const fly_ui *ui = layout->ui;
    const flyi_widget *before_column = &flyi_ui_widgets(ui)[fly_max(speech->parent - 2, 0)];
    bool has_portrait = before_column->kind == FLYI_UI_IMAGE;
    bool has_speaker = speech[-1].kind == FLYI_UI_SPEAKER;
    return (dialogue_heights){
        .screen = ui->height - ui->theme.margin,
        .frame = 2 * ui->theme.padding,
        .speaker = has_speaker ? flyi_ui_area(layout, speech - 1).height + ui->theme.gap : 0,
        .portrait = has_portrait ? flyi_ui_area(layout, before_column).height : 0,
        .line = layout->line,
        .step = fly_max(text->line_step * text->scale, 1)};
}

static int32_t lines_within(const dialogue_heights *of, int32_t height) {
    const int32_t spare = height - of->frame - of->speaker - of->line;
    return spare < 0 ? 0 : spare / of->step + 1;
}

static int32_t choices_within(const flyi_ui_layout *layout, int32_t height) {
    const fly_ui_theme *theme = &layout->ui->theme;
    return (height - 2 * flyi_ui_choice_padding(theme) + theme->gap) / (layout->face + theme->gap);
}

// It is best to see all the choices with the last words, then all by themselves, then some with the
// words. Gives the lines that may share the screen with them, which is 0 if none can.
static int32_t place_choices(const flyi_ui_layout *layout, const dialogue_heights *of,
                             int32_t *rows) {
    const fly_ui_theme *theme = &layout->ui->theme;
    const int32_t least = of->frame + fly_max(of->portrait, of->speaker + of->line) + theme->gap;
    const int32_t beside = choices_within(layout, of->screen - least);
    const int32_t alone = choices_within(layout, of->screen);
    if (beside < *rows && (alone >= *rows || beside < 2)) {
        *rows = fly_clamp(alone, 1, *rows);
        return 0;
    }
    *rows = fly_min(*rows, beside);
    return lines_within(of, of->screen - *rows * (layout->face + theme->gap) -
                                2 * flyi_ui_choice_padding(theme));
}

// Gives the lines of a text, and how many of them it takes to reach the last that is not empty.
static int32_t count_lines(const flyi_layout *layout, const char *text, int32_t *filled) {
    int32_t count = 0;
    *filled = 1;
    for (flyi_text_line line; text; text = line.next) {
        flyi_break_line(layout, text, &line);
        count++;
        *filled = line.width ? count : *filled;
    }
    return count;
}

// The lines of this page, which is the last if it sets `sequel` so.
static int32_t choose_lines(const flyi_ui_layout *layout, const flyi_widget *speech,
                            const flyi_layout *text, flyi_ui_page *page) {
    const dialogue_heights heights = heights_of(layout, speech, text);
    const int32_t most = fly_max(lines_within(&heights, heights.screen), 1);
    const int32_t usual = fly_min(most, fly_max(most / 2, USUAL_LINES));
    page->choice_rows = speech->cells;
    const int32_t shared =
        speech->cells ? place_choices(layout, &heights, &page->choice_rows) : most;
    const bool is_first = !flyi_ui_read_room(layout->ui)->page_start;
    const int32_t last = fly_min(shared ? shared : most, is_first ? most : usual);

    int32_t filled;
    const int32_t count = count_lines(text, flyi_ui_text(layout->ui, speech), &filled);
    page->sequel = FLYI_UI_MORE_TEXT;
    if (speech->padding) { // the rest of its last line is missing
        return fly_clamp(count - 1, 1, usual);
    }
    if (filled > last) {
        return filled > usual ? usual : filled - last;
    }
    page->sequel = shared ? FLYI_UI_THE_ANSWER : FLYI_UI_THE_CHOICES;
    return fly_min(count, last);
}

flyi_ui_page flyi_ui_find_page(const flyi_ui_layout *layout, const flyi_widget *speech,
                               int32_t width) {
    fly_text_style style = flyi_ui_text_style(layout->ui, speech);
    style.wrap_width = width;
    const flyi_layout text = flyi_layout_of(layout->pack, &style);
    flyi_ui_page page = {0};
    const int32_t lines = choose_lines(layout, speech, &text, &page);
    const char *const start = flyi_ui_text(layout->ui, speech);
    flyi_text_line line = {.next = start};
    for (int32_t i = 0; i < lines; i++) {
        flyi_break_line(&text, line.next, &line);
        page.width = fly_max(page.width, line.width * text.scale);
    }
    const char *end = page.sequel == FLYI_UI_MORE_TEXT ? line.next : NULL;
    page.height = (lines - 1) * text.line_step * text.scale + layout->line;
    page.bytes = (uint32_t)(end ? (size_t)(end - start) : flyi_length(start, SIZE_MAX));
    page.characters = flyi_count_characters(start, end);
    return page;
}
