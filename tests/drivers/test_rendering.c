// The renderer and the drivers together, against the picture that was drawn.
#include "rigs.h"

#include "drivers/touch.h"

#include <flywheel/random.h>
#include <flywheel/renderer.h>

enum { BOXES = 5 };

static const fly_color colors[] = {FLY_WHITE, FLY_RGB(255, 0, 0), FLY_RGB(0, 255, 0),
                                   FLY_RGB(0, 0, 255), FLY_RGB(255, 255, 0)};
static test_bench *bench;
static fly_renderer *renderer;
static fly_random dice;
static fly_area boxes[BOXES];
static flyi_digitizer digitizer;
static long touches;

static fly_result write_then_touch(void *user, const fly_strip *strip) {
    fly_result result = bench->display.write(user, strip);
    flyi_finger fingers[FLYI_MAX_FINGERS];
    touches += (long)flyi_digitizer_read(&digitizer, fingers);
    return result;
}

static void start(int rig, int rotation, bool with_touch) {
    static _Alignas(8) uint8_t memory[40000];
    bench = test_bench_build(rig);
    bench->board.panel.rotation = (uint8_t)rotation;
    test_bench_start(bench);
    fly_renderer_desc desc = {.display = bench->display};
    if (with_touch) {
        assert_int_equal(flyi_digitizer_init(&digitizer, &bench->board.touch, bench->panel),
                         FLY_OK);
        bench->circuit->xpt2046 = (sim_xpt2046){.x = 1000, .y = 2000, .pressure = 900};
        desc.display.write = write_then_touch;
    }
    assert_int_equal(fly_renderer_init(&renderer, &desc, memory, sizeof memory), FLY_OK);
    memset(boxes, 0, sizeof boxes);
    touches = 0;
}

static fly_color color_of(int box) {
    return colors[bench->display.format == FLY_MONO_PAGES ? 0 : box];
}

// Moves one box.
static fly_result draw_frame(void) {
    fly_area *moved = &boxes[fly_random_range(&dice, 0, BOXES - 1)];
    moved->x = fly_random_range(&dice, -10, bench->display.width - 1);
    moved->y = fly_random_range(&dice, -10, bench->display.height - 1);
    moved->width = fly_random_range(&dice, 11, 40);
    moved->height = fly_random_range(&dice, 11, 40);
    fly_canvas *canvas = fly_renderer_begin(renderer, 0);
    for (int i = 0; i < BOXES; i++) {
        fly_fill_rect(canvas, fly_xywh(boxes[i].x, boxes[i].y, boxes[i].width, boxes[i].height),
                      color_of(i));
    }
    return fly_renderer_end(renderer);
}

static void assert_shows_the_boxes(void) {
    assert_int_equal(fly_renderer_wait(renderer), FLY_OK);
    assert_no_fault(bench);
    for (int y = 0; y < bench->display.height; y++) {
        int row[480] = {0};
        for (int i = 0; i < BOXES; i++) {
            fly_area box = boxes[i];
            int end = y >= box.y && y < box.y + box.height ? fly_min(box.x + box.width, 480) : 0;
            for (int x = fly_max(box.x, 0); x < end; x++) {
                row[x] = fly_rgb565(color_of(i));
            }
        }
        for (int x = 0; x < bench->display.width; x++) {
            if (test_bench_pixel(bench, x, y) != row[x]) {
                fail_msg("(%d, %d) is %04X, not %04X", x, y, test_bench_pixel(bench, x, y), row[x]);
            }
        }
    }
}

// Every other frame starts with the last one's final strip still on its way.
static void a_thousand_frames_survive_a_bus_that_reads_late(void **state) {
    for (int i = 0; i < RIG_COUNT * 4; i++) {
        start(i / 4, i % 4, false);
        int frames = i == RIG_ST7735_NARROW * 4 ? 2000 : 4;
        for (int frame = 0; frame < frames; frame++) {
            assert_int_equal(draw_frame(), FLY_OK);
            if (frame % 2) {
                assert_shows_the_boxes();
            }
        }
    }
}

static void touch_between_strips_leaves_the_picture_intact(void **state) {
    for (int i = 0; i < 8; i++) {
        bool shared = i < 4;
        start(shared ? RIG_SHARED_BUS : RIG_CYD, i % 4, true);
        for (int frame = 0; frame < 10; frame++) {
            assert_int_equal(draw_frame(), FLY_OK);
        }
        assert_shows_the_boxes();
        assert_true(touches > 30);
        assert_int_equal(bench->circuit->overlapped_touch_transfers == 0, shared);
    }
}

static void the_next_frame_repairs_a_failed_transfer(void **state) {
    for (int i = 0; i < RIG_COUNT * 4; i++) {
        start(i / 4, i % 4, i / 4 == RIG_SHARED_BUS);
        assert_int_equal(draw_frame(), FLY_OK);
        bool lose_dma = i % 3 == 0 && bench->board.panel.wiring.kind != FLY_BUS_I2C;
        bench->circuit->lose_dma = lose_dma;
        bench->circuit->fail_in = lose_dma ? 0 : 1 + i % 7;
        fly_result result = FLY_OK;
        for (int frame = 0; frame < 8 && result == FLY_OK; frame++) {
            result = draw_frame();
        }
        assert_int_equal(result, lose_dma ? FLY_ERROR_TIMEOUT : FLY_ERROR_IO);
        assert_int_equal(bench->log.lines, 1);
        assert_int_equal(draw_frame(), FLY_OK);
        assert_shows_the_boxes();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_frames_survive_a_bus_that_reads_late),
        cmocka_unit_test(touch_between_strips_leaves_the_picture_intact),
        cmocka_unit_test(the_next_frame_repairs_a_failed_transfer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
