// The game's description, and what outlives its scenes: the score and the wind.
#include "haunt.h"

void end_quest(fly_engine *fly, int32_t next_scene, fly_transition_kind transition) {
    quest *self = fly_game_state(fly);
    if (fly_current_scene(fly) == DEMO) {
        next_scene = TITLE;
    } else if (self->score > high_score(fly)) {
        *(int32_t *)fly_save_data(fly, HIGH_SCORE) = self->score;
        fly_save(fly, HIGH_SCORE);
        self->record = true;
    }
    fly_switch_scene(fly, next_scene, transition);
}

void add_score(fly_engine *fly, int32_t points) {
    quest *self = fly_game_state(fly);
    self->score += points;
}

int32_t high_score(const fly_engine *fly) {
    return *(const int32_t *)fly_read_save_data(fly, HIGH_SCORE);
}

static void init(fly_engine *fly, void *state) {
    (void)state;
    load_volumes(fly);
    fly_audio_set_ambient(fly_audio_of(fly), 0, SOUND_WIND, NULL);
}

static const fly_scene_type *const scenes[] = {
    [TITLE] = &title_scene,       [CASTLE] = &castle_scene,       [PAUSE] = &pause_scene,
    [SETTINGS] = &settings_scene, [GAME_OVER] = &game_over_scene, [VICTORY] = &victory_scene,
    [DEMO] = &demo_scene,
};

static const fly_entity_type *const entities[] = {
    [HERO] = &hero_type, [SPARK] = &spark_type, [GHOST] = &ghost_type, [KING] = &king_type,
    [BAT] = &bat_type,   [DOOR] = &door_type,   [PUFF] = &puff_type,   [COIN] = &coin_type,
    [GEM] = &gem_type,   [HEART] = &heart_type, [KEY] = &key_type,     [CROWN] = &crown_type,
};

static const fly_save_type saves[] = {
    [HIGH_SCORE] = {.name = "score", .version = 1, .size = sizeof(int32_t)},
    [VOLUMES] = {.name = "volumes", .version = 1, .size = sizeof(volumes)},
};

FLY_GAME(.title = "Haunt", .pack = assets_pack, .scenes = FLY_POINTERS(scenes),
         .entities = FLY_POINTERS(entities), .saves = FLY_LIST(saves), .state_size = sizeof(quest),
         .init = init, .transition_ms = 400, .transition_color = INK,
         .pad_buttons = FLY_BUTTON_DIRECTIONS | FLY_BUTTON_A | FLY_BUTTON_START,
         // During a slide, two rooms are alive at once.
         .capacity = {.entities = 32,
                      .bodies = 28,
                      .contacts = 12,
                      .timers = 4,
                      .tile_edits = FLY_NONE,
                      .scenes = 3,
                      .particles = 80,
                      .voices = 10,
                      .draw_list_bytes = 2560})
