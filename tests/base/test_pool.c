#include "support/test.h"

#include <flywheel/pool.h>
#include <flywheel/random.h>

typedef FLY_POOL(int64_t, 7) numbers;

static void a_full_pool_counts_and_logs_once(void **state) {
    numbers storage;
    FLY_POOL_INIT(storage);
    test_log log = {0};
    fly_logger logger = test_logger(&log);
    for (int i = 0; i < 10; i++) {
        assert_int_equal(fly_pool_add(&storage.pool, &logger, "max_numbers") != 0, i < 7);
    }
    assert_int_equal(storage.pool.refused, 3);
    assert_int_equal(log.lines, 1);
    assert_logged(&log, "raise max_numbers");
}

static void handles_follow_their_items_through_random_use(void **state) {
    numbers storage;
    FLY_POOL_INIT(storage);
    fly_pool *pool = &storage.pool;
    fly_random random = {{0}};
    fly_handle live[7] = {0};
    fly_handle dead[7] = {0};
    for (int step = 0; step < 5000; step++) {
        int i = fly_random_range(&random, 0, 6);
        if (live[i]) {
            assert_int_equal(*(int64_t *)fly_pool_get(pool, live[i]), live[i]);
            assert_int_equal(fly_pool_remove(pool, live[i]), FLY_OK);
            dead[i] = live[i];
            live[i] = 0;
        } else {
            live[i] = fly_pool_add(pool, NULL, "");
            int64_t *item = fly_pool_get(pool, live[i]);
            assert_int_equal(*item, 0);
            *item = live[i];
        }
        int walked = 0;
        for (fly_handle at = 0; (at = fly_pool_next(pool, at));) {
            walked++;
        }
        assert_int_equal(walked, pool->count);
        assert_int_equal(fly_pool_remove(pool, dead[step % 7]), FLY_ERROR_STALE);
    }
}

static void a_slot_retires_before_its_generation_wraps(void **state) {
    static FLY_POOL(char, 40000) storage;
    FLY_POOL_INIT(storage);
    fly_handle first = fly_pool_add(&storage.pool, NULL, "");
    fly_pool_remove(&storage.pool, first);
    for (int i = 0; i < 140000; i++) {
        fly_handle handle = fly_pool_add(&storage.pool, NULL, "");
        assert_null(fly_pool_get(&storage.pool, first));
        assert_int_equal(fly_pool_remove(&storage.pool, handle), FLY_OK);
    }
    assert_int_equal(storage.pool.high_water, 3);
}

static void a_copy_works_at_its_new_address(void **state) {
    numbers storage;
    FLY_POOL_INIT(storage);
    fly_handle handle = fly_pool_add(&storage.pool, NULL, "");
    numbers copy = storage;
    assert_ptr_equal(fly_pool_get(&copy.pool, handle), &copy.items[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_pool_counts_and_logs_once),
        cmocka_unit_test(handles_follow_their_items_through_random_use),
        cmocka_unit_test(a_slot_retires_before_its_generation_wraps),
        cmocka_unit_test(a_copy_works_at_its_new_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
