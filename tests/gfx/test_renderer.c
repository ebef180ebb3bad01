// Setting up, running out of room, and what the display is sent.
#include "art.h"

static uint64_t memory[4096];

static fly_result no_wait(void *user) {
    return FLY_OK;
}

static void default_settings_keep_to_their_budgets(void **state) {
    fly_renderer_desc color = {.display = {.width = 240, .height = 240, .wait = no_wait}};
    fly_renderer_desc mono = {
        .display = {.width = 128, .height = 64, .format = FLY_MONO_PAGES, .wait = no_wait}};
    assert_in_range(fly_renderer_size(&color), 15000, 19 * 1024);
    assert_in_range(fly_renderer_size(&mono), 4000, 6200);
    assert_int_equal(fly_renderer_dma_size(&color), 2 * 240 * 8 * 2);
    assert_int_equal(fly_renderer_dma_size(&mono), 2 * 128);
}

static void too_little_memory_is_an_error_that_gives_the_size(void **state) {
    test_log log = {0};
    fly_renderer_desc desc = {.width = 64, .height = 64, .logger = test_logger(&log)};
    const size_t size = fly_renderer_size(&desc);
    char words[32];
    fly_renderer *renderer;
    assert_int_equal(fly_renderer_init(&renderer, &desc, memory, size - 1), FLY_ERROR_MEMORY);
    assert_null(renderer);
    snprintf(words, sizeof words, "needs %zu bytes", size);
    assert_logged(&log, words);
    assert_int_equal(fly_renderer_init(&renderer, &desc, memory, size), FLY_OK);
}

static void a_wrong_description_is_refused_by_name(void **state) {
    static const struct {
        fly_renderer_desc desc;
        const char *words;
    } cases[] = {
        {{.width = 0}, "width"},
        {{.width = 8, .height = -1}, "height"},
        {{.width = 8, .height = 8, .display.width = INT32_MAX}, "width"},
        {{.width = 8, .height = 8, .display.format = (fly_pixel_format)9}, "format"},
        {{.width = 8, .height = 9, .display.format = FLY_MONO_PAGES}, "format"},
        {{.width = 1, .height = 8, .display.format = FLY_RGB444}, "format"},
        {{.width = 8, .height = 8, .scaling = (fly_scaling)2}, "scaling"},
        {{.width = 8, .height = 8, .draw_list_bytes = FLY_DRAW_LIST_MAX + 1}, "draw_list_bytes"},
        {{.width = 8, .height = 8, .top_layer_bytes = 9000}, "top_layer_bytes"},
        {{.width = 8, .height = 8, .strip_rows = -1}, "strip_rows"},
    };
    fly_renderer *renderer;
    for (size_t i = 0; i < FLY_COUNT(cases); i++) {
        test_log log = {0};
        fly_renderer_desc desc = cases[i].desc;
        desc.logger = test_logger(&log);
        assert_int_equal(fly_renderer_size(&desc), 0);
        assert_int_equal(fly_renderer_dma_size(&desc), 0);
        assert_int_equal(fly_renderer_init(&renderer, &desc, memory, sizeof memory),
                         FLY_ERROR_ARGUMENT);
        assert_logged(&log, cases[i].words);
    }
    assert_int_equal(fly_renderer_size(NULL), 0);
    assert_int_equal(fly_renderer_init(&renderer, NULL, memory, sizeof memory), FLY_ERROR_ARGUMENT);
}

static fly_result require_dma(void *user, const fly_strip *strip) {
    const fly_renderer_desc *desc = user;
    const uint8_t *block = desc->dma_memory;
    assert_true(strip->pixels >= block && strip->pixels + strip->size <= block + desc->dma_size);
    return FLY_OK;
}

