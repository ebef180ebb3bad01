// Names, versions and checksums, over the storage in memory.
#include "nor.h"

#include "base/bytes.h"
#include "base/hash.h"

static const fly_record score = {"score", 2, 4};

// The example of docs/formats/save.md. Its checksum is from zlib.
static const uint8_t golden[] = {0x46, 0x4C, 0x59, 0x53, 0x01, 0x00, 0x00, 0x00,
                                 0x02, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00,
                                 0x97, 0xCF, 0x6D, 0xCD, 0x10, 0x27, 0x00, 0x00};

static uint8_t memory[FLY_MEMORY_STORAGE_SIZE(2, 12) + 1];
static fly_storage storage;
static test_log logged;
static fly_logger logger;

static int start(void **state) {
    logged = (test_log){0};
    logger = test_logger(&logged);
    return fly_storage_in_memory(&storage, memory + 1, sizeof memory - 1);
}

static void plant(const void *bytes, size_t size) {
    assert_int_equal(storage.write(storage.user, "score", &(fly_storage_part){bytes, size}, 1),
                     FLY_OK);
}

static void assert_stored(const void *bytes, size_t size) {
    uint8_t stored[64];
    size_t total;
    assert_int_equal(storage.read(storage.user, "score", 0, stored, sizeof stored, &total), FLY_OK);
    assert_true(total == size && !memcmp(stored, bytes, size));
}

// Loading and writing both give `expected` and say so, and neither changes anything.
static void assert_left_in_place(const fly_record *record, const void *bytes, size_t size,
                                 fly_result expected) {
    char data[8] = "default";
    int lines = logged.lines;
    plant(bytes, size);
    assert_int_equal(fly_save_load(&storage, record, data, sizeof data, NULL, &logger), expected);
    assert_string_equal(data, "default");
    assert_int_equal(fly_save_write(&storage, record, data, &logger), expected);
    assert_stored(bytes, size);
    assert_int_equal(logged.lines, lines + 2);
}

static void a_record_is_stored_in_the_documented_format(void **state) {
    char data[6] = "none!";
    fly_save_info info;
    assert_int_equal(fly_save_load(&storage, &score, data, 6, &info, &logger), FLY_ERROR_NOT_FOUND);
    assert_string_equal(data, "none!");
    assert_int_equal(fly_save_write(&storage, &score, "\x10\x27\0\0", &logger), FLY_OK);
    assert_stored(golden, sizeof golden);
    assert_int_equal(fly_save_load(&storage, &score, data, 6, &info, &logger), FLY_OK);
    assert_memory_equal(data, "\x10\x27\0\0\0\0", 6);
    assert_true(info.version == 2 && info.size == 4 && logged.lines == 0);
    assert_int_equal(fly_save_inspect(golden, sizeof golden, NULL), FLY_OK);
}

