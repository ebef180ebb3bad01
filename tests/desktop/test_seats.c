// Several people at one window, and a window in a match.
#include <flywheel/world.h>

#include "rig.h"

typedef struct test_pad {
    SDL_Joystick *joystick;
    int shaken; // its motor's speed
} test_pad;

static int shake(void *user, Uint16 low, Uint16 high) {
    ((test_pad *)user)->shaken = low;
    return 0;
}

static void plug(rig *self, test_pad *pad, Uint16 model) {
    SDL_VirtualJoystickDesc desc = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                    .naxes = SDL_CONTROLLER_AXIS_RIGHTY + 1,
                                    .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                    .name = (const char *[]){"first", "second", "third"}[model],
                                    .userdata = pad,
                                    .Rumble = shake};
    *pad = (test_pad){SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&desc)), 0};
    assert_non_null(pad->joystick);
    rig_run(self, 2);
}

static void unplug(rig *self, const test_pad *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad->joystick)) {
            assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
        }
    }
    rig_run(self, 1);
}

static void press(rig *self, const test_pad *pad, int button) {
    SDL_JoystickSetVirtualButton(pad->joystick, button, true);
    rig_run(self, 1);
}

static void key(rig *self, SDL_Scancode code, bool down) {
    rig_key(code, down);
    rig_run(self, 1);
}

static fly_player player(const rig *self, int32_t index) {
    return fly_player_of(self->app.run.fly, index);
}

static rig *open_for(void **state, uint32_t players) {
    ((rig *)*state)->players = players;
    return rig_open(state);
}

static void pads_join_when_used_and_come_back_to_their_seats(void **state) {
    static test_pad pads[3];
    rig *self = open_for(state, 4);
    for (Uint16 i = 0; i < 3; i++) {
        plug(self, &pads[i], i);
    }
    assert_false(player(self, 1).present);
    press(self, &pads[2], SDL_CONTROLLER_BUTTON_A);
    press(self, &pads[1], SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    assert_int_equal(player(self, 0).held, FLY_BUTTON_A);
    assert_int_equal(player(self, 1).held, FLY_BUTTON_L);
    assert_true(player(self, 1).joined);

    unplug(self, &pads[1]);
    assert_true(player(self, 1).left);
    press(self, &pads[0], SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(player(self, 2).held, FLY_BUTTON_B);
    plug(self, &pads[1], 1);
    assert_true(player(self, 1).present);
    assert_false(player(self, 3).present);
    assert_false(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, true));
}

static void a_pad_too_many_waits_for_a_seat(void **state) {
    static test_pad pads[3];
    rig *self = open_for(state, 2);
    for (Uint16 i = 0; i < 3; i++) {
        plug(self, &pads[i], i);
        press(self, &pads[i], SDL_CONTROLLER_BUTTON_A + i);
    }
    assert_int_equal(player(self, 0).held | player(self, 1).held, FLY_BUTTON_A | FLY_BUTTON_B);
    unplug(self, &pads[1]);
    press(self, &pads[2], SDL_CONTROLLER_BUTTON_Y);
    assert_int_equal(player(self, 1).held, FLY_BUTTON_Y);
}

static void sticks_and_rumble_belong_to_one_player(void **state) {
    static test_pad pads[2];
    rig *self = open_for(state, 2);
    plug(self, &pads[0], 0);
    plug(self, &pads[1], 1);
    press(self, &pads[0], SDL_CONTROLLER_BUTTON_A);
    SDL_JoystickSetVirtualAxis(pads[1].joystick, SDL_CONTROLLER_AXIS_LEFTX, -24576);
    SDL_JoystickSetVirtualAxis(pads[1].joystick, SDL_CONTROLLER_AXIS_RIGHTY, 8192);
    rig_run(self, 1);
    assert_near(player(self, 1).left_stick.x, FLY_FIX(-0.75), FLY_ONE / 100);
    assert_near(player(self, 1).right_stick.y, FLY_FIX(0.25), FLY_ONE / 100);
    assert_int_equal(player(self, 0).left_stick.x | player(self, 0).right_stick.y, 0);
    fly_rumble(self->app.run.fly, 1, FLY_ONE / 2, FLY_ONE);
    assert_int_equal(pads[0].shaken, 0);
    assert_int_equal(pads[1].shaken, 32768);
}

static void the_arrows_change_hands_when_a_second_person_joins(void **state) {
    rig *self = open_for(state, 2);
    key(self, SDL_SCANCODE_LEFT, true);
    key(self, SDL_SCANCODE_PERIOD, true);
    key(self, SDL_SCANCODE_UP, true);
    assert_int_equal(player(self, 0).held, FLY_BUTTON_LEFT);
    assert_int_equal(player(self, 1).held, FLY_BUTTON_A | FLY_BUTTON_UP);
    key(self, SDL_SCANCODE_LEFT, false);
    assert_int_equal(player(self, 0).held, 0);
    key(self, SDL_SCANCODE_BACKSPACE, true);
    assert_true(player(self, 1).left);
    key(self, SDL_SCANCODE_DOWN, true);
    assert_int_equal(player(self, 0).held, FLY_BUTTON_DOWN);
}

static void a_keys_file_can_move_the_second_person(void **state) {
    ((rig *)*state)->options.keys = rig_file(*state, "a key2 Keypad 0");
    rig *self = open_for(state, 2);
    key(self, SDL_SCANCODE_PERIOD, true);
    assert_false(player(self, 1).present);
    key(self, SDL_SCANCODE_KP_0, true);
    assert_int_equal(player(self, 1).held, FLY_BUTTON_A);
}

static void a_game_for_one_has_no_second_keys_but_has_the_mouse(void **state) {
    rig *self = open_for(state, 1);
    rig_key(SDL_SCANCODE_PERIOD, true);
    rig_key(SDL_SCANCODE_UP, true);
    SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -2}});
    SDL_PushEvent(&(SDL_Event){
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .x = 41, .y = 20}});
    rig_run(self, 1);
    fly_mouse mouse = fly_mouse_of(self->app.run.fly);
    assert_int_equal(player(self, 0).held, FLY_BUTTON_UP | FLY_BUTTON_MOUSE_RIGHT);
    assert_int_equal(mouse.position.x, FLY_FIX(20));
    assert_int_equal(mouse.position.y, FLY_FIX(10));
    assert_int_equal(mouse.wheel, -2);
}

