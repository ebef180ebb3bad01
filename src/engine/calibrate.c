// Corrects touches on their way into the simulation, so a recording holds them corrected.
#include <flywheel/menu.h>

#include "base/text.h"
#include "engine/host.h"

int32_t flyi_calibration_save(const fly_game *game) {
    for (size_t i = 0; i < game->saves.count; i++) {
        const fly_save_type *save = &game->saves.items[i];
        if (save->size == sizeof(fly_calibration) && flyi_same(save->name, FLY_CALIBRATION_NAME)) {
            return (int32_t)i;
        }
    }
    return -1;
}

void flyi_calibrate(fly_engine *fly, fly_input_frame *frame) {
    const fly_game *game = flyi_world_game(fly);
    for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        fly_point *point = &frame->points[i];
        bool in_use = frame->touching >> i & 1 || point->x || point->y ||
                      fly_input_peek_touch(fly_input_of(fly), i).flags & FLY_TOUCH_HELD;
        int32_t save = in_use ? flyi_calibration_save(game) : -1;
        if (save >= 0) {
            fly_vec2 at =
                fly_calibration_apply(fly_read_save_data(fly, save), fly_xy(point->x, point->y));
            point->x = (int16_t)fly_clamp(fly_fix_round(at.x), 0, flyi_game_width(game) - 1);
            point->y = (int16_t)fly_clamp(fly_fix_round(at.y), 0, flyi_game_height(game) - 1);
        }
    }
}
