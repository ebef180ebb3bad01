// Sleeping, hiding, and the keys that change how a game runs and is shown.
#include <flywheel/world.h>

#include <time.h>

#include "rig.h"

static uint32_t ticks_in(rig *self, int frames) {
    uint32_t before = fly_engine_ticks(self->app.run.fly);
    rig_run(self, frames);
    return fly_engine_ticks(self->app.run.fly) - before;
}

// A loaded machine can only make these frames take longer, and a spin would pass the time too, so
// the processor's own clock is the one that counts.
static void check_sleeps(rig *self, uint32_t least_ms) {
    fly_loop *loop = fly_engine_loop(self->app.run.fly);
    fly_loop_pace(loop);
    clock_t used = clock();
    Uint32 began_ms = SDL_GetTicks();
    for (int i = 0; i < 12; i++) {
        fly_loop_pace(loop);
    }
    assert_true(SDL_GetTicks() - began_ms >= least_ms);
    assert_true(clock() - used < CLOCKS_PER_SEC / 20);
}

static void an_idle_window_sleeps(void **state) {
    check_sleeps(rig_open(state), 10 * 1000 / 60);
}

static void a_hidden_window_pauses_and_sleeps_longer(void **state) {
    rig *self = rig_open(state);
    SDL_HideWindow(self->app.window.handle);
    assert_int_equal(ticks_in(self, 10), 0);
    check_sleeps(self, 10 * 1000 / 20);
    SDL_ShowWindow(self->app.window.handle);
    assert_int_equal(ticks_in(self, 10), 10);
}

static void fps_is_a_cap(void **state) {
    ((rig *)*state)->options.fps = (flyi_number){true, 40};
    check_sleeps(rig_open(state), 10 * 1000 / 40);
}

static void a_script_goes_on_hidden_and_ignores_the_keyboard(void **state) {
    rig *self = *state;
    self->options.input = rig_file(self, "5 press b");
    rig_open(state);
    rig_key(SDL_SCANCODE_Z, true);
    SDL_HideWindow(self->app.window.handle);
    assert_int_equal(rig_run(self, 10), FLY_BUTTON_B);
}

static void a_rewound_script_plays_again(void **state) {
    rig *self = *state;
    self->options.input = rig_file(self, "2 press a\n3 touch 1 1\n8 release a\n8 lift\n9 press b\n"
                                         "9 touch2 5 5");
    fly_engine *fly = rig_open(state)->app.run.fly;
    rig_run(self, 19);
    uint32_t hash = fly_engine_state_hash(fly);
    assert_int_equal(fly_rewind(fly, 15), 15);
    assert_int_equal(rig_run(self, 1), FLY_BUTTON_A);
    rig_run(self, 14);
    assert_int_equal(fly_engine_state_hash(fly), hash);
}

static void slow_motion_halves_the_speed_three_times(void **state) {
    static const uint32_t expected[] = {16, 8, 4, 32};
    rig *self = rig_open(state);
    for (size_t i = 0; i < FLY_COUNT(expected); i++) {
        rig_tap(SDL_SCANCODE_F8, KMOD_NONE);
        assert_near(ticks_in(self, 32), expected[i], 1);
    }
}

static void three_keys_change_full_screen_and_none_reaches_the_game(void **state) {
    rig *self = *state;
    self->options.full_screen = true;
    assert_true(flyi_window_full_screen(&rig_open(state)->app.window));
    static const SDL_Scancode keys[] = {SDL_SCANCODE_F11, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
    for (size_t i = 0; i < FLY_COUNT(keys); i++) {
        rig_tap(keys[i], keys[i] == SDL_SCANCODE_RETURN ? KMOD_LALT : KMOD_NONE);
        rig_run(self, 2);
        assert_int_equal(flyi_window_full_screen(&self->app.window), i == 1);
    }
    assert_int_equal(rig_tally(self)->presses, 0);
}

static void a_still_picture_is_not_presented_again(void **state) {
    rig *self = rig_open(state);
    rig_run(self, 2);
    uint32_t *corner = SDL_GetWindowSurface(self->app.window.handle)->pixels;
    assert_int_equal(*corner & 0xFFFFFF, 0xFFFFFF);
    *corner = 0;
    rig_run(self, 200); // for the renderer to refresh every cell
    assert_int_equal(*corner, 0);
}

static void a_window_smaller_than_the_game_shows_all_of_it(void **state) {
    rig *self = rig_open(state);
    SDL_SetWindowMinimumSize(self->app.window.handle, 1, 1);
    SDL_SetWindowSize(self->app.window.handle, RIG_WIDTH / 2, RIG_HEIGHT);
    rig_run(self, 2);
    const uint32_t *pixels = SDL_GetWindowSurface(self->app.window.handle)->pixels;
    for (int y = 0; y < RIG_HEIGHT; y++) {
        assert_int_equal(pixels[y * RIG_WIDTH / 2] & 0xFF, y >= 15 && y < 45 ? 0xFF : 0);
    }
    SDL_Point point = {49, 44};
    assert_true(flyi_window_to_game(&self->app.window, &point));
    assert_int_equal(point.x, 98);
    assert_int_equal(point.y, 58);
}

static void closing_the_window_ends_the_game(void **state) {
    rig *self = rig_open(state);
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    assert_false(fly_engine_frame(self->app.run.fly, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(an_idle_window_sleeps),
        RIG_TEST(a_hidden_window_pauses_and_sleeps_longer),
        RIG_TEST(fps_is_a_cap),
        RIG_TEST(a_script_goes_on_hidden_and_ignores_the_keyboard),
        RIG_TEST(a_rewound_script_plays_again),
        RIG_TEST(slow_motion_halves_the_speed_three_times),
        RIG_TEST(three_keys_change_full_screen_and_none_reaches_the_game),
        RIG_TEST(a_still_picture_is_not_presented_again),
        RIG_TEST(a_window_smaller_than_the_game_shows_all_of_it),
        RIG_TEST(closing_the_window_ends_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
