// Game pads, fingers, remapping and the sound device.
#include <flywheel/world.h>

#include "rig.h"

// SDL gives a virtual pad the buttons and axes of its own standard one, in order.
static SDL_Joystick *plug_pad(rig *self) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    rig_run(self, 2);
    return pad;
}

static fly_buttons set_button(rig *self, SDL_Joystick *pad, int button, bool down) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, down), 0);
    return rig_run(self, 1);
}

static fly_buttons set_axis(rig *self, SDL_Joystick *pad, int axis, Sint16 value) {
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, axis, value), 0);
    return rig_run(self, 1);
}

static void a_pad_plugged_in_later_works(void **state) {
    static const fly_buttons expected[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_A] = FLY_BUTTON_A,
        [SDL_CONTROLLER_BUTTON_B] = FLY_BUTTON_B,
        [SDL_CONTROLLER_BUTTON_X] = FLY_BUTTON_X,
        [SDL_CONTROLLER_BUTTON_Y] = FLY_BUTTON_Y,
        [SDL_CONTROLLER_BUTTON_BACK] = FLY_BUTTON_SELECT,
        [SDL_CONTROLLER_BUTTON_START] = FLY_BUTTON_START,
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = FLY_BUTTON_UP,
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = FLY_BUTTON_DOWN,
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = FLY_BUTTON_LEFT,
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = FLY_BUTTON_RIGHT};
    rig *self = rig_open(state);
    SDL_Joystick *pad = plug_pad(self);
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        assert_int_equal(set_button(self, pad, button, true), expected[button]);
        assert_int_equal(set_button(self, pad, button, false), 0);
    }
    assert_int_equal(set_axis(self, pad, SDL_CONTROLLER_AXIS_RIGHTX, 32767), 0);
    assert_int_equal(set_axis(self, pad, SDL_CONTROLLER_AXIS_LEFTX, 5000), 0);
    assert_int_equal(set_axis(self, pad, SDL_CONTROLLER_AXIS_LEFTX, 32767), FLY_BUTTON_RIGHT);
    assert_int_equal(set_axis(self, pad, SDL_CONTROLLER_AXIS_LEFTY, -32768),
                     FLY_BUTTON_RIGHT | FLY_BUTTON_UP);
}

static void unplugging_a_pad_releases_once_what_only_it_held(void **state) {
    rig *self = rig_open(state);
    SDL_Joystick *first = plug_pad(self);
    int last_index = SDL_NumJoysticks();
    SDL_Joystick *second = plug_pad(self);
    set_button(self, first, SDL_CONTROLLER_BUTTON_A, true);
    set_button(self, second, SDL_CONTROLLER_BUTTON_A, true);
    set_button(self, second, SDL_CONTROLLER_BUTTON_B, true);
    assert_int_equal(SDL_JoystickDetachVirtual(last_index), 0);
    assert_int_equal(rig_run(self, 5), FLY_BUTTON_A);
    assert_int_equal(rig_tally(self)->releases, 1);
    assert_null(SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(second)));
}

static void finger(Uint32 type, SDL_FingerID id, float x, float y) {
    SDL_PushEvent(&(SDL_Event){.tfinger = {.type = type, .fingerId = id, .x = x, .y = y}});
}

static fly_touch touch(const rig *self, int32_t index) {
    return fly_input_touch(fly_input_of(self->app.run.fly), index);
}

static void five_fingers_are_followed_and_a_sixth_is_ignored(void **state) {
    rig *self = rig_open(state);
    for (int i = 0; i < 6; i++) {
        finger(SDL_FINGERDOWN, (SDL_FingerID)i << 40, (float)i / 8, 0.5F);
    }
    rig_run(self, 1);
    finger(SDL_FINGERMOTION, (SDL_FingerID)2 << 40, 0.75F, 1);
    finger(SDL_FINGERUP, (SDL_FingerID)5 << 40, 0, 0);
    finger(SDL_FINGERUP, 0, 0, 0.5F);
    rig_run(self, 1);
    assert_true(touch(self, 0).flags & FLY_TOUCH_TAP);
    assert_int_equal(touch(self, 2).position.x, FLY_FIX(75));
    assert_int_equal(touch(self, 2).position.y, FLY_FIX(59));
    assert_int_equal(touch(self, 4).flags, FLY_TOUCH_HELD);
    assert_int_equal(touch(self, 4).position.x, FLY_FIX(50));
}