static void any_flipped_bit_or_wrong_length_is_damage(void **state) {
    uint8_t bytes[sizeof golden + 1] = {0};
    memcpy(bytes, golden, sizeof golden);
    for (size_t bit = 0; bit < 8 * sizeof golden; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_left_in_place(&score, bytes, sizeof golden, FLY_ERROR_DAMAGED);
        assert_int_equal(fly_save_inspect(bytes, sizeof golden, NULL), FLY_ERROR_DAMAGED);
        bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    for (size_t size = 0; size <= sizeof bytes; size += size + 1 == sizeof golden ? 2 : 1) {
        assert_left_in_place(&score, bytes, size, FLY_ERROR_DAMAGED);
    }
    assert_logged(&logged, "cannot load \"score\": the stored record is damaged");
    assert_int_equal(fly_save_remove(&storage, "score", &logger), FLY_OK);
    assert_int_equal(fly_save_remove(&storage, "score", &logger), FLY_OK);
    assert_int_equal(fly_save_write(&storage, &score, "good", &logger), FLY_OK);
}

static void a_newer_version_or_format_is_left_in_place(void **state) {
    assert_left_in_place(&(fly_record){"score", 1, 4}, golden, sizeof golden, FLY_ERROR_NEWER);
    uint8_t later[sizeof golden];
    memcpy(later, golden, sizeof golden);
    later[4] = 2;
    flyi_put32(later + 16, flyi_crc32(flyi_crc32(0, later, 16), later + 20, 4));
    assert_left_in_place(&score, later, sizeof later, FLY_ERROR_NEWER);
}

static void a_new_size_needs_a_new_version(void **state) {
    assert_left_in_place(&(fly_record){"score", 2, 8}, golden, sizeof golden, FLY_ERROR_MISMATCH);
    assert_logged(&logged, "raise its version");
}

static void an_older_version_is_handed_back_to_migrate(void **state) {
    uint8_t data[4];
    fly_save_info info;
    plant(golden, sizeof golden);
    fly_record smaller = {"score", 3, 2};
    assert_int_equal(fly_save_load(&storage, &smaller, data, 2, &info, &logger), FLY_ERROR_MEMORY);
    assert_int_equal(fly_save_load(&storage, &smaller, data, info.size, &info, &logger), FLY_OK);
    assert_true(info.version == 2 && flyi_get32(data) == 10000);

    fly_record same_bytes = {"score", 3, 4};
    assert_int_equal(fly_save_write(&storage, &same_bytes, data, &logger), FLY_OK);
    assert_int_equal(fly_save_load(&storage, &same_bytes, data, 4, &info, &logger), FLY_OK);
    assert_int_equal(info.version, 3);
}

static void a_full_storage_is_reported_and_keeps_what_it_has(void **state) {
    char data[16] = "0123456789abcde";
    plant(golden, sizeof golden);
    assert_int_equal(fly_save_write(&storage, &(fly_record){"b", 0, 8}, data, &logger), FLY_OK);
    assert_int_equal(fly_save_write(&storage, &(fly_record){"c", 0, 0}, data, &logger),
                     FLY_ERROR_FULL);
    assert_int_equal(fly_save_write(&storage, &(fly_record){"score", 3, 5}, data, &logger),
                     FLY_ERROR_FULL);
    assert_logged(&logged, "no room");
    assert_stored(golden, sizeof golden);
    assert_int_equal(fly_save_write(&storage, &score, "more", &logger), FLY_OK);
    assert_int_equal(fly_save_load(&storage, &(fly_record){"b", 0, 8}, data, 16, NULL, &logger),
                     FLY_OK);
    assert_string_equal(data, "01234567");
}

static void names_cannot_leave_the_folder_or_reach_a_device(void **state) {
    static const char *const bad[] = {
        NULL,   "",    ".",   "..",    "../x", "/etc", "a/b",
        "a\\b", "c:x", "a b", "a.sav", "Slot", "-rf",  "\xc3\xa9",
        "con",  "nul", "aux", "prn",   "com1", "lpt9", "sixteen_letters_"};
    static const char *const good[] = {"a", "slot-1", "_", "console", "com", "fifteen_letters"};
    char data[4] = {0};
    for (size_t i = 0; i < FLY_COUNT(bad); i++) {
        fly_record record = {bad[i], 0, 4};
        assert_int_equal(fly_save_write(&storage, &record, data, NULL), FLY_ERROR_ARGUMENT);
        assert_int_equal(fly_save_load(&storage, &record, data, 4, NULL, NULL), FLY_ERROR_ARGUMENT);
        assert_int_equal(fly_save_remove(&storage, bad[i], &logger), FLY_ERROR_ARGUMENT);
    }
    assert_logged(&logged, "\"../x\" cannot name a save");
    for (size_t i = 0; i < FLY_COUNT(good); i++) {
        assert_true(fly_save_name_valid(good[i]));
    }
}

static void missing_pieces_are_refused(void **state) {
    char data[4] = {0};
    assert_int_equal(fly_save_load(&storage, &score, data, 3, NULL, NULL), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_save_write(&storage, &score, NULL, NULL), FLY_ERROR_ARGUMENT);
    assert_int_equal(fly_storage_in_memory(&storage, memory, 7), FLY_ERROR_MEMORY);
    assert_int_equal(fly_save_write(&storage, &score, data, &logger), FLY_ERROR_ARGUMENT);
    assert_logged(&logged, "has no storage");
}

static void a_failing_storage_never_yields_half_a_record(void **state) {
    static nor chip;
    nor_start(&chip, 0xFF);
    assert_int_equal(fly_save_write(&chip.storage, &score, "good", NULL), FLY_OK);
    fly_result result = FLY_ERROR_IO;
    for (int reads = 0; result == FLY_ERROR_IO; reads++) {
        char data[5] = "none";
        chip.reads_left = reads;
        result = fly_save_load(&chip.storage, &score, data, 4, NULL, &logger);
        assert_true(result == FLY_OK ? !strcmp(data, "good") : !*data || !strcmp(data, "none"));
    }
    assert_int_equal(result, FLY_OK);
    assert_logged(&logged, fly_result_string(FLY_ERROR_IO));
}

// Another program saves just before some of the reads: bit N stands for the Nth from now.
static uint64_t interruptions;

static fly_result read_interrupted(void *user, const char *name, size_t offset, void *bytes,
                                   size_t size, size_t *total) {
    static uint8_t count;
    if (interruptions & 1) {
        uint8_t data[4];
        memset(data, ++count, sizeof data);
        assert_int_equal(fly_save_write(&storage, &score, data, NULL), FLY_OK);
    }
    interruptions >>= 1;
    return storage.read(user, name, offset, bytes, size, total);
}

static void a_record_that_is_replaced_while_it_is_read_is_not_damaged(void **state) {
    fly_storage shared = storage;
    shared.read = read_interrupted;
    plant(golden, sizeof golden);
    for (uint64_t pattern = 1; pattern < 256; pattern++) {
        uint8_t data[4] = {1, 2, 3, 4};
        interruptions = pattern;
        assert_int_equal(fly_save_load(&shared, &score, data, 4, NULL, &logger), FLY_OK);
        assert_true(data[0] == data[1] && data[1] == data[2] && data[2] == data[3]);
        interruptions = pattern;
        assert_int_equal(fly_save_write(&shared, &score, "same", &logger), FLY_OK);
        assert_int_equal(fly_save_write(&storage, &score, data, &logger), FLY_OK);
    }
    char data[4];
    interruptions = UINT64_MAX;
    assert_int_equal(fly_save_load(&shared, &score, data, 4, NULL, &logger), FLY_ERROR_IO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_record_is_stored_in_the_documented_format, start),
        cmocka_unit_test_setup(any_flipped_bit_or_wrong_length_is_damage, start),
        cmocka_unit_test_setup(a_newer_version_or_format_is_left_in_place, start),
        cmocka_unit_test_setup(a_new_size_needs_a_new_version, start),
        cmocka_unit_test_setup(an_older_version_is_handed_back_to_migrate, start),
        cmocka_unit_test_setup(a_full_storage_is_reported_and_keeps_what_it_has, start),
        cmocka_unit_test_setup(names_cannot_leave_the_folder_or_reach_a_device, start),
        cmocka_unit_test_setup(a_record_that_is_replaced_while_it_is_read_is_not_damaged, start),
        cmocka_unit_test_setup(missing_pieces_are_refused, start),
        cmocka_unit_test_setup(a_failing_storage_never_yields_half_a_record, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
