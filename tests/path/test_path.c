// The search, held against an exhaustive one.
#include "support/test.h"

#include <flywheel/path.h>
#include <flywheel/random.h>

enum { COLUMNS = 23, ROWS = 17, CELLS = COLUMNS * ROWS, TILE = 16, UNREACHED = 1 << 20 };

static uint8_t kinds[CELLS];
static fly_terrain terrain;
static fly_random rng;
static FLY_PATH(CELLS) big;

static int start(void **state) {
    memset(kinds, 0, sizeof kinds);
    terrain = (fly_terrain){kinds, COLUMNS, ROWS, TILE, TILE, {NULL, 0}, NULL, NULL};
    return 0;
}

static fly_vec2 middle(int x, int y) {
    return fly_xy(x * TILE + TILE / 2, y * TILE + TILE / 2);
}

static fly_vec2 middle_of(int cell) {
    return middle(cell % COLUMNS, cell / COLUMNS);
}

static bool is_open(int x, int y) {
    return x >= 0 && x < COLUMNS && y >= 0 && y < ROWS && !kinds[y * COLUMNS + x];
}

// The cost of a step in fifths of a cell, or UNREACHED if it is not allowed.
static int step_cost(int from, int dx, int dy, bool diagonal) {
    int x = from % COLUMNS, y = from / COLUMNS;
    if (abs(dx) > 1 || abs(dy) > 1 || !(dx || dy) || !is_open(x + dx, y + dy)) {
        return UNREACHED;
    }
    return !(dx && dy) ? 5 : diagonal && is_open(x + dx, y) && is_open(x, y + dy) ? 7 : UNREACHED;
}

// Breadth-first search. With diagonals, a cell goes back in the queue when its cost improves.
static void flood(int *costs, int goal, bool diagonal) {
    static int queue[CELLS * 16];
    size_t end = 0;
    for (int i = 0; i < CELLS; i++) {
        costs[i] = i == goal ? 0 : UNREACHED;
    }
    queue[end++] = goal;
    for (size_t next = 0; next < end; next++) {
        for (int i = 0; i < 9; i++) {
            int dx = i % 3 - 1, dy = i / 3 - 1;
            int cost = costs[queue[next]] + step_cost(queue[next], dx, dy, diagonal);
            int to = queue[next] + dy * COLUMNS + dx;
            if (cost < UNREACHED && cost < costs[to]) {
                costs[to] = cost;
                assert_true(end < FLY_COUNT(queue));
                queue[end++] = to;
            }
        }
    }
}

static int scatter_walls(void) {
    fly_fix density = fly_random_range(&rng, 0, FLY_FIX(0.45));
    for (int i = 0; i < CELLS; i++) {
        kinds[i] = fly_random_chance(&rng, density) ? FLY_TILE_SOLID : FLY_TILE_EMPTY;
    }
    int goal = fly_random_range(&rng, 0, CELLS - 1);
    kinds[goal] = FLY_TILE_EMPTY;
    return goal;
}

static void check_step(fly_path_step step, int from, const int *costs, const fly_path_desc *desc) {
    if (costs[from] == 0) {
        assert_int_equal(step.status, FLY_PATH_ARRIVED);
    } else if (costs[from] > 5 * (desc->range ? desc->range : CELLS)) {
        assert_int_equal(step.status, FLY_PATH_NONE);
    } else {
        assert_int_equal(step.status, FLY_PATH_FOUND);
        assert_int_equal(step.distance, costs[from] * FLY_ONE / 5);
        int dx = (step.to.x - middle_of(from).x) / (TILE * FLY_ONE);
        int dy = (step.to.y - middle_of(from).y) / (TILE * FLY_ONE);
        assert_int_equal(costs[from] - costs[from + dy * COLUMNS + dx],
                         step_cost(from, dx, dy, desc->diagonal));
    }
}

