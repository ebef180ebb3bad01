// Corrects touches on their way into the simulation, so a recording holds them corrected.
#include <flywheel/menu.h>

#include "base/text.h"
#include "engine/match/match.h"

int32_t flyi_calibration_save(const fly_game *game) {
    for (size_t i = 0; i < game->saves.count; i++) {
        const fly_save_type *save = &game->saves.items[i];
        if (save->size == sizeof(fly_calibration) && flyi_same(save->name, FLY_CALIBRATION_NAME)) {
            return (int32_t)i;
        }
    }
    return -1;
}

// A touch that came from outside the screen is on its way to a pad there, which brings it in.
static int16_t corrected(fly_fix to, int32_t from, int32_t side) {
    bool inside = from >= 0 && from < side;
    return (int16_t)fly_clamp(fly_fix_round(to), inside ? 0 : INT16_MIN,
                              inside ? side - 1 : INT16_MAX);
}

void flyi_calibrate(fly_engine *fly, fly_input_frame *frame) {
    const flyi_host *host = flyi_host_of(fly);
    const fly_game *game = host->game;
    for (int32_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        fly_point *point = &frame->points[i];
        bool in_use = frame->touching >> i & 1 || point->x || point->y ||
                      fly_input_peek_touch(fly_input_of(fly), i).flags & FLY_TOUCH_HELD;
        int32_t save = in_use ? flyi_calibration_save(game) : -1;
        if (save >= 0) {
            const fly_calibration *own = host->guest && host->in_match
                                             ? &host->match->calibration
                                             : fly_read_save_data(fly, save);
            fly_vec2 at = fly_calibration_apply(own, fly_xy(point->x, point->y));
            point->x = corrected(at.x, point->x, flyi_game_width(game));
            point->y = corrected(at.y, point->y, flyi_game_height(game));
        }
    }
}
