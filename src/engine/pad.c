// The on-screen pad, for boards with a touch screen and no buttons.
#include "engine/pad.h"

#include "engine/host.h"

#include <flywheel/text.h>

typedef struct flyi_pad {
    fly_touch_pad layout;
    fly_input input;
    bool shown, placed, beside;
} flyi_pad;

static bool hidden(const flyi_host *host) {
    const fly_scene_type *scene = flyi_world_scene(host->world);
    return scene->hide_pad || scene->raw_touches;
}

static void keep_on_screen(const fly_game *game, fly_input_frame *frame) {
    for (fly_point *point = frame->points; point < frame->points + FLY_MAX_TOUCHES; point++) {
        point->x = (int16_t)fly_clamp(point->x, 0, flyi_game_width(game) - 1);
        point->y = (int16_t)fly_clamp(point->y, 0, flyi_game_height(game) - 1);
    }
}

// A finger that is on the pad when it hides stays the pad's, or it would press what lies beneath.
static void take_touches(const flyi_host *host, flyi_pad *pad, fly_input_frame *frame) {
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

static void filter(flyi_host *host) {
    if (host->pad && host->pad->shown) {
        take_touches(host, host->pad, &host->step->input);
    }
    if (host->pad && host->pad->beside) {
        keep_on_screen(host->game, &host->step->input);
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
    draw_disc(canvas, center, radius, pad->input.pad & control.buttons);
    fly_draw_text(canvas, center, &label, "%c", flyi_pad_label(control.buttons));
}

static void draw(flyi_host *host) {
    if (!host->pad || !host->pad->shown || host->pad->beside) {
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
    pad->shown = shown;
    pad->input = (fly_input){0};
    if (!pad->placed) {
        pad->layout =
            fly_touch_pad_layout(flyi_game_width(game), flyi_game_height(game), game->pad_buttons);
    }
}

void flyi_place_pad(fly_engine *fly, const fly_touch_pad *layout, bool beside) {
    flyi_pad *pad = flyi_host_of(fly)->pad;
    if (pad) {
        *pad = (flyi_pad){.layout = *layout, .shown = true, .placed = true, .beside = beside};
    }
}

bool flyi_pad_is_visible(fly_engine *fly, fly_buttons *held) {
    const flyi_host *host = flyi_host_of(fly);
    *held = host->pad ? host->pad->input.pad : 0;
    return host->pad && host->pad->shown && !hidden(host);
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
