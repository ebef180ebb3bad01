// The sync test, on games that are wrong on purpose.
#include "rig.h"

typedef struct hoard {
    int64_t number;
    const void *pointer;
} hoard;

static fly_result check(rig *test, const fly_game *game, uint32_t ticks) {
    fly_engine *fly = rig_start(test, game);
    size_t size = fly_sync_test_size(fly);
    void *memory = malloc(size);
    assert_int_equal(fly_sync_test_start(fly, memory, size), FLY_OK);
    fly_engine_stop_at(fly, ticks);
    fly_result result = fly_engine_run(fly);
    free(memory);
    rig_free(test);
    return result;
}

static void caught(fly_game game, const char *words) {
    rig test = {0};
    assert_int_equal(check(&test, &game, 20), FLY_ERROR_DIVERGED);
    assert_logged(&test.log, words);
    assert_int_equal(test.log.lines, 1);
}

static void scene_caught(fly_scene_type scene, const char *words) {
    scene.name = "cave";
    scene.state_size = sizeof(hoard);
    caught((fly_game){.scenes = {.items = &scene, .count = 1},
                      .cosmetic_size = 4,
                      .pack = fixture_pack},
           words);
}

static void a_sound_game_passes(void **state) {
    fly_game game = playground();
    rig test = {.port = {.before_update = mash, .frame_rate = 45}};
    assert_int_equal(check(&test, &game, 3000), FLY_OK);
    assert_null(strstr(test.log.text, "sync"));
}

static void count_outside(fly_engine *fly, void *state) {
    static int calls;
    ((hoard *)state)->number = fly_ticks(fly) == 7 ? ++calls : 0;
}

static void a_static_variable_is_caught(void **state) {
    scene_caught((fly_scene_type){.update = count_outside},
                 "tick 7: byte 0 of the state of scene 0 (cave) differs");
}

static void point_at_self(fly_engine *fly, void *state) {
    ((hoard *)state)->pointer = state;
}

static void a_pointer_into_the_state_is_caught_even_in_init(void **state) {
    static const fly_scene_type empty = {0};
    caught((fly_game){.scenes = {.items = &empty, .count = 1},
                      .state_size = sizeof(hoard),
                      .init = point_at_self},
           "of the game's state differs");
}

static void point_at_asset(fly_engine *fly, void *state) {
    ((hoard *)state)->pointer = fly_asset_name(fly_pack_of(fly), MAP_ROOM);
}

static void point_at_words(fly_engine *fly, void *state) {
    ((hoard *)state)->pointer = "hello";
}

static void a_pointer_to_a_constant_is_caught(void **state) {
    if (!((uint64_t)(uintptr_t) "here" >> 32)) {
        skip();
    }
    scene_caught((fly_scene_type){.init = point_at_asset}, "holds a pointer");
    scene_caught((fly_scene_type){.init = point_at_words},
                 "byte 8 of the state of scene 0 (cave) holds a pointer");
}

static void count_draws(fly_canvas *canvas, const void *state) {
    ((hoard *)state)->number++;
}

static void drawing_that_changes_the_state_is_caught(void **state) {
    scene_caught((fly_scene_type){.draw = count_draws}, "changed between ticks");
}

static void count_frames(const fly_engine *fly, const void *state, const fly_frame *frame) {
    ++*(int32_t *)fly_cosmetic_state(fly);
}

static void roll_by_frames(fly_engine *fly, void *state) {
    if (*(int32_t *)fly_cosmetic_state(fly) == 3) {
        fly_roll(fly, 0, 5);
    }
}

static void leaning_on_cosmetic_memory_is_caught(void **state) {
    scene_caught((fly_scene_type){.frame = count_frames, .update = roll_by_frames},
                 "tick 3: byte 0 of the engine's random numbers");
}

static int whim;

static void think_outside(fly_engine *fly, fly_entity self, void *state) {
    ((hoard *)state)->number = (int64_t)++whim << 8;
}

static void move_outside(fly_engine *fly, fly_entity self, void *state) {
    fly_set_position(fly, self, fly_xy(++whim, 0));
}

static void die_outside(fly_engine *fly, fly_entity self, void *state) {
    if (++whim % 2) {
        fly_remove(fly, self);
    }
}

static void spawn_one(fly_engine *fly, void *state) {
    fly_spawn(fly, 0, fly_xy(0, 0));
}

static void the_entity_at_fault_is_named(void **state) {
    static const fly_scene_type scene = {.init = spawn_one};
    fly_entity_type type = {.name = "imp", .state_size = sizeof(hoard), .update = think_outside};
    fly_game game = {.scenes = {.items = &scene, .count = 1},
                     .entities = {.items = &type, .count = 1}};
    caught(game, "byte 1 of the state of an entity of type 0 (imp)");
    type.update = move_outside;
    caught(game, "the place, sprite or flags of an entity of type 0 (imp)");
    type.update = die_outside;
    caught(game, "the list of entities");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_game_passes),
        cmocka_unit_test(a_static_variable_is_caught),
        cmocka_unit_test(a_pointer_into_the_state_is_caught_even_in_init),
        cmocka_unit_test(a_pointer_to_a_constant_is_caught),
        cmocka_unit_test(drawing_that_changes_the_state_is_caught),
        cmocka_unit_test(leaning_on_cosmetic_memory_is_caught),
        cmocka_unit_test(the_entity_at_fault_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
