// The test card, started through the port on a rig.
#ifndef TESTS_ESP32_RUNNING_H
#define TESTS_ESP32_RUNNING_H

#include "fake.h"

#include <flywheel/esp32.h>
#include <flywheel/flywheel.h>

static test_bench *bench;
static fly_game game;
static fly_port port;
static fly_device *device;
static fly_engine *fly;

static inline void boot(int rig, bool erase_flash) {
    bench = test_bench_build(rig);
    fake_boot(bench->circuit, erase_flash);
    game = fly_game_sized_for(&fly_main_game, &bench->board);
    port = (fly_port){0};
}

static inline void start(void) {
    assert_int_equal(fly_esp32_start(&device, &bench->board, &game, &port), FLY_OK);
    fly = fly_device_engine(device);
}

static inline void run(int frames) {
    while (frames-- > 0) {
        assert_true(fly_engine_frame(fly, bench->circuit->now_us));
        fly_loop_pace(fly_engine_loop(fly));
    }
    assert_no_fault(bench);
}

static inline void assert_shows_the_frame(void) {
    fly_renderer *renderer = fly_engine_renderer(fly);
    assert_int_equal(fly_renderer_wait(renderer), FLY_OK);
    for (int y = 0; y < game.height; y++) {
        uint16_t row[480];
        fly_renderer_read(renderer, (fly_area){0, y, game.width, 1}, row);
        for (int x = 0; x < game.width; x++) {
            bool mono = bench->circuit->schematic.glass.chip >= SIM_SSD1306;
            if (test_bench_pixel(bench, x, y) != row[x] && (!mono || !row[x] || row[x] == 0xFFFF)) {
                fail_msg("(%d, %d) is %04X, not %04X", x, y, test_bench_pixel(bench, x, y), row[x]);
            }
        }
    }
}

#endif
