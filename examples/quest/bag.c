// The inventory, which is also where the game is saved.
#include "script.h"

typedef struct bag {
    fly_ui ui;
    uint32_t saving; // the note is about the save, until another button is pressed
} bag;

static void use(fly_engine *fly, int32_t item) {
    progress *game = fly_game_state(fly);
    if (item == TONIC && game->hearts < most_hearts(game)) {
        game->items[TONIC]--;
        game->hearts = (uint8_t)most_hearts(game);
        fly_play_sound(fly, SOUND_HEAL, NULL);
    }
}

// Returns the note for the item that has the focus, if any has.
static fly_asset list_items(fly_engine *fly, fly_ui *ui) {
    const progress *game = fly_game_state(fly);
    fly_asset note = 0;
    int32_t control = 0;
    fly_ui_grid(ui, 2, NULL);
    for (int32_t item = SWORD; item < ITEM_COUNT; item++) {
        if (!game->items[item]) {
            continue;
        }
        const char *name = words(fly, items[item].name);
        fly_ui_row(ui, NULL);
        fly_ui_image(ui, IMAGE_ITEMS, item);
        if (game->items[item] > 1 ? fly_ui_button(ui, "%s x%d", name, game->items[item])
                                  : fly_ui_button(ui, "%s", name)) {
            use(fly, item);
        }
        fly_ui_close(ui);
        if (fly_ui_focus(ui) == control++) {
            note = items[item].about;
        }
    }
    fly_ui_close(ui);
    return control ? note : STRING_BAG_EMPTY;
}

static fly_asset outcome_of_save(const fly_engine *fly) {
    const progress *game = fly_read_game_state(fly);
    fly_save_status status = fly_get_save_status(fly, (int32_t)game->slot);
    return status.pending ? 0 : status.result == FLY_OK ? STRING_SAVED : STRING_SAVE_FAILED;
}

static void list_actions(fly_engine *fly, bag *self) {
    fly_ui *ui = &self->ui;
    fly_ui_row(ui, NULL);
    if (fly_ui_button(ui, "%s", words(fly, STRING_BACK)) || fly_ui_back(ui)) {
        fly_pop_scene(fly);
    }
    if (fly_ui_button(ui, "%s", words(fly, STRING_SAVE))) {
        save_game(fly);
        self->saving = true;
    }
    if (fly_ui_button(ui, "%s", words(fly, STRING_QUIT))) {
        say(fly, QUIT_ASK);
    }
    fly_ui_close(ui);
}

static void update(fly_engine *fly, void *state) {
    bag *self = state;
    const progress *game = fly_game_state(fly);
    uint32_t seconds = game->ticks / fly_tick_rate(fly);
    fly_ui *ui = begin_menu(fly, &self->ui);
    self->saving = self->saving && !fly_ui_events(ui);

    fly_ui_panel(ui, &(fly_ui_box){.width = 192});
    fly_ui_label(ui, "%s - %d:%02d", game->name, (int)(seconds / 60), (int)(seconds % 60));
    fly_asset note = list_items(fly, ui);
    fly_ui_column(ui, &(fly_ui_box){.height = 22}); // two lines, so that the panel keeps its size
    fly_ui_label(ui, "%s", words(fly, self->saving ? outcome_of_save(fly) : note));
    fly_ui_close(ui);
    list_actions(fly, self);
}

static void resume(fly_engine *fly, void *state) {
    (void)state;
    uint8_t deed;
    if (fly_receive(fly, &deed, sizeof deed) && deed == QUIT_GAME) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_IRIS);
    }
}

// It has no `init`, for the reason that talk.c gives.
const fly_scene_type bag_scene = {
    .name = "bag",
    .state_size = sizeof(bag),
    .see_through = true,
    .hide_pad = true,
    .update = update,
    .resume = resume,
    .draw_ui = fly_draw_ui,
};
