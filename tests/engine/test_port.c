// What a port gets: start-up errors, saves, statistics, the pad, the overlay and a changed pack.
#include "rig.h"

static void refused(const fly_game *game, const char *words) {
    rig test = {0};
    assert_int_equal(rig_try(&test, game), FLY_ERROR_ARGUMENT);
    assert_null(test.fly);
    assert_logged(&test.log, words);
    rig_free(&test);
}

static void a_wrong_description_is_refused_by_name(void **state) {
    refused(&(fly_game){0}, "scenes.count");
    static const fly_scene_type *const gap[1];
    refused(&(fly_game){.scenes = FLY_POINTERS(gap)}, "scenes[0] is null");
    fly_game game = playground();
    game.tick_rate = 5000;
    refused(&game, "tick_rate is 5000");
    game = playground();
    game.capacity.entities = 70000;
    refused(&game, "capacity.entities");
    game = playground();
    game.width = -1;
    refused(&game, "width and height");
    static const fly_save_type twins[] = {{"a", 1, 4, 0}, {"a", 1, 4, 0}};
    game = playground();
    game.saves.items = twins;
    game.saves.count = 2;
    refused(&game, "save 1 needs a name of its own");
}

static void too_little_memory_is_an_error_that_gives_the_size(void **state) {
    fly_game game = playground();
    test_log log = {0};
    fly_port port = {.logger = test_logger(&log), .sample_rate = 22050};
    size_t size = fly_engine_size(&game, &port);
    void *memory = malloc(size);
    fly_engine *fly;
    assert_int_equal(fly_engine_init(&fly, &game, &port, memory, size - 1), FLY_ERROR_MEMORY);
    char words[32];
    fly_format(words, sizeof words, "needs %zu bytes", size);
    assert_logged(&log, words);
    port.dma_memory = memory;
    assert_int_equal(fly_engine_size(&game, &port) + fly_engine_dma_size(&game, &port), size);
    free(memory);
}

static void spawn_too_early(fly_engine *fly, void *state) {
    assert_int_equal(fly_current_scene(fly), -1);
    assert_int_equal(fly_spawn(fly, 0, fly_xy(0, 0)), 0);
    assert_null(fly_camera_of(fly));
    fly_log(fly, "hello %d", (int)fly_tick_rate(fly));
    fly_switch_scene(fly, 1, FLY_TRANSITION_FADE);
}

static void the_games_init_may_choose_the_first_scene(void **state) {
    fly_game game = playground();
    game.init = spawn_too_early;
    rig test = {0};
    rig_start(&test, &game);
    rig_run(&test, 1);
    assert_int_equal(fly_current_scene(test.fly), 1);
    assert_logged(&test.log, "fly_spawn needs a scene");
    assert_logged(&test.log, "hello 60");
    rig_free(&test);
}

static uint8_t disk[FLY_MEMORY_STORAGE_SIZE(1, 16)];

static fly_storage empty_disk(void) {
    fly_storage storage;
    fly_storage_in_memory(&storage, disk, sizeof disk);
    return storage;
}

static void a_save_survives_a_restart(void **state) {
    fly_game game = playground();
    fly_storage storage = empty_disk();
    for (uint32_t run = 0; run < 3; run++) {
        rig test = {.port.storage = storage};
        fly_engine *fly = rig_start(&test, &game);
        assert_int_equal(*(const uint32_t *)fly_read_save_data(fly, 0), run);
        assert_int_equal(fly_get_save_status(fly, 0).result, run ? FLY_OK : FLY_ERROR_NOT_FOUND);
        rig_press(&test, FLY_BUTTON_X);
        assert_true(fly_get_save_status(fly, 0).pending);
        rig_run(&test, 1);
        assert_false(fly_get_save_status(fly, 0).pending);
        assert_int_equal(fly_get_save_status(fly, 0).result, FLY_OK);
        rig_free(&test);
    }
}

