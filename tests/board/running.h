// A game on a simulated board.
#ifndef TESTS_BOARD_RUNNING_H
#define TESTS_BOARD_RUNNING_H

#include "rigs.h"

#include <flywheel/device.h>
#include <flywheel/flywheel.h>

static test_bench *bench;
static fly_game game;
static fly_device_desc desc;
static fly_device *device;
static fly_engine *fly;

static _Alignas(8) uint8_t heap[100000];
static size_t heap_used;
static int allocations_left;

static inline void *allocate(size_t size, bool for_dma) {
    void *memory = heap + heap_used;
    heap_used += (size + 7) & ~(size_t)7;
    assert_true(heap_used <= sizeof heap);
    return allocations_left-- > 0 ? memory : NULL;
}

static inline void build(int rig) {
    bench = test_bench_build(rig);
    game = fly_game_sized_for(&fly_main_game, &bench->board);
    desc = (fly_device_desc){&game,
                             &bench->board,
                             &bench->circuit->hardware,
                             allocate,
                             {.logger = test_logger(&bench->log)}};
    heap_used = 0;
    allocations_left = 5;
}

static inline void start(void) {
    assert_int_equal(fly_device_start(&device, &desc), FLY_OK);
    fly = fly_device_engine(device);
    bench->display = fly_panel_display(fly_device_panel(device));
}

static inline void run(int frames) {
    while (frames-- > 0) {
        assert_true(fly_engine_frame(fly, bench->circuit->now_us));
        fly_loop_pace(fly_engine_loop(fly));
    }
    assert_int_equal(fly_renderer_wait(fly_engine_renderer(fly)), FLY_OK);
    assert_no_fault(bench);
}

#endif
