#include "border.h"

#include "drivers/wiring.h"
#include "engine/pad.h"

#include <string.h>

// Greys, of 15.
enum { FACE = 2, RIM = 7, MARK = 10, LIT = 15 };

// ---- The renderer's part ----

static fly_result begin_frame(void *user) {
    const flyi_border *border = user;
    return border->display.begin(border->display.user);
}

// A failure may have been that of one of the pad's own strips.
static fly_result note(flyi_border *border, fly_result result) {
    border->unknown |= result != FLY_OK;
    return result;
}

static fly_result write_moved(void *user, const fly_strip *strip) {
    flyi_border *border = user;
    fly_strip moved = *strip;
    moved.window.x += border->layout.picture.x;
    moved.window.y += border->layout.picture.y;
    moved.y += border->layout.picture.y;
    return note(border, border->display.write(border->display.user, &moved));
}

static fly_result wait_for_strip(void *user) {
    flyi_border *border = user;
    return note(border, border->display.wait(border->display.user));
}

static fly_result scroll_moved(void *user, int32_t start, int32_t length, int32_t offset) {
    flyi_border *border = user;
    const fly_area *picture = &border->layout.picture;
    start += border->display.scrolls_sideways ? picture->x : picture->y;
    return note(border, border->display.scroll(border->display.user, start, length, offset));
}

fly_display flyi_border_init(flyi_border *border, const fly_display *display,
                             const flyi_layout *layout) {
    *border = (flyi_border){.display = *display, .layout = *layout};
    fly_display part = {.user = border,
                        .width = layout->picture.width,
                        .height = layout->picture.height,
                        .format = display->format,
                        .window_cost = display->window_cost,
                        .begin = begin_frame,
                        .write = write_moved,
                        .wait = wait_for_strip};
    // The glass moves from edge to edge, so the pad must lie at the ends of what scrolls.
    if (display->scrolling && display->scrolls_sideways == (layout->place == FLYI_PAD_AT_SIDES)) {
        part.scrolling = display->scrolling;
        part.scrolls_sideways = display->scrolls_sideways;
        part.scroll = scroll_moved;
    }
    return part;
}

// ---- The pad ----

static const struct {
    fly_buttons button;
    int8_t x, y;
} arrows[] = {{FLY_BUTTON_UP, 0, -1},
              {FLY_BUTTON_DOWN, 0, 1},
              {FLY_BUTTON_LEFT, -1, 0},
              {FLY_BUTTON_RIGHT, 1, 0}};

// Five rows of five bits, in the order of `labels`.
static const char labels[] = "ABXY+-";
static const uint8_t glyphs[][5] = {{14, 17, 31, 17, 17}, {30, 17, 30, 17, 30}, {17, 10, 4, 10, 17},
                                    {17, 10, 4, 4, 4},    {4, 4, 31, 4, 4},     {0, 0, 31, 0, 0}};

// These take a point from the control's centre. An arrow runs from half the radius nearly to the
// rim.
static int shade_directions(int32_t radius, int32_t x, int32_t y, fly_buttons held) {
    int32_t along = fly_max(fly_abs(x), fly_abs(y));
    int32_t across = fly_min(fly_abs(x), fly_abs(y));
    if (along < radius / 2 || along + across > radius * 13 / 16) {
        return FACE;
    }
    size_t arrow = fly_abs(x) > fly_abs(y) ? 2U + (x > 0) : y > 0;
    return held & arrows[arrow].button ? LIT : RIM;
}

static int shade_button(const fly_touch_control *control, const uint8_t *glyph, int32_t x,
                        int32_t y, bool held) {
    int32_t scale = 1 + control->radius / 12;
    x += scale * 5 / 2;
    y += scale * 5 / 2;
    if (x >= 0 && x < scale * 5 && y >= 0 && y < scale * 5 &&
        glyph[y / scale] >> (4 - x / scale) & 1) {
        return held ? 0 : MARK;
    }
    return held ? LIT : FACE;
}

