// The hash is of the game, and not of the room that it was given.
#include "rig.h"

enum { TICKS = 400 };

static uint32_t hashes[TICKS + 1];

static void note_hash(void *user, fly_engine *fly) {
    hashes[fly_engine_ticks(fly)] = fly_engine_state_hash(fly);
}

static void check_hash(void *user, fly_engine *fly) {
    assert_int_equal(fly_engine_state_hash(fly), hashes[fly_engine_ticks(fly)]);
}

static void a_replay_agrees_at_any_capacities_that_suffice(void **state) {
    static uint8_t bytes[8192];
    fly_buffer tape = {bytes, 0, sizeof bytes};
    fly_game game = playground();
    rig first = {.port = {.before_update = mash, .after_update = note_hash}};
    fly_record_start(rig_start(&first, &game), fly_buffer_sink(&tape), 1);
    fly_engine_stop_at(first.fly, TICKS);
    assert_int_equal(fly_engine_run(first.fly), FLY_OK);
    uint32_t most[5];
    for (int i = 0; i < 5; i++) {
        most[i] = fly_engine_usage(first.fly, i).high_water;
        assert_true(most[i] > 0);
    }
    rig_free(&first);

    const fly_capacity others[] = {
        {most[0], most[1], most[2], most[3], most[4], .particles = FLY_NONE},
        {.entities = 16, .contacts = 64, .timers = 8},
        {.entities = 200, .timers = 300, .tile_edits = 1000, .scenes = 9, .scene_bytes = 500},
        {.entities = 5000, .bodies = 129},
    };
    for (size_t i = 0; i < FLY_COUNT(others); i++) {
        game.capacity = others[i];
        rig test = {.port.after_update = check_hash};
        fly_replay_start(rig_start(&test, &game), fly_buffer_source(&tape));
        if (fly_engine_run(test.fly) != FLY_OK) {
            fail_msg("capacities %zu: %s", i, test.log.text);
        }
        assert_int_equal(fly_engine_ticks(test.fly), TICKS);
        rig_free(&test);
    }
}

static void handles_are_the_same_at_any_capacity(void **state) {
    FLY_POOL(int, 3) small;
    static FLY_POOL(int, 4000) large;
    FLY_POOL_INIT(small);
    FLY_POOL_INIT(large);
    for (int i = 0; i < 5000; i++) {
        fly_handle handle = fly_pool_add(&small.pool, NULL, "");
        assert_int_equal(fly_pool_add(&large.pool, NULL, ""), handle);
        assert_true((int32_t)handle > 0);
        if (i >= 2) {
            fly_pool_remove(&small.pool, handle);
            fly_pool_remove(&large.pool, handle);
        }
    }
}

static void change(fly_engine *fly, int what) {
    fly_entity hero = fly_next(fly, PLAYGROUND_HERO, 0);
    switch (what) {
    case 0:
        fly_roll(fly, 0, 9);
        break;
    case 1:
        ((uint8_t *)fly_game_state(fly))[15] = 1;
        break;
    case 2:
        ((uint8_t *)fly_state(fly, hero, PLAYGROUND_HERO))[sizeof(fly_platformer) - 1] ^= 1;
        break;
    case 3:
        fly_set_velocity(fly, hero, fly_xy(5, 0));
        break;
    case 4:
        fly_after(fly, hero, FLY_ONE, 0);
        break;
    case 5:
        fly_set_tile(fly, 0, 0, 0, 1);
        break;
    case 6:
        fly_camera_of(fly)->position.x++;
        break;
    case 7:
        *(uint32_t *)fly_save_data(fly, 0) = 9;
        break;
    default:
        fly_audio_set_volume(fly_audio_of(fly), 0, 50);
    }
}

static void every_live_value_counts(void **state) {
    fly_game game = playground();
    rig test = {0};
    fly_engine *fly = rig_start(&test, &game);
    rig_run(&test, 5);
    for (int what = 0; what < 9; what++) {
        uint32_t before = fly_engine_state_hash(fly);
        change(fly, what);
        assert_int_not_equal(fly_engine_state_hash(fly), before);
    }
    rig_free(&test);
}

static void a_snapshot_needs_the_same_capacities(void **state) {
    fly_game game = playground();
    fly_game roomier = game;
    roomier.capacity.timers = 32;
    rig first = {0};
    rig second = {0};
    size_t size = fly_snapshot_size(rig_start(&first, &game));
    void *snapshot = malloc(size);
    fly_snapshot_save(first.fly, snapshot, size);
    assert_int_equal(fly_snapshot_restore(rig_start(&second, &roomier), snapshot, size),
                     FLY_ERROR_MISMATCH);
    free(snapshot);
    rig_free(&first);
    rig_free(&second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_agrees_at_any_capacities_that_suffice),
        cmocka_unit_test(handles_are_the_same_at_any_capacity),
        cmocka_unit_test(every_live_value_counts),
        cmocka_unit_test(a_snapshot_needs_the_same_capacities),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
