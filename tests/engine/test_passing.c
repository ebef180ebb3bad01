// Arguments for a scene, and its result.
#include "rig.h"

enum { FIRST, SECOND, RELAY };

static int32_t *received(fly_engine *fly) {
    return fly_scene_state(fly);
}

static void receive(fly_engine *fly, void *state) {
    if (!fly_receive(fly, state, sizeof(int32_t))) {
        *(int32_t *)state = -1;
    }
}

static void pass(fly_engine *fly, int32_t value) {
    assert_int_equal(fly_pass(fly, &value, sizeof value), FLY_OK);
}

// It fills the queue before it reads what it was given.
static void relay(fly_engine *fly, void *state) {
    for (int32_t i = 1; i <= 4; i++) {
        fly_push_scene(fly, SECOND);
        pass(fly, i);
    }
    receive(fly, state);
}

static const fly_scene_type scenes[] = {
    [FIRST] = {.state_size = 4, .init = receive, .resume = receive},
    [SECOND] = {.state_size = 4, .init = receive},
    [RELAY] = {.state_size = 4, .init = relay},
};
static const fly_game game = {.width = 16,
                              .height = 16,
                              .scenes = FLY_LIST(scenes),
                              .capacity = {.scenes = 6, .scene_bytes = 64}};
static rig test;

static int set_up(void **state) {
    test = (rig){0};
    *state = rig_start(&test, &game);
    rig_run(&test, 1);
    return 0;
}

static int tear_down(void **state) {
    rig_free(&test);
    return 0;
}

static void a_push_takes_arguments_and_a_pop_gives_a_result(void **state) {
    fly_engine *fly = *state;
    assert_int_equal(*received(fly), -1);
    fly_push_scene(fly, SECOND);
    pass(fly, 7);
    rig_run(&test, 1);
    assert_int_equal(*received(fly), 7);
    assert_false(fly_receive(fly, &(int32_t){0}, 4));
    fly_pop_scene(fly);
    pass(fly, 8);
    rig_run(&test, 1);
    assert_int_equal(*received(fly), 8);
    assert_int_equal(test.log.lines, 0);
}

static void arguments_wait_for_a_transition_and_go_with_a_cancelled_change(void **state) {
    fly_engine *fly = *state;
    fly_switch_scene(fly, SECOND, FLY_TRANSITION_FADE);
    pass(fly, 1);
    rig_run(&test, 30);
    assert_int_equal(*received(fly), 1);

    fly_push_scene(fly, FIRST);
    pass(fly, 2);
    fly_switch_scene(fly, FIRST, FLY_TRANSITION_NONE);
    rig_run(&test, 1);
    assert_int_equal(*received(fly), -1);
}

static void each_change_of_a_tick_has_its_own(void **state) {
    fly_engine *fly = *state;
    fly_push_scene(fly, RELAY);
    pass(fly, 99);
    pass(fly, 100);
    rig_run(&test, 1);
    for (int32_t i = 4; i > 0; i--) {
        assert_int_equal(*received(fly), i);
        fly_pop_scene(fly);
        rig_run(&test, 1);
    }
    assert_int_equal(*received(fly), 100);
}

static void passing_with_no_change_or_too_much_is_refused(void **state) {
    fly_engine *fly = *state;
    uint8_t large[FLY_MAX_PASSED + 1] = {0};
    assert_int_equal(fly_pass(fly, large, 1), FLY_ERROR_ARGUMENT);
    assert_logged(&test.log, "must come after");
    fly_push_scene(fly, SECOND);
    assert_int_equal(fly_pass(fly, large, sizeof large), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_pass(fly, large, FLY_MAX_PASSED), FLY_OK);
}

static void receiving_another_size_is_refused(void **state) {
    fly_engine *fly = *state;
    fly_push_scene(fly, SECOND);
    fly_pass(fly, "abcde", 6);
    rig_run(&test, 1);
    assert_int_equal(*received(fly), -1);
    assert_logged(&test.log, "asked for 4 bytes, but 6 were passed");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_push_takes_arguments_and_a_pop_gives_a_result),
        TEST(arguments_wait_for_a_transition_and_go_with_a_cancelled_change),
        TEST(each_change_of_a_tick_has_its_own),
        TEST(passing_with_no_change_or_too_much_is_refused),
        TEST(receiving_another_size_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
