#include <flywheel/menu.h>

#include "world/embed.h"

fly_ui *fly_begin_sized_ui_(fly_engine *fly, fly_ui *ui, size_t bytes, const fly_ui_theme *theme) {
    fly_ui_desc desc = {.input = fly_input_of(fly),
                        .theme = theme,
                        .pack = fly_pack_of(fly),
                        .width = flyi_game_width(flyi_world_game(fly)),
                        .height = flyi_game_height(flyi_world_game(fly)),
                        .delta = fly_delta(fly),
                        .logger = *fly_logger_of(fly)};
    if (fly_ui_begin_sized_(ui, bytes, &desc) == FLY_ERROR_FULL) {
        flyi_world_count_refusal(fly);
    }
    return ui;
}

// For callers in other languages, which have no header to tell the size.
#undef fly_begin_ui
fly_ui *fly_begin_ui(fly_engine *fly, fly_ui *ui, const fly_ui_theme *theme) {
    return fly_begin_ui_here_(fly, ui, theme);
}

void fly_draw_ui(fly_canvas *canvas, const void *state) {
    if (state) {
        fly_ui_draw(canvas, state);
    }
}
