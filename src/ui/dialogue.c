// The dialogue box, which is made of other widgets around one that types.
#include <flywheel/text.h>

#include "base/hash.h"
#include "base/text.h"
#include "ui/widget.h"

static int32_t add_choices(fly_ui *ui, const fly_ui_speech *speech) {
    int32_t answer = FLY_UI_WAITING;
    fly_ui_row(ui, &(fly_ui_box){.align = FLY_UI_RIGHT});
    fly_ui_panel(ui, &(fly_ui_box){.align = FLY_UI_CENTER,
                                   .padding = (int8_t)(ui->theme.padding * 2 / 3 + 1)});
    for (size_t i = 0; i < speech->choices.count; i++) {
        if (fly_ui_button(ui, "%s", speech->choices.items[i])) {
            answer = (int32_t)i;
        }
    }
    fly_ui_close(ui);
    fly_ui_close(ui);
    return answer;
}

static flyi_widget *add_words(fly_ui *ui, const fly_ui_speech *speech, bool is_control) {
    fly_ui_panel(ui, NULL);
    fly_ui_row(ui, &(fly_ui_box){.gap = ui->theme.padding});
    if (speech->portrait) {
        fly_ui_image(ui, speech->portrait, 0);
    }
    fly_ui_column(ui, &(fly_ui_box){.align = FLY_UI_LEFT, .width = FLY_UI_FILL});
    if (speech->speaker) {
        flyi_ui_add_text(ui, FLYI_UI_SPEAKER, false, "%s", speech->speaker);
    }
    flyi_widget *words = flyi_ui_add_text(ui, FLYI_UI_SPEECH, is_control, "%s", speech->text);
    fly_ui_close(ui);
    fly_ui_close(ui);
    fly_ui_close(ui);
    return words;
}

int32_t fly_ui_dialogue(fly_ui *ui, const fly_ui_speech *speech) {
    if (!speech || !speech->text) {
        return FLY_UI_WAITING;
    }
    // Never zero, which means that nothing is being said.
    uint32_t hash = flyi_fnv(FLYI_FNV_START, speech->text, flyi_length(speech->text, SIZE_MAX)) | 1;
    int32_t length = (int32_t)(fly_measure_text(NULL, NULL, speech->text).characters & INT16_MAX);
    if (hash != ui->speech) {
        ui->speech = hash;
        ui->typed = ui->theme.typing_speed ? 0 : FLY_FIX_MAX;
        ui->target_kind = 0; // a press was meant for the last text
        ui->focus = ui->controls;
    }
    int32_t shown = fly_min(fly_fix_floor(ui->typed), length);
    bool choosing = shown == length && speech->choices.items && speech->choices.count;

    fly_ui_column(ui, &(fly_ui_box){.anchor = FLY_UI_BOTTOM, .width = FLY_UI_FILL});
    int32_t answer = choosing ? add_choices(ui, speech) : FLY_UI_WAITING;
    flyi_widget *words = add_words(ui, speech, !choosing);
    fly_ui_close(ui);

    if (words) {
        words->value = (uint16_t)shown;
        words->limit = (uint16_t)length;
    }
    if (!choosing && flyi_ui_acted_on(ui, FLYI_UI_SPEECH)) {
        answer = 0;
    }
    if (answer != FLY_UI_WAITING) {
        ui->speech = 0;
    }
    return answer;
}
