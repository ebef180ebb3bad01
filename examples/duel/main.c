#include "duel.h"

// The art is drawn in the first team's four colours.
#define TEAM(name, deep, dark, color, light)                                                       \
    {                                                                                              \
        name, dark, color, light, {                                                                \
            {FLY_RGB(82, 24, 57), deep}, {FLY_RGB(140, 36, 74), dark},                             \
                {FLY_RGB(222, 65, 74), color}, {                                                   \
                FLY_RGB(255, 142, 156), light                                                      \
            }                                                                                      \
        }                                                                                          \
    }

const team *team_of(int32_t seat) {
    static const team teams[SEATS] = {
        TEAM("Red", FLY_RGB(82, 24, 57), FLY_RGB(140, 36, 74), FLY_RGB(222, 65, 74),
             FLY_RGB(255, 142, 156)),
        TEAM("Blue", FLY_RGB(33, 48, 107), FLY_RGB(49, 93, 198), FLY_RGB(74, 162, 239),
             FLY_RGB(148, 219, 255)),
        TEAM("Gold", WOOD, ORANGE, GOLD, FLY_RGB(255, 239, 140)),
        TEAM("Green", FLY_RGB(16, 56, 66), FLY_RGB(66, 166, 82), FLY_RGB(156, 219, 74),
             FLY_RGB(255, 239, 140)),
    };
    return &teams[(uint32_t)seat % SEATS];
}

void start_contest(fly_engine *fly, bool demo, fly_transition_kind transition) {
    contest *game = fly_game_state(fly);
    *game = (contest){.demo = demo, .networked = fly_in_match(fly)};
    game->round = demo ? (uint8_t)fly_roll(fly, 0, 2) : 0;
    fly_switch_scene(fly, ARENA, transition);
}

// This is all that the game does about network play.
bool follow_match(fly_engine *fly) {
    contest *game = fly_game_state(fly);
    if (game->networked == fly_in_match(fly)) {
        return false;
    }
    if (game->networked) {
        game->networked = false;
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_IRIS);
    } else {
        start_contest(fly, false, FLY_TRANSITION_NONE);
    }
    return true;
}

static void init(fly_engine *fly, void *state) {
    (void)state;
    int32_t *tanks = fly_save_data(fly, SAVE_TANKS);
    *tanks = *tanks >= 2 && *tanks <= SEATS ? *tanks : SEATS;
}

static const fly_scene_type *const scenes[] = {
    [TITLE] = &title_scene,     [ARENA] = &arena_scene,     [PAUSE] = &pause_scene,
    [VICTORY] = &victory_scene, [LOBBY] = &fly_lobby_scene,
};

// A match uses the host's saves, so the host's choice holds for everyone.
static const fly_save_type saves[] = {
    [SAVE_TANKS] = {.name = "tanks", .version = 1, .size = sizeof(int32_t)},
};

FLY_GAME(.title = "Duel", .pack = assets_pack, .players = SEATS, .scenes = FLY_POINTERS(scenes),
         .saves = FLY_LIST(saves), .state_size = sizeof(contest), .init = init,
         .transition_color = INK,
         .pad_buttons = FLY_BUTTON_DIRECTIONS | FLY_BUTTON_A | FLY_BUTTON_B | FLY_BUTTON_START,
         .capacity = {.timers = FLY_NONE,
                      .tile_edits = FLY_NONE,
                      .scenes = 2,
                      .particles = 128,
                      .voices = 24,
                      .draw_list_bytes = 6144,
                      .top_layer_bytes = 1792})
