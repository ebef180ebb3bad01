// The last seconds of play as a GIF, read back with giflib's decoder.
#include <gif_lib.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "rig.h"
#include "sdl/gif.h"

enum { WIDTH = 200, HEIGHT = 20, SCALE = 2, PIXELS = WIDTH * HEIGHT, RATE = 60 };

static uint32_t pixels[PIXELS];
static const flyi_screen screen = {.width = WIDTH, .height = HEIGHT, .pixels = pixels};

static uint32_t widen(uint32_t color) {
    uint32_t red = color >> 11 & 31, green = color >> 5 & 63, blue = color & 31;
    return (red << 3 | red >> 2) << 16 | (green << 2 | green >> 4) << 8 | (blue << 3 | blue >> 2);
}

// Black but for a few pixels, whose places and colours depend on the tick.
static void draw_dots(uint32_t tick) {
    memset(pixels, 0, sizeof pixels);
    for (uint32_t i = 0; i < tick % 200; i++) {
        pixels[(tick * 31 + i * 7) % PIXELS] = widen(tick * 997 + i * 331);
    }
}

static GifFileType *read_and_remove(const char *path) {
    GifFileType *gif = DGifOpenFileName(path, NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    remove(path);
    return gif;
}

static GifFileType *round_trip(flyi_clip *clip) {
    char path[32];
    snprintf(path, sizeof path, "clip-%ld.gif", (long)getpid());
    flyi_gif_saver saver = {0};
    flyi_gif_start(&saver, clip, path);
    flyi_clip_free(clip); // the saver has its own
    flyi_gif_finish(&saver);
    return read_and_remove(path);
}

// Lays a frame over `shown`, which has the game's size, and gives its delay.
static int show_frame(GifFileType *gif, int frame, uint32_t *shown) {
    GraphicsControlBlock control;
    assert_int_equal(DGifSavedExtensionToGCB(gif, frame, &control), GIF_OK);
    assert_int_equal(control.DisposalMode, DISPOSE_DO_NOT);
    GifImageDesc area = gif->SavedImages[frame].ImageDesc;
    for (int i = 0; i < area.Width * area.Height; i++) {
        int index = gif->SavedImages[frame].RasterBits[i];
        int x = (area.Left + i % area.Width) / SCALE, y = (area.Top + i / area.Width) / SCALE;
        GifColorType color = area.ColorMap->Colors[index];
        if (index != control.TransparentColor) {
            shown[y * WIDTH + x] = (uint32_t)(color.Red << 16 | color.Green << 8 | color.Blue);
        }
    }
    return control.DelayTime;
}

static void it_holds_the_last_ten_seconds_exactly(void **state) {
    flyi_clip clip = {0};
    for (uint32_t tick = 0; tick <= 13 * RATE; tick++) {
        draw_dots(tick);
        flyi_clip_watch(&clip, &screen, tick, RATE);
    }
    GifFileType *gif = round_trip(&clip);
    assert_int_equal(gif->SWidth, WIDTH * SCALE);
    assert_int_equal(gif->ImageCount, 300);
    uint32_t shown[PIXELS];
    memset(shown, 0xFF, sizeof shown);
    int total_cs = 0;
    for (int frame = 0; frame < gif->ImageCount; frame++) {
        total_cs += show_frame(gif, frame, shown);
        draw_dots(3 * RATE + 2 + 2 * (uint32_t)frame);
        assert_memory_equal(shown, pixels, sizeof shown);
    }
    assert_int_equal(total_cs, 1000);
    DGifCloseFile(gif, NULL);
}

static void a_still_picture_is_one_frame_and_a_pause_takes_no_time(void **state) {
    flyi_clip clip = {0};
    draw_dots(50);
    for (uint32_t frame = 0; frame < 5000; frame++) {
        flyi_clip_watch(&clip, &screen, frame < RATE ? frame : RATE, RATE);
    }
    GifFileType *gif = round_trip(&clip);
    uint32_t shown[PIXELS];
    assert_int_equal(gif->ImageCount, 1);
    assert_int_equal(show_frame(gif, 0, shown), 100 + FLYI_CLIP_STEP_CS);
    DGifCloseFile(gif, NULL);
}

static void too_many_colors_are_merged_with_their_neighbours(void **state) {
    for (uint32_t i = 0; i < PIXELS; i++) {
        pixels[i] = widen(i * 16381);
    }
    flyi_clip clip = {0};
    flyi_clip_watch(&clip, &screen, 0, RATE);
    GifFileType *gif = round_trip(&clip);
    uint32_t shown[PIXELS];
    show_frame(gif, 0, shown);
    for (size_t i = 0; i < sizeof shown; i++) {
        assert_in_range(abs(((uint8_t *)shown)[i] - ((uint8_t *)pixels)[i]), 0, 64);
    }
    DGifCloseFile(gif, NULL);
}

static void a_large_busy_screen_keeps_fewer_seconds(void **state) {
    flyi_screen large;
    flyi_screen_open(&large, 1024, 1024);
    flyi_clip clip = {0};
    for (uint32_t tick = 0; tick < 80; tick += 2) {
        large.pixels[0] = large.pixels[1024 * 1024 - 1] = tick + 1;
        flyi_clip_watch(&clip, &large, tick, RATE);
    }
    assert_int_equal(clip.count, FLYI_CLIP_MAX_BYTES / (2 << 20) + 1);
    assert_false(flyi_write_gif(&clip, "no such folder/clip.gif"));
    flyi_clip_free(&clip);
    flyi_screen_close(&large);
}

static void f4_saves_it_but_alt_f4_does_not(void **state) {
    rig *self = rig_open(state);
    char path[96];
    snprintf(self->app.name, sizeof self->app.name, "game-%ld", (long)getpid());
    snprintf(path, sizeof path, "%s-001.gif", self->app.name);
    rig_tap(SDL_SCANCODE_F4, KMOD_LALT);
    rig_run(self, 10);
    flyi_gif_finish(&self->app.gif_saver);
    assert_int_not_equal(access(path, F_OK), 0);

    rig_tap(SDL_SCANCODE_F4, KMOD_NONE);
    rig_run(self, 1);
    flyi_gif_finish(&self->app.gif_saver);
    GifFileType *gif = read_and_remove(path);
    assert_int_equal(gif->SWidth, 5 * RIG_WIDTH);
    assert_int_equal(gif->SHeight, 5 * RIG_HEIGHT);
    DGifCloseFile(gif, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_the_last_ten_seconds_exactly),
        cmocka_unit_test(a_still_picture_is_one_frame_and_a_pause_takes_no_time),
        cmocka_unit_test(too_many_colors_are_merged_with_their_neighbours),
        cmocka_unit_test(a_large_busy_screen_keeps_fewer_seconds),
        RIG_TEST(f4_saves_it_but_alt_f4_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