static void losing_focus_releases_once_and_cancels_touches(void **state) {
    rig *self = rig_open(state);
    rig_key(SDL_SCANCODE_Z, true);
    finger(SDL_FINGERDOWN, 1, 0.5F, 0.5F);
    assert_int_equal(rig_run(self, 1), FLY_BUTTON_A);
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_int_equal(rig_run(self, 1), 0);
    finger(SDL_FINGERMOTION, 1, 0.6F, 0.5F);
    rig_key(SDL_SCANCODE_Z, false);
    rig_run(self, 3);
    assert_int_equal(rig_tally(self)->releases, 1);
    assert_int_equal(rig_tally(self)->cancelled, 1);
    assert_int_equal(touch(self, 0).flags, 0);
}

static fly_buttons effect_of(rig *self, SDL_Scancode key) {
    rig_tap(key, KMOD_NONE);
    fly_buttons held = rig_run(self, 1);
    rig_run(self, 1);
    return held;
}

static void a_keys_file_replaces_only_what_it_names(void **state) {
    rig *self = *state;
    self->options.keys = rig_file(self, "a key X # was b\nA key Keypad 5\nup key x\nx key Enter\n"
                                        "b pad righttrigger\ny pad LeftShoulder");
    rig_open(state);
    assert_int_equal(effect_of(self, SDL_SCANCODE_X), FLY_BUTTON_A | FLY_BUTTON_UP);
    assert_int_equal(effect_of(self, SDL_SCANCODE_KP_5), FLY_BUTTON_A);
    assert_int_equal(effect_of(self, SDL_SCANCODE_RETURN), FLY_BUTTON_X);
    assert_int_equal(effect_of(self, SDL_SCANCODE_Z), 0);
    assert_int_equal(effect_of(self, SDL_SCANCODE_V), FLY_BUTTON_Y);

    SDL_Joystick *pad = plug_pad(self);
    assert_int_equal(set_axis(self, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -32768), 0);
    assert_int_equal(set_button(self, pad, SDL_CONTROLLER_BUTTON_B, true), 0);
    assert_int_equal(set_axis(self, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767), FLY_BUTTON_B);
    assert_int_equal(set_axis(self, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -32768), 0);
    assert_int_equal(set_button(self, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true), FLY_BUTTON_Y);
}

static void a_wrong_keys_file_is_refused(void **state) {
    static const char *const wrong[] = {"jump key z", "a z",        "a key",      "a key zz",
                                        "a key f3",   "a pad fire", "a pad leftx"};
    flyi_keymap keymap;
    for (size_t i = 0; i < FLY_COUNT(wrong); i++) {
        assert_false(flyi_keymap_load(&keymap, rig_file(*state, wrong[i])));
    }
}

static void a_lost_sound_device_is_replaced(void **state) {
    rig *self = rig_open(state);
    flyi_speaker *speaker = &self->app.speaker;
    SDL_PauseAudioDevice(speaker->device, true);
    SDL_PushEvent(
        &(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = speaker->device}});
    rig_run(self, 1);
    assert_int_equal(SDL_GetAudioDeviceStatus(speaker->device), SDL_AUDIO_PLAYING);
    assert_false(speaker->told);
}

static void mute_opens_no_device(void **state) {
    ((rig *)*state)->options.mute = true;
    assert_false(rig_open(state)->app.speaker.told);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_pad_plugged_in_later_works),
        RIG_TEST(unplugging_a_pad_releases_once_what_only_it_held),
        RIG_TEST(five_fingers_are_followed_and_a_sixth_is_ignored),
        RIG_TEST(losing_focus_releases_once_and_cancels_touches),
        RIG_TEST(a_keys_file_replaces_only_what_it_names),
        RIG_TEST(a_wrong_keys_file_is_refused),
        RIG_TEST(a_lost_sound_device_is_replaced),
        RIG_TEST(mute_opens_no_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