static int shade(const flyi_border *border, const fly_touch_control *control, const uint8_t *glyph,
                 int32_t x, int32_t y) {
    int32_t radius = control->radius;
    int32_t squared = x * x + y * y;
    if (!border->visible || squared >= radius * radius) {
        return 0;
    }
    if (squared >= (radius - 2) * (radius - 2)) {
        return RIM;
    }
    return glyph ? shade_button(control, glyph, x, y, border->held & control->buttons)
                 : shade_directions(radius, x, y, border->held);
}

static uint8_t *put_pair(uint8_t *to, fly_pixel_format format, int first, int second) {
    if (format == FLY_RGB444) {
        const uint8_t pair[] = {(uint8_t)(first * 17), (uint8_t)(first << 4 | second),
                                (uint8_t)(second * 17)};
        return (uint8_t *)memcpy(to, pair, sizeof pair) + sizeof pair;
    }
    uint16_t left = fly_rgb565(FLY_RGB(first * 17, first * 17, first * 17));
    uint16_t right = fly_rgb565(FLY_RGB(second * 17, second * 17, second * 17));
    const uint8_t pair[] = {(uint8_t)(left >> 8), (uint8_t)left, (uint8_t)(right >> 8),
                            (uint8_t)right};
    return (uint8_t *)memcpy(to, pair, sizeof pair) + sizeof pair;
}

// Paints the square of a control that reaches `reach` each way from a point, given from its centre.
static fly_result paint(flyi_border *border, const fly_touch_control *control, int32_t x, int32_t y,
                        int32_t reach) {
    const uint8_t *glyph = NULL;
    for (size_t i = 0; control->buttons != FLY_BUTTON_DIRECTIONS && !glyph; i++) {
        glyph = labels[i] == flyi_pad_label(control->buttons) ? glyphs[i] : NULL;
    }
    fly_area window = {control->center.x + x - reach, control->center.y + y - reach, 2 * reach,
                       2 * reach};
    int32_t rows = FLYI_BORDER_STRIP / (window.width * 2);
    for (int32_t top = 0; top < window.height; top += rows) {
        uint8_t *pixels = border->strips[border->second_strip];
        fly_strip strip = {window, window.y + top, fly_min(rows, window.height - top), pixels, 0};
        uint8_t *to = pixels;
        for (int32_t row = y - reach + top; row < y - reach + top + strip.height; row++) {
            for (int32_t column = x - reach; column < x + reach; column += 2) {
                to =
                    put_pair(to, border->display.format, shade(border, control, glyph, column, row),
                             shade(border, control, glyph, column + 1, row));
            }
        }
        strip.size = (size_t)(to - pixels);
        FLYI_TRY(border->display.write(border->display.user, &strip));
        border->second_strip = !border->second_strip;
    }
    return FLY_OK;
}

static fly_result paint_changes(flyi_border *border, const fly_touch_control *control,
                                fly_buttons changed) {
    if (control->buttons != FLY_BUTTON_DIRECTIONS) {
        return changed & control->buttons ? paint(border, control, 0, 0, control->radius) : FLY_OK;
    }
    int32_t middle = control->radius * 21 / 32;
    for (size_t i = 0; i < FLY_COUNT(arrows); i++) {
        if (changed & arrows[i].button) {
            FLYI_TRY(paint(border, control, arrows[i].x * middle, arrows[i].y * middle,
                           control->radius - middle + 1));
        }
    }
    return FLY_OK;
}

void flyi_border_show(flyi_border *border, bool visible, fly_buttons held) {
    bool whole = border->unknown || visible != border->visible;
    fly_buttons changed = visible ? held ^ border->held : 0;
    border->visible = visible;
    border->held = held;
    border->unknown = false;
    for (size_t i = 0; i < FLY_TOUCH_PAD_CONTROLS && !border->unknown; i++) {
        const fly_touch_control *control = &border->layout.pad.controls[i];
        if (control->buttons) {
            (void)note(border, whole ? paint(border, control, 0, 0, control->radius)
                                     : paint_changes(border, control, changed));
        }
    }
}
