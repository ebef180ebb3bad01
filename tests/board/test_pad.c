// Where a game and its pad go on a display.
#include "running.h"

#include "../../ports/board/device.h"

#include <flywheel/random.h>

#define USUAL (FLY_BUTTON_DIRECTIONS | FLY_BUTTON_A | FLY_BUTTON_START)

static bool hides_pad;
static int scrolled;

// Stripes that move sideways.
static void draw_stripes(fly_canvas *canvas, const void *state) {
    fly_clear(canvas, FLY_RGB(0, 0, 255));
    for (int x = -scrolled % 24; x < fly_canvas_width(canvas); x += 24) {
        fly_fill_rect(canvas, fly_xywh(x, 0, 7, fly_canvas_height(canvas)), FLY_RGB(255, 0, 0));
    }
}

static void change_scene(fly_engine *engine, void *state) {
    if (fly_current_scene(engine) != hides_pad) {
        fly_switch_scene(engine, hides_pad, FLY_TRANSITION_NONE);
    }
}

static void prepare(int rig, int width, int height) {
    static const fly_scene_type scenes[] = {
        {.update = change_scene, .draw = draw_stripes},
        {.hide_pad = true, .update = change_scene, .draw = draw_stripes}};
    build(rig);
    hides_pad = false;
    game = (fly_game){
        .width = width, .height = height, .scenes = FLY_LIST(scenes), .pad_buttons = USUAL};
}

// Returns how many pixels outside the picture are lit.
static int assert_picture_is_whole(void) {
    fly_area picture = device->border->layout.picture;
    int scale = picture.height / game.height;
    int lit = 0;
    for (int y = 0; y < bench->display.height; y++) {
        uint16_t row[480];
        bool inside = y >= picture.y && y < picture.y + picture.height;
        fly_renderer_read(fly_engine_renderer(fly),
                          (fly_area){0, inside ? (y - picture.y) / scale : 0, game.width, 1}, row);
        for (int x = 0; x < bench->display.width; x++) {
            int pixel = test_bench_pixel(bench, x, y);
            if (inside && x >= picture.x && x < picture.x + picture.width) {
                assert_int_equal(pixel, row[(x - picture.x) / scale]);
                assert_true(pixel == 0xF800 || pixel == 0x001F);
            } else {
                lit += pixel != 0;
            }
        }
    }
    return lit;
}

static void press_and_lift(const fly_touch_control *control) {
    bool steers = control->buttons == FLY_BUTTON_DIRECTIONS;
    int x = control->center.x - control->radius * (steers ? 21 : 0) / 32;
    int y = control->center.y - (steers ? 0 : control->radius * 2 / 3);
    int resting = test_bench_pixel(bench, x, y);
    test_bench_touch(bench, x, control->center.y);
    run(3);
    assert_int_equal(fly_input_of(fly)->down, steers ? FLY_BUTTON_LEFT : control->buttons);
    assert_false(fly_touched(fly, FLY_TOUCH_HELD, NULL));
    assert_int_equal(test_bench_pixel(bench, x, y), 0xFFFF);
    test_bench_touch(bench, -1, 0);
    run(4);
    assert_int_equal(test_bench_pixel(bench, x, y), resting);
}

static void the_pad_works_beside_the_picture_and_never_touches_it(void **state) {
    static const int cases[][5] = {{RIG_CYD, 1, 240, 240},
                                   {RIG_CYD, 2, 240, 240},
                                   {RIG_CYD_ST7789, 3, 120, 80, 1},
                                   {RIG_WAVESHARE, 1, 240, 240},
                                   {RIG_CYD_35_CAPACITIVE, 1, 160, 144},
                                   {RIG_CYD_ROUND, 0, 128, 128}};
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        prepare(cases[i][0], cases[i][2], cases[i][3]);
        bench->board.panel.rotation = (uint8_t)cases[i][1];
        bench->board.panel.twelve_bit = cases[i][4];
        start();
        run(2);
        int lit = assert_picture_is_whole();
        assert_true(lit > 1000);
        for (int c = 0; c < 3; c++) {
            scrolled += 3;
            press_and_lift(&device->border->layout.pad.controls[c]);
        }
        assert_int_equal(assert_picture_is_whole(), lit);
    }
}

