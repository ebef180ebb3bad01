#include <flywheel/camera.h>
#include <flywheel/shapes.h>

#include "assets/sprite.h"
#include "samples.h"
#include "screen.h"

#define RED FLY_RGB(255, 0, 0)

static void small_circles_are_round(void **state) {
    fly_canvas *canvas = open_screen(32, 8, NULL);
    int left = 0;
    for (int diameter = 1; diameter <= 5; left += ++diameter) {
        fly_fix radius = diameter * FLY_ONE / 2;
        fly_fill_circle(canvas, fly_vec2_of(left * FLY_ONE + radius, radius), radius, FLY_WHITE);
    }
    fly_fill_circle(canvas, fly_xy(24, 4), FLY_FIX(4), RED);
    fly_draw_circle(canvas, fly_xy(24, 4), FLY_FIX(4), FLY_WHITE);
    fly_fill_circle(canvas, fly_xy(30, 4), FLY_FIX(-4), FLY_WHITE);
    assert_picture("#.##..#...##...###....####..", //
                   "..##.###.####.#####..#rrrr#.", //
                   "......#..####.#####.#rrrrrr#", //
                   "..........##..#####.#rrrrrr#", //
                   "...............###..#rrrrrr#", //
                   "....................#rrrrrr#", //
                   ".....................#rrrr#.", //
                   "......................####..");
}

static void lines_include_both_ends_in_either_direction(void **state) {
    for (int way = 0; way < 2; way++) {
        fly_canvas *canvas = open_screen(16, 8, NULL);
        const fly_vec2 ends[][2] = {{FLY_VEC2(0, 0), FLY_VEC2(6, 2)},
                                    {FLY_VEC2(9, 0), FLY_VEC2(8, 3)},
                                    {FLY_VEC2(0, 3), FLY_VEC2(2, 3)}};
        for (size_t i = 0; i < FLY_COUNT(ends); i++) {
            fly_draw_line(canvas, ends[i][way], ends[i][!way], FLY_WHITE);
        }
        assert_picture("##.......#", //
                       "..###....#", //
                       ".....##.#.", //
                       "###.....#.");
    }
}

static void outlines_lie_on_the_edge_of_fills(void **state) {
    fly_canvas *canvas = open_screen(24, 8, NULL);
    fly_fill_triangle(canvas, fly_xy(4, 0), fly_xy(0, 4), fly_xy(8, 4), RED);
    fly_draw_triangle(canvas, fly_xy(8, 4), fly_xy(0, 4), fly_xy(4, 0), FLY_WHITE);
    fly_fill_rounded_rect(canvas, fly_xywh(10, 0, 8, 5), FLY_FIX(2), RED);
    fly_draw_rounded_rect(canvas, fly_xywh(10, 0, 8, 5), FLY_FIX(2), FLY_WHITE);
    fly_draw_rect(canvas, fly_xywh(19, 0, 4, 4), FLY_WHITE);
    assert_picture("....#......######..####", //
                   "...#r#....#rrrrrr#.#..#", //
                   "..#rrr#...#rrrrrr#.#..#", //
                   ".#rrrrr#..#rrrrrr#.####", //
                   "#########..######......");
}

static void a_large_shape_that_moves_resends_only_its_rim(void **state) {
    fly_canvas *canvas = open_screen(240, 240, NULL);
    for (int frame = 0; frame < 3; frame++, canvas = next_frame()) {
        fly_fill_circle(canvas, fly_xy(120 + frame, 120), FLY_FIX(100), RED);
        assert_true(show()->dirty_cells < 150 || frame == 0); // it covers over 490
    }
    for (int frame = 0; frame < 3; frame++, canvas = next_frame()) {
        fly_draw_line(canvas, fly_xy(frame, 0), fly_xy(239, 239), FLY_WHITE);
        assert_true(show()->dirty_cells <= 60 || frame == 0);
    }
}

static void transitions_run_from_nothing_to_everything(void **state) {
    for (int kind = FLY_TRANSITION_FADE; kind <= FLY_TRANSITION_IRIS; kind++) {
        open_screen(41, 30, NULL);
        int last = 0;
        for (int step = 0; step <= 16; step++) {
            fly_vec2 focus = FLY_VEC2(5, 500);
            fly_draw_transition(next_frame(), (fly_transition_kind)kind, step * FLY_ONE / 16, RED,
                                &focus);
            show();
            int cover = 0;
            for (int at = 0; at < 41 * 30; at++) {
                cover += screen.pixels[at] >> 11;
            }
            assert_true(step == 0 ? cover == 0 : cover > last);
            last = cover;
        }
        assert_int_equal(last, 41 * 30 * 31);
    }
    fly_draw_transition(next_frame(), (fly_transition_kind)7, FLY_ONE, RED, NULL);
    assert_int_equal(show()->invalid_commands, 1);
}

