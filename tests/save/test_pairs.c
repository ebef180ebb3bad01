// Flash that release 1 wrote, after any history, taken over by today's storage.
#include "paired.h"
#include "value.h"

enum { NAMES = 4, ROUNDS = 100 };

static const char *const names[NAMES] = {"a", "b", "c", "d"};
static nor chip;
static int values[NAMES];
static fly_random dice;

static void start(void) {
    nor_start(&chip, 0xFF);
    for (int i = 0; i < NAMES; i++) {
        values[i] = ABSENT;
    }
}

static void assert_values(void) {
    for (int i = 0; i < NAMES; i++) {
        assert_int_equal(value_get(&chip.storage, names[i]), values[i]);
    }
}

// Removals are common, since they move a record to another pair. So are power cuts.
static void change_at_random(const fly_storage *storage, uint32_t size) {
    int which = fly_random_range(&dice, 0, NAMES - 1);
    int value = fly_max(fly_random_range(&dice, -150, 255), ABSENT);
    nor_power(&chip, fly_random_range(&dice, 0, 3000));
    fly_result result = value_put(storage, names[which], value, size);
    assert_true(result == FLY_OK || chip.dead);
    nor_power(&chip, -1);
    if (result == FLY_OK || value_get(storage, names[which]) == value) {
        values[which] = value;
    }
}

// Leaves the chip with only the first pairs, so that today's storage must reuse their slots.
static void keep_first_pairs(uint32_t pairs) {
    uint32_t size = 2 * pairs * chip.flash.slot_size;
    memmove(chip.chip + NOR_CHIP - size, nor_bytes(&chip), size);
    nor_reshape(&chip, size, NOR_SECTOR, chip.flash.slot_size);
}

static void every_history_opens_and_goes_on(void **state) {
    for (uint32_t round = 0; round < ROUNDS; round++) {
        uint32_t sectors = 1 + round % 3;
        start();
        fly_storage old = paired_storage(&chip, NOR_SECTOR, sectors);
        for (uint32_t step = 0; step < 4 + round % 20; step++) {
            change_at_random(&old, sectors * NOR_SECTOR - 100);
        }
        keep_first_pairs(NAMES);
        for (int step = 0; step < 8; step++) {
            assert_values();
            change_at_random(&chip.storage, sectors * NOR_SECTOR - 100);
        }
    }
}

static void put_old(const fly_storage *old, int which, int value) {
    assert_int_equal(value_put(old, names[which], value, 20), FLY_OK);
    values[which] = value;
}

// "b" has moved to the first pair, and its removal in the second has the next sequence number.
static void fill_every_pair(void) {
    static const int steps[][2] = {{0, 1}, {1, 2},      {1, 3},      {1, 4}, {2, 5},
                                   {2, 6}, {0, ABSENT}, {1, ABSENT}, {1, 7}};
    start();
    fly_storage old = paired_storage(&chip, NOR_SECTOR, 1);
    for (size_t i = 0; i < FLY_COUNT(steps); i++) {
        put_old(&old, steps[i][0], steps[i][1]);
    }
    keep_first_pairs(3);
}

static void a_power_cut_at_any_byte_of_taking_over_loses_nothing(void **state) {
    static const int changes[][2] = {{1, 8}, {2, 9}, {3, 10}, {1, ABSENT}, {2, ABSENT}};
    uint8_t before[6 * NOR_SECTOR];
    fill_every_pair();
    memcpy(before, nor_bytes(&chip), sizeof before);
    for (size_t i = 0; i < FLY_COUNT(changes); i++) {
        int which = changes[i][0];
        int old = values[which];
        fly_result result = FLY_ERROR_IO;
        for (long cut = 0; result != FLY_OK; cut++) {
            memcpy(nor_bytes(&chip), before, sizeof before);
            chip.scattered = cut % 2;
            nor_power(&chip, cut);
            result = value_put(&chip.storage, names[which], changes[i][1], 20);
            assert_int_equal(result, chip.dead ? FLY_ERROR_IO : FLY_OK);
            nor_power(&chip, -1);
            values[which] = value_get(&chip.storage, names[which]);
            assert_true(values[which] == changes[i][1] ||
                        (values[which] == old && result != FLY_OK));
            assert_values();
        }
        values[which] = old;
    }
}

static void slots_of_different_pairs_are_never_joined(void **state) {
    fill_every_pair();
    memset(nor_bytes(&chip) + NOR_SECTOR, 0xFF, 2 * (size_t)NOR_SECTOR); // as by two power cuts
    assert_values();
}

// As on the RP2040, where nothing says how large they were.
static void removals_hold_in_slots_of_an_unknown_size(void **state) {
    for (uint32_t sectors = 1; sectors <= 6; sectors++) {
        start();
        fly_storage old = paired_storage(&chip, NOR_SECTOR, sectors);
        for (int step = 0; step < 30; step++) {
            change_at_random(&old, 20);
        }
        nor_reshape(&chip, 200 * NOR_SECTOR, NOR_SECTOR, 0);
        for (int step = 0; step < 3; step++) {
            assert_values();
            change_at_random(&chip.storage, 20);
        }
    }
}

// Release 1 lost sight of records when a game's slots grew, and the game went on saving.
static void what_was_saved_after_the_slots_grew_is_what_opens(void **state) {
    for (int trial = 0; trial < 5 * 4 * 3; trial++) {
        start();
        fly_storage old = paired_storage(&chip, NOR_SECTOR, 1);
        for (int value = 0; value <= trial % 5; value++) {
            put_old(&old, 0, value);
        }
        old = paired_storage(&chip, NOR_SECTOR, 2 + (uint32_t)trial / 20);
        for (int value = 0; value <= trial / 5 % 4; value++) {
            put_old(&old, 0, 100 + value);
        }
        nor_reshape(&chip, chip.flash.size, NOR_SECTOR, 0);
        assert_values();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_history_opens_and_goes_on),
        cmocka_unit_test(a_power_cut_at_any_byte_of_taking_over_loses_nothing),
        cmocka_unit_test(slots_of_different_pairs_are_never_joined),
        cmocka_unit_test(removals_hold_in_slots_of_an_unknown_size),
        cmocka_unit_test(what_was_saved_after_the_slots_grew_is_what_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
