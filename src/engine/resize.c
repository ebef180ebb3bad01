#include "engine/host.h"

static int32_t nearest(int32_t wanted, int32_t own, int32_t least, int32_t most) {
    least = least > 0 ? fly_min(least, own) : own;
    return wanted ? fly_clamp(wanted, least, fly_max(most, own)) : own;
}

fly_game fly_game_resized(const fly_game *game, int32_t width, int32_t height) {
    if (!game) {
        return (fly_game){0};
    }
    fly_game resized = *game;
    resized.width = nearest(width, flyi_game_width(game), game->min_width, game->max_width);
    resized.height = nearest(height, flyi_game_height(game), game->min_height, game->max_height);
    resized.min_width = resized.min_height = resized.max_width = resized.max_height = 0;
    return resized;
}
