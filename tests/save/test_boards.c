// Saves at the end of a board's flash, as games are updated and replaced.
#include "history.h"
#include "paired.h"

#include "board/device.h"
#include "board/storage.h"

enum { SECTOR = 4096 };

static nor chip;
static test_log logged;
static fly_game game;
static fly_device device = {.game = &game};

static fly_storage as_game(const char *title, fly_storage storage) {
    game.title = title;
    device.given.storage = storage;
    return flyi_device_storage(&device);
}

// Starts a game whose saves are "score" and "world", with so much flash after its program.
static fly_storage boot(const char *title, uint32_t world_size, uint32_t spare) {
    static fly_save_type saves[] = {{.name = "score", .size = 4}, {.name = "world"}};
    fly_port port = {.logger = test_logger(&logged)};
    logged = (test_log){0};
    saves[1].size = world_size;
    game = (fly_game){.title = title, .saves = FLY_LIST(saves)};
    nor_reshape(&chip, NOR_CHIP, SECTOR, 0);
    chip.flash.size = spare;
    flyi_keep_saves_in_flash(&port, &game, &chip.flash);
    chip.storage = port.storage;
    return as_game(title, port.storage);
}

static void load_end_of_chip(const char *path, size_t sectors) {
    nor_start(&chip, 0xFF);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    assert_int_equal(fread(chip.chip + NOR_CHIP - sectors * SECTOR, SECTOR, sectors, file),
                     sectors);
    fclose(file);
}

static void load_release_1_image(void) {
    load_end_of_chip(STORED "version_1/rp2040.flash", 64);
}

static void assert_history_kept(void) {
    for (const past_save *each = history; each < history + FLY_COUNT(history); each++) {
        fly_storage storage = as_game(each->title, chip.storage);
        if (each->last) {
            assert_int_equal(value_get(&storage, each->name), each->value);
        }
    }
}

static void the_tests_write_pairs_exactly_as_release_1_did(void **state) {
    static uint8_t image[NOR_CHIP];
    load_release_1_image();
    memcpy(image, chip.chip, sizeof image);
    nor_start(&chip, 0xFF);
    for (const past_save *each = history; each < history + FLY_COUNT(history); each++) {
        uint32_t sectors = strcmp(each->title, "Large") == 0 ? 2 : 1;
        fly_storage storage = as_game(each->title, paired_storage(&chip, SECTOR, sectors));
        assert_int_equal(value_put(&storage, each->name, each->value, each->size), FLY_OK);
    }
    assert_true(memcmp(chip.chip, image, sizeof image) == 0);
}

static void release_1_saves_open_whatever_size_the_records_have_now(void **state) {
    static const uint32_t sizes[] = {1, 4012, 4013, 6000, 20000};
    for (size_t i = 0; i < FLY_COUNT(sizes); i++) {
        load_release_1_image();
        fly_storage storage = boot("Visitor", sizes[i], NOR_CHIP);
        for (int value = 0; value < 12; value++) {
            assert_int_equal(value_put(&storage, "world", value, sizes[i]), FLY_OK);
            assert_int_equal(value_put(&storage, "score", value, 4), FLY_OK);
        }
        assert_history_kept();
        assert_int_equal(logged.lines, 0);
    }
}

static void version_2_of_the_layout_opens_and_outlasts_a_visit(void **state) {
    load_end_of_chip(STORED "version_2/rp2040.flash", 16);
    boot("Visitor", 9000, NOR_CHIP);
    for (int value = 0; value < 4; value++) {
        assert_history_kept();
        fly_storage storage = as_game("Visitor", chip.storage);
        assert_int_equal(value_put(&storage, "world", value, 9000), FLY_OK);
    }
    assert_history_kept();
    assert_int_equal(logged.lines, 0);
}

static void a_game_of_release_1_may_visit_afterwards(void **state) {
    nor_start(&chip, 0xFF);
    fly_storage storage = boot("New", 9000, NOR_CHIP);
    assert_int_equal(value_put(&storage, "world", 1, 9000), FLY_OK);
    storage = as_game("Old", paired_storage(&chip, SECTOR, 1));
    assert_true(value_put(&storage, "a", 2, 4) == FLY_OK &&
                value_put(&storage, "a", 3, 4) == FLY_OK);
    storage = boot("New", 9000, NOR_CHIP);
    assert_int_equal(value_get(&storage, "world"), 1);
    storage = boot("Old", 1, NOR_CHIP);
    assert_int_equal(value_get(&storage, "a"), 3);
}

static void saves_outlast_updates_and_visits(void **state) {
    static const char *const titles[] = {"A", "B", "C", "D", "E"};
    int values[] = {ABSENT, ABSENT, ABSENT, ABSENT, ABSENT};
    fly_random random = {0};
    nor_start(&chip, 0x00);
    for (int round = 0; round < 60; round++) {
        int which = fly_random_range(&random, 0, 4);
        uint32_t size = (uint32_t)fly_random_range(&random, 1, round % 3 ? 5000 : 30000);
        uint32_t program = (uint32_t)fly_random_range(&random, 50000, 500000);
        memset(chip.chip, round, program);
        fly_storage storage = boot(titles[which], size, NOR_CHIP - program);
        assert_int_equal(value_get(&storage, "world"), values[which]);
        assert_int_equal(value_get(&storage, "score"), values[which]);
        for (int again = 0; again < 2; again++) {
            values[which] = 2 * round + again;
            assert_int_equal(value_put(&storage, "world", values[which], size), FLY_OK);
            assert_int_equal(value_put(&storage, "score", values[which], 4), FLY_OK);
        }
        assert_int_equal(logged.lines, 0);
    }
}

static void too_little_flash_is_reported_at_start_up(void **state) {
    nor_start(&chip, 0xFF);
    boot("A", 6000, 6 * SECTOR - 1);
    assert_logged(&logged, "it needs 24 KB of flash after the program, and there are 20 KB");
    boot("A", 6000, SECTOR);
    assert_logged(&logged, "there are 4 KB");
    assert_null(chip.storage.read);

    fly_storage storage = boot("A", 6000, 6 * SECTOR);
    assert_int_equal(value_put(&storage, "world", 1, 6000), FLY_OK);
    boot("A", 6000, 6 * SECTOR);
    assert_int_equal(logged.lines, 0);
    boot("B", 4, 6 * SECTOR);
    assert_logged(&logged, "with other games' saves, it needs 32 KB");
}

static void a_load_searches_only_the_end_of_the_chip(void **state) {
    nor_start(&chip, 0xFF);
    fly_storage storage = boot("A", 8000, NOR_CHIP);
    assert_int_equal(value_put(&storage, "world", 1, 8000), FLY_OK);
    storage = boot("A", 8000, NOR_CHIP);
    chip.reads = 0;
    assert_int_equal(value_get(&storage, "world"), 1);
    assert_in_range(chip.reads, 1, 1200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tests_write_pairs_exactly_as_release_1_did),
        cmocka_unit_test(release_1_saves_open_whatever_size_the_records_have_now),
        cmocka_unit_test(version_2_of_the_layout_opens_and_outlasts_a_visit),
        cmocka_unit_test(a_game_of_release_1_may_visit_afterwards),
        cmocka_unit_test(saves_outlast_updates_and_visits),
        cmocka_unit_test(too_little_flash_is_reported_at_start_up),
        cmocka_unit_test(a_load_searches_only_the_end_of_the_chip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
