#include "support/test.h"

#include "player.h"

typedef struct console {
    fly_engine *fly;
    void *memory;
    player player;
    test_log log;
    fly_storage storage;
    uint8_t disk[FLY_MEMORY_STORAGE_SIZE(3, 256)];
    uint64_t now_us;
} console;

// The storage outlives a restart.
static fly_engine *switch_on(console *self, bool played) {
    if (!self->memory) {
        fly_storage_in_memory(&self->storage, self->disk, sizeof self->disk);
    }
    fly_port port = {.seed = 1,
                     .storage = self->storage,
                     .logger = test_logger(&self->log),
                     .user = &self->player,
                     .before_update = played ? play_by_touch : NULL};
    size_t size = fly_engine_size(&fly_main_game, &port);
    free(self->memory);
    self->memory = malloc(size);
    assert_int_equal(fly_engine_init(&self->fly, &fly_main_game, &port, self->memory, size),
                     FLY_OK);
    return self->fly;
}

static void run_frames(console *self, int frames) {
    for (; frames; frames--) {
        fly_engine_frame(self->fly, self->now_us += 16667);
    }
}

static void tap(console *self, int32_t x, int32_t y) {
    fly_latch_touch(fly_engine_latch(self->fly), 0, x, y);
    fly_latch_lift(fly_engine_latch(self->fly), 0);
    run_frames(self, 40);
}

static void hold(console *self, fly_buttons buttons, int frames) {
    fly_latch_buttons(fly_engine_latch(self->fly), 0, buttons);
    run_frames(self, frames);
    fly_latch_buttons(fly_engine_latch(self->fly), 0, 0);
    run_frames(self, 1);
}

static int32_t best_score(const console *self) {
    return *(const int32_t *)fly_read_save_data(self->fly, SAVE_BEST);
}

static void switch_off(console *self) {
    assert_string_equal(self->log.text, "");
    free(self->memory);
}

static void it_can_be_won_by_touch_and_the_score_survives_a_restart(void **state) {
    console self = {0};
    fly_engine *fly = NULL;
    for (uint32_t style = 0; style < 5 && (!fly || fly_current_scene(fly) != WON); style++) {
        self.player = (player){0};
        fly_random_seed(&self.player.style, style);
        fly = switch_on(&self, true);
        while (fly_current_scene(fly) <= PLAY && fly_engine_ticks(fly) < 40000) {
            run_frames(&self, 1);
        }
    }
    assert_int_equal(fly_current_scene(fly), WON);
    run_frames(&self, 300);
    int32_t score = ((const run *)fly_read_game_state(fly))->score;
    assert_true(score > 10000);
    switch_on(&self, false);
    assert_true(best_score(&self) >= score);
    switch_off(&self);
}

static void it_is_lost_by_missing_the_ball(void **state) {
    console self = {0};
    fly_engine *fly = switch_on(&self, false);
    for (int taps = 0; taps < 200 && fly_current_scene(fly) != LOST; taps++) {
        tap(&self, taps % 8 < 4 ? 0 : 239, 235);
    }
    assert_int_equal(fly_current_scene(fly), LOST);
    assert_int_equal(((const run *)fly_read_game_state(fly))->lives, 0);
    assert_true(best_score(&self) > 0);
    switch_off(&self);
}

static void the_demo_plays_itself_and_sets_no_record(void **state) {
    console self = {0};
    fly_engine *fly = switch_on(&self, false);
    run_frames(&self, 295);
    const run *game = fly_read_game_state(fly);
    assert_int_equal(fly_current_scene(fly), TITLE);
    run_frames(&self, 600);
    assert_true(game->demo && game->score > 0);
    tap(&self, 120, 120);
    assert_true(!game->demo && !game->score && !best_score(&self));
    switch_off(&self);
}

static void the_pause_button_neither_serves_nor_moves_the_paddle(void **state) {
    console self = {0};
    fly_engine *fly = switch_on(&self, false);
    tap(&self, 120, 120);
    const level *play = fly_scene_state(fly);
    tap(&self, 225, 8);
    assert_int_equal(fly_current_scene(fly), PAUSE);
    tap(&self, 120, 105);
    assert_int_equal(fly_current_scene(fly), PLAY);
    assert_int_equal(play->phase, SERVING);
    assert_int_equal(fly_position(fly, play->paddle).x, FIELD_WIDTH / 2);
    switch_off(&self);
}

static void buttons_play_it_too(void **state) {
    console self = {0};
    fly_engine *fly = switch_on(&self, false);
    hold(&self, FLY_BUTTON_START, 40);
    const level *play = fly_scene_state(fly);
    assert_int_equal(fly_current_scene(fly), PLAY);
    hold(&self, FLY_BUTTON_LEFT, 60);
    assert_near(fly_bounds(fly, play->paddle).x, 0, FLY_ONE / 8);
    hold(&self, FLY_BUTTON_A, 1);
    assert_int_equal(play->phase, RALLY);
    hold(&self, FLY_BUTTON_START, 1);
    assert_int_equal(fly_current_scene(fly), PAUSE);
    hold(&self, FLY_BUTTON_START, 1);
    assert_int_equal(fly_current_scene(fly), PLAY);
    switch_off(&self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_can_be_won_by_touch_and_the_score_survives_a_restart),
        cmocka_unit_test(it_is_lost_by_missing_the_ball),
        cmocka_unit_test(the_demo_plays_itself_and_sets_no_record),
        cmocka_unit_test(the_pause_button_neither_serves_nor_moves_the_paddle),
        cmocka_unit_test(buttons_play_it_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