static void only_a_game_that_someone_plays_gets_a_link_and_it_is_closed(void **state) {
    rig *self = open_for(state, 2);
    assert_int_equal(fly_net_get_status(self->app.run.fly).phase, FLY_NET_IDLE);
    assert_false(self->app.run.network.udp.socket.open);
    assert_int_equal(flyi_app_close(&self->app), 0);

    self->options.random_input.given = true;
    assert_int_equal(fly_net_get_status(rig_open(state)->app.run.fly).phase, FLY_NET_NO_LINK);
}

static void a_match_takes_every_device_and_does_not_pause(void **state) {
    flyi_options *options = &((rig *)*state)->options;
    options->host = strcpy(options->peer_name, "127.0.0.1"); // NOLINT: it fits
    options->players = (flyi_number){true, 1};
    rig *self = open_for(state, 2);
    rig_run(self, 3);
    SDL_HideWindow(self->app.window.handle);
    rig_run(self, 1);
    rig_tap(SDL_SCANCODE_F5, KMOD_NONE);
    rig_key(SDL_SCANCODE_SLASH, true);
    uint32_t before = fly_engine_ticks(self->app.run.fly);
    assert_int_equal(rig_run(self, 10), FLY_BUTTON_B);
    assert_int_equal(fly_engine_ticks(self->app.run.fly), before + 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(pads_join_when_used_and_come_back_to_their_seats),
        RIG_TEST(a_pad_too_many_waits_for_a_seat),
        RIG_TEST(sticks_and_rumble_belong_to_one_player),
        RIG_TEST(the_arrows_change_hands_when_a_second_person_joins),
        RIG_TEST(a_keys_file_can_move_the_second_person),
        RIG_TEST(a_game_for_one_has_no_second_keys_but_has_the_mouse),
        RIG_TEST(only_a_game_that_someone_plays_gets_a_link_and_it_is_closed),
        RIG_TEST(a_match_takes_every_device_and_does_not_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