// Has a crowd ask on every tick until nobody is waiting. Returns how many were told FLY_PATH_FULL.
static int check_crowd(fly_path *path, const fly_path_desc *desc) {
    int costs[CELLS], crowd[12];
    int goal = scatter_walls();
    flood(costs, goal, desc->diagonal);
    for (size_t i = 0; i < FLY_COUNT(crowd); i++) {
        crowd[i] = fly_random_range(&rng, 0, CELLS - 1);
    }
    int full = 0;
    for (int tick = 0, waiting = 1; waiting; tick++) {
        assert_true(tick <= CELLS);
        fly_path_update(path, &terrain, middle_of(goal), NULL);
        int settled = path->count - path->open;
        waiting = full = 0;
        for (size_t i = 0; i < FLY_COUNT(crowd); i++) {
            fly_path_step step = fly_path_next(path, &terrain, middle_of(crowd[i]));
            waiting += step.status == FLY_PATH_SEARCHING;
            full += step.status == FLY_PATH_FULL;
            if (step.status != FLY_PATH_SEARCHING && step.status != FLY_PATH_FULL) {
                check_step(step, crowd[i], costs, desc);
            }
        }
        assert_true(path->count - path->open - settled <= desc->budget);
    }
    return full;
}

static void a_crowd_gets_the_steps_of_a_breadth_first_search(void **state) {
    for (int map = 0; map < 1200; map++) {
        fly_path_desc desc = {.diagonal = map % 2, .range = map % 3 ? 0 : 12};
        desc.budget = (uint16_t)fly_random_range(&rng, 1, 100);
        assert_int_equal(FLY_PATH_INIT(big, &desc), FLY_OK);
        assert_int_equal(check_crowd(&big.path, &desc), 0);
    }
}

static void a_small_search_is_right_or_says_that_it_is_full(void **state) {
    FLY_PATH(60) small;
    int full = 0;
    for (int map = 0; map < 600; map++) {
        fly_path_desc desc = {.budget = 20, .diagonal = map % 2};
        FLY_PATH_INIT(small, &desc);
        full += check_crowd(&small.path, &desc);
    }
    assert_true(full > 1000);
}

static void the_documented_capacity_for_a_range_is_never_full(void **state) {
    FLY_PATH(2 * 6 * 7 + 1) straight;
    FLY_PATH(3 * 6 * 7 + 1) diagonal;
    for (int map = 0; map < 600; map++) {
        fly_path_desc desc = {.budget = 50, .range = 6, .diagonal = map % 2};
        FLY_PATH_INIT(straight, &desc);
        FLY_PATH_INIT(diagonal, &desc);
        assert_int_equal(check_crowd(desc.diagonal ? &diagonal.path : &straight.path, &desc), 0);
    }
}

static void running_out_is_counted_and_logged_once(void **state) {
    FLY_PATH(8) tiny;
    test_log log = {0};
    fly_logger logger = test_logger(&log);
    FLY_PATH_INIT(tiny, NULL);
    for (int tick = 0; tick < 5; tick++) {
        fly_path_update(&tiny.path, &terrain, middle(tick, 0), &logger);
        fly_path_step step = fly_path_next(&tiny.path, &terrain, middle(20, 15));
        assert_true(step.status == FLY_PATH_FULL && step.to.x == middle(20, 15).x);
    }
    assert_true(tiny.path.refused == 5 && log.lines == 1);
    assert_logged(&log, "raise the capacity of its FLY_PATH");
}

static void open_ground_on_a_huge_map_takes_little_memory(void **state) {
    static uint8_t plain[1000 * 1000];
    terrain = (fly_terrain){plain, 1000, 1000, TILE, TILE, {NULL, 0}, NULL, NULL};
    FLY_PATH_INIT(big, &(fly_path_desc){.budget = 101});
    fly_path_update(&big.path, &terrain, middle(900, 900), NULL);
    assert_int_equal(fly_path_next(&big.path, &terrain, middle(960, 940)).distance, FLY_FIX(100));
    assert_true(big.path.count <= 5 + 3 * 100); // the way, and the cells beside it
}

static void a_goal_that_never_stops_cannot_starve_the_search(void **state) {
    FLY_PATH_INIT(big, &(fly_path_desc){.budget = 3});
    int found = 0;
    for (int tick = 0; tick < 100; tick++) {
        fly_path_update(&big.path, &terrain, middle(tick % 3, 0), NULL);
        found += fly_path_next(&big.path, &terrain, middle(22, 16)).status == FLY_PATH_FOUND;
    }
    assert_in_range(found, 6, 8);
}

