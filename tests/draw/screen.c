#include "screen.h"

glass screen;
test_log screen_log;

fly_canvas *open_screen(int width, int height, const fly_pack *pack) {
    glass_close(&screen);
    screen_log = (test_log){0};
    fly_renderer_desc desc = {.display = {.width = width, .height = height},
                              .pack = pack,
                              .draw_list_bytes = 8192,
                              .logger = test_logger(&screen_log)};
    glass_open(&screen, desc, false);
    return next_frame();
}

fly_canvas *next_frame(void) {
    return fly_renderer_begin(screen.renderer, 0);
}

const fly_renderer_stats *show(void) {
    assert_int_equal(glass_present(&screen), FLY_OK);
    return fly_renderer_get_stats(screen.renderer);
}

static char letter_of(uint16_t pixel) {
    static const uint16_t named[] = {0, 0xFFFF, 0xF800, 0x07E0, 0x001F};
    size_t i = 0;
    while (i < FLY_COUNT(named) && named[i] != pixel) {
        i++;
    }
    return ".#rgb+"[i];
}

void check_picture(const char *const *rows) {
    show();
    const fly_display *display = &screen.desc.display;
    char *shown = calloc(display->width + 1, display->height + 1);
    char *next = shown;
    bool same = true;
    for (int y = 0; y < display->height; y++, *next++ = '\n') {
        const char *row = *rows ? *rows++ : "";
        for (int x = 0; x < display->width; x++) {
            *next = letter_of(screen.pixels[y * display->width + x]);
            same &= *next++ == (*row ? *row++ : '.');
        }
    }
    if (!same) {
        fprintf(stderr, "the screen shows\n%s", shown);
    }
    free(shown);
    assert_true(same);
}

fly_area lit_area(void) {
    const fly_display *display = &screen.desc.display;
    int left = display->width;
    int top = display->height;
    int right = 0;
    int bottom = 0;
    for (int at = 0; at < display->width * display->height; at++) {
        if (screen.pixels[at]) {
            left = fly_min(left, at % display->width);
            top = fly_min(top, at / display->width);
            right = fly_max(right, at % display->width + 1);
            bottom = at / display->width + 1;
        }
    }
    return right ? (fly_area){left, top, right - left, bottom - top} : (fly_area){0};
}