static void an_older_larger_save_is_handed_over_whole(void **state) {
    static const fly_save_type shrunk = {"count", 2, 4, 12};
    fly_game game = playground();
    game.saves.items = &shrunk;
    rig test = {.port.storage = empty_disk()};
    fly_save_write(&test.port.storage, &(fly_record){"count", 1, 12}, "old and big", NULL);
    fly_engine *fly = rig_start(&test, &game);
    assert_int_equal(fly_get_save_status(fly, 0).version, 1);
    assert_string_equal(fly_read_save_data(fly, 0), "old and big");
    rig_free(&test);
}

static void erase(void *user, fly_engine *fly) {
    if (fly_engine_ticks(fly) == 5) {
        fly_erase_save(fly, 0);
        fly_save(fly, 0);
    }
}

static void a_newer_save_is_left_until_the_game_erases_it(void **state) {
    fly_game game = playground();
    rig test = {.port = {.storage = empty_disk(), .after_update = erase}};
    fly_save_write(&test.port.storage, &(fly_record){"count", 9, 4}, "new", NULL);
    fly_engine *fly = rig_start(&test, &game);
    rig_press(&test, FLY_BUTTON_X);
    rig_run(&test, 1);
    assert_int_equal(fly_get_save_status(fly, 0).result, FLY_ERROR_NEWER);
    char kept[4];
    fly_save_load(&test.port.storage, &(fly_record){"count", 9, 4}, kept, 4, NULL, NULL);
    assert_string_equal(kept, "new");
    rig_run(&test, 5);
    assert_int_equal(fly_get_save_status(fly, 0).result, FLY_OK);
    rig_free(&test);
}

static void saving_without_storage_fails_aloud(void **state) {
    fly_game game = playground();
    rig test = {0};
    rig_start(&test, &game);
    rig_press(&test, FLY_BUTTON_X);
    rig_run(&test, 1);
    assert_int_equal(fly_get_save_status(test.fly, 0).result, FLY_ERROR_IO);
    assert_logged(&test.log, "there is no storage");
    rig_free(&test);
}

static void a_tone_reaches_the_mixer(void **state) {
    fly_game game = playground();
    rig test = {.port.sample_rate = 22050};
    fly_engine *fly = rig_start(&test, &game);
    int16_t samples[256];
    rig_press(&test, FLY_BUTTON_B);
    fly_audio_mix(fly_engine_audio(fly), samples, FLY_COUNT(samples));
    assert_memory_not_equal(samples, (int16_t[256]){0}, sizeof samples);
    fly_stop_sounds(fly, FLY_AUDIO_MASTER);
    fly_play_sound(fly, MAP_ROOM, NULL);
    assert_int_equal(test.log.lines, 1);
    rig_free(&test);
}

static void the_stats_are_one_line_of_json(void **state) {
    static const fly_scene_type scene = {.background = FLY_WHITE};
    fly_game game = {.width = 2, .height = 1, .scenes = {.items = &scene, .count = 1}};
    rig test = {0};
    fly_engine *fly = rig_start(&test, &game);
    rig_hold(&test, FLY_BUTTON_UP | FLY_BUTTON_SELECT);
    rig_run(&test, 3);
    char line[384];
    size_t length = fly_engine_format_stats(fly, line, sizeof line);
    assert_non_null(strstr(line, "{\"ticks\":3,\"frames\":3,\"dropped_ticks\":0,"));
    assert_non_null(strstr(line, "\"frame_hash\":\"e3160fb1\"")); // FNV-1a of four FF bytes
    assert_non_null(strstr(line, "\"held\":[\"up\",\"select\"]}"));
    assert_int_equal(fly_engine_format_stats(fly, line, 10), length);
    rig_free(&test);
}