static void props_keep_their_distance_while_the_camera_pans(void **state) {
    open_screen(64, 8, NULL);
    fly_camera camera = {.position = FLY_VEC2(-9, 0), .size = FLY_VEC2(64, 8)};
    fly_camera_cut(&camera, NULL);
    for (int frame = 0; frame < 120; frame++) {
        if (frame % 2 == 0) {
            camera.position.x += FLY_FIX(0.3);
            fly_camera_step(&camera, NULL, 16667);
        }
        fly_canvas *canvas = next_frame();
        fly_vec2 view = fly_camera_view(&camera, frame % 2 ? FLY_ONE : FLY_ONE / 2);
        fly_canvas_translate(canvas, fly_vec2_sub(fly_xy(0, 0), view));
        fly_draw_pixel(canvas, (fly_vec2)FLY_VEC2(10.0, 0), FLY_WHITE);
        fly_draw_pixel(canvas, (fly_vec2)FLY_VEC2(20.5, 0), FLY_WHITE);
        show();
        assert_int_equal(lit_area().width, 12);
    }
    assert_int_equal(lit_area().x, 1);
}

// A 4×3 image with its pivot at the top left, and a slice whose centre is the green pixel.
static const fly_pack *pack_panel(pack_writer *writer) {
    const rgba w = {255, 255, 255, 255}, r = {255, 0, 0, 255}, g = {0, 255, 0, 255},
               b = {0, 0, 255, 255};
    const rgba pixels[] = {w, r, r, w, b, b, g, b, w, r, r, w};
    flyi_slice slice = {writer_string(writer, "frame"), 0, {0, 0, 4, 3}, {2, 1, 1, 1}, 0, 0};
    flyi_sprite sprite = {.width = 4, .height = 3, .frame_count = 1, .slice_count = 1};
    sprite.slices = writer_blob(writer, &slice, sizeof slice);
    sprite.pixels = encode_pixels(writer, pixels, 4, 3, 1);
    writer_asset(writer, FLY_ASSET_IMAGE, "panel", "", writer_blob(writer, &sprite, sizeof sprite));
    return writer_finish(writer, "panel");
}

static void images_scale_then_turn_clockwise_about_the_pivot(void **state) {
    pack_writer *writer = writer_create();
    fly_canvas *canvas = open_screen(24, 8, pack_panel(writer));
    fly_draw_image_transformed(canvas, 1, fly_xy(0, 0), 0, fly_xy(2, 1), NULL);
    fly_draw_image_transformed(canvas, 1, fly_xy(15, 0), FLY_DEGREES(90), fly_xy(1, 2), NULL);
    fly_draw_image_transformed(canvas, 1, fly_xy(20, 0), 0, fly_xy(-1, 1), NULL);
    fly_draw_image_transformed(canvas, 1, fly_xy(0, 5), 0, fly_xy(0, 1), NULL);
    assert_picture("##rrrr##.##bb##.#rr#", //
                   "bbbbggbb.rrbbrr.bgbb", //
                   "##rrrr##.rrggrr.#rr#", //
                   ".........##bb##.....");
    writer_destroy(writer);
}

static void a_nine_slice_uses_the_artists_centre(void **state) {
    pack_writer *writer = writer_create();
    fly_canvas *canvas = open_screen(16, 8, pack_panel(writer));
    fly_draw_nine_slice(canvas, 1, fly_xywh(0, 0, 7, 4), NULL, NULL);
    fly_draw_nine_slice(canvas, 1, fly_xywh(8, 0, 2, 2), NULL, NULL);
    fly_draw_nine_slice(canvas, 1, fly_xywh(8, 4, 2, 2), &(fly_slice){0}, NULL);
    assert_picture("#rrrrr#.##", //
                   "bbggggb.##", //
                   "bbggggb...", //
                   "#rrrrr#...");
    assert_logged(&screen_log, "empty slice");
    writer_destroy(writer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_circles_are_round),
        cmocka_unit_test(lines_include_both_ends_in_either_direction),
        cmocka_unit_test(outlines_lie_on_the_edge_of_fills),
        cmocka_unit_test(a_large_shape_that_moves_resends_only_its_rim),
        cmocka_unit_test(transitions_run_from_nothing_to_everything),
        cmocka_unit_test(props_keep_their_distance_while_the_camera_pans),
        cmocka_unit_test(images_scale_then_turn_clockwise_about_the_pivot),
        cmocka_unit_test(a_nine_slice_uses_the_artists_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
