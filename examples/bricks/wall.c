// The bricks, which are the map's tiles. Their strength, points and colour are set in Tiled.
#include "bricks.h"

#define LAYER 0
#define CAPSULE_CHANCE FLY_FIX(0.2)

static fly_properties brick_at(const fly_engine *fly, int32_t column, int32_t row) {
    fly_tile tile = fly_get_tile(fly, LAYER, column, row);
    return fly_map_tile_info(fly_pack_of(fly), fly_current_map(fly), tile).properties;
}

int32_t count_bricks(const fly_engine *fly) {
    const fly_terrain *grid = fly_terrain_of(fly);
    int32_t count = 0;
    for (int32_t row = 0; row < grid->rows; row++) {
        for (int32_t column = 0; column < grid->columns; column++) {
            count += fly_property_int(brick_at(fly, column, row), "strength", 0) > 0;
        }
    }
    return count;
}

static void scatter(const fly_engine *fly, fly_properties brick, fly_vec2 at, uint16_t count) {
    static const fly_color colors[] = {RED,  ORANGE,
                                       GOLD, FLY_RGB(66, 166, 82),
                                       SKY,  FLY_RGB(189, 93, 214),
                                       MIST, FLY_RGB(231, 170, 107),
                                       MIST};
    fly_color color = colors[(uint32_t)fly_property_int(brick, "color", 0) % FLY_COUNT(colors)];
    fly_emit(fly,
             &(fly_burst){.count = count,
                          .life_ms = 450,
                          .speed = FLY_FIX(80),
                          .area = FLY_VEC2(20, 8),
                          .gravity = FLY_FIX(400),
                          .size = 4,
                          .end_size = 1,
                          .mixed = true,
                          .colors = {color, color, WHITE}},
             at);
}

// Each brick in a row is worth more, and rings one note higher up a pentatonic scale.
static void score(fly_engine *fly, fly_properties brick) {
    static const fly_tone chime = {
        .hz = 523, .decay_ms = 140, .duty = 25, .softness = 40, .volume = 70};
    static const int16_t cents[] = {0, 200, 400, 700, 900, 1200, 1400, 1600};
    run *game = fly_game_state(fly);
    level *play = fly_scene_state(fly);
    game->score += fly_property_int(brick, "points", 0) + 10 * play->combo;
    fly_play_tone(fly, &chime, &(fly_sound_style){.cents = cents[play->combo]});
    play->combo = fly_min(play->combo + 1, FLY_COUNT(cents) - 1);
    play->bricks--;
}

bool hit_brick(fly_engine *fly, int32_t column, int32_t row) {
    static const fly_tone clink = {.wave = FLY_WAVE_TRIANGLE, .hz = 1568, .decay_ms = 80};
    const level *play = fly_scene_state(fly);
    const fly_terrain *grid = fly_terrain_of(fly);
    fly_tile tile = fly_get_tile(fly, LAYER, column, row);
    fly_properties brick = brick_at(fly, column, row);
    int32_t strength = fly_property_int(brick, "strength", 0); // steel has none
    fly_vec2 center = fly_xy(column * grid->tile_width + grid->tile_width / 2,
                             row * grid->tile_height + grid->tile_height / 2);
    if (!tile) {
        return true; // another ball has just broken it
    }
    if (!strength || (strength > 1 && !play->power_ticks[FIRE])) {
        if (strength) {
            fly_set_tile(fly, LAYER, column, row, (fly_tile)(tile - 1)); // the cracked one
            scatter(fly, brick, center, 2);
        }
        fly_play_tone(fly, &clink, NULL);
        return false;
    }
    fly_set_tile(fly, LAYER, column, row, 0);
    scatter(fly, brick, center, play->power_ticks[FIRE] ? 4 : 8);
    score(fly, brick);
    if (fly_count(fly, CAPSULE) < MAX_CAPSULES && fly_chance(fly, CAPSULE_CHANCE)) {
        fly_spawn(fly, CAPSULE, center);
    }
    return true;
}
