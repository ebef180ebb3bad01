// The state of an adventure: starting one, and keeping it in a slot.
#include "script.h"

int32_t most_hearts(const progress *game) {
    return FIRST_HEARTS + game->items[CHARM];
}

void add_coins(progress *game, int32_t coins) {
    game->coins = (uint16_t)fly_min(game->coins + coins, MOST_COINS);
}

static uint32_t flag_of(const fly_engine *fly, fly_entity entity) {
    return 1U << fly_property_int(fly_object_of(fly, entity).properties, "flag", 0);
}

bool was_opened(const fly_engine *fly, fly_entity entity) {
    const progress *game = fly_read_game_state(fly);
    return game->opened & flag_of(fly, entity);
}

void remember_opened(fly_engine *fly, fly_entity entity) {
    progress *game = fly_game_state(fly);
    game->opened |= flag_of(fly, entity);
}

void start_game(fly_engine *fly, int32_t slot, const char *name) {
    progress *game = fly_game_state(fly);
    *game = (progress){.hearts = FIRST_HEARTS, .slot = (uint32_t)slot};
    fly_format(game->name, sizeof game->name, "%s", name);
    go_to_bed(fly, GRAN_WAKE);
}

void load_game(fly_engine *fly, int32_t slot) {
    progress *game = fly_game_state(fly);
    *game = *(const progress *)fly_read_save_data(fly, slot);
    game->slot = (uint32_t)slot;
    fly_asset level = fly_asset_find(fly_pack_of(fly), FLY_ASSET_MAP, game->level);
    if (level) {
        go_to(fly, (arrival){.level = level, .at = game->at, .facing = fly_xy(0, 1)});
    } else { // it has been renamed since
        go_to_bed(fly, NO_LINE);
    }
}

void save_game(fly_engine *fly) {
    const progress *game = fly_game_state(fly);
    *(progress *)fly_save_data(fly, (int32_t)game->slot) = *game;
    fly_save(fly, (int32_t)game->slot);
}
