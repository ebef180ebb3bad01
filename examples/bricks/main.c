#include "bricks.h"

void start_run(fly_engine *fly, bool demo) {
    run *game = fly_game_state(fly);
    *game = (run){.lives = 3, .demo = demo};
    game->level = demo ? fly_roll(fly, 0, LEVELS - 1) : 0;
    fly_switch_scene(fly, PLAY, FLY_TRANSITION_IRIS);
}

void keep_best_score(fly_engine *fly) {
    run *game = fly_game_state(fly);
    int32_t *best = fly_save_data(fly, SAVE_BEST);
    if (!game->demo && game->score > *best) {
        game->record = true;
        *best = game->score;
        fly_save(fly, SAVE_BEST);
    }
}

void apply_volumes(fly_engine *fly) {
    const volumes *chosen = fly_read_save_data(fly, SAVE_VOLUMES);
    fly_audio_state *audio = fly_audio_of(fly);
    fly_audio_set_volume(audio, FLY_AUDIO_MUSIC, chosen->music * 100 / MAX_VOLUME);
    fly_audio_set_volume(audio, FLY_AUDIO_EFFECTS, chosen->effects * 100 / MAX_VOLUME);
}

static void init(fly_engine *fly, void *state) {
    (void)state;
    if (fly_get_save_status(fly, SAVE_VOLUMES).result != FLY_OK) {
        *(volumes *)fly_save_data(fly, SAVE_VOLUMES) = (volumes){.music = 7, .effects = 10};
    }
    apply_volumes(fly);
}

static const fly_scene_type calibration_scene = FLY_CALIBRATION_SCENE;

static const fly_scene_type *const scenes[] = {
    [TITLE] = &title_scene,
    [PLAY] = &play_scene,
    [WON] = &won_scene,
    [LOST] = &lost_scene,
    [PAUSE] = &pause_scene,
    [OPTIONS] = &options_scene,
    [CALIBRATE] = &calibration_scene,
};

static const fly_entity_type *const entities[] = {
    [PADDLE] = &paddle_type,
    [BALL] = &ball_type,
    [CAPSULE] = &capsule_type,
};

static const fly_save_type saves[] = {
    [SAVE_BEST] = {.name = "best", .version = 1, .size = sizeof(int32_t)},
    [SAVE_VOLUMES] = {.name = "volumes", .version = 1, .size = sizeof(volumes)},
    [SAVE_CALIBRATION] = FLY_CALIBRATION_SAVE,
};

FLY_GAME(.title = "Bricks", .pack = assets_pack, .scenes = FLY_POINTERS(scenes),
         .entities = FLY_POINTERS(entities), .saves = FLY_LIST(saves), .state_size = sizeof(run),
         .init = init, .transition_color = INK,
         .capacity = {.entities = 16,
                      .bodies = 20,
                      .contacts = 24,
                      .timers = 4,
                      .tile_edits = 9 * 10,
                      .particles = 144,
                      .voices = 16,
                      .scenes = 4,
                      .scene_bytes = 2304,
                      .draw_list_bytes = 3072})
