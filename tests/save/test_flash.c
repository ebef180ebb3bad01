// Records on a flash chip that loses power, wears out and decays.
#include "nor.h"
#include "value.h"

#include "base/bytes.h"
#include "base/hash.h"

enum { SIZE = 230 }; // a record spans two sectors

static nor chip;

static fly_result put(const char *name, int value) {
    return value_put(&chip.storage, name, value, SIZE);
}

static int get(const char *name) {
    return value_get(&chip.storage, name);
}

static fly_result load(const char *name, uint8_t *data) {
    return fly_save_load(&chip.storage, &(fly_record){name, 1, SIZE}, data, SIZE, NULL, NULL);
}

// Changes a record once for each byte at which the power could go, and then for real.
static void cut_at_every_byte(int old, int new) {
    uint8_t before[NOR_SIZE];
    memcpy(before, nor_bytes(&chip), sizeof before);
    long cut = 0;
    for (fly_result result = FLY_ERROR_IO; result != FLY_OK; cut++) {
        memcpy(nor_bytes(&chip), before, sizeof before);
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
    static const int erases[] = {10, 10, 10, 10, 0, 0, 0, 0};
    assert_memory_equal(chip.erases, erases, sizeof erases);
}

static void a_decayed_bit_is_harmless_or_reported_but_never_a_step_back(void **state) {
    nor_start(&chip, 0xFF);
    assert_true(put("game", 1) == FLY_OK && put("game", 2) == FLY_OK);
    int reported = 0;
    for (int at = 0; at < NOR_SIZE; at++) {
        uint8_t data[SIZE];
        nor_bytes(&chip)[at] ^= (uint8_t)(1 << at % 8);
        if (load("game", data) == FLY_ERROR_DAMAGED) {
            reported++;
            assert_int_equal(put("game", 3), FLY_ERROR_DAMAGED);
        } else {
            assert_int_equal(get("game"), 2);
        }
        nor_bytes(&chip)[at] ^= (uint8_t)(1 << at % 8);
    }
    assert_int_equal(reported, FLY_SAVE_HEADER_SIZE + SIZE);
}

static void a_worn_cell_is_reported_and_the_old_record_stays(void **state) {
    nor_start(&chip, 0xFF);
    assert_int_equal(put("game", 1), FLY_OK);
    chip.stuck = 2 * NOR_SLOT + 100;
    assert_int_equal(put("game", 2), FLY_ERROR_IO);
    assert_int_equal(get("game"), 1);
}

static void a_failed_read_is_never_taken_for_an_empty_slot(void **state) {
    nor_start(&chip, 0xFF);
    assert_int_equal(put("other", 77), FLY_OK);
    fly_result result = FLY_ERROR_IO;
    for (int reads = 0; result == FLY_ERROR_IO; reads++) {
        chip.reads_left = reads;
        result =
            fly_save_write(&chip.storage, &(fly_record){"game", 1, sizeof reads}, &reads, NULL);
        assert_int_equal(result, chip.reads_left < 0 ? FLY_ERROR_IO : FLY_OK);
        chip.reads_left = -1;
        assert_int_equal(get("other"), 77);
    }
}

static void the_sequence_number_may_wrap(void **state) {
    nor_start(&chip, 0xFF);
    assert_int_equal(put("game", 0), FLY_OK);
    uint8_t *label = nor_bytes(&chip) + NOR_SIZE - NOR_SLOT;
    assert_memory_equal(label, "FLY2", 4);
    flyi_put32(label + 4, UINT32_MAX - 1);
    flyi_put32(label + 28, flyi_crc32(0, label, 28));
    for (int value = 1; value < 5; value++) {
        assert_int_equal(put("game", value), FLY_OK);
        assert_int_equal(get("game"), value);
    }
}

static void records_may_fill_half_of_the_region(void **state) {
    nor_start(&chip, 0xFF);
    assert_int_equal(value_put(&chip.storage, "a", 1, 2 * NOR_SLOT - 83), FLY_ERROR_FULL);
    assert_int_equal(value_put(&chip.storage, "a", 1, NOR_SLOT - 84), FLY_OK);
    assert_int_equal(value_put(&chip.storage, "b", 2, NOR_SLOT - 83), FLY_ERROR_FULL);
    assert_int_equal(value_put(&chip.storage, "b", 2, NOR_SLOT - 84), FLY_OK);
    assert_int_equal(value_put(&chip.storage, "c", 3, 1), FLY_ERROR_FULL);
    assert_int_equal(put("b", ABSENT), FLY_OK);
    assert_int_equal(put("a", ABSENT), FLY_OK);
    for (int value = 0; value < 4; value++) {
        assert_int_equal(value_put(&chip.storage, "c", value, 2 * NOR_SLOT - 84), FLY_OK);
    }
}

static void records_outlast_changes_of_their_size_the_slots_and_the_region(void **state) {
    static const char *const names[] = {"a", "b", "c", "d"};
    int values[] = {ABSENT, ABSENT, ABSENT, ABSENT};
    fly_random random = {0};
    nor_start(&chip, 0x5A);
    for (uint32_t round = 0; round < 600; round++) {
        int which = fly_random_range(&random, 0, 3);
        int value = fly_max(fly_random_range(&random, -40, 255), ABSENT);
        uint32_t slot = (uint32_t)fly_random_range(&random, 1, 3) * NOR_SECTOR;
        uint32_t size = (uint32_t)fly_random_range(&random, 1, 900);
        nor_reshape(&chip, (60 + round / 50) * NOR_SECTOR, NOR_SECTOR, slot);
        nor_power(&chip, fly_random_range(&random, 0, 3000));
        fly_result result = value_put(&chip.storage, names[which], value, size);
        assert_int_equal(result, chip.dead ? FLY_ERROR_IO : FLY_OK);
        nor_power(&chip, -1);
        if (result == FLY_OK || get(names[which]) == value) {
            values[which] = value;
        }
        for (int i = 0; i < 4; i++) {
            assert_int_equal(get(names[i]), values[i]);
        }
    }
}

static void a_record_can_be_removed_from_a_region_that_has_shrunk_to_fit_it(void **state) {
    nor_start(&chip, 0xFF);
    assert_int_equal(value_put(&chip.storage, "a", 1, 2 * NOR_SLOT - 84), FLY_OK);
    nor_reshape(&chip, 2 * NOR_SLOT, NOR_SECTOR, NOR_SLOT);
    assert_int_equal(get("a"), 1);
    assert_int_equal(put("a", 2), FLY_ERROR_FULL);
    assert_int_equal(put("a", ABSENT), FLY_OK);
    assert_int_equal(put("a", 2), FLY_OK);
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
        cmocka_unit_test(records_may_fill_half_of_the_region),
        cmocka_unit_test(records_outlast_changes_of_their_size_the_slots_and_the_region),
        cmocka_unit_test(a_record_can_be_removed_from_a_region_that_has_shrunk_to_fit_it),
        cmocka_unit_test(a_region_that_cannot_work_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
