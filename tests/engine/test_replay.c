#include "rig.h"

#include "base/bytes.h"
#include "base/hash.h"

enum { TICKS = 300 };

typedef struct tape {
    uint8_t bytes[8192];
    fly_buffer buffer;
    uint32_t hashes[TICKS + 1]; // after each number of ticks
    uint32_t frame_hash;
} tape;

static tape taken;

static void note_hash(void *user, fly_engine *fly) {
    taken.hashes[fly_engine_ticks(fly)] = fly_engine_state_hash(fly);
}

static fly_result full_disk(void *user, const char *name, const fly_storage_part *parts,
                            size_t count) {
    return FLY_ERROR_FULL;
}

// The run has a seed, a loaded save and failing writes: all that is input besides the player.
static void record(const fly_game *game, uint32_t frame_rate, uint32_t hash_interval) {
    uint8_t disk[FLY_MEMORY_STORAGE_SIZE(1, 4)];
    rig test = {.port = {.seed = 77,
                         .frame_rate = frame_rate,
                         .before_update = mash,
                         .after_update = note_hash}};
    fly_storage_in_memory(&test.port.storage, disk, sizeof disk);
    fly_save_write(&test.port.storage, &(fly_record){"count", 1, 4}, "\1\2\0", NULL);
    test.port.storage.write = full_disk;
    taken.buffer = (fly_buffer){taken.bytes, 0, sizeof taken.bytes};
    fly_engine *fly = rig_start(&test, game);
    assert_int_equal(fly_record_start(fly, fly_buffer_sink(&taken.buffer), hash_interval), FLY_OK);
    fly_engine_stop_at(fly, TICKS);
    assert_int_equal(fly_engine_run(fly), FLY_OK);
    assert_int_equal(fly_get_save_status(fly, 0).result, FLY_ERROR_FULL);
    taken.frame_hash = fly_engine_frame_hash(fly);
    rig_free(&test);
}

static fly_result replay(rig *test, const fly_game *game) {
    fly_result result = fly_replay_start(rig_start(test, game), fly_buffer_source(&taken.buffer));
    return result ? result : fly_engine_run(test->fly);
}

static fly_result never(void *user, const char *name, const fly_storage_part *parts, size_t count) {
    fail_msg("a save was written");
    return FLY_ERROR_IO;
}

static void a_replay_ends_in_the_same_state_at_any_frame_rate(void **state) {
    for (int variable = 0; variable < 2; variable++) {
        fly_game game = playground();
        game.variable_step = variable;
        record(&game, variable ? 100 : 60, 0);
        for (uint32_t rate = 30; rate <= 150; rate += 30) {
            rig test = {.port = {.frame_rate = rate, .storage.write = never}};
            assert_int_equal(replay(&test, &game), FLY_OK);
            assert_int_equal(fly_engine_ticks(test.fly), TICKS);
            assert_int_equal(fly_engine_state_hash(test.fly), taken.hashes[TICKS]);
            assert_true(rate != 60 || variable ||
                        fly_engine_frame_hash(test.fly) == taken.frame_hash);
            assert_null(strstr(test.log.text, "record"));
            rig_free(&test);
        }
    }
}

static void a_recording_says_what_it_holds(void **state) {
    fly_game game = playground();
    record(&game, 60, 0);
    fly_recording_info info;
    assert_int_equal(fly_recording_inspect(fly_buffer_source(&taken.buffer), &info, NULL), FLY_OK);
    assert_string_equal(info.title, "Playground");
    assert_true(info.complete && info.seed == 77 && info.saves == 1 && info.ticks == TICKS);
    assert_in_range(taken.buffer.size, 200, 2000);
}

static void a_recording_cut_anywhere_plays_up_to_the_cut(void **state) {
    fly_game game = playground();
    record(&game, 60, 0);
    uint32_t header = flyi_get32(taken.bytes + 8) + 4;
    uint32_t most = TICKS;
    while (taken.buffer.size--) {
        fly_recording_info info;
        fly_result result = fly_recording_inspect(fly_buffer_source(&taken.buffer), &info, NULL);
        assert_int_equal(result, taken.buffer.size < header ? FLY_ERROR_DAMAGED : FLY_OK);
        assert_true(result || (!info.complete && info.ticks <= most && info.ticks + 30 >= most));
        most = info.ticks;
        if (!result && info.ticks && taken.buffer.size % 97 == 0) {
            rig test = {0};
            assert_int_equal(replay(&test, &game), FLY_OK);
            assert_int_equal(fly_engine_state_hash(test.fly), taken.hashes[info.ticks]);
            assert_logged(&test.log, "cut short");
            rig_free(&test);
        }
    }
}