static void strips_can_live_in_a_block_of_their_own(void **state) {
    static uint64_t block[256];
    fly_renderer_desc desc = {.display = {&desc, 64, 64, .write = require_dma, .wait = no_wait}};
    const size_t together = fly_renderer_size(&desc);
    fly_renderer *renderer;
    desc.dma_memory = block;
    desc.dma_size = fly_renderer_dma_size(&desc) - 1;
    assert_int_equal(fly_renderer_init(&renderer, &desc, memory, together), FLY_ERROR_MEMORY);
    desc.dma_size++;
    assert_int_equal(fly_renderer_size(&desc), together - desc.dma_size);
    assert_int_equal(fly_renderer_init(&renderer, &desc, memory, together - desc.dma_size), FLY_OK);
    fly_renderer_begin(renderer, 0);
    assert_int_equal(fly_renderer_end(renderer), FLY_OK);
    assert_int_equal(fly_renderer_get_stats(renderer)->bytes_sent, 64 * 64 * 2 + 11);
}

static void a_full_list_counts_logs_once_and_keeps_room_for_the_top(void **state) {
    fly_canvas *canvas = open_screen(4, 1, NULL);
    for (int i = 0; i < 1000; i++) {
        fly_fill_rect(canvas, fly_xywh(0, 0, 2, 1), RED);
        fly_fill_rect(canvas, fly_xywh(100, 0, 2, 1), RED); // culled, so not counted
    }
    fly_canvas_begin_top(canvas);
    fly_fill_rect(canvas, fly_xywh(1, 0, 2, 1), BLUE);
    assert_picture("rbb.");
    const fly_renderer_stats *stats = fly_renderer_get_stats(screen.renderer);
    const uint32_t high_water = stats->list_bytes;
    assert_int_equal(stats->commands + stats->dropped_commands, 1001);
    assert_in_range(high_water, 8192 * 7 / 8, 8192);
    assert_int_equal(screen_log.lines, 1);
    assert_logged(&screen_log, "raise draw_list_bytes from 8192 to ");

    next_frame();
    assert_int_equal(show()->list_bytes, 0);
    assert_int_equal(stats->list_high_water, high_water);
    assert_int_equal(stats->list_capacity, 8192);
}

static void what_does_not_exist_is_counted_and_logged_once(void **state) {
    start_pack();
    fly_asset image = add_image(SKETCH("#"), 1, 0, 0);
    fly_asset map = add_map((map_sketch){1, 1, 1, 1, 1, 0, NULL, &(fly_tile){0}});
    fly_canvas *canvas = open_screen(2, 2, finish_pack());
    fly_draw_image(canvas, map, fly_xy(0, 0), NULL);
    fly_draw_image(canvas, image, fly_xy(0, 0), &(fly_image_style){.frame = 1});
    fly_draw_map(canvas, image, NULL);
    fly_draw_layer(canvas, map, -1, NULL);
    fly_draw_bitmap(canvas, NULL, fly_xy(0, 0), NULL);
    fly_draw_effect(canvas, fly_xywh(0, 0, 2, 2), NULL, NULL, 0);
    assert_picture("..");
    assert_int_equal(fly_renderer_get_stats(screen.renderer)->invalid_commands, 6);
    assert_int_equal(screen_log.lines, 1);
    assert_logged(&screen_log, "another kind of asset has the id 2");

    fly_draw_image(next_frame(), image, fly_xy(0, 0),
                   &(fly_image_style){.swaps = {&(fly_color_swap){0}, SIZE_MAX}});
    assert_int_equal(show()->dropped_commands, 1);
}

