#include "arena.h"

enum { FIGHTER, SHOT };

static void hit(fly_engine *fly, fly_entity self, void *state, fly_entity other,
                const fly_contact *contact) {
    (void)state, (void)other, (void)contact;
    ((arena_state *)fly_game_state(fly))->hits += (uint32_t)fly_roll(fly, 1, 3);
    fly_emit(fly, &(fly_burst){.count = 1, .life_ms = 20}, fly_position(fly, self));
}

static void expire(fly_engine *fly, fly_entity self, void *state, int32_t event) {
    (void)state, (void)event;
    fly_remove(fly, self);
}

static void fight(fly_engine *fly, arena_state *arena, fly_entity self, fly_player player) {
    fly_vec2 home = fly_vec2_scale(fly_position(fly, self), -FLY_ONE);
    fly_set_velocity(fly, self, fly_vec2_add(home, fly_vec2_scale(player.left_stick, FLY_FIX(60))));
    if (player.pressed & FLY_BUTTON_A) {
        fly_entity shot = fly_spawn(fly, SHOT, fly_position(fly, self));
        fly_set_velocity(fly, shot, fly_vec2_scale(player.right_stick, FLY_FIX(90)));
        fly_after(fly, shot, FLY_FIX(0.3), 0);
        fly_play_tone(fly, &fly_tone_blip, NULL);
        fly_log(fly, "bang");
        arena->shots++;
    }
    if (player.pressed & FLY_BUTTON_Y) {
        *(uint32_t *)fly_save_data(fly, 0) = arena->shots;
        fly_save(fly, 0);
    }
}

static void update(fly_engine *fly, void *state) {
    (void)state;
    arena_state *arena = fly_game_state(fly);
    for (int32_t i = 0; i < FLY_MAX_PLAYERS; i++) {
        fly_player player = fly_player_of(fly, i);
        if (player.joined) {
            arena->fighters[i] = fly_spawn(fly, FIGHTER, fly_xy(12 * i, 5));
            arena->comings++;
        } else if (player.left) {
            fly_remove(fly, arena->fighters[i]);
            arena->goings++;
            arena->last_going = fly_ticks(fly);
        } else if (player.present) {
            fight(fly, arena, arena->fighters[i], player);
        }
    }
}

static void init(fly_engine *fly, void *state) {
    ((arena_state *)state)->hits = *(const uint32_t *)fly_save_data(fly, 0);
}

fly_game arena_game(void) {
    static const fly_entity_type types[] = {
        [FIGHTER] = {.body = {.kind = FLY_BODY_RIGID, .radius = FLY_FIX(5)}},
        [SHOT] =
            {
                .body = {.kind = FLY_BODY_SENSOR, .radius = FLY_FIX(2)},
                .contact_enter = hit,
                .timer = expire,
            },
    };
    static const fly_scene_type scenes[] = {{.update = update}};
    static const fly_save_type saves[] = {{.name = "shots", .version = 1, .size = 4}};
    return (fly_game){
        .title = "Arena",
        .width = 8,
        .height = 8,
        .players = 4,
        .state_size = sizeof(arena_state),
        .init = init,
        .scenes = FLY_LIST(scenes),
        .entities = FLY_LIST(types),
        .saves = FLY_LIST(saves),
        .capacity = {.entities = 16, .contacts = 80, .particles = 64},
    };
}

void arena_play(fly_latch *latch, uint32_t who, uint32_t tick) {
    fly_random random;
    fly_random_seed(&random, (tick + 2 * who) / 6 * 8 + who);
    fly_latch_buttons(latch, 0,
                      fly_random_bits(&random) & (FLY_BUTTON_A | FLY_BUTTON_Y | FLY_BUTTON_R));
    fly_vec2 tilt = {0};
    tilt.x = fly_random_range(&random, -FLY_ONE, FLY_ONE);
    tilt.y = fly_random_range(&random, -FLY_ONE, FLY_ONE);
    fly_latch_stick(latch, 0, tilt);
    fly_latch_right_stick(latch, fly_vec2_of(tilt.y, tilt.x));
}
