#include "rig.h"

#include <flywheel/world.h>

#include "desktop/system.h"

static void update(fly_engine *fly, void *state) {
    tally *seen = state;
    seen->presses += fly_pressed(fly, FLY_BUTTON_ANY);
    seen->releases += fly_released(fly, FLY_BUTTON_ANY);
    seen->cancelled += fly_touched(fly, FLY_TOUCH_CANCELLED, NULL);
}

static const fly_scene_type scenes[] = {
    {.state_size = sizeof(tally), .background = FLY_WHITE, .update = update}};

static const fly_game game = {
    .title = "Rig", .width = RIG_WIDTH, .height = RIG_HEIGHT, .scenes = FLY_LIST(scenes)};

int rig_setup(void **state) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    // A real pad on the developer's desk must not join in.
    SDL_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", true);
    rig *self = *state = calloc(1, sizeof *self);
    self->options = (flyi_options){.save_dir = ".", .scale = {true, RIG_SCALE}};
    return 0;
}

int rig_teardown(void **state) {
    rig *self = *state;
    int status = self->frames ? flyi_app_close(&self->app) : 0;
    remove(self->file);
    free(self);
    return status;
}

const char *rig_file(rig *self, const char *text) {
    snprintf(self->file, sizeof self->file, "rig-%lu.txt", flyi_process_id());
    flyi_out_file output;
    flyi_output_open(&output, self->file);
    flyi_output_write(&output, text, strlen(text));
    assert_true(flyi_output_close(&output));
    return self->file;
}

rig *rig_open(void **state) {
    rig *self = *state;
    fly_game described = game;
    described.players = self->players;
    assert_true(flyi_app_open(&self->app, &described, &self->options));
    rig_run(self, 1);
    return self;
}

fly_buttons rig_run(rig *self, int frames) {
    for (int i = 0; i < frames; i++) {
        assert_true(fly_engine_frame(self->app.run.fly, self->frames++ * 1000000 / 60));
    }
    return fly_input_of(self->app.run.fly)->down;
}

const tally *rig_tally(const rig *self) {
    return fly_read_scene_state(self->app.run.fly);
}

static void push_key(SDL_Scancode key, bool down, SDL_Keymod modifiers) {
    SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                       .state = down,
                                       .keysym = {.scancode = key, .mod = modifiers}}});
}

void rig_key(SDL_Scancode key, bool down) {
    push_key(key, down, KMOD_NONE);
}

void rig_tap(SDL_Scancode key, SDL_Keymod modifiers) {
    push_key(key, true, modifiers);
    push_key(key, false, modifiers);
}
