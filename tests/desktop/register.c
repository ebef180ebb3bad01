// A game that asks for a name each time that a is pressed, and logs what comes of it.
#include <flywheel/flywheel.h>

enum { WAITING, ASKING };

typedef struct form {
    fly_ui ui;
    char name[16];
} form;

static void await_press(fly_engine *fly, void *state) {
    bool *announced = state;
    if (!*announced) {
        fly_log(fly, "waiting");
    }
    *announced = !fly_pressed(fly, FLY_BUTTON_A);
    if (!*announced) {
        fly_push_scene(fly, ASKING);
    }
}

static void ask(fly_engine *fly, void *state) {
    form *self = state;
    bool is_small = fly_screen_size(fly).y < FLY_FIX(100);
    fly_ui *ui = fly_begin_ui(fly, &self->ui, is_small ? &fly_ui_theme_mono : NULL);
    fly_ui_panel(ui, NULL);
    fly_ui_heading(ui, "Name?");
    if (fly_ticks(fly) == 2) {
        fly_log(fly, "asking");
    }
    if (fly_ui_text_field(ui, self->name, sizeof self->name, NULL) || fly_ui_back(ui)) {
        fly_log(fly, "%s [%s]", fly_ui_back(ui) ? "cancelled" : "named", self->name);
        fly_pop_scene(fly);
    }
}

static const fly_scene_type scenes[] = {
    [WAITING] = {.state_size = sizeof(bool),
                 .update = await_press,
                 .background = FLY_RGB(24, 20, 37)},
    [ASKING] = {.state_size = sizeof(form),
                .background = FLY_RGB(24, 20, 37),
                .hide_pad = true,
                .init = ask,
                .update = ask,
                .draw_ui = fly_draw_ui},
};

FLY_GAME(.title = "Register", .scenes = FLY_LIST(scenes), .players = 2)
