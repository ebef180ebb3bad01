// Playing a recording on a board.
#ifndef PORTS_VIRTUAL_RECORDED_SIZE_H
#define PORTS_VIRTUAL_RECORDED_SIZE_H

#include <flywheel/port.h>

// A copy of a game that is held to a recording's size. If the game can take several sizes, the copy
// still says so, since the pad's place depends on that.
static inline fly_game flyi_at_recorded_size(const fly_game *game, int32_t width, int32_t height) {
    fly_game held = fly_game_resized(game, width, height);
    bool flexible = game->min_width || game->min_height || game->max_width || game->max_height;
    held.min_width = flexible ? held.width : 0;
    return held;
}

#endif
