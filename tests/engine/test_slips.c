// Mistakes that compile and run, and must not pass in silence.
#include "rig.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#endif

static fly_entity_type types[2];
static fly_scene_type scene;
static fly_game game;
static rig test;

static int set_up(void **state) {
    memset(types, 0, sizeof types);
    scene = (fly_scene_type){0};
    game = (fly_game){.width = 32,
                      .height = 32,
                      .pack = fixture_pack,
                      .scenes = {.items = &scene, .count = 1},
                      .entities = FLY_LIST(types)};
    return 0;
}

static fly_engine *start(void) {
    rig_free(&test);
    test = (rig){0};
    rig_start(&test, &game);
    rig_run(&test, 1);
    return test.fly;
}

static void a_class_that_nearly_names_a_type_is_pointed_out(void **state) {
    static const char *const near[] = {"Crate", "CRATE", "cra_te", "crate "};
    scene.map = MAP_ROOM;
    for (size_t i = 0; i < FLY_COUNT(near); i++) {
        types[1].name = near[i];
        assert_int_equal(fly_count(start(), FLY_ANY_TYPE), 0);
        assert_logged(&test.log, "class \"crate\" spawns nothing");
        assert_logged(&test.log, near[i]);
    }
    types[1].name = "crates";
    start();
    assert_int_equal(test.log.lines, 0);
    types[0].name = "Crate";
    types[1].name = "crate";
    assert_int_equal(fly_count(start(), 1), 1);
    assert_int_equal(test.log.lines, 0);
}

static void a_vector_in_plain_integers_is_pointed_out(void **state) {
    types[1].body = (fly_body_desc){.kind = FLY_BODY_KINEMATIC, .size = FLY_VEC2(4, 4)};
    for (int type = 0; type < 2; type++) {
        fly_engine *fly = start();
        fly_set_velocity(fly, fly_spawn(fly, type, fly_xy(0, 0)), (fly_vec2){60, 0});
        assert_logged(&test.log, "velocity of {60, 0}");
        assert_logged(&test.log, "fly_xy(60, 0)");
    }
    fly_spawn(start(), 0, (fly_vec2){120, -80});
    assert_logged(&test.log, "position of {120, -80}");
}

static void a_speed_that_dies_away_is_no_slip(void **state) {
    fly_engine *fly = start();
    fly_entity puck = fly_spawn(fly, 0, fly_xy(0, 0));
    fly_set_velocity(fly, puck, fly_xy(60, -3));
    for (int i = 0; i < 100; i++) {
        fly_set_velocity(fly, puck, fly_vec2_scale(fly_velocity(fly, puck), FLY_ONE / 2));
    }
    assert_int_equal(test.log.lines, 0);
}

static void closing_the_last_of_a_gap_is_no_slip(void **state) {
    fly_engine *fly = start();
    fly_entity paddle = fly_spawn(fly, 0, fly_xy(0, 0));
    fly_set_velocity(fly, paddle, fly_xy(200, 0));
    fly_set_velocity(fly, paddle, fly_xy(0, 0));
    fly_set_velocity(fly, paddle, (fly_vec2){360, 0});
    assert_int_equal(test.log.lines, 0);
    fly_set_velocity(fly, fly_spawn(fly, 1, fly_xy(0, 0)), (fly_vec2){360, 0});
    assert_logged(&test.log, "velocity of {360, 0}");
}

static int guarded;

static void feel_for_guard(fly_engine *fly, fly_entity self, void *state) {
    size_t size = types[fly_type_of(fly, self)].state_size;
    memset(state, 0xFF, size);
#ifdef __SANITIZE_ADDRESS__
    for (size_t past = 0; past < 32; past++) {
        assert_true(__asan_address_is_poisoned((uint8_t *)state + size + past));
    }
    guarded++;
#endif
}

static void feel_in_init(fly_engine *fly, fly_entity self, void *state, const fly_object *object) {
    feel_for_guard(fly, self, state);
}

static void churn(fly_engine *fly, void *state) {
    if (fly_ticks(fly) % 2) {
        fly_remove(fly, fly_next(fly, FLY_ANY_TYPE, 0));
    }
    fly_spawn(fly, fly_ticks(fly) % 3 == 0, fly_xy(0, 0));
}

static void the_sanitizer_guards_the_end_of_each_state(void **state) {
#ifndef __SANITIZE_ADDRESS__
    skip();
#endif
    types[0] = (fly_entity_type){.state_size = 5, .init = feel_in_init, .update = feel_for_guard};
    types[1] = (fly_entity_type){.state_size = 40, .init = feel_in_init, .update = feel_for_guard};
    scene.update = churn;
    start();
    rig_run(&test, 20);
    assert_true(guarded > 100);
}

static void the_sync_test_writes_a_save_once(void **state) {
    uint8_t disk[FLY_MEMORY_STORAGE_SIZE(1, 4)];
    game = playground();
    rig saving = {0};
    fly_storage_in_memory(&saving.port.storage, disk, sizeof disk);
    size_t size = fly_sync_test_size(rig_start(&saving, &game));
    void *memory = malloc(size);
    fly_sync_test_start(saving.fly, memory, size);
    rig_run(&saving, 1);
    rig_press(&saving, FLY_BUTTON_X);
    assert_int_equal(fly_engine_finish(saving.fly), FLY_OK);
    uint32_t count = 0;
    assert_int_equal(fly_save_load(&saving.port.storage, &(fly_record){"count", 1, 4}, &count,
                                   sizeof count, NULL, NULL),
                     FLY_OK);
    assert_int_equal(count, 1);
    rig_free(&saving);
    free(memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_class_that_nearly_names_a_type_is_pointed_out, set_up),
        cmocka_unit_test_setup(a_vector_in_plain_integers_is_pointed_out, set_up),
        cmocka_unit_test_setup(a_speed_that_dies_away_is_no_slip, set_up),
        cmocka_unit_test_setup(closing_the_last_of_a_gap_is_no_slip, set_up),
        cmocka_unit_test_setup(the_sanitizer_guards_the_end_of_each_state, set_up),
        cmocka_unit_test_setup(the_sync_test_writes_a_save_once, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
