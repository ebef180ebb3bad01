// Records on a flash chip that loses power, wears out and decays.
#include "nor.h"

#include "base/bytes.h"
#include "base/hash.h"

enum { SIZE = 230, ABSENT = -1 }; // a record spans two sectors

static nor chip;

// A record's bytes all follow from one value.
static void make(uint8_t *data, int value) {
    for (int i = 0; i < SIZE; i++) {
        data[i] = (uint8_t)(value + i * (value + 1));
    }
}

static fly_result put(const char *name, int value) {
    if (value == ABSENT) {
        return fly_save_remove(&chip.storage, name, NULL);
    }
    uint8_t data[SIZE];
    make(data, value);
    return fly_save_write(&chip.storage, &(fly_record){name, 1, SIZE}, data, NULL);
}

static fly_result load(const char *name, uint8_t *data) {
    return fly_save_load(&chip.storage, &(fly_record){name, 1, SIZE}, data, SIZE, NULL, NULL);
}

static int get(const char *name) {
    uint8_t data[SIZE], expected[SIZE];
    fly_result result = load(name, data);
    if (result == FLY_ERROR_NOT_FOUND) {
        return ABSENT;
    }
    assert_int_equal(result, FLY_OK);
    make(expected, data[0]);
    assert_memory_equal(data, expected, SIZE);
    return data[0];
}

// Changes a record once for each byte at which the power could go, and then for real.
static void cut_at_every_byte(int old, int new) {
    nor before = chip;
    long cut = 0;
    for (fly_result result = FLY_ERROR_IO; result != FLY_OK; cut++) {
        memcpy(chip.bytes, before.bytes, sizeof chip.bytes);
        nor_power(&chip, cut);
        result = put("game", new);
        assert_int_equal(result, chip.dead ? FLY_ERROR_IO : FLY_OK);
        nor_power(&chip, -1);
        int found = get("game");
        assert_true(found == new || (found == old && result != FLY_OK));
        assert_int_equal(get("other"), 77);
    }
    assert_true(cut > NOR_SECTOR + 64);
}

static void a_power_cut_at_any_byte_leaves_the_old_record_or_the_new(void **state) {
    static const int history[] = {ABSENT, 1, 2, 3, ABSENT, 4};
    for (int scattered = 0; scattered < 2; scattered++) {
        nor_start(&chip, scattered ? 0x00 : 0xFF);
        chip.scattered = scattered;
        assert_int_equal(put("other", 77), FLY_OK);
        for (size_t i = 1; i < FLY_COUNT(history); i++) {
            cut_at_every_byte(history[i - 1], history[i]);
        }
    }
}

static void cut_after_cut_never_loses_a_record(void **state) {
    static const char *const names[] = {"a", "b", "c"};
    int values[] = {ABSENT, ABSENT, ABSENT};
    fly_random random = {0};
    nor_start(&chip, 0xA5);
    for (int round = 0; round < 3000; round++) {
        int which = fly_random_range(&random, 0, 2);
        int value = fly_max(fly_random_range(&random, -60, 255), ABSENT);
        bool no_room = values[(which + 1) % 3] != ABSENT && values[(which + 2) % 3] != ABSENT;
        chip.scattered = round % 2;
        nor_power(&chip, fly_random_range(&random, 0, 1100));
        fly_result result = put(names[which], value);
        assert_int_equal(result == FLY_ERROR_FULL, no_room && value != ABSENT);
        nor_power(&chip, -1);
        if (result == FLY_OK || get(names[which]) == value) {
            values[which] = value;
        }
        for (int i = 0; i < 3; i++) {
            assert_int_equal(get(names[i]), values[i]);
        }
    }
}

static void slots_alternate_and_an_unchanged_record_wears_nothing(void **state) {
    nor_start(&chip, 0xFF);
    for (int i = 0; i < 40; i++) {
        assert_int_equal(put("game", i / 2), FLY_OK);
    }
    assert_memory_equal(chip.erases, ((int[]){10, 10, 10, 10, 0, 0, 0, 0}), sizeof chip.erases);
}

