// Capsules that fall from broken bricks, and what catching one does.
#include "bricks.h"

#define POINTS 100

typedef struct capsule {
    int32_t power;
} capsule;

static const struct {
    fly_asset sprite;
    fly_fix seconds;
} powers[POWERS] = {
    [WIDE] = {ANIM_POWER_WIDE, FLY_FIX(15)}, [SLOW] = {ANIM_POWER_SLOW, FLY_FIX(8)},
    [FIRE] = {ANIM_POWER_FIRE, FLY_FIX(6)},  [MULTI] = {ANIM_POWER_MULTI, 0},
    [LIFE] = {ANIM_POWER_LIFE, 0},
};

static void init(fly_engine *fly, fly_entity self, void *state, const fly_object *object) {
    static const uint8_t bag[] = {WIDE, WIDE, WIDE, MULTI, MULTI, MULTI, FIRE, FIRE, SLOW, LIFE};
    (void)object;
    capsule *data = state;
    data->power = bag[fly_roll(fly, 0, FLY_COUNT(bag) - 1)];
    fly_set_sprite(fly, self, powers[data->power].sprite);
    fly_set_velocity(fly, self, fly_xy(0, 70));
}

// Two more balls fan out from the first.
static void split_ball(fly_engine *fly) {
    fly_entity first = fly_next(fly, BALL, 0);
    for (int32_t side = -1; first && side <= 1 && fly_count(fly, BALL) < MAX_BALLS; side += 2) {
        launch_ball(fly, fly_spawn(fly, BALL, fly_position(fly, first)), side * FLY_DEGREES(30));
    }
}

static void grant(fly_engine *fly, int32_t power) {
    run *game = fly_game_state(fly);
    level *play = fly_scene_state(fly);
    game->score += POINTS;
    if (power == MULTI) {
        split_ball(fly);
    } else if (power == LIFE) {
        game->lives = fly_min(game->lives + 1, MAX_LIVES);
    } else {
        play->power_ticks[power] = (int32_t)fly_to_ticks(fly, powers[power].seconds);
    }
}

static void update(fly_engine *fly, fly_entity self, void *state) {
    const capsule *data = state;
    const level *play = fly_scene_state(fly);
    if (fly_rect_overlaps(fly_bounds(fly, self), fly_bounds(fly, play->paddle))) {
        grant(fly, data->power);
        fly_emit(fly, &fly_burst_sparks, fly_position(fly, self));
        fly_play_tone(fly, &fly_tone_coin, NULL);
        fly_remove(fly, self);
    } else if (fly_position(fly, self).y > FIELD_HEIGHT + FLY_FIX(8)) {
        fly_remove(fly, self);
    }
}

const fly_entity_type capsule_type = {
    .state_size = sizeof(capsule), .init = init, .update = update};
