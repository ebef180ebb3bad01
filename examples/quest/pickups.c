// The coins and hearts that monsters and bushes leave behind.
#include "quest.h"

enum { LIFE_TICKS = 480 };

void drop_loot(fly_engine *fly, fly_vec2 at) {
    const progress *game = fly_game_state(fly);
    int32_t luck = fly_roll(fly, 1, 4);
    if (luck == 1 && game->hearts < most_hearts(game)) {
        fly_spawn(fly, HEART, at);
    } else if (luck > 1) {
        fly_spawn(fly, COIN, at);
    }
}

static void fade(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    uint32_t age = fly_mode_ticks(fly, entity);
    fly_set_visible(fly, entity, age < LIFE_TICKS - 90 || age / 4 % 2);
    if (age == LIFE_TICKS) {
        fly_remove(fly, entity);
    }
}

static void collect(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                    const fly_contact *contact) {
    (void)state, (void)other, (void)contact;
    progress *game = fly_game_state(fly);
    if (fly_type_of(fly, entity) == COIN) {
        add_coins(game, 1);
        fly_play_sound(fly, SOUND_COIN, NULL);
    } else if (game->hearts) { // it is too late for a hero who has fallen
        game->hearts = (uint8_t)fly_min(game->hearts + 1, most_hearts(game));
        fly_play_sound(fly, SOUND_HEAL, NULL);
    }
    fly_remove(fly, entity);
}

#define PICKUP                                                                                     \
    .body = {.kind = FLY_BODY_SENSOR,                                                              \
             .size = FLY_VEC2(14, 14),                                                             \
             .layer = SCENERY_LAYER,                                                               \
             .mask = HERO_LAYER},                                                                  \
    .body_offset = FLY_VEC2(0, -5), .update = fade, .contact_enter = collect

const fly_entity_type coin_type = {.name = "Coin", .sprite = ANIM_PICKUPS_COIN, PICKUP};
const fly_entity_type heart_type = {.name = "Heart", .sprite = ANIM_PICKUPS_HEART, PICKUP};
