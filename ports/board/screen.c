// Fits the game to the board's display, and joins the on-screen pad to the engine.
#include "device.h"

#include "drivers/panel.h"
#include "engine/pad.h"

#include <flywheel/config.h>

static bool wants_pad(const fly_device *device) {
    return FLY_WITH_TOUCH && device->has_touch && flyi_missing_buttons(device);
}

flyi_layout flyi_plan_screen(fly_device *device) {
    const fly_panel *panel = device->panel;
    const flyi_layout_desc desc = {.width = panel->width,
                                   .height = panel->height,
                                   .round = panel->desc.round,
                                   .wants_pad = wants_pad(device) && panel->family != &flyi_oled,
                                   .two_thumbs = flyi_tells_fingers_apart(device)};
    flyi_layout layout = flyi_lay_out_board(&device->sized, &device->given, &desc);
    // In 12-bit colour a display's width is even. The controls keep further away than this.
    if (flyi_pad_is_beside(&layout) && panel->desc.twelve_bit && layout.picture.width & 1) {
        layout.picture.x -= layout.picture.x > 0;
        layout.picture.width++;
    }
    return layout;
}

static void to_logical(const fly_game *game, const fly_area *picture, int32_t *x, int32_t *y) {
    *x = (*x - picture->x) * game->width / picture->width;
    *y = (*y - picture->y) * game->height / picture->height;
}

void flyi_start_pad(fly_device *device, const flyi_layout *layout) {
    if (layout->place == FLYI_PAD_IN_CORNERS) {
        fly_engine_show_pad(device->engine, wants_pad(device));
        return;
    }
    fly_touch_pad pad = layout->pad;
    for (fly_touch_control *control = pad.controls; control < pad.controls + FLY_TOUCH_PAD_CONTROLS;
         control++) {
        int32_t x = control->center.x;
        int32_t y = control->center.y;
        to_logical(device->game, &layout->picture, &x, &y);
        control->center = (fly_point){(int16_t)x, (int16_t)y};
        control->radius = (uint16_t)(control->radius * device->game->width / layout->picture.width);
    }
    flyi_place_pad(device->engine, &pad, flyi_pad_is_beside(layout));
}

void flyi_touch_to_logical(const fly_device *device, int32_t *x, int32_t *y) {
    if (device->border) {
        to_logical(device->game, &device->border->layout.picture, x, y);
    } else {
        fly_renderer_to_logical(fly_engine_renderer(device->engine), x, y);
    }
}

void flyi_present(void *user, fly_engine *fly) {
    fly_device *device = user;
    if (FLY_WITH_TOUCH && device->border) {
        fly_buttons held = 0;
        bool visible = flyi_pad_is_visible(fly, &held);
        flyi_border_show(device->border, visible, held);
    }
    if (device->given.present) {
        device->given.present(device->given.user, fly);
    }
}
