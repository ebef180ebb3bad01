#include "glass.h"

#include "support/test.h"

static uint16_t decode(fly_pixel_format format, const fly_strip *strip, int x, int y) {
    const uint8_t *bytes = strip->pixels;
    int at = y * strip->window.width + x;
    switch (format) {
    case FLY_RGB565_BE:
        return bytes[2 * at] << 8 | bytes[2 * at + 1];
    case FLY_RGB565_LE:
        return bytes[2 * at + 1] << 8 | bytes[2 * at];
    case FLY_RGB444:
        bytes += at / 2 * 3;
        return at % 2 ? (bytes[1] & 15) << 8 | bytes[2] : bytes[0] << 4 | bytes[1] >> 4;
    default:
        return bytes[y / 8 * strip->window.width + x] >> y % 8 & 1;
    }
}

static fly_result finish(void *user) {
    glass *self = user;
    const fly_strip *strip = &self->pending;
    const fly_display *display = &self->desc.display;
    for (int y = 0; y < strip->height; y++) {
        uint16_t *row = self->pixels + (strip->y + y) * display->width + strip->window.x;
        for (int x = 0; x < strip->window.width; x++) {
            row[x] = decode(display->format, strip, x, y);
        }
    }
    self->pending.height = 0;
    return FLY_OK;
}

static void check_strip(const glass *self, const fly_strip *strip) {
    static const int bits[] = {16, 16, 12, 1};
    const fly_display *display = &self->desc.display;
    fly_area window = strip->window;
    assert_true(window.x >= 0 && window.width > 0 && window.x + window.width <= display->width);
    assert_true(window.y >= 0 && window.height > 0 && window.y + window.height <= display->height);
    assert_true(strip->height > 0 && strip->y + strip->height <= window.y + window.height);
    assert_int_equal(strip->y, self->next_row < 0 ? window.y : self->next_row);
    assert_int_equal(strip->size * 8, window.width * strip->height * bits[display->format]);
    assert_int_equal((uintptr_t)strip->pixels % 4, 0);
    assert_true(display->format != FLY_RGB444 || window.width % 2 == 0);
    assert_true(display->format != FLY_MONO_PAGES || (strip->y | strip->height) % 8 == 0);
}

static fly_result take_strip(void *user, const fly_strip *strip) {
    glass *self = user;
    finish(self);
    check_strip(self, strip);
    if (self->fail_next) {
        self->fail_next = false;
        self->next_row = -1;
        return FLY_ERROR_IO;
    }
    int end = strip->y + strip->height;
    self->next_row = end < strip->window.y + strip->window.height ? end : -1;
    self->pending = *strip;
    return self->desc.display.wait ? FLY_OK : finish(self);
}

static fly_result scroll(void *user, int32_t start, int32_t length, int32_t offset) {
    glass *self = user;
    const fly_display *display = &self->desc.display;
    finish(self);
    assert_int_equal(self->next_row, -1);
    assert_true(start >= 0 &&
                start + length <= (display->scrolls_sideways ? display->width : display->height));
    assert_true(offset >= 0 && offset < length);
    assert_true(!self->ring_length || (start == self->ring_start && length == self->ring_length));
    self->scrolls += offset != self->offset;
    self->ring_start = start;
    self->ring_length = length;
    self->offset = offset;
    if (self->fail_next && offset % 2) {
        self->fail_next = false;
        return FLY_ERROR_IO;
    }
    return FLY_OK;
}

uint16_t glass_seen(const glass *self, int x, int y) {
    int *along = self->desc.display.scrolls_sideways ? &x : &y;
    if (*along >= self->ring_start && *along < self->ring_start + self->ring_length) {
        *along = self->ring_start + (*along - self->ring_start + self->offset) % self->ring_length;
    }
    return self->pixels[y * self->desc.display.width + x];
}

void glass_open(glass *self, fly_renderer_desc desc, bool deferred) {
    desc.display.user = self;
    desc.display.write = take_strip;
    desc.display.wait = deferred ? finish : NULL;
    desc.display.scroll = scroll;
    *self = (glass){.desc = desc, .next_row = -1};
    size_t bytes = sizeof *self->pixels * desc.display.width * desc.display.height;
    self->pixels = memset(malloc(bytes), 0xA5, bytes);
    size_t size = fly_renderer_size(&desc);
    self->memory = memset(malloc(size), 0x5A, size);
    assert_int_equal(fly_renderer_init(&self->renderer, &desc, self->memory, size), FLY_OK);
}

void glass_close(glass *self) {
    free(self->pixels);
    free(self->memory);
}

fly_result glass_present(glass *self) {
    fly_result result = fly_renderer_end(self->renderer);
    assert_int_equal(fly_renderer_wait(self->renderer), FLY_OK);
    assert_int_equal(self->next_row, -1);
    return result;
}

static uint16_t encode(fly_pixel_format format, int color) {
    int red = color >> 11;
    int green = color >> 5 & 63;
    int blue = color & 31;
    return format == FLY_RGB444       ? red / 2 << 8 | green / 4 << 4 | blue / 2
           : format == FLY_MONO_PAGES ? red * 79 + green * 76 + blue * 30 >= 4096
                                      : color;
}

uint16_t glass_expected(const glass *self, const uint16_t *logical, int x, int y) {
    const fly_renderer_desc *desc = &self->desc;
    const fly_display *display = &desc->display;
    int turns = desc->quarter_turns & 3;
    int width = turns % 2 ? desc->height : desc->width;
    int height = turns % 2 ? desc->width : desc->height;
    int whole = fly_min(display->width / width, display->height / height);
    int shown_width = width * whole;
    int shown_height = height * whole;
    if (!whole || desc->scaling == FLY_SCALE_FIT) {
        shown_width = fly_clamp(width * display->height / height, 1, display->width);
        shown_height = fly_clamp(height * display->width / width, 1, display->height);
    }
    x -= (display->width - shown_width) / 2;
    y -= (display->height - shown_height) / 2;
    if (x < 0 || x >= shown_width || y < 0 || y >= shown_height) {
        return 0;
    }
    x = (2 * x + 1) * width / (2 * shown_width);
    y = (2 * y + 1) * height / (2 * shown_height);
    const int columns[] = {x, y, width - 1 - x, height - 1 - y};
    const int rows[] = {y, width - 1 - x, height - 1 - y, x};
    return encode(display->format, logical[rows[turns] * desc->width + columns[turns]]);
}
