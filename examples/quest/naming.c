// Asks for the hero's name, and hands it back to the scene beneath.
#include "quest.h"

typedef struct naming {
    fly_ui ui;
    char name[NAME_SIZE];
} naming;

static void update(fly_engine *fly, void *state) {
    naming *self = state;
    fly_ui *ui = begin_menu(fly, &self->ui);
    fly_ui_panel(
        ui, &(fly_ui_box){.anchor = FLY_UI_BOTTOM_RIGHT, .width = 194, .padding = 7, .gap = 1});
    fly_ui_label(ui, "%s", words(fly, STRING_NAME_ASK));
    if (fly_ui_text_field(ui, self->name, sizeof self->name, words(fly, STRING_ALPHABET))) {
        if (!self->name[0]) {
            fly_format(self->name, sizeof self->name, DEFAULT_NAME);
        }
        fly_pop_scene(fly);
        fly_pass(fly, self->name, sizeof self->name);
    } else if (fly_ui_back(ui)) {
        fly_pop_scene(fly);
    }
}

const fly_scene_type naming_scene = {
    .name = "naming",
    .state_size = sizeof(naming),
    .see_through = true,
    .hide_pad = true,
    .init = update,
    .update = update,
    .draw_ui = fly_draw_ui,
};