static void damage_to_any_byte_is_refused(void **state) {
    fly_game game = playground();
    record(&game, 60, 0);
    fly_recording_info info;
    for (size_t i = 0; i < taken.buffer.size; i++) {
        taken.bytes[i] ^= (uint8_t)(1 << i % 8);
        assert_int_equal(fly_recording_inspect(fly_buffer_source(&taken.buffer), &info, NULL),
                         FLY_ERROR_DAMAGED);
        taken.bytes[i] ^= (uint8_t)(1 << i % 8);
    }
    taken.buffer.size++;
    rig test = {0};
    assert_int_equal(replay(&test, &game), FLY_ERROR_DAMAGED);
    assert_logged(&test.log, "more after its end");
    rig_free(&test);
}

static void a_later_format_and_another_game_are_refused(void **state) {
    fly_game game = playground();
    record(&game, 60, 0);
    game.title = "Other";
    rig other = {0};
    assert_int_equal(replay(&other, &game), FLY_ERROR_MISMATCH);
    assert_logged(&other.log, "another game, \"Playground\"");
    rig_free(&other);

    uint32_t header = flyi_get32(taken.bytes + 8);
    taken.bytes[4]++;
    flyi_put32(taken.bytes + header, flyi_crc32(0, taken.bytes, header));
    rig newer = {0};
    assert_int_equal(replay(&newer, &game), FLY_ERROR_NEWER);
    rig_free(&newer);
}

static void meddle(void *user, fly_engine *fly) {
    if (fly_engine_ticks(fly) == 100) {
        fly_roll(fly, 0, 1);
    }
}

static void divergence_names_the_tick_unless_the_version_differs(void **state) {
    fly_game game = playground();
    record(&game, 60, 1);
    rig test = {.port.before_update = meddle};
    assert_int_equal(replay(&test, &game), FLY_ERROR_DIVERGED);
    assert_logged(&test.log, "diverged at tick 101");
    assert_logged(&test.log, "agreed at tick 100");
    assert_null(strstr(strstr(test.log.text, "agreed"), "diverged"));
    rig_free(&test);

    static const fly_save_type saves[] = {{"extra", 1, 4, 0}, {"count", 2, 1, 0}};
    game.version = 1;
    game.saves.items = saves;
    game.saves.count = 2;
    rig later = {.port.before_update = meddle};
    assert_int_equal(replay(&later, &game), FLY_OK);
    assert_int_equal(fly_engine_ticks(later.fly), TICKS);
    assert_int_equal(fly_get_save_status(later.fly, 1).result, FLY_ERROR_MEMORY);
    assert_logged(&later.log, "hashes go unchecked");
    rig_free(&later);
}

static void a_full_buffer_ends_the_recording_and_not_the_game(void **state) {
    fly_game game = playground();
    taken.buffer = (fly_buffer){taken.bytes, 0, 300};
    rig test = {.port.before_update = mash};
    fly_engine *fly = rig_start(&test, &game);
    assert_int_equal(fly_record_start(fly, fly_buffer_sink(&taken.buffer), 256),
                     FLY_ERROR_ARGUMENT);
    fly_record_start(fly, fly_buffer_sink(&taken.buffer), 0);
    fly_engine_stop_at(fly, TICKS);
    assert_int_equal(fly_engine_run(fly), FLY_ERROR_FULL);
    assert_int_equal(fly_engine_ticks(fly), TICKS);
    assert_logged(&test.log, "the recording stops at tick");
    assert_int_equal(fly_replay_start(fly, fly_buffer_source(&taken.buffer)), FLY_ERROR_ARGUMENT);
    rig_free(&test);
    rig again = {0};
    assert_int_equal(replay(&again, &game), FLY_OK);
    rig_free(&again);
}