// The glass reads a strip only when the next is written, and nothing waits between frames.
static void a_strip_stays_untouched_until_its_transfer_ends(void **state) {
    static uint16_t expected[40 * 40];
    glass_close(&screen);
    glass_open(&screen, (fly_renderer_desc){.display = {.width = 40, .height = 40}}, true);
    fly_random_seed(&dice, 4);
    for (int frame = 0, checked = 0; frame < 1000 || checked < 100; frame++) {
        fly_canvas *canvas = next_frame();
        for (int i = 0; i < 3; i++) {
            int x = roll(-4, 39), y = roll(-4, 39);
            fly_fill_rect(canvas, fly_xywh(x, y, 9, 11), any_opaque_color());
        }
        assert_int_equal(fly_renderer_end(screen.renderer), FLY_OK);
        fly_renderer_read(screen.renderer, (fly_area){0, 0, 40, 40}, expected);
        if (one_in(3)) {
            assert_int_equal(fly_renderer_wait(screen.renderer), FLY_OK);
            assert_memory_equal(screen.pixels, expected, sizeof expected);
            checked++;
        }
    }
}

static void the_frame_after_a_failed_transfer_repairs_it(void **state) {
    open_screen(32, 32, NULL);
    show();
    for (int frame = 0; frame < 3; frame++) {
        fly_fill_rect(next_frame(), fly_xywh(0, 0, 2, 1), RED);
        screen.fail_next = frame < 2;
        assert_int_equal(glass_present(&screen), frame < 2 ? FLY_ERROR_IO : FLY_OK);
    }
    assert_int_equal(screen.pixels[1], 0xF800);
    assert_display_is_current();
    assert_int_equal(fly_renderer_get_stats(screen.renderer)->failed_frames, 2);
    assert_int_equal(screen_log.lines, 1);
}

static fly_result answer(void *user) {
    return *(const fly_result *)user;
}

static void a_dead_tear_line_gives_up_the_frame(void **state) {
    fly_result result = FLY_ERROR_TIMEOUT;
    fly_renderer_desc desc = {.display = {&result, 16, 16, .begin = answer, .wait = answer}};
    fly_renderer *renderer;
    assert_int_equal(fly_renderer_init(&renderer, &desc, memory, sizeof memory), FLY_OK);
    const fly_renderer_stats *stats = fly_renderer_get_stats(renderer);
    fly_renderer_begin(renderer, 0);
    assert_int_equal(fly_renderer_end(renderer), FLY_ERROR_TIMEOUT);
    assert_int_equal(stats->bytes_sent, 0);
    for (int round = 0; round < 2; round++) {
        result = FLY_OK;
        fly_renderer_begin(renderer, 0);
        assert_int_equal(fly_renderer_end(renderer), FLY_OK);
        assert_int_equal(stats->dirty_cells, 4);
        result = FLY_ERROR_TIMEOUT;
        assert_int_equal(fly_renderer_wait(renderer), FLY_ERROR_TIMEOUT);
    }
    assert_int_equal(stats->total_bytes_sent, 2 * (16 * 16 * 2 + 11));
}

// Each logical pixel has its own colour, so the glass says which one a point shows.
static void a_touch_maps_to_the_pixel_under_it(void **state) {
    enum { WIDTH = 10, HEIGHT = 7 };
    static uint16_t pixels[WIDTH * HEIGHT];
    const fly_bitmap numbers = {pixels, WIDTH, HEIGHT, .depth = 16};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        pixels[i] = (uint16_t)(i + 1);
    }
    for (int setting = 0; setting < 4 * 2 * 2; setting++) {
        const int side = setting & 8 ? 6 : 25;
        fly_renderer_desc desc = {.display = {.width = side, .height = side + 2},
                                  .width = WIDTH,
                                  .height = HEIGHT,
                                  .quarter_turns = setting % 4 - 4,
                                  .scaling = setting & 4 ? FLY_SCALE_FIT : FLY_SCALE_WHOLE};
        glass_close(&screen);
        glass_open(&screen, desc, false);
        fly_draw_bitmap(next_frame(), &numbers, fly_xy(0, 0), NULL);
        show();
        for (int at = 0; at < side * (side + 2); at++) {
            int32_t x = at % side, y = at / side;
            bool inside = fly_renderer_to_logical(screen.renderer, &x, &y);
            assert_true(x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT);
            assert_int_equal(screen.pixels[at], inside ? pixels[y * WIDTH + x] : 0);
        }
        assert_false(
            fly_renderer_to_logical(screen.renderer, &(int32_t){INT32_MIN}, &(int32_t){INT32_MAX}));
    }
}

