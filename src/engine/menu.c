#include <flywheel/menu.h>

#include "world/world.h"

fly_ui *fly_begin_ui(fly_engine *fly, fly_ui *ui, const fly_ui_theme *theme) {
    fly_ui_desc desc = {.input = &fly->core->input,
                        .theme = theme,
                        .pack = fly->pack,
                        .width = fly->width,
                        .height = fly->height,
                        .delta = fly->delta,
                        .logger = fly->logger};
    fly->cosmetics->refusals += fly_ui_begin(ui, &desc) == FLY_ERROR_FULL;
    return ui;
}

void fly_draw_ui(fly_canvas *canvas, const void *state) {
    if (state) {
        fly_ui_draw(canvas, state);
    }
}
