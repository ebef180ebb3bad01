#include "rig.h"

enum { PLAY, PAUSE };

typedef struct progress {
    int32_t bounces, failed_saves;
    fly_vec2 last_touch;
} progress;

static void hero_init(fly_engine *fly, fly_entity self, void *state, const fly_object *object) {
    fly_follow(fly, self);
}

static void hero_update(fly_engine *fly, fly_entity self, void *state) {
    fly_platformer_update(state, NULL, fly_physics_of(fly), fly_body_of(fly, self),
                          fly_direction(fly), fly_held(fly, FLY_BUTTON_A));
    if (fly_position(fly, self).y > FLY_FIX(200)) {
        fly_teleport(fly, self, fly_xy(24, 16));
    }
    if (fly_pressed(fly, FLY_BUTTON_B)) {
        fly_entity ball = fly_spawn(fly, PLAYGROUND_BALL, fly_xy(64, 0));
        fly_set_velocity(fly, ball, fly_xy(fly_roll(fly, -60, 60), 0));
        fly_after(fly, ball, FLY_FIX(2), 0);
        fly_play_tone(fly, &fly_tone_blip, NULL);
    }
}

static void ball_hit(fly_engine *fly, fly_entity self, void *state, fly_entity other,
                     const fly_contact *contact) {
    ((progress *)fly_game_state(fly))->bounces++;
    fly_emit(fly, &fly_burst_sparks, fly_position(fly, self));
}

static void ball_expire(fly_engine *fly, fly_entity self, void *state, int32_t event) {
    fly_remove(fly, self);
}

static void play_update(fly_engine *fly, void *state) {
    progress *game = fly_game_state(fly);
    fly_touch touch;
    if (fly_touched(fly, FLY_TOUCH_HELD, &touch)) {
        game->last_touch = touch.position;
    }
    if (fly_pressed(fly, FLY_BUTTON_Y)) {
        fly_set_tile(fly, 0, fly_roll(fly, 0, 7), 2, (fly_tile)(fly_ticks(fly) % 2));
    }
    game->failed_saves += fly_get_save_status(fly, 0).result == FLY_ERROR_FULL;
    if (fly_pressed(fly, FLY_BUTTON_X)) {
        ++*(uint32_t *)fly_save_data(fly, 0);
        fly_save(fly, 0);
    }
    if (fly_pressed(fly, FLY_BUTTON_START)) {
        fly_push_scene(fly, PAUSE);
    } else if (fly_pressed(fly, FLY_BUTTON_SELECT)) {
        fly_switch_scene(fly, PLAY, FLY_TRANSITION_IRIS);
    }
}

static void pause_update(fly_engine *fly, void *state) {
    if (fly_pressed(fly, FLY_BUTTON_START | FLY_BUTTON_A)) {
        fly_pop_scene(fly);
    }
}

fly_game playground(void) {
    static const fly_entity_type entities[] = {
        [PLAYGROUND_HERO] = {.name = "crate",
                             .state_size = sizeof(fly_platformer),
                             .sprite = ANIM_BLINK,
                             .body = {.kind = FLY_BODY_KINEMATIC},
                             .init = hero_init,
                             .update = hero_update},
        [PLAYGROUND_BALL] = {.sprite = IMAGE_BLINK,
                             .body = {.kind = FLY_BODY_RIGID,
                                      .radius = FLY_FIX(4),
                                      .restitution = FLY_FIX(0.6)},
                             .contact_enter = ball_hit,
                             .timer = ball_expire},
    };
    static const fly_scene_type scenes[] = {
        [PLAY] = {.map = MAP_ROOM, .gravity = FLY_VEC2(0, 400), .update = play_update},
        [PAUSE] = {.see_through = true, .update = pause_update},
    };
    static const fly_save_type saves[] = {{.name = "count", .version = 1, .size = 4}};
    return (fly_game){.title = "Playground",
                      .width = 64,
                      .height = 64,
                      .pack = fixture_pack,
                      .state_size = sizeof(progress),
                      .scenes = FLY_LIST(scenes),
                      .entities = FLY_LIST(entities),
                      .saves = FLY_LIST(saves),
                      .capacity = {.entities = 16, .contacts = 64, .draw_list_bytes = 4096}};
}

void mash(void *user, fly_engine *fly) {
    fly_random random;
    fly_random_seed(&random, fly_engine_ticks(fly) / 7);
    fly_buttons held = (fly_buttons)(fly_random_bits(&random) & 0xFF);
    held |= fly_random_chance(&random, FLY_FIX(0.03)) ? FLY_BUTTON_START : 0;
    held |= fly_random_chance(&random, FLY_FIX(0.01)) ? FLY_BUTTON_SELECT : 0;
    fly_latch_buttons(fly_engine_latch(fly), 0, held);
    if (fly_random_chance(&random, FLY_FIX(0.2))) {
        fly_latch_touch(fly_engine_latch(fly), 0, (int32_t)(fly_engine_ticks(fly) % 64), 300);
    } else {
        fly_latch_lift(fly_engine_latch(fly), 0);
    }
}