static void a_snapshot_goes_on_the_same_at_another_address(void **state) {
    fly_game game = playground();
    rig first = {.port.before_update = mash};
    rig second = {.port.before_update = mash};
    size_t size = fly_snapshot_size(rig_start(&first, &game));
    uint8_t *odd = malloc(size + 1);
    fly_engine *fly = rig_start(&second, &game);
    for (int round = 0; round < 10; round++) {
        assert_int_equal(fly_snapshot_save(first.fly, odd + 1, size), FLY_OK);
        assert_int_equal(fly_snapshot_restore(fly, odd + 1, size), FLY_OK);
        rig_run(&first, 70);
        rig_run(&second, 70);
        assert_int_equal(fly_engine_state_hash(fly), fly_engine_state_hash(first.fly));
        rig_run(&second, 0);
        fly_roll(fly, 0, 9);
        fly_spawn(fly, PLAYGROUND_BALL, fly_xy(9, 9));
    }
    uint32_t before = fly_engine_state_hash(fly);
    assert_int_equal(fly_snapshot_save(fly, odd, size - 1), FLY_ERROR_MEMORY);
    assert_int_equal(fly_snapshot_restore(fly, odd + 1, size - 1), FLY_ERROR_DAMAGED);
    assert_int_equal(fly_snapshot_restore(fly, odd, size), FLY_ERROR_DAMAGED);
    fly_scene_type rebuilt[2] = {game.scenes.items[0], game.scenes.items[1]};
    rebuilt[1].state_size += 4;
    game.scenes.items = rebuilt;
    assert_int_equal(fly_snapshot_restore(fly, odd + 1, size), FLY_ERROR_MISMATCH);
    assert_int_equal(fly_engine_state_hash(fly), before);
    free(odd);
    rig_free(&first);
    rig_free(&second);
}

static void rewind_retraces_a_replay_as_far_as_its_memory_reaches(void **state) {
    fly_game game = playground();
    record(&game, 60, 1);
    for (size_t budget = 3; budget <= 60; budget += 57) {
        rig test = {0};
        fly_engine *fly = rig_start(&test, &game);
        size_t size = budget * fly_snapshot_size(fly);
        void *memory = malloc(size);
        fly_replay_start(fly, fly_buffer_source(&taken.buffer));
        assert_int_equal(fly_rewind(fly, 1), 0);
        assert_int_equal(fly_rewind_start(fly, memory, 100), FLY_ERROR_MEMORY);
        assert_int_equal(fly_rewind_start(fly, memory, size), FLY_OK);
        rig_run(&test, 250);
        uint32_t tick = 250;
        while (fly_rewind(fly, 1) && --tick) {
            assert_int_equal(fly_engine_state_hash(fly), taken.hashes[tick]);
        }
        assert_true(budget == 3 ? tick > 100 && tick < 245 : tick == 0);
        assert_int_equal(fly_engine_run(fly), FLY_OK);
        assert_int_equal(fly_engine_state_hash(fly), taken.hashes[TICKS]);
        free(memory);
        rig_free(&test);
    }
}

static void nothing_may_change_the_past_of_a_recording(void **state) {
    fly_game game = playground();
    rig test = {0};
    fly_engine *fly = rig_start(&test, &game);
    size_t size = 4 * fly_snapshot_size(fly);
    uint8_t *memory = malloc(2 * size);
    taken.buffer = (fly_buffer){taken.bytes, 0, sizeof taken.bytes};
    fly_record_start(fly, fly_buffer_sink(&taken.buffer), 0);
    fly_rewind_start(fly, memory, size);
    fly_snapshot_save(fly, memory + size, size);
    rig_run(&test, 5);
    assert_int_equal(fly_rewind(fly, 1), 0);
    assert_int_equal(fly_snapshot_restore(fly, memory + size, size), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_engine_set_pack(fly, fixture_pack, fly_pack_size(fixture_pack)),
                     FLY_ERROR_MISMATCH);
    assert_int_equal(test.log.lines, 3);
    free(memory);
    rig_free(&test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_ends_in_the_same_state_at_any_frame_rate),
        cmocka_unit_test(a_recording_says_what_it_holds),
        cmocka_unit_test(a_recording_cut_anywhere_plays_up_to_the_cut),
        cmocka_unit_test(damage_to_any_byte_is_refused),
        cmocka_unit_test(a_later_format_and_another_game_are_refused),
        cmocka_unit_test(divergence_names_the_tick_unless_the_version_differs),
        cmocka_unit_test(a_full_buffer_ends_the_recording_and_not_the_game),
        cmocka_unit_test(a_snapshot_goes_on_the_same_at_another_address),
        cmocka_unit_test(rewind_retraces_a_replay_as_far_as_its_memory_reaches),
        cmocka_unit_test(nothing_may_change_the_past_of_a_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
