// The game's description, and what outlives its scenes: the journey and the best score.
#include "ledge.h"

void start_journey(fly_engine *fly, int32_t scene) {
    journey *self = fly_game_state(fly);
    *self = (journey){.lives = FIRST_LIVES};
    fly_switch_scene(fly, scene, FLY_TRANSITION_IRIS);
}

void end_journey(fly_engine *fly) {
    journey *self = fly_game_state(fly);
    if (self->score > best_score(fly)) {
        *(int32_t *)fly_save_data(fly, BEST_SCORE) = self->score;
        fly_save(fly, BEST_SCORE);
        self->record = true;
    }
}

int32_t best_score(const fly_engine *fly) {
    return *(const int32_t *)fly_read_save_data(fly, BEST_SCORE);
}

static const fly_scene_type *const scenes[] = {
    [TITLE] = &title_scene,         [LEVEL] = &level_scene,     [PAUSE] = &pause_scene,
    [GAME_OVER] = &game_over_scene, [VICTORY] = &victory_scene, [DEMO] = &demo_scene,
};

static const fly_entity_type *const entities[] = {
    [HERO] = &hero_type,     [FALLEN_HERO] = &fallen_hero_type, [WALKER] = &walker_type,
    [FLYER] = &flyer_type,   [PLATFORM] = &platform_type,       [COIN] = &coin_type,
    [SPRING] = &spring_type, [CHECKPOINT] = &checkpoint_type,   [FLAG] = &flag_type,
    [PUFF] = &puff_type,     [POINTS] = &points_type,
};

static const fly_save_type saves[] = {
    [BEST_SCORE] = {.name = "score", .version = 1, .size = sizeof(int32_t)},
};

FLY_GAME(.title = "Ledge", .pack = assets_pack, .scenes = FLY_POINTERS(scenes),
         .entities = FLY_POINTERS(entities), .saves = FLY_LIST(saves),
         .state_size = sizeof(journey), .transition_ms = 350, .transition_color = INK,
         .pad_buttons = FLY_BUTTON_DIRECTIONS | FLY_BUTTON_A | FLY_BUTTON_START,
         // A whole level is alive at once. The last has 54 objects, and every level two walls.
         .capacity = {.entities = 60,
                      .bodies = 56,
                      .contacts = 16,
                      .timers = 4,
                      .tile_edits = FLY_NONE,
                      .scenes = 2,
                      .particles = 64,
                      .draw_list_bytes = 2304})
