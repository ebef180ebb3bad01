// The Moth, who has the flame. She circles, sheds a ring of dust, dives, and then has to rest.
#include "script.h"

enum { BROODING, CIRCLING, DIVING, RESTING, CALM }; // modes

enum { HEALTH = 10, CIRCLE_TICKS = 200, DIVE_TICKS = 75, REST_TICKS = 90, SAFE_TICKS = 35 };

typedef struct moth {
    fly_vec2 home, aim;
    uint32_t wounds, safe_until; // a tick
} moth;

bool moth_is_angry(const fly_engine *fly, fly_entity entity) {
    return fly_mode_of(fly, entity) == CIRCLING || fly_mode_of(fly, entity) == DIVING;
}

static void make_for(fly_engine *fly, fly_entity entity, fly_vec2 goal, fly_fix haste) {
    fly_set_velocity(fly, entity,
                     fly_vec2_scale(fly_vec2_sub(goal, fly_position(fly, entity)), haste));
}

static void shed_dust(fly_engine *fly, fly_entity entity, int32_t count) {
    fly_vec2 from = fly_vec2_add(fly_position(fly, entity), fly_xy(0, -16));
    fly_angle turn = fly_roll(fly, 0, FLY_ONE);
    for (int32_t i = 0; i < count; i++) {
        fly_entity dust = fly_spawn(fly, DUST, from);
        fly_set_velocity(
            fly, dust,
            fly_vec2_scale(fly_vec2_from_angle(turn + i * FLY_ONE / count), FLY_FIX(55)));
    }
    fly_play_sound(fly, SOUND_SWING, &(fly_sound_style){.cents = -1200});
}

static void brood(fly_engine *fly, fly_entity entity, void *state) {
    const moth *self = state;
    if (fly_vec2_distance(self->home, fly_position(fly, the_hero(fly))) < FLY_FIX(64)) {
        fly_play_music(fly, MUSIC_MOTH, NULL);
        say(fly, MOTH_WARN);
        fly_set_mode(fly, entity, CIRCLING);
    }
}

static void circle(fly_engine *fly, fly_entity entity, void *state) {
    moth *self = state;
    int32_t ticks = (int32_t)fly_mode_ticks(fly, entity);
    fly_angle angle = ticks * FLY_ONE / CIRCLE_TICKS;
    fly_set_sprite(fly, entity, ANIM_MOTH_FLY);
    make_for(fly, entity,
             fly_vec2_add(self->home, fly_vec2_of(80 * fly_sin(angle), 18 * fly_sin(2 * angle))),
             FLY_FIX(3));
    if (ticks % 100 == 50) {
        shed_dust(fly, entity, self->wounds < HEALTH / 2 ? 5 : 8);
    } else if (ticks == CIRCLE_TICKS) {
        self->aim = fly_position(fly, the_hero(fly));
        fly_set_mode(fly, entity, DIVING);
    }
}

// She backs away first, which is the player's warning.
static void dive(fly_engine *fly, fly_entity entity, void *state) {
    const moth *self = state;
    uint32_t ticks = fly_mode_ticks(fly, entity);
    make_for(fly, entity, self->aim, ticks < 30 ? FLY_FIX(-0.4) : FLY_FIX(3.5));
    if (ticks == DIVE_TICKS) {
        fly_set_mode(fly, entity, RESTING);
    }
}

static void settle(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    fly_set_velocity(fly, entity, fly_xy(0, 0));
    fly_set_sprite(fly, entity, ANIM_MOTH_REST);
}

static void rest(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    if (fly_mode_ticks(fly, entity) == REST_TICKS) {
        fly_set_mode(fly, entity, CIRCLING);
    }
}

static void go_home(fly_engine *fly, fly_entity entity, void *state) {
    const moth *self = state;
    make_for(fly, entity, self->home, FLY_ONE);
}

static void yield(fly_engine *fly, fly_entity entity) {
    FLY_EACH (fly, DUST, dust) {
        fly_remove(fly, dust);
    }
    fly_set_mode(fly, entity, CALM);
    fly_play_music(fly, MUSIC_HOME, &(fly_music_style){.fade_ms = 900});
    open_gate_of(fly, entity, false);
    say(fly, MOTH_YIELD);
}

static void touch(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                  const fly_contact *contact) {
    (void)contact;
    moth *self = state;
    if (fly_type_of(fly, other) != SLASH || fly_mode_of(fly, entity) == CALM ||
        fly_ticks(fly) < self->safe_until) {
        return;
    }
    self->safe_until = fly_ticks(fly) + SAFE_TICKS;
    fly_play_sound(fly, SOUND_STRIKE, &(fly_sound_style){.cents = -500});
    if (++self->wounds == HEALTH) {
        yield(fly, entity);
    }
}

static void ready(fly_engine *fly, fly_entity entity, void *state) {
    moth *self = state;
    const progress *game = fly_game_state(fly);
    self->home = fly_position(fly, entity);
    if (game->items[FLAME]) {
        fly_set_mode(fly, entity, CALM);
        open_gate_of(fly, entity, true);
    }
}

static void draw(fly_canvas *canvas, fly_entity entity, const void *state) {
    const moth *self = state;
    const fly_engine *fly = fly_view(canvas);
    bool fighting = moth_is_angry(fly, entity) || fly_mode_of(fly, entity) == RESTING;
    bool struck = fighting && fly_ticks(fly) + SAFE_TICKS / 2 < self->safe_until;
    fly_draw_sprite(canvas, entity,
                    &(fly_image_style){.flash = struck ? FLY_RGBA(222, 65, 74, 150) : 0});
    if (fighting) {
        fly_fill_rect(canvas, fly_xywh(-21, -55, 4 * HEALTH + 2, 5), INK);
        fly_fill_rect(canvas, fly_xywh(-20, -54, 4 * (HEALTH - (int32_t)self->wounds), 3), RED);
    }
}

static const fly_mode modes[] = {
    [BROODING] = {.update = brood}, [CIRCLING] = {.update = circle},
    [DIVING] = {.update = dive},    [RESTING] = {.enter = settle, .update = rest},
    [CALM] = {.update = go_home},
};

const fly_entity_type moth_type = {
    .name = "Moth",
    .state_size = sizeof(moth),
    .sprite = ANIM_MOTH_FLY,
    .body = {.kind = FLY_BODY_SENSOR,
             .size = FLY_VEC2(22, 24),
             .layer = MONSTER_LAYER,
             .mask = HERO_LAYER | SLASH_LAYER,
             .ignores_tiles = true},
    .body_offset = FLY_VEC2(0, -14),
    .modes = FLY_LIST(modes),
    .ready = ready,
    .contact_enter = touch,
    .draw = draw,
};