static void twelve_bit_colour_covers_a_display_of_odd_width(void **state) {
    fly_renderer_desc desc = {.display = {.width = 135, .height = 9, .format = FLY_RGB444}};
    glass_close(&screen);
    glass_open(&screen, desc, true);
    for (int frame = 0; frame < 2; frame++) {
        fly_canvas *canvas = next_frame();
        fly_clear(canvas, FLY_RGB(0x10, 0x20, 0x30));
        fly_fill_rect(canvas, fly_xywh(134, 0, 1, 9), frame ? RED : BLUE);
        show();
        for (int at = 0; at < 135 * 9; at++) {
            assert_int_equal(screen.pixels[at], at % 135 < 134 ? 0x123 : frame ? 0xF00 : 0x00F);
        }
    }
}

static void the_canvas_keeps_an_origin_and_a_clip(void **state) {
    open_screen(6, 3, NULL);
    fly_canvas *canvas = fly_renderer_begin(screen.renderer, 77);
    assert_int_equal(fly_canvas_time_ms(canvas), 77);
    assert_int_equal(fly_canvas_width(canvas) * 10 + fly_canvas_height(canvas), 63);
    assert_null(fly_canvas_pack(canvas));
    fly_canvas_set_origin(canvas, (fly_vec2)FLY_VEC2(0.6, 0.4));
    fly_canvas_translate(canvas, (fly_vec2)FLY_VEC2(0.6, 0.4));
    assert_int_equal(fly_canvas_origin(canvas).x, FLY_FIX(2));
    assert_int_equal(fly_canvas_origin(canvas).y, 0);

    fly_area before = fly_canvas_clip(canvas, fly_xywh(-1, 1, 3, 9));
    fly_rect view = fly_canvas_view(canvas), expected = fly_xywh(-1, 1, 3, 2);
    assert_memory_equal(&view, &expected, sizeof view);
    assert_true(fly_canvas_visible(canvas, fly_xywh(1, 2, 9, 9)));
    assert_false(fly_canvas_visible(canvas, fly_xywh(2, 2, 9, 9)));
    fly_clear(canvas, RED);
    fly_canvas_set_clip(canvas, (fly_area){INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN});
    fly_clear(canvas, GREEN);
    fly_canvas_set_clip(canvas, before);
    fly_fill_rect(canvas, fly_xywh(3, 0, 1, 1), BLUE);
    assert_picture(".....b", ".rrr..", ".rrr..");

    uint16_t pixel;
    assert_int_equal(fly_renderer_read(screen.renderer, (fly_area){6, 0, 1, 1}, &pixel),
                     FLY_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(default_settings_keep_to_their_budgets),
        cmocka_unit_test(too_little_memory_is_an_error_that_gives_the_size),
        cmocka_unit_test(a_wrong_description_is_refused_by_name),
        cmocka_unit_test(strips_can_live_in_a_block_of_their_own),
        cmocka_unit_test(a_full_list_counts_logs_once_and_keeps_room_for_the_top),
        cmocka_unit_test(what_does_not_exist_is_counted_and_logged_once),
        cmocka_unit_test(a_strip_stays_untouched_until_its_transfer_ends),
        cmocka_unit_test(the_frame_after_a_failed_transfer_repairs_it),
        cmocka_unit_test(a_dead_tear_line_gives_up_the_frame),
        cmocka_unit_test(a_touch_maps_to_the_pixel_under_it),
        cmocka_unit_test(twelve_bit_colour_covers_a_display_of_odd_width),
        cmocka_unit_test(the_canvas_keeps_an_origin_and_a_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
