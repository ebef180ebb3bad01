// The game that `flywheel new` makes, on every preset. With FLY_PICTURES set to a folder, what each
// panel shows is written there.
#include "running.h"

enum { PLAY = 1 }; // its scene
enum { SHIP };

static void save_picture(int rig, const char *moment) {
    char path[400];
    snprintf(path, sizeof path, "%s/%02d_%s.ppm", getenv("FLY_PICTURES") ?: "", rig, moment);
    FILE *file = getenv("FLY_PICTURES") ? fopen(path, "wb") : NULL;
    if (!file) {
        return;
    }
    fprintf(file, "P6 %d %d 255\n", (int)bench->display.width, (int)bench->display.height);
    for (int i = 0; i < bench->display.width * bench->display.height; i++) {
        int pixel = test_bench_pixel(bench, i % bench->display.width, i / bench->display.width);
        fprintf(file, "%c%c%c", pixel >> 11 << 3, (pixel >> 5 & 63) << 2, (pixel & 31) << 3);
    }
    fclose(file);
}

// Whichever of A, Enter and a tap the board has.
static void press_to_start(bool down) {
    fly_pin pin = bench->board.buttons.a.pin;
    if (bench->board.touch.controller) {
        test_bench_touch(bench, down ? bench->display.width / 2 : -1, bench->display.height / 3);
    } else if (bench->circuit->schematic.keys) {
        sim_keyboard_set(&bench->circuit->keyboard, '\n', down);
    } else if (bench->circuit->schematic.key_decoder) {
        bench->circuit->grid[1] = (uint64_t)down << 7;
    } else {
        bench->circuit->inputs[FLY_GPIO_NUMBER(pin)] = down ? 0 : -1;
    }
    run(3);
}

static void start_playing(int rig) {
    build(rig);
    game = fly_main_game;
    game.transition_ms = 1;
    start();
    run(1);
    save_picture(rig, "title");
    press_to_start(true);
    press_to_start(false);
    run(2);
    assert_int_equal(fly_current_scene(fly), PLAY);
    save_picture(rig, "play");
}

static void it_is_never_scaled_down_and_keeps_the_ship_in_view(void **state) {
    for (int rig = 0; rig <= RIG_PICOSYSTEM; rig++) {
        start_playing(rig);
        fly_vec2 size = fly_screen_size(fly);
        assert_in_range(fly_fix_floor(size.x), 128, bench->display.width);
        assert_in_range(fly_fix_floor(size.y), 128, bench->display.height);
        fly_vec2 ship = fly_vec2_sub(fly_position(fly, fly_next(fly, SHIP, 0)),
                                     fly_to_world(fly, fly_xy(0, 0)));
        assert_in_range(ship.x, FLY_FIX(8), size.x - FLY_FIX(8));
        assert_in_range(ship.y, FLY_FIX(8), size.y - FLY_FIX(8));
    }
}

static void one_button_flies_it_any_way(void **state) {
    start_playing(RIG_T_DISPLAY);
    assert_logged(&bench->log, "lacks buttons that the game uses: up, down, left, right");
    int ways = 0;
    for (int turn = 0; turn < 8; turn++) {
        run(9);
        fly_vec2 before = fly_position(fly, fly_next(fly, SHIP, 0));
        press_to_start(true);
        press_to_start(false);
        fly_vec2 moved = fly_vec2_sub(fly_position(fly, fly_next(fly, SHIP, 0)), before);
        ways |= 1 << ((moved.x > 0) + 2 * (moved.y > 0));
    }
    assert_int_equal(ways, 15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_never_scaled_down_and_keeps_the_ship_in_view),
        cmocka_unit_test(one_button_flies_it_any_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
