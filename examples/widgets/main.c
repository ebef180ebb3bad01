// Every widget and layout of the UI, a page at a time.
#include <flywheel/flywheel.h>

#include "assets.h"

enum { PAGES, CALIBRATE };
enum { HOME, SETTINGS, LEVELS, SCORES, TALK };

typedef struct pages {
    fly_ui ui;
    int32_t page, volume, level, line;
    bool hints, mono;
    uint8_t unused[2];
} pages;

static void turn_to(pages *self, int32_t page) {
    fly_ui_set_focus(&self->ui, page == HOME ? self->page - 1 : 0);
    self->page = page;
}

static void back_button(pages *self) {
    if (fly_ui_button(&self->ui, "Back") || fly_ui_back(&self->ui)) {
        turn_to(self, HOME);
    }
}

static void home(fly_engine *fly, pages *self) {
    static const char *const names[] = {"Settings", "Levels", "Scores", "Talk"};
    fly_ui *ui = &self->ui;
    fly_ui_panel(ui, NULL);
    fly_ui_image(ui, IMAGE_GHOST, 0);
    fly_ui_heading(ui, "Widgets");
    for (int32_t i = 0; i < (int32_t)FLY_COUNT(names); i++) {
        if (fly_ui_button(ui, "%s", names[i])) {
            turn_to(self, SETTINGS + i);
        }
    }
    if (fly_ui_button(ui, "Calibrate touch")) {
        fly_push_scene(fly, CALIBRATE);
    }
}

static void settings(pages *self) {
    fly_ui *ui = &self->ui;
    fly_ui_panel(ui, NULL);
    fly_ui_heading(ui, "Settings");
    fly_ui_slider(ui, &self->volume, 0, 10, "Volume %2d", (int)self->volume);
    fly_ui_check_box(ui, &self->hints, "Hints");
    fly_ui_check_box(ui, &self->mono, "One-bit theme");
    fly_ui_label(ui, "Level %d of 12", (int)self->level);
    fly_ui_progress(ui, self->level, 12);
    fly_ui_row(ui, NULL);
    if (fly_ui_button(ui, "Reset")) {
        self->level = 1;
    }
    back_button(self);
}

static void levels(pages *self) {
    fly_ui *ui = &self->ui;
    fly_ui_panel(ui, &(fly_ui_box){.width = 160});
    fly_ui_heading(ui, "Levels");
    fly_ui_grid(ui, 4, NULL);
    for (int32_t level = 1; level <= 12; level++) {
        fly_ui_disable(ui, level > self->level);
        if (fly_ui_button(ui, "%d", (int)level)) {
            self->level = fly_clamp(level + 1, self->level, 12);
        }
    }
    fly_ui_disable(ui, false);
    fly_ui_close(ui);
    back_button(self);
}

static void scores(pages *self) {
    fly_ui *ui = &self->ui;
    fly_ui_panel(ui, NULL);
    fly_ui_heading(ui, "Scores");
    fly_ui_list(ui, 5, NULL);
    for (int place = 1; place <= 30; place++) {
        fly_ui_button(ui, "%2d. ........ %5d", place, 90000 / place);
    }
    fly_ui_close(ui);
    back_button(self);
}

static void talk(pages *self) {
    static const char *const answers[] = {"Say that again", "Goodbye"};
    static const fly_ui_speech lines[] = {
        {.speaker = "Ghost", .portrait = IMAGE_GHOST, .text = "A visitor! It has been so long."},
        {.speaker = "Ghost",
         .portrait = IMAGE_GHOST,
         .text = "The crown lies behind three doors. Will you go on?",
         .choices = FLY_LIST(answers)},
    };
    int32_t answer = fly_ui_dialogue(&self->ui, &lines[self->line]);
    if (answer != FLY_UI_WAITING) {
        self->line = !self->line;
    }
    if (answer == 1) {
        turn_to(self, HOME);
    }
}

static void update(fly_engine *fly, void *state) {
    pages *self = state;
    fly_begin_ui(fly, &self->ui, self->mono ? &fly_ui_theme_mono : NULL);
    if (fly_ui_events(&self->ui) & (FLY_UI_MOVED | FLY_UI_PRESSED | FLY_UI_CHANGED)) {
        fly_play_tone(fly, &fly_tone_blip, NULL);
    }
    switch (self->page) {
    case SETTINGS:
        settings(self);
        break;
    case LEVELS:
        levels(self);
        break;
    case SCORES:
        scores(self);
        break;
    case TALK:
        talk(self);
        break;
    default:
        home(fly, self);
    }
}

static void init(fly_engine *fly, void *state) {
    *(pages *)state = (pages){.volume = 7, .level = 7, .hints = true};
    update(fly, state);
}

static const fly_scene_type scenes[] = {
    [PAGES] = {.state_size = sizeof(pages),
               .background = FLY_RGB(16, 12, 33),
               .init = init,
               .update = update,
               .draw_ui = fly_draw_ui},
    [CALIBRATE] = FLY_CALIBRATION_SCENE,
};

static const fly_save_type saves[] = {FLY_CALIBRATION_SAVE};

FLY_GAME(.title = "Widgets", .pack = assets_pack, .scenes = FLY_LIST(scenes),
         .saves = FLY_LIST(saves))
