// The dialogue box, which is made of other widgets around one that types. That one holds the text
// from the start of its page, or as much as there is room for. Where the page ends takes the pack's
// fonts to say, so it is found with the layout, and kept at the start of the next update.
#include "base/hash.h"
#include "base/text.h"
#include "base/utf8.h"
#include "ui/control.h"

#define WIDGET_BYTES ((int32_t)sizeof(flyi_widget))

// How a dialogue shares out the UI's free bytes. It is the same whether or not its choices are
// listed yet, so that a page does not change when they appear.
typedef struct dialogue_budget {
    int32_t choices, choice_rows; // all of them, and as many as there is room for at once
    int32_t choice_bytes;         // the most of one
    int32_t text_bytes;
    bool cut;
} dialogue_budget;

static int32_t length_of(const char *text) {
    return (int32_t)flyi_length(text ? text : "(null)", INT16_MAX);
}

// Gives the bytes that the choices take. If that would be over `most`, they scroll.
static int32_t fit_choices(const fly_ui_speech *speech, int32_t most, dialogue_budget *budget) {
    int32_t all = 2 * WIDGET_BYTES;
    int32_t longest = 0;
    for (int32_t i = 0; i < budget->choices; i++) {
        const int32_t length = length_of(speech->choices.items[i]);
        all += WIDGET_BYTES + length + 1;
        longest = fly_max(longest, length);
    }
    if (all <= most && budget->choices <= (int32_t)UINT8_MAX) {
        budget->choice_rows = budget->choices;
        budget->choice_bytes = longest;
        return all;
    }
    // A list is one more box, and holds one more row than it shows while it moves.
    const int32_t for_rows = most - 3 * WIDGET_BYTES;
    budget->choice_bytes = fly_clamp(for_rows / 2 - WIDGET_BYTES - 1, 1, fly_max(longest, 1));
    const int32_t row = WIDGET_BYTES + budget->choice_bytes + 1;
    budget->choice_rows = fly_clamp(for_rows / row - 1, 1, fly_min(budget->choices, UINT8_MAX));
    return 3 * WIDGET_BYTES + fly_min(budget->choice_rows + 1, budget->choices) * row;
}

// Cuts after a space if it can, so that a word stays whole even if it is all that a line gets.
static int32_t cut_text(const char *text, int32_t most) {
    for (int32_t length = most; length > most / 2; length--) {
        if (text[length - 1] == ' ') {
            return length;
        }
    }
    return (int32_t)flyi_whole_characters(text, (size_t)most);
}

static dialogue_budget share_room(const fly_ui *ui, const fly_ui_speech *speech, const char *text) {
    const size_t count = speech->choices.items ? speech->choices.count : 0;
    dialogue_budget budget = {.choices = count < FLY_UI_MAX_ROWS ? (int32_t)count : FLY_UI_MAX_ROWS,
                              .text_bytes = length_of(text)};
    int32_t room = flyi_ui_free_bytes(ui) - 5 * WIDGET_BYTES - 1;
    room -= speech->portrait ? WIDGET_BYTES : 0;
    room -= speech->speaker ? WIDGET_BYTES + length_of(speech->speaker) + 1 : 0;
    if (budget.choices) {
        // The screen may call for a list, which is one more box. With two choices that happens only
        // on their own page.
        room -= budget.choices > 2 ? WIDGET_BYTES : 0;
        room -= fit_choices(speech, fly_max(room - length_of(speech->text), room * 2 / 3), &budget);
    }
    // A speech that is in pages anyway leaves some room for the widgets that follow it.
    if (budget.text_bytes > room || flyi_ui_read_room(ui)->page_start) {
        room = fly_max(room - room / 4, 4);
        budget.cut = budget.text_bytes > room;
        budget.text_bytes = budget.cut ? cut_text(text, room) : budget.text_bytes;
    }
    return budget;
}

static flyi_widget *latest_box(fly_ui *ui) {
    return ui->open && !ui->lost ? &flyi_ui_edit_room(ui)->widgets[ui->open - 1] : NULL;
}