static void the_pad_hides_with_a_scene_and_returns_after_a_failed_transfer(void **state) {
    prepare(RIG_CYD, 240, 240);
    start();
    run(2);
    int lit = assert_picture_is_whole();
    hides_pad = true;
    run(3);
    assert_int_equal(assert_picture_is_whole(), 0);
    test_bench_touch(bench, 20, 200);
    run(2);
    fly_touch touch;
    assert_true(fly_touched(fly, FLY_TOUCH_HELD, &touch));
    assert_int_equal(fly_fix_floor(touch.position.x), 0);
    test_bench_touch(bench, -1, 0);
    hides_pad = false;
    bench->circuit->fail_in = 20;
    run(4);
    assert_int_equal(assert_picture_is_whole(), lit);
}

static void the_glass_may_scroll_only_between_the_pads_borders(void **state) {
    for (int i = 0; i < 2; i++) {
        prepare(RIG_CYD, i ? 320 : 240, i ? 160 : 240);
        start();
        const flyi_border *border = device->border;
        flyi_border copy;
        fly_display part = flyi_border_init(&copy, &border->display, &border->layout);
        assert_int_equal(part.scrolling != NULL, !i);
        if (part.scrolling) {
            assert_int_equal(part.scroll(part.user, 0, 240, 5), FLY_OK);
            assert_int_equal(bench->circuit->panel.fixed_top, 80);
        }
    }
}

static void assert_clear(const flyi_layout *layout, const flyi_layout_desc *display,
                         fly_buttons buttons) {
    const fly_area *picture = &layout->picture;
    fly_buttons offered = 0;
    for (const fly_touch_control *a = layout->pad.controls;
         a < layout->pad.controls + FLY_TOUCH_PAD_CONTROLS && a->buttons; a++) {
        fly_area box = {a->center.x - a->radius, a->center.y - a->radius, 2 * a->radius,
                        2 * a->radius};
        assert_true(box.x >= 0 && box.y >= 0 && box.x + box.width <= display->width &&
                    box.y + box.height <= display->height);
        assert_true(box.x + box.width < picture->x || box.x > picture->x + picture->width ||
                    box.y >= picture->y + picture->height);
        for (const fly_touch_control *b = layout->pad.controls; b < a; b++) {
            assert_true(fly_max(abs(a->center.x - b->center.x), abs(a->center.y - b->center.y)) >=
                        a->radius + b->radius);
        }
        offered |= a->buttons;
    }
    assert_int_equal(offered & buttons, buttons);
}

static void controls_beside_a_picture_overlap_nothing_at_any_size(void **state) {
    fly_random dice = {{0}};
    int beside = 0;
    for (int trial = 0; trial < 5000; trial++) {
        flyi_layout_desc display = {fly_random_range(&dice, 128, 480),
                                    fly_random_range(&dice, 128, 480), trial % 5 == 0, true,
                                    trial & 1};
        display.height = display.round ? display.width : display.height;
        fly_game sized = {.width = fly_random_range(&dice, 16, 400),
                          .height = fly_random_range(&dice, 16, 400),
                          .pad_buttons = (fly_buttons)fly_random_range(&dice, 1, FLY_BUTTON_ANY),
                          .min_width = trial & 2 ? 100 : 0,
                          .min_height = trial & 2 ? 64 : 0};
        flyi_layout layout =
            flyi_lay_out_board(&sized, &(fly_port){.scaling = trial >> 2 & 1}, &display);
        if (flyi_pad_is_beside(&layout)) {
            assert_clear(&layout, &display, sized.pad_buttons);
            beside++;
        }
    }
    assert_true(beside > 2500);
}

static void a_game_takes_the_size_that_fills_the_display(void **state) {
    static const int cases[][5] = {
        {RIG_T_DISPLAY, 0, 240, 135},   {RIG_M5STACK, 0, 300, 240},
        {RIG_CYD, USUAL, 240, 240},     {RIG_CYD_ROUND, 0, 168, 168},
        {RIG_SSD1306_SPI, 0, 128, 100}, {RIG_T_DISPLAY_S3_TOUCH, USUAL, 240, 170}};
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        prepare(cases[i][0], 0, 0);
        game.pad_buttons = (fly_buttons)cases[i][1];
        game.min_width = game.min_height = 100;
        game.max_width = 300;
        start();
        assert_int_equal(fly_fix_floor(fly_screen_size(fly).x), cases[i][2]);
        assert_int_equal(fly_fix_floor(fly_screen_size(fly).y), cases[i][3]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pad_works_beside_the_picture_and_never_touches_it),
        cmocka_unit_test(the_pad_hides_with_a_scene_and_returns_after_a_failed_transfer),
        cmocka_unit_test(the_glass_may_scroll_only_between_the_pads_borders),
        cmocka_unit_test(controls_beside_a_picture_overlap_nothing_at_any_size),
        cmocka_unit_test(a_game_takes_the_size_that_fills_the_display),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