static void a_touch_on_the_pad_is_a_button_and_no_touch(void **state) {
    fly_game game = playground();
    game.width = game.height = 240;
    game.pad_buttons = FLY_BUTTON_ANY;
    rig test = {0};
    fly_engine *fly = rig_start(&test, &game);
    fly_touch_control cross = fly_touch_pad_layout(240, 240, FLY_BUTTON_ANY).controls[0];
    assert_int_equal(cross.buttons, FLY_BUTTON_DIRECTIONS);
    fly_engine_show_pad(fly, true);
    fly_latch_touch(fly_engine_latch(fly), 0, cross.center.x + cross.radius - 1, cross.center.y);
    rig_run(&test, 2);
    assert_at(fly_direction(fly), 1, 0);
    assert_false(fly_touched(fly, FLY_TOUCH_HELD, NULL));
    assert_int_not_equal(rig_pixel(&test, cross.center.x + cross.radius / 2, cross.center.y), 0);
    fly_latch_touch(fly_engine_latch(fly), 1, 120, 100);
    rig_run(&test, 1);
    assert_true(fly_touched(fly, FLY_TOUCH_PRESSED, NULL));
    fly_engine_show_pad(fly, false);
    rig_run(&test, 1);
    assert_true(fly_released(fly, FLY_BUTTON_RIGHT));
    rig_free(&test);
}

static size_t plenty(void *user) {
    return 200000;
}

static uint32_t shown;

static fly_result glass(void *user, const fly_strip *strip) {
    for (size_t i = 0; i < strip->size; i++) {
        shown = shown * 31 + strip->pixels[i];
    }
    return FLY_OK;
}

static void each_overlay_shows_and_changes_no_state(void **state) {
    fly_game game = playground();
    game.width = 128;
    uint32_t states[FLY_OVERLAY_COUNT];
    uint32_t pictures[FLY_OVERLAY_COUNT];
    for (fly_overlay view = 0; view < FLY_OVERLAY_COUNT; view++) {
        rig test = {.port = {.before_update = mash, .free_memory = plenty, .display.write = glass},
                    .draw_cost_us = 5000};
        fly_engine *fly = rig_start(&test, &game);
        fly_set_overlay(fly, view);
        fly_set_overlay(fly, FLY_OVERLAY_COUNT);
        shown = 0;
        rig_run(&test, 90);
        assert_int_equal(fly_get_overlay(fly), view);
        assert_int_equal(fly_engine_usage(fly, 6).refused, 0);
        states[view] = fly_engine_state_hash(fly);
        pictures[view] = shown;
        assert_int_equal(states[view], states[0]);
        assert_true(!view || pictures[view] != pictures[0]);
        rig_free(&test);
    }
}

static void a_changed_pack_is_checked_before_it_is_used(void **state) {
    fly_game game = playground();
    rig test = {0};
    fly_engine *fly = rig_start(&test, &game);
    rig_run(&test, 60);
    size_t size = fly_pack_size(fixture_pack);
    uint8_t *copy = memcpy(malloc(size), fixture_pack, size);
    copy[size / 2] ^= 1;
    assert_int_equal(fly_engine_set_pack(fly, (fly_pack *)copy, size), FLY_ERROR_DAMAGED);
    copy[size / 2] ^= 1;
    assert_int_equal(fly_engine_set_pack(fly, (fly_pack *)copy, size), FLY_OK);
    assert_ptr_equal(fly_pack_of(fly), copy);
    rig_run(&test, 60);
    assert_at(fly_position(fly, fly_next(fly, PLAYGROUND_HERO, 0)), 24, 42);
    rig_free(&test);

    game.pack = NULL;
    rig other = {0};
    assert_int_equal(fly_engine_set_pack(rig_start(&other, &game), (fly_pack *)copy, size),
                     FLY_ERROR_MISMATCH);
    rig_free(&other);
    free(copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_description_is_refused_by_name),
        cmocka_unit_test(too_little_memory_is_an_error_that_gives_the_size),
        cmocka_unit_test(the_games_init_may_choose_the_first_scene),
        cmocka_unit_test(a_save_survives_a_restart),
        cmocka_unit_test(an_older_larger_save_is_handed_over_whole),
        cmocka_unit_test(a_newer_save_is_left_until_the_game_erases_it),
        cmocka_unit_test(saving_without_storage_fails_aloud),
        cmocka_unit_test(a_tone_reaches_the_mixer),
        cmocka_unit_test(the_stats_are_one_line_of_json),
        cmocka_unit_test(a_touch_on_the_pad_is_a_button_and_no_touch),
        cmocka_unit_test(each_overlay_shows_and_changes_no_state),
        cmocka_unit_test(a_changed_pack_is_checked_before_it_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