static bool add_choice(fly_ui *ui, const char *text, int32_t most) {
    if (!text || length_of(text) <= most) {
        return fly_ui_button(ui, "%s", text);
    }
    const size_t kept = flyi_whole_characters(text, (size_t)fly_max(most - 3, 0));
    return fly_ui_button(ui, "%.*s...", (int)kept, text);
}

static int32_t add_choices(fly_ui *ui, const fly_ui_speech *speech, const dialogue_budget *budget) {
    const flyi_ui_room *room = flyi_ui_read_room(ui);
    const int32_t rows =
        room->sequel && room->choice_rows ? room->choice_rows : budget->choice_rows;
    int32_t answer = FLY_UI_WAITING;
    fly_ui_row(ui, &(fly_ui_box){.align = FLY_UI_RIGHT});
    fly_ui_panel(
        ui, &(fly_ui_box){.align = FLY_UI_CENTER, .padding = flyi_ui_choice_padding(&ui->theme)});
    flyi_widget *panel = latest_box(ui);
    if (panel) {
        panel->limit = 1;
    }
    if (rows < budget->choices) {
        fly_ui_list(ui, rows, NULL);
    }
    for (int32_t i = 0; i < budget->choices; i++) {
        if (add_choice(ui, speech->choices.items[i], budget->choice_bytes)) {
            answer = i;
        }
    }
    for (int32_t boxes = rows < budget->choices ? 3 : 2; boxes; boxes--) {
        fly_ui_close(ui);
    }
    return answer;
}

static flyi_widget *add_words(fly_ui *ui, const fly_ui_speech *speech, const char *text,
                              int32_t bytes, bool is_control) {
    fly_ui_panel(ui, NULL);
    fly_ui_row(ui, &(fly_ui_box){.gap = ui->theme.padding});
    flyi_widget *portrait = speech->portrait ? flyi_ui_add(ui, FLYI_UI_IMAGE, false) : NULL;
    if (portrait) {
        portrait->image = speech->portrait;
        portrait->cells = 1;
    }
    fly_ui_column(ui, &(fly_ui_box){.align = FLY_UI_LEFT, .width = FLY_UI_FILL});
    if (speech->speaker) {
        flyi_ui_add_text(ui, FLYI_UI_SPEAKER, false, "%s", speech->speaker);
    }
    flyi_widget *words = flyi_ui_add_text(ui, FLYI_UI_SPEECH, is_control, "%.*s", (int)bytes, text);
    fly_ui_close(ui);
    fly_ui_close(ui);
    fly_ui_close(ui);
    return words;
}

// With only the choices in view, an empty speech out of their way says that it is still going on.
static void add_no_words(fly_ui *ui) {
    flyi_widget *words = flyi_ui_add_text(ui, FLYI_UI_SPEECH, false, "%s", "");
    if (words) {
        words->flags |= FLY_UI_BOTTOM;
    }
}

static void open_page(fly_ui *ui, uint32_t start, flyi_ui_sequel sequel) {
    flyi_ui_room *room = flyi_ui_edit_room(ui);
    room->page_start = start;
    room->page_bytes = room->page_characters = 0;
    room->sequel = (uint8_t)sequel;
    ui->typed = ui->theme.typing_speed ? 0 : FLY_FIX_MAX;
}

// Lists the page, and the choices once it is the last and has been typed.
static int32_t add_page(fly_ui *ui, const fly_ui_speech *speech, const char *text,
                        const dialogue_budget *budget) {
    const flyi_ui_room *room = flyi_ui_read_room(ui);
    // Until it is measured, a first page is taken to be the only one, as it usually is.
    const bool is_last =
        room->sequel ? room->sequel == FLYI_UI_THE_ANSWER : !room->page_start && !budget->cut;
    const int32_t length = room->sequel
                               ? room->page_characters
                               : (int32_t)flyi_count_characters(text, text + budget->text_bytes);
    const int32_t shown = fly_min(fly_fix_floor(ui->typed), length);
    const bool choosing = is_last && shown == length && budget->choices;
    const int32_t answer = choosing ? add_choices(ui, speech, budget) : FLY_UI_WAITING;
    flyi_widget *words = add_words(ui, speech, text, budget->text_bytes, !choosing);
    if (words) {
        words->value = (uint16_t)shown;
        words->height = (int16_t)budget->choices;
        words->cells = (uint8_t)budget->choice_rows;
        words->padding = budget->cut;
    }
    return !choosing && flyi_ui_acted_on(ui, FLYI_UI_SPEECH) ? 0 : answer;
}

