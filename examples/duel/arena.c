// A round: who drives each tank, and who is left at the end.
#include "duel.h"

#define THINK_EVERY 8 // ticks; the computer's tanks take turns, so no tick pays for two
#define FIRE_TILT FLY_FIX(0.6)
#define AIM_TILT FLY_FIX(0.25)

static void enter_tank(fly_engine *fly, arena *self, int32_t seat) {
    static const fly_vec2 corners[SEATS] = {FLY_VEC2(30, 32), FLY_VEC2(210, 208), FLY_VEC2(210, 32),
                                            FLY_VEC2(30, 208)};
    fly_vec2 inwards = offset_to(corners[seat], middle_of(SIDE * SIDE / 2));
    tank *own = &self->tanks[seat];
    *own = (tank){.entered = true, .health = FULL_HEALTH, .shells = FULL_CLIP};
    own->at = own->before = corners[seat];
    own->facing = own->aim = fly_atan2(inwards.y, inwards.x);
    fly_random_seed(&self->brains[seat].random, (uint32_t)fly_roll(fly, 0, INT32_MAX));
}

// Someone who comes takes over the computer's tank as it stands, and one who goes hands it back.
static void take_seats(fly_engine *fly, arena *self) {
    const contest *game = fly_game_state(fly);
    const int32_t *tanks = fly_read_save_data(fly, SAVE_TANKS);
    for (int32_t seat = 0; seat < SEATS; seat++) {
        tank *own = &self->tanks[seat];
        bool human = !game->demo && fly_player_of(fly, seat).present;
        if (self->phase == READY && !own->entered && (human || game->demo || seat < *tanks)) {
            enter_tank(fly, self, seat);
        }
        own->human = human;
    }
}

static orders orders_of(fly_player player) {
    const fly_vec2 rest = {0, 0};
    return (orders){.move = player.left_stick,
                    .aim = within(player.right_stick, rest, AIM_TILT) ? rest : player.right_stick,
                    .fire = player.held & (FLY_BUTTON_A | FLY_BUTTON_R) ||
                            !within(player.right_stick, rest, FIRE_TILT),
                    .dash = player.pressed & (FLY_BUTTON_B | FLY_BUTTON_L)};
}

static void drive_tanks(fly_engine *fly, arena *self) {
    for (int32_t seat = 0; seat < SEATS; seat++) {
        const tank *own = &self->tanks[seat];
        brain *mind = &self->brains[seat];
        if (!own->health) {
            continue;
        }
        if (!own->human && self->clock % THINK_EVERY == (uint32_t)seat * 2) {
            think(mind, self, seat);
        }
        orders wish = own->human ? orders_of(fly_player_of(fly, seat)) : mind->plan;
        if (self->phase == READY) {
            wish = (orders){.aim = wish.aim};
        }
        drive_tank(fly, self, seat, &wish);
    }
}

// Shells fall on those who are left, ever faster, so that no round goes on for ever.
static void shell_the_arena(fly_engine *fly, arena *self) {
    int32_t since = (int32_t)self->clock - SHELLING_STARTS;
    if (since < 0 || since % (since < 600 ? 60 : 30)) {
        return;
    }
    uint32_t seat = (uint32_t)fly_roll(fly, 0, SEATS - 1);
    while (!self->tanks[seat].health) {
        seat = (seat + 1) % SEATS;
    }
    const tank *target = &self->tanks[seat];
    fly_vec2 at = fly_vec2_add(target->at, fly_vec2_scale(target->velocity, FLY_FIX(20)));
    start_blast(self, (blast){.at = at, .time = BLAST_TICKS + 54, .marked = true});
    fly_play_sound(fly, SOUND_WHISTLE, NULL);
}

static void start_phase(arena *self, uint8_t phase) {
    self->phase = phase;
    self->clock = 0;
}

static void judge(fly_engine *fly, arena *self) {
    contest *game = fly_game_state(fly);
    int32_t alive = 0, people = 0;
    uint8_t last = NOBODY;
    for (uint8_t seat = 0; seat < SEATS; seat++) {
        if (self->tanks[seat].health) {
            alive++;
            people += self->tanks[seat].human;
            last = seat;
        }
    }
    if (alive > 1) {
        if (!people && !game->demo && self->clock < SHELLING_STARTS) {
            self->clock = SHELLING_STARTS; // nobody wants to watch the computer for long
        }
        shell_the_arena(fly, self);
        return;
    }
    game->winner = last;
    if (last != NOBODY) {
        game->wins[last]++;
    }
    start_phase(self, OVER);
}

static void end_round(fly_engine *fly) {
    contest *game = fly_game_state(fly);
    bool won = game->winner < SEATS && game->wins[game->winner] >= ROUNDS_TO_WIN;
    fly_switch_scene(fly, game->demo ? TITLE : won ? VICTORY : ARENA, FLY_TRANSITION_WIPE_DOWN);
}

static void run_phase(fly_engine *fly, arena *self) {
    self->clock++;
    if (self->phase == FIGHT) {
        judge(fly, self);
    } else if (self->clock == 30) {
        fly_play_sound(fly, SOUND_ROUND,
                       &(fly_sound_style){.cents = self->phase == OVER ? 500 : 0});
    } else if (self->phase == READY && self->clock == READY_TICKS) {
        start_phase(self, FIGHT);
        fly_play_sound(fly, SOUND_PARRY, NULL);
    } else if (self->clock == OVER_TICKS) {
        end_round(fly);
    }
}

static void init(fly_engine *fly, void *state) {
    contest *game = fly_game_state(fly);
    fly_camera *camera = fly_camera_of(fly);
    camera->position.y = -CELL / 2; // half of the top wall is behind the scores
    fly_camera_cut(camera, NULL);
    lay_field(fly, state, game->round++);
    take_seats(fly, state);
    fly_play_music(fly, MUSIC_THEME, &(fly_music_style){.volume = 75});
}

static void update(fly_engine *fly, void *state) {
    const contest *game = fly_game_state(fly);
    if (follow_match(fly)) {
        return;
    }
    take_seats(fly, state);
    drive_tanks(fly, state);
    move_shots(fly, state);
    run_blasts(fly, state);
    run_gifts(fly, state);
    run_phase(fly, state);
    if (game->demo && (fly_pressed(fly, FLY_BUTTON_ANY) || fly_touched(fly, FLY_TOUCH_TAP, NULL))) {
        fly_switch_scene(fly, TITLE, FLY_TRANSITION_WIPE_DOWN);
    } else if (!game->networked && fly_pressed(fly, FLY_BUTTON_START)) {
        fly_push_scene(fly, PAUSE);
    }
}

const fly_scene_type arena_scene = {.state_size = sizeof(arena),
                                    .init = init,
                                    .update = update,
                                    .draw = draw_arena,
                                    .draw_ui = draw_hud};
