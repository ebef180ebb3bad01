// A test card. If any part of it looks wrong, docs/boards.md names the setting to change.
//
// A white line runs along all four edges of a black screen, TOP reads upright, and each bar is the
// colour that it names. A held button lights up, a cross follows each finger, and both beep.
#include <flywheel/flywheel.h>

#define MARGIN 4
#define LINE 10

static const fly_tone beep = {.hz = 880, .ms = 120};
static const fly_text_style centered = {.align = FLY_ALIGN_CENTER};

typedef struct card {
    fly_vec2 fingers[FLY_MAX_TOUCHES];
    fly_buttons held;
    uint16_t touching; // a bit each
} card;

static void update(fly_engine *fly, void *state) {
    card *self = state;
    *self = (card){.held = fly_input_of(fly)->down};
    for (int i = 0; i < FLY_MAX_TOUCHES; i++) {
        fly_touch touch = fly_input_touch(fly_input_of(fly), i);
        if (touch.flags & FLY_TOUCH_HELD) {
            self->fingers[i] = touch.position;
            self->touching |= (uint16_t)(1 << i);
        }
    }
    if (fly_ticks(fly) == 1 || fly_pressed(fly, FLY_BUTTON_ANY) ||
        fly_touched(fly, FLY_TOUCH_PRESSED, NULL)) {
        fly_play_tone(fly, &beep, NULL);
    }
}

static void draw_bars(fly_canvas *canvas, fly_area area) {
    static const struct {
        const char *name;
        fly_color color;
    } bars[] = {{"RED", FLY_RGB(255, 0, 0)},
                {"GREEN", FLY_RGB(0, 255, 0)},
                {"BLUE", FLY_RGB(0, 0, 255)},
                {"WHITE", FLY_WHITE}};
    int32_t width = area.width / 4;
    int32_t ramp = area.height / 4;
    fly_text_style label = {.align = FLY_ALIGN_CENTER, .outline = FLY_BLACK};
    for (int32_t i = 0; i < 4; i++) {
        int32_t x = area.x + i * width;
        fly_fill_rect(canvas, fly_xywh(x, area.y, width, area.height - ramp), bars[i].color);
        fly_draw_text(canvas, fly_xy(x + width / 2, area.y + 3), &label, "%.*s", width < 32 ? 1 : 5,
                      bars[i].name);
    }
    // Swapped bytes or a wrong pixel format turn these greys into colours.
    for (int32_t i = 0; i < 16; i++) {
        int32_t left = i * width / 4;
        fly_fill_rect(
            canvas,
            fly_xywh(area.x + left, area.y + area.height - ramp, (i + 1) * width / 4 - left, ramp),
            FLY_RGB(i * 17, i * 17, i * 17));
    }
}

static void draw_buttons(fly_canvas *canvas, fly_buttons held, fly_area area) {
    static const char initials[FLY_BUTTON_COUNT][3] = {"U", "D", "L", "R",  "A",
                                                       "B", "X", "Y", "St", "Se"};
    int32_t width = area.width / FLY_BUTTON_COUNT;
    for (int32_t i = 0; i < FLY_BUTTON_COUNT; i++) {
        bool lit = held >> i & 1;
        fly_text_style style = {.align = FLY_ALIGN_CENTER, .color = lit ? FLY_BLACK : FLY_WHITE};
        if (lit) {
            fly_fill_rect(canvas, fly_xywh(area.x + i * width, area.y, width, area.height),
                          FLY_WHITE);
        }
        fly_draw_text(canvas, fly_xy(area.x + i * width + width / 2, area.y + 2), &style, "%.*s",
                      width < 14 ? 1 : 2, initials[i]);
    }
}

static void draw_fingers(fly_canvas *canvas, const card *self, int32_t text_y) {
    const fly_color yellow = FLY_RGB(255, 255, 0);
    int32_t width = fly_canvas_width(canvas);
    for (int i = 0; i < FLY_MAX_TOUCHES; i++) {
        if (self->touching >> i & 1) {
            int32_t x = fly_fix_floor(self->fingers[i].x);
            int32_t y = fly_fix_floor(self->fingers[i].y);
            fly_fill_rect(canvas, fly_xywh(x, 0, 1, fly_canvas_height(canvas)), yellow);
            fly_fill_rect(canvas, fly_xywh(0, y, width, 1), yellow);
            fly_draw_text(canvas, fly_xy(width / 2, text_y + i * LINE), &centered, "%d, %d", (int)x,
                          (int)y);
        }
    }
}

static void draw(fly_canvas *canvas, const void *state) {
    const card *self = state;
    int32_t width = fly_canvas_width(canvas);
    int32_t height = fly_canvas_height(canvas);
    fly_area bars = {MARGIN, MARGIN + LINE, width - 2 * MARGIN, height / 2 - LINE};
    fly_draw_rect(canvas, fly_xywh(0, 0, width, height), FLY_WHITE);
    fly_draw_text(canvas, fly_xy(width / 2, MARGIN), &centered, "TOP %dx%d", (int)width,
                  (int)height);
    draw_bars(canvas, bars);
    draw_buttons(canvas, self->held, (fly_area){MARGIN, height - 2 - LINE, bars.width, LINE});
    draw_fingers(canvas, self, bars.y + bars.height + MARGIN);
}

static const fly_scene_type scenes[] = {
    {.state_size = sizeof(card), .update = update, .draw = draw}};

FLY_GAME(.title = "Board check", .scenes = FLY_LIST(scenes), .capacity.draw_list_bytes = 3072)
