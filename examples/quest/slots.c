// The menu of saved games. An empty slot asks for a name; a full one asks what to do with it.
#include "script.h"

typedef struct slots {
    fly_ui ui;
    int32_t chosen;
    uint32_t covered; // by the scene that asks, and then by the start of the game
} slots;

static const progress *game_in(const fly_engine *fly, int32_t slot) {
    return fly_read_save_data(fly, slot);
}

// The engine never writes over such a save, so the player has to erase it first.
static bool is_unreadable(const fly_engine *fly, int32_t slot) {
    fly_result result = fly_get_save_status(fly, slot).result;
    return result == FLY_ERROR_DAMAGED || result == FLY_ERROR_NEWER || result == FLY_ERROR_MISMATCH;
}

static bool is_empty(const fly_engine *fly, int32_t slot) {
    return !game_in(fly, slot)->hearts && !is_unreadable(fly, slot);
}

static bool slot_button(const fly_engine *fly, fly_ui *ui, int32_t slot) {
    const progress *game = game_in(fly, slot);
    if (!game->hearts) {
        return fly_ui_button(
            ui, "%s", words(fly, is_empty(fly, slot) ? STRING_SLOT_EMPTY : STRING_SLOT_UNREADABLE));
    }
    fly_asset level = fly_asset_find(fly_pack_of(fly), FLY_ASSET_MAP, game->level);
    return fly_ui_button(ui, "%s - %s", game->name, name_of_level(fly, level));
}

static void choose(fly_engine *fly, slots *self, int32_t slot) {
    self->chosen = slot;
    self->covered = true;
    if (is_empty(fly, slot)) {
        fly_push_scene(fly, NAMING);
    } else {
        *(progress *)fly_game_state(fly) = *game_in(fly, slot); // for the name in the greeting
        say(fly, is_unreadable(fly, slot) ? ERASE_UNREADABLE : SLOT_ASK);
    }
}

static void update(fly_engine *fly, void *state) {
    slots *self = state;
    fly_ui *ui = begin_menu(fly, &self->ui);
    self->covered = false;
    fly_ui_panel(ui, &(fly_ui_box){.anchor = FLY_UI_BOTTOM_RIGHT, .width = 194});
    fly_ui_label(ui, "%s", words(fly, STRING_SLOTS));
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
        if (slot_button(fly, ui, slot)) {
            choose(fly, self, slot);
        }
    }
    if (fly_ui_button(ui, "< %s >", words(fly, STRING_LANGUAGE))) {
        next_language(fly);
    }
    if (fly_ui_back(ui)) {
        fly_pop_scene(fly);
    }
}

static void resume(fly_engine *fly, void *state) {
    slots *self = state;
    char name[NAME_SIZE];
    uint8_t deed = NO_DEED;
    if (!is_empty(fly, self->chosen)) {
        fly_receive(fly, &deed, sizeof deed);
    } else if (fly_receive(fly, name, sizeof name)) {
        start_game(fly, self->chosen, name);
    }
    if (deed == CONTINUE_GAME) {
        load_game(fly, self->chosen);
    } else if (deed == ERASE_GAME) {
        *(progress *)fly_save_data(fly, self->chosen) = (progress){0};
        fly_erase_save(fly, self->chosen);
    }
}

static void draw(fly_canvas *canvas, const void *state) {
    const slots *self = state;
    if (!self->covered) {
        fly_ui_draw(canvas, &self->ui);
    }
}

const fly_scene_type slots_scene = {
    .name = "slots",
    .state_size = sizeof(slots),
    .see_through = true,
    .hide_pad = true,
    .init = update,
    .update = update,
    .resume = resume,
    .draw_ui = draw,
};
