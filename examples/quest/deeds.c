// What comes of a conversation in a level.
#include "script.h"

enum { LANTERN_PRICE = 25, TONIC_PRICE = 8, MOST_TONICS = 9 }; // strings.csv states the prices too

static void buy(fly_engine *fly, int32_t item, uint16_t price, int32_t most) {
    progress *game = fly_game_state(fly);
    if (game->items[item] >= most) {
        say(fly, MAB_ENOUGH);
    } else if (game->coins < price) {
        say(fly, MAB_POOR);
    } else {
        game->coins -= price;
        give_item(fly, item);
    }
}

static void trade(fly_engine *fly, int32_t given, int32_t received, uint8_t event) {
    progress *game = fly_game_state(fly);
    game->items[given] = 0;
    game->story |= event;
    give_item(fly, received);
}

static void eat_soup(fly_engine *fly) {
    progress *game = fly_game_state(fly);
    game->hearts = (uint8_t)most_hearts(game);
    fly_play_sound(fly, SOUND_HEAL, NULL);
    say(fly, GRAN_FED);
}

void do_deed(fly_engine *fly, uint8_t deed) {
    switch (deed) {
    case EAT_SOUP:
        eat_soup(fly);
        break;
    case TAKE_KEY:
        give_item(fly, KEY);
        break;
    case BUY_LANTERN:
        buy(fly, LANTERN, LANTERN_PRICE, 1);
        break;
    case BUY_TONIC:
        buy(fly, TONIC, TONIC_PRICE, MOST_TONICS);
        break;
    case TAKE_CAT:
        give_item(fly, CAT);
        break;
    case RETURN_CAT:
        trade(fly, CAT, CHARM, CAT_IS_HOME);
        break;
    case TAKE_FLAME:
        give_item(fly, FLAME);
        break;
    case SWAP_LANTERN:
        trade(fly, LANTERN, FLAME, MOTH_HAS_LANTERN);
        break;
    case LIGHT_LAMP:
        fly_switch_scene(fly, ENDING, FLY_TRANSITION_IRIS);
        break;
    default:
        break;
    }
}
