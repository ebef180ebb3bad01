// Hardware scrolling from end to end: through the real drivers, onto simulated panels.
#include <flywheel/text.h>

#include "art.h"
#include "rigs.h"

#define FRAME_US 16667
#define COLUMNS 64
#define ROWS 64

static uint64_t memory[8192];
static uint16_t expected[320 * 240];
static test_bench *bench;
static fly_renderer *renderer;
static fly_asset map, hero, backdrop;

// Layer 0 has no two neighbours alike, so that all of it changes when it moves. Layer 1 is sparse.
static void start(int rig, int rotation, bool scrolling) {
    static fly_tile cells[2][ROWS * COLUMNS];
    fly_random_seed(&dice, 3);
    for (int at = 0; at < ROWS * COLUMNS; at++) {
        cells[0][at] = roll(1, 2);
        cells[1][at] = one_in(40) ? 2 : 0;
    }
    start_pack();
    const tile_source tiles[] = {{.picture = motley(8, 8, 13, 100)},
                                 {.picture = motley(8, 8, 9, 5000)}};
    map = add_map((map_sketch){COLUMNS, ROWS, 8, 8, 2, 2, tiles, cells[0]});
    hero = add_image(motley(16, 16, 7, 900), 1, 0, 0);
    backdrop = add_image(motley(320, 320, 11, 40), 1, 0, 0);
    bench = test_bench_build(rig);
    bench->board.panel.rotation = rotation;
    bench->board.panel.scrolling = scrolling ? &fly_hardware_scrolling : NULL;
    test_bench_start(bench);
    const fly_renderer_desc desc = {.display = bench->display, .pack = finish_pack()};
    assert_int_equal(fly_renderer_init(&renderer, &desc, memory, sizeof memory), FLY_OK);
}

static void draw_layer(fly_canvas *canvas, int layer, int along) {
    const fly_vec2 offset = bench->display.scrolls_sideways ? fly_xy(-along, 0) : fly_xy(0, -along);
    fly_draw_layer(canvas, map, layer,
                   &(fly_layer_style){.offset = offset, .wrap_x = true, .wrap_y = true});
}

// Draws what stays with the player, sends the frame, and gives its time on the wire.
static uint32_t finish(fly_canvas *canvas, int frame) {
    for (int i = 0; i < 8; i++) {
        fly_draw_image(canvas, hero, fly_xy(25 * i + frame % 7, 30 + 23 * i), NULL);
    }
    fly_draw_text(canvas, fly_xy(4, 4), NULL, "SCORE %06d", frame);
    const uint64_t before = bench->circuit->now_us;
    assert_int_equal(fly_renderer_end(renderer), FLY_OK);
    assert_int_equal(fly_renderer_wait(renderer), FLY_OK);
    return (uint32_t)(bench->circuit->now_us - before);
}

static uint32_t show_level(int frame, int along) {
    fly_canvas *canvas = fly_renderer_begin(renderer, 0);
    draw_layer(canvas, 0, along);
    return finish(canvas, frame);
}

static void assert_glass_is_current(void) {
    const int width = bench->display.width, height = bench->display.height;
    fly_renderer_read(renderer, (fly_area){0, 0, width, height}, expected);
    for (int at = 0; at < width * height; at++) {
        assert_int_equal(test_bench_pixel(bench, at % width, at / width), expected[at]);
    }
    assert_no_fault(bench);
}

static void a_scroller_holds_sixty_frames_on_the_cheap_yellow_display(void **state) {
    for (int way = 0; way < 5; way++) {
        start(way == 4 ? RIG_CYD_ST7789 : RIG_CYD, way == 4 ? 1 : way, true);
        show_level(0, 0);
        // Further than once round the ring, and then back.
        for (int frame = 1; frame < 44; frame++) {
            assert_in_range(show_level(frame, 9 * (frame < 38 ? frame : 74 - frame)), 1, FRAME_US);
            if (frame % 21 == 1) {
                assert_glass_is_current();
            }
        }
    }
}

static void without_it_the_same_scroller_is_late(void **state) {
    start(RIG_CYD, 1, false);
    show_level(0, 0);
    assert_true(show_level(1, 1) > FRAME_US);
}

static void the_glass_follows_the_layer_that_saves_most(void **state) {
    start(RIG_CYD, 1, true);
    for (int frame = 0; frame < 6; frame++) {
        fly_canvas *canvas = fly_renderer_begin(renderer, 0);
        draw_layer(canvas, 0, frame);
        draw_layer(canvas, 1, 3 * frame);
        assert_true(finish(canvas, frame) < FRAME_US || frame == 0);
    }
    assert_glass_is_current();
}

static void it_stays_still_where_moving_would_send_more(void **state) {
    start(RIG_CYD, 1, true);
    for (int frame = 0; frame < 6; frame++) {
        fly_canvas *canvas = fly_renderer_begin(renderer, 0);
        fly_draw_image(canvas, backdrop, fly_xy(0, 0), NULL);
        draw_layer(canvas, 1, frame);
        assert_true(finish(canvas, frame) < FRAME_US || frame == 0);
    }
    assert_glass_is_current();
}

static void it_resumes_at_once_after_a_busy_scene(void **state) {
    start(RIG_CYD, 1, true);
    int frame = 0;
    for (; frame < 12; frame++) {
        fly_canvas *canvas = fly_renderer_begin(renderer, 0);
        draw_layer(canvas, 0, frame);
        fly_clear(canvas, frame < 3 ? 0 : FLY_RGBA(0, 0, 0, 16 * frame));
        finish(canvas, frame);
    }
    assert_glass_is_current();
    for (; frame < 18; frame++) {
        assert_true(show_level(frame, frame) < FRAME_US || frame < 14);
    }
    assert_glass_is_current();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scroller_holds_sixty_frames_on_the_cheap_yellow_display),
        cmocka_unit_test(without_it_the_same_scroller_is_late),
        cmocka_unit_test(the_glass_follows_the_layer_that_saves_most),
        cmocka_unit_test(it_stays_still_where_moving_would_send_more),
        cmocka_unit_test(it_resumes_at_once_after_a_busy_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
