#include <flywheel/menu.h>

#include "engine/host.h"
#include "ui/control.h"

#define BESIDES_ROOM (sizeof(fly_ui) - FLY_UI_BYTES)

// `bytes`, or less if the fly_ui is in this state and would run past its end.
static size_t room_within(const void *state, size_t size, const fly_ui *ui, size_t bytes) {
    size_t offset = (uintptr_t)ui - (uintptr_t)state;
    if (offset >= size || size - offset >= BESIDES_ROOM + bytes) {
        return bytes;
    }
    return size - offset > BESIDES_ROOM ? (size - offset - BESIDES_ROOM) & ~(size_t)15 : 0;
}

// The file that gave a state's size may have had a smaller FLY_UI_BYTES than the one that calls.
static size_t checked_room(fly_engine *fly, const fly_ui *ui, size_t bytes) {
    const fly_game *game = flyi_world_game(fly);
    const void *scene_state = fly_read_scene_state(fly);
    size_t room = room_within(fly_read_game_state(fly), game->state_size, ui, bytes);
    if (scene_state) {
        size_t size = flyi_scene_type_at(game, (size_t)fly_current_scene(fly))->state_size;
        room = room_within(scene_state, size, ui, room);
    }
    if (room < bytes && !ui->width) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_ERROR,
                   "a fly_ui overruns its state_size: give every file FLY_UI_BYTES=%d", (int)bytes);
    }
    return room;
}

fly_ui *fly_begin_sized_ui_(fly_engine *fly, fly_ui *ui, size_t bytes, const fly_ui_theme *theme) {
    if (bytes != flyi_ui_read_room(ui)->bytes) {
        bytes = checked_room(fly, ui, bytes);
    }
    fly_ui_desc desc = {.input = fly_input_of(fly),
                        .theme = theme,
                        .pack = fly_pack_of(fly),
                        .width = flyi_game_width(flyi_world_game(fly)),
                        .height = flyi_game_height(flyi_world_game(fly)),
                        .delta = fly_delta(fly),
                        .logger = *fly_logger_of(fly)};
    bool typing = flyi_ui_has_fields() && flyi_ui_field.focused(ui);
    if (fly_ui_begin_sized_(ui, bytes, &desc) == FLY_ERROR_FULL) {
        flyi_world_count_refusal(fly);
    }
    if (typing) {
        flyi_host_of(fly)->typing = true;
        flyi_ui_field.type(ui, flyi_world_typed(fly));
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
