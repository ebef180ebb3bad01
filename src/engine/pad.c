// The on-screen pad, for boards with a touch screen and no buttons.
#include "engine/host.h"

#include <flywheel/text.h>

typedef struct flyi_pad {
    fly_touch_pad layout;
    fly_input input;
    bool shown;
} flyi_pad;

static bool hidden(const flyi_host *host) {
    const fly_scene_type *scene = flyi_world_scene(host->world);
    return scene->hide_pad || scene->raw_touches;
}

// A finger that is on the pad when it hides stays the pad's, or it would press what lies beneath.
static void filter(flyi_host *host) {
    flyi_pad *pad = host->pad;
    fly_input_frame *frame = &host->step->input;
    if (!pad || !pad->shown) {
        return;
    }
    fly_input_step(&pad->input, frame,
                   &(fly_input_desc){.pad = hidden(host) ? NULL : &pad->layout});
    frame->buttons |= pad->input.pad;
    for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        if (!fly_input_peek_touch(&pad->input, i).flags) {
            frame->touching &= (uint8_t) ~(1U << i);
            frame->cancelled &= (uint8_t) ~(1U << i);
            frame->points[i] = (fly_point){0};
        }
    }
}

// A dark disc with a light rim shows on any background.
static void draw_disc(fly_canvas *canvas, fly_vec2 center, fly_fix radius, bool held) {
    fly_fill_circle(canvas, center, radius,
                    held ? FLY_RGBA(255, 255, 255, 144) : FLY_RGBA(0, 0, 0, 80));
    fly_draw_circle(canvas, center, radius, FLY_RGBA(255, 255, 255, 144));
}

static void draw_control(const flyi_pad *pad, fly_canvas *canvas, fly_touch_control control) {
    fly_vec2 center = fly_xy(control.center.x, control.center.y);
    fly_fix radius = fly_fix_from_int(control.radius);
    if (control.buttons == FLY_BUTTON_DIRECTIONS) {
        fly_vec2 tilt = fly_vec2_scale(fly_input_direction(&pad->input), radius / 2);
        draw_disc(canvas, center, radius, false);
        draw_disc(canvas, fly_vec2_add(center, tilt), radius * 2 / 5, tilt.x || tilt.y);
        return;
    }
    static const fly_text_style label = {.align = FLY_ALIGN_CENTER,
                                         .vertical_align = FLY_ALIGN_CENTER};
    const char *name = fly_button_name(control.buttons);
    draw_disc(canvas, center, radius, pad->input.pad & control.buttons);
    fly_draw_text(canvas, center, &label, "%c",
                  control.buttons == FLY_BUTTON_START    ? '+'
                  : control.buttons == FLY_BUTTON_SELECT ? '-'
                                                         : name[0] - 'a' + 'A');
}

static void draw(flyi_host *host) {
    if (!host->pad || !host->pad->shown) {
        return;
    }
    for (size_t i = 0; !hidden(host) && i < FLY_TOUCH_PAD_CONTROLS; i++) {
        if (host->pad->layout.controls[i].buttons) {
            draw_control(host->pad, host->canvas, host->pad->layout.controls[i]);
        }
    }
}

void fly_engine_show_pad(fly_engine *fly, bool shown) {
    flyi_pad *pad = flyi_host_of(fly)->pad;
    if (!FLY_WITH_TOUCH || !pad || shown == pad->shown) {
        return;
    }
    const fly_game *game = flyi_world_game(fly);
    *pad = (flyi_pad){.shown = shown};
    pad->layout =
        fly_touch_pad_layout(flyi_game_width(game), flyi_game_height(game), game->pad_buttons);
}

static void take(flyi_host *host, flyi_arena *memory) {
    if (FLY_WITH_TOUCH && host->game->pad_buttons) {
        host->pad = flyi_arena_take(memory, 1, sizeof(flyi_pad));
    }
}

const flyi_service flyi_pad_service = {
    .take = take,
    .on = {[FLYI_AT_INPUT] = FLY_WITH_TOUCH ? filter : NULL,
           [FLYI_AT_DRAW] = FLY_WITH_TOUCH ? draw : NULL},
};
