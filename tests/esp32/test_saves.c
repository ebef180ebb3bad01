// Saves in NVS.
#include "board/saver.h"
#include "fake.h"
#include "fake_nvs.h"
#include "save/history.h"

#include "board/device.h"

#include <flywheel/esp32.h>

#include <dirent.h>

static fly_game game;
static fly_device *device;
static fly_engine *fly;
static test_bench *bench;

static void power_up(bool erase_flash) {
    bench = test_bench_build(RIG_T_DISPLAY);
    fake_boot(bench->circuit, erase_flash);
}

static void run(int frames) {
    while (frames-- > 0) {
        assert_true(fly_engine_frame(fly, bench->circuit->now_us));
        fly_loop_pace(fly_engine_loop(fly));
    }
}

// Gives the first byte of the save.
static int start(const char *title, uint32_t version, uint32_t size) {
    static fly_save_type type;
    type = (fly_save_type){.name = "best", .version = version, .size = size};
    power_up(false);
    game = saver_game(title, &type);
    assert_int_equal(fly_esp32_start(&device, &bench->board, &game, NULL), FLY_OK);
    fly = fly_device_engine(device);
    run(1);
    return *(const uint8_t *)fly_save_data(fly, 0);
}

static fly_result save(int value) {
    saver_request = value;
    run(3);
    return fly_get_save_status(fly, 0).result;
}

static int erase_flash(void **state) {
    power_up(true);
    return 0;
}

static void saves_outlast_a_reset_a_full_partition_and_an_older_game(void **state) {
    start("Saver", 2, 100);
    int allocations = fake.allocations;
    assert_int_equal(save(7), FLY_OK);
    assert_true(fake.allocations == allocations && !fake_nvs.uncommitted);
    fake.nvs_full = true;
    assert_int_equal(save(8), FLY_ERROR_FULL);
    assert_int_equal(save(8), FLY_ERROR_FULL); // and not taken to be stored already

    start("Saver", 1, 4);
    assert_int_equal(save(9), FLY_ERROR_NEWER);
    assert_int_equal(start("Saver", 2, 100), 7);
    assert_int_equal(save(SAVER_ERASE), FLY_OK);
    assert_false(fake_nvs.uncommitted);
    assert_int_equal(start("Saver", 2, 100), 0);
}

static void cut_after_cut_leaves_the_old_record_or_the_new(void **state) {
    fly_random random = {0};
    int stored = ABSENT;
    start("Saver", 1, 4);
    fly_storage storage = flyi_device_storage(device);
    for (int round = 0; round < 500; round++) {
        int value = fly_max(fly_random_range(&random, -50, 255), ABSENT);
        fake_nvs.power = fly_random_range(&random, 1, 4);
        fly_result result = value_put(&storage, "best", value, 600);
        assert_int_equal(result, fake_nvs.power ? FLY_OK : FLY_ERROR_IO);
        int found = value_get(&storage, "best");
        assert_true(found == value || (found == stored && result != FLY_OK));
        stored = found;
    }
}

static void a_load_or_a_write_reads_the_blob_once(void **state) {
    enum { SIZE = 8000, BLOB = SIZE + FLY_SAVE_HEADER_SIZE };
    start("Saver", 1, SIZE);
    assert_int_equal(save(1), FLY_OK);
    assert_int_equal(start("Saver", 1, SIZE), 1);
    assert_int_equal(fake_nvs.bytes_read, BLOB);
    assert_int_equal(save(2), FLY_OK);
    assert_int_equal(fake_nvs.bytes_read, 2 * BLOB);
    assert_int_equal(fake.errors, 0);
}

static void a_save_that_will_run_out_of_room_is_reported_at_start_up(void **state) {
    for (uint32_t size = 9000; size < 11000; size += 125) {
        power_up(true);
        start("Saver", 1, size);
        bool warned = fake.errors;
        bool fits = save(1) == FLY_OK && save(2) == FLY_OK;
        assert_true(fits ? !warned || size > 9700 : warned);
        start("Saver", 1, size);
        assert_true(fits ? !fake.errors || size > 9700 : fake.errors);
    }
}

static void the_partition_that_it_advises_is_enough(void **state) {
    start("Saver", 1, 10000);
    assert_logged(&fake.log, "grow the nvs partition to 28 KB");
    fake_nvs.pages = 28 / 4;
    start("Saver", 1, 10000);
    assert_true(!fake.errors && save(1) == FLY_OK && save(2) == FLY_OK);
}

static void other_games_saves_count_against_the_room(void **state) {
    start("Visitor", 1, 8000);
    assert_int_equal(save(1), FLY_OK);
    start("Saver", 1, 8000);
    assert_logged(&fake.log, "saving may fail");
}

static void plant_file(const char *space, const char *folder, const char *key) {
    static uint8_t bytes[8192];
    char path[sizeof STORED + 64];
    fly_format(path, sizeof path, "%s/%s", folder, key);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    fake_nvs_plant(space, key, bytes, fread(bytes, 1, sizeof bytes, file));
    fclose(file);
}

static void plant_folder(const char *space, const char *path) {
    DIR *folder = opendir(path);
    assert_non_null(folder);
    for (const struct dirent *each; (each = readdir(folder));) {
        if (each->d_name[0] != '.') {
            plant_file(space, path, each->d_name);
        }
    }
    closedir(folder);
}

static void assert_history_kept(void) {
    for (const past_save *each = history; each < history + FLY_COUNT(history); each++) {
        if (each->last) {
            start(each->title, 1, 4);
            fly_storage storage = flyi_device_storage(device);
            assert_int_equal(value_get(&storage, each->name), each->value);
        }
    }
}

static void what_release_1_stored_opens(void **state) {
    plant_folder("flywheel", STORED "version_1/nvs");
    assert_history_kept();
}

static void version_2_of_the_layout_opens(void **state) {
    plant_folder("flywheel", STORED "version_2/nvs/flywheel");
    plant_folder("flywheel2", STORED "version_2/nvs/flywheel2");
    assert_history_kept();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(saves_outlast_a_reset_a_full_partition_and_an_older_game,
                               erase_flash),
        cmocka_unit_test_setup(cut_after_cut_leaves_the_old_record_or_the_new, erase_flash),
        cmocka_unit_test_setup(a_load_or_a_write_reads_the_blob_once, erase_flash),
        cmocka_unit_test_setup(a_save_that_will_run_out_of_room_is_reported_at_start_up,
                               erase_flash),
        cmocka_unit_test_setup(the_partition_that_it_advises_is_enough, erase_flash),
        cmocka_unit_test_setup(other_games_saves_count_against_the_room, erase_flash),
        cmocka_unit_test_setup(what_release_1_stored_opens, erase_flash),
        cmocka_unit_test_setup(version_2_of_the_layout_opens, erase_flash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