static void a_door_that_opens_is_noticed_and_a_copy_carries_on(void **state) {
    for (int y = 0; y < ROWS; y++) {
        kinds[y * COLUMNS + 1] = FLY_TILE_SOLID;
    }
    FLY_PATH_INIT(big, &(fly_path_desc){.budget = 20});
    fly_path_update(&big.path, &terrain, middle(0, 0), NULL);
    assert_int_equal(fly_path_next(&big.path, &terrain, middle(2, 0)).status, FLY_PATH_NONE);
    fly_tile_edit door = {.column = 1, .row = 9};
    terrain.edits = (fly_tile_edits){&door, 1};
    fly_path_update(&big.path, &terrain, middle(0, 0), NULL);
    assert_int_equal(fly_path_next(&big.path, &terrain, middle(2, 0)).status, FLY_PATH_SEARCHING);

    fly_path *copy = test_malloc(sizeof big);
    memcpy(copy, &big, sizeof big);
    memset(&big, 0xFF, sizeof big);
    fly_path_update(copy, &terrain, middle(0, 0), NULL);
    assert_int_equal(fly_path_next(copy, &terrain, middle(2, 0)).distance, FLY_FIX(20));
    test_free(copy);
}

static void solids_slopes_and_avoided_kinds_block_but_may_be_the_goal(void **state) {
    terrain.rows = 1;
    for (int kind = 0; kind < 256; kind++) {
        bool blocks = kind == FLY_TILE_SOLID || kind == FLY_TILE_HAZARD || kind == 40 ||
                      (kind >= FLY_TILE_SLOPE_UP && kind <= FLY_TILE_SLOPE_DOWN_LOW);
        kinds[0] = kinds[2] = (uint8_t)kind;
        FLY_PATH_INIT(big, &(fly_path_desc){.avoid = {FLY_TILE_HAZARD, 40}});
        fly_path_update(&big.path, &terrain, middle(0, 0), NULL);
        assert_int_equal(fly_path_next(&big.path, &terrain, middle(1, 0)).status, FLY_PATH_FOUND);
        assert_int_equal(fly_path_next(&big.path, &terrain, middle(3, 0)).status,
                         blocks ? FLY_PATH_NONE : FLY_PATH_FOUND);
    }
}

static void without_a_terrain_goal_or_valid_description_there_is_no_way(void **state) {
    FLY_PATH_INIT(big, NULL);
    assert_int_equal(fly_path_next(&big.path, &terrain, middle(0, 0)).status, FLY_PATH_NONE);
    fly_path_update(&big.path, &terrain, fly_xy(1, 2), NULL);
    assert_int_equal(fly_path_next(&big.path, &terrain, middle(0, 0)).to.y, FLY_FIX(2));
    assert_int_equal(fly_path_next(&big.path, &terrain, fly_xy(-1, 0)).status, FLY_PATH_NONE);
    assert_int_equal(fly_path_next(&big.path, NULL, middle(1, 1)).status, FLY_PATH_NONE);
    fly_path_update(&big.path, &terrain, middle(COLUMNS, 0), NULL);
    assert_int_equal(fly_path_next(&big.path, &terrain, middle(1, 1)).status, FLY_PATH_NONE);
    assert_int_equal(FLY_PATH_INIT(big, &(fly_path_desc){.range = 60000}), FLY_ERROR_ARGUMENT);
    fly_path_update(&big.path, &terrain, middle(0, 0), NULL);
    assert_int_equal(fly_path_next(&big.path, &terrain, middle(1, 1)).status, FLY_PATH_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_crowd_gets_the_steps_of_a_breadth_first_search, start),
        cmocka_unit_test_setup(a_small_search_is_right_or_says_that_it_is_full, start),
        cmocka_unit_test_setup(the_documented_capacity_for_a_range_is_never_full, start),
        cmocka_unit_test_setup(running_out_is_counted_and_logged_once, start),
        cmocka_unit_test_setup(open_ground_on_a_huge_map_takes_little_memory, start),
        cmocka_unit_test_setup(a_goal_that_never_stops_cannot_starve_the_search, start),
        cmocka_unit_test_setup(a_door_that_opens_is_noticed_and_a_copy_carries_on, start),
        cmocka_unit_test_setup(solids_slopes_and_avoided_kinds_block_but_may_be_the_goal, start),
        cmocka_unit_test_setup(without_a_terrain_goal_or_valid_description_there_is_no_way, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