static void a_decayed_bit_is_harmless_or_reported_but_never_a_step_back(void **state) {
    nor_start(&chip, 0xFF);
    assert_true(put("game", 1) == FLY_OK && put("game", 2) == FLY_OK);
    int reported = 0;
    for (int at = 0; at < 2 * NOR_SLOT; at++) {
        uint8_t data[SIZE];
        chip.bytes[at] ^= (uint8_t)(1 << at % 8);
        if (load("game", data) == FLY_ERROR_DAMAGED) {
            reported++;
            assert_int_equal(put("game", 3), FLY_ERROR_DAMAGED);
        } else {
            assert_int_equal(get("game"), 2);
        }
        chip.bytes[at] ^= (uint8_t)(1 << at % 8);
    }
    assert_int_equal(reported, FLY_SAVE_HEADER_SIZE + SIZE);
}

static void a_worn_cell_is_reported_and_the_old_record_stays(void **state) {
    nor_start(&chip, 0xFF);
    assert_int_equal(put("game", 1), FLY_OK);
    chip.stuck = NOR_SLOT + 100;
    assert_int_equal(put("game", 2), FLY_ERROR_IO);
    assert_int_equal(get("game"), 1);
}

static void a_failed_read_is_never_taken_for_an_empty_slot(void **state) {
    nor_start(&chip, 0xFF);
    assert_int_equal(put("other", 77), FLY_OK);
    fly_result result = FLY_ERROR_IO;
    for (int reads = 0; result == FLY_ERROR_IO; reads++) {
        chip.reads_left = reads;
        result = put("game", reads);
        assert_int_equal(result, chip.reads_left < 0 ? FLY_ERROR_IO : FLY_OK);
        chip.reads_left = -1;
        assert_int_equal(get("other"), 77);
    }
}

static void the_sequence_number_may_wrap(void **state) {
    nor_start(&chip, 0xFF);
    assert_int_equal(put("game", 0), FLY_OK);
    uint8_t *label = chip.bytes;
    assert_memory_equal(label, "FLYF", 4);
    flyi_put32(label + 4, UINT32_MAX - 1);
    flyi_put32(label + 28, flyi_crc32(0, label, 28));
    for (int value = 1; value < 5; value++) {
        assert_int_equal(put("game", value), FLY_OK);
        assert_int_equal(get("game"), value);
    }
}

static void a_slot_holds_all_but_84_bytes(void **state) {
    static const uint8_t data[NOR_SLOT];
    nor_start(&chip, 0xFF);
    fly_record record = {"big", 0, NOR_SLOT - 83};
    assert_int_equal(fly_save_write(&chip.storage, &record, data, NULL), FLY_ERROR_FULL);
    record.size--;
    assert_int_equal(fly_save_write(&chip.storage, &record, data, NULL), FLY_OK);
}

static void a_region_that_cannot_work_is_refused(void **state) {
    static const uint32_t regions[][3] = {{8191, 0, 0}, {8192, 100, 0}, {65536, 0, 6000}};
    test_log log = {0};
    fly_logger logger = test_logger(&log);
    nor_start(&chip, 0xFF);
    for (size_t i = 0; i < FLY_COUNT(regions); i++) {
        chip.flash.size = regions[i][0];
        chip.flash.sector_size = regions[i][1];
        chip.flash.slot_size = regions[i][2];
        assert_int_equal(fly_storage_on_flash(&chip.storage, &chip.flash, &logger),
                         FLY_ERROR_ARGUMENT);
        assert_int_equal(put("game", 1), FLY_ERROR_ARGUMENT);
    }
    assert_int_equal(log.lines, FLY_COUNT(regions));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_power_cut_at_any_byte_leaves_the_old_record_or_the_new),
        cmocka_unit_test(cut_after_cut_never_loses_a_record),
        cmocka_unit_test(slots_alternate_and_an_unchanged_record_wears_nothing),
        cmocka_unit_test(a_decayed_bit_is_harmless_or_reported_but_never_a_step_back),
        cmocka_unit_test(a_worn_cell_is_reported_and_the_old_record_stays),
        cmocka_unit_test(a_failed_read_is_never_taken_for_an_empty_slot),
        cmocka_unit_test(the_sequence_number_may_wrap),
        cmocka_unit_test(a_slot_holds_all_but_84_bytes),
        cmocka_unit_test(a_region_that_cannot_work_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