int32_t fly_ui_dialogue(fly_ui *ui, const fly_ui_speech *speech) {
    if (!speech || !speech->text) {
        return FLY_UI_WAITING;
    }
    const flyi_ui_room *room = flyi_ui_read_room(ui);
    const size_t length = flyi_length(speech->text, SIZE_MAX);
    const bool has_choices = speech->choices.items && speech->choices.count;
    // Never zero, which means that nothing is being said.
    const uint32_t hash = flyi_fnv(FLYI_FNV_START, speech->text, length) | 1;
    if (hash != ui->speech || room->page_start > length ||
        (room->sequel == FLYI_UI_NOTHING && !has_choices)) {
        ui->speech = hash;
        ui->target_kind = 0; // a press was meant for the last text
        ui->focus = ui->controls;
        open_page(ui, 0, FLYI_UI_UNMEASURED);
    }
    const char *text = speech->text + room->page_start;
    const dialogue_budget budget = share_room(ui, speech, text);
    int32_t answer;
    fly_ui_column(ui, &(fly_ui_box){.anchor = FLY_UI_BOTTOM, .width = FLY_UI_FILL});
    if (room->sequel == FLYI_UI_NOTHING) {
        answer = add_choices(ui, speech, &budget);
        add_no_words(ui);
    } else {
        answer = add_page(ui, speech, text, &budget);
    }
    fly_ui_close(ui);
    if (answer != FLY_UI_WAITING) {
        ui->speech = 0;
    }
    return answer;
}

bool flyi_ui_keep_page(fly_ui *ui, const flyi_ui_page *page) {
    flyi_ui_room *room = flyi_ui_edit_room(ui);
    if (page->sequel == FLYI_UI_UNMEASURED) {
        return true;
    }
    room->page_bytes = (uint16_t)page->bytes;
    room->page_characters = (uint16_t)page->characters;
    room->sequel = (uint8_t)page->sequel;
    room->choice_rows = (uint8_t)page->choice_rows;
    return page->sequel == FLYI_UI_THE_ANSWER ||
           flyi_ui_is_control(flyi_ui_find_kind(ui, FLYI_UI_SPEECH));
}

bool flyi_ui_read_on(fly_ui *ui, const flyi_widget *speech) {
    const flyi_ui_room *room = flyi_ui_read_room(ui);
    if (speech->value < room->page_characters ||
        (room->sequel == FLYI_UI_THE_ANSWER && speech->height)) { // its choices are yet to be seen
        ui->typed = FLY_FIX_MAX;
        return true;
    }
    if (room->sequel == FLYI_UI_THE_ANSWER) {
        return false;
    }
    ui->events |= FLY_UI_PRESSED;
    open_page(ui, room->page_start + room->page_bytes,
              room->sequel == FLYI_UI_THE_CHOICES ? FLYI_UI_NOTHING : FLYI_UI_UNMEASURED);
    return true;
}

void flyi_ui_type_on(fly_ui *ui, fly_fix delta) {
    const flyi_widget *speech = flyi_ui_find_kind(ui, FLYI_UI_SPEECH);
    if (!speech) {
        ui->speech = 0;
        open_page(ui, 0, FLYI_UI_UNMEASURED);
    } else if (ui->speech && fly_fix_floor(ui->typed) < flyi_ui_read_room(ui)->page_characters) {
        ui->typed += ui->theme.typing_speed * delta;
        ui->events |= fly_fix_floor(ui->typed) > speech->value ? FLY_UI_TYPED : 0;
    }
}
