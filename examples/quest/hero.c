// The hero, who walks, uses what is in front, and gets hurt.
#include "script.h"

enum { WALKING, SWINGING, REELING, FALLEN }; // modes

enum { SWING_TICKS = 15, REEL_TICKS = 12, SAFE_TICKS = 80, FALL_TICKS = 70 }; // at 60 a second

typedef struct hero {
    fly_top_down walker;
    fly_entity in_reach; // what A would use
    uint32_t safe_until; // a tick
} hero;

typedef struct pose {
    fly_asset standing, walking, striking;
} pose;

static const pose down = {ANIM_HERO_DOWN, ANIM_HERO_WALK_DOWN, ANIM_HERO_STRIKE_DOWN};
static const pose up = {ANIM_HERO_UP, ANIM_HERO_WALK_UP, ANIM_HERO_STRIKE_UP};
static const pose side = {ANIM_HERO_SIDE, ANIM_HERO_WALK_SIDE, ANIM_HERO_STRIKE_SIDE};

static void (*const uses[])(fly_engine *, fly_entity) = {[PERSON] = talk_to,
                                                         [SIGN] = read_sign,
                                                         [CHEST] = open_chest,
                                                         [LEVER] = pull_lever,
                                                         [GATE] = try_gate};

fly_entity the_hero(const fly_engine *fly) {
    return fly_next(fly, HERO, 0);
}

fly_vec2 way_to_hero(const fly_engine *fly, fly_entity from) {
    return fly_vec2_normalize(
        fly_vec2_sub(fly_position(fly, the_hero(fly)), fly_position(fly, from)));
}

// The nearest of the four ways that the hero is drawn.
static fly_vec2 facing(const hero *self) {
    fly_vec2 way = self->walker.facing;
    return fly_abs(way.x) > fly_abs(way.y) / 2 ? fly_xy(fly_sign(way.x), 0)
                                               : fly_xy(0, way.y < 0 ? -1 : 1);
}

static void dress(fly_engine *fly, fly_entity entity, const hero *self) {
    fly_vec2 way = facing(self);
    const pose *poses = way.x ? &side : way.y < 0 ? &up : &down;
    fly_asset sprite = self->walker.moving ? poses->walking : poses->standing;
    fly_set_sprite(fly, entity, fly_mode_of(fly, entity) == SWINGING ? poses->striking : sprite);
    fly_set_flip(fly, entity, way.x < 0, false);
}

void spawn_hero(fly_engine *fly, fly_vec2 at, fly_vec2 way) {
    fly_entity entity = fly_spawn(fly, HERO, at);
    hero *self = fly_state(fly, entity, HERO);
    self->walker.facing = way;
    dress(fly, entity, self);
}

static fly_entity find_usable(fly_engine *fly, fly_entity entity, const hero *self) {
    fly_vec2 middle = fly_vec2_add(fly_position(fly, entity), hero_type.body_offset);
    fly_vec2 hand = fly_vec2_add(middle, fly_vec2_scale(facing(self), FLY_FIX(9)));
    fly_filter usable = {.mask = USABLE_LAYER, .no_tiles = true};
    fly_hit hit = {0};
    fly_query_circle(fly_physics_of(fly), hand, FLY_FIX(4), &usable, &hit, 1);
    return hit.user;
}

static void move(fly_engine *fly, fly_entity entity, hero *self, fly_vec2 way) {
    fly_top_down_update(&self->walker, NULL, fly_physics_of(fly), fly_body_of(fly, entity), way);
}

static void press_a(fly_engine *fly, fly_entity entity, hero *self) {
    const progress *game = fly_game_state(fly);
    if (self->in_reach) {
        uses[fly_type_of(fly, self->in_reach)](fly, self->in_reach);
        self->in_reach = 0;
    } else if (game->items[SWORD]) {
        fly_set_mode(fly, entity, SWINGING);
        swing_sword(fly, entity, facing(self));
    }
}

static void walk(fly_engine *fly, fly_entity entity, void *state) {
    hero *self = state;
    move(fly, entity, self, fly_direction(fly));
    self->in_reach = find_usable(fly, entity, self);
    if (fly_pressed(fly, FLY_BUTTON_A)) {
        press_a(fly, entity, self);
    }
    dress(fly, entity, self);
}

static void recover(fly_engine *fly, fly_entity entity, void *state) {
    move(fly, entity, state, fly_xy(0, 0));
    uint32_t ticks = fly_mode_of(fly, entity) == SWINGING ? SWING_TICKS : REEL_TICKS;
    if (fly_mode_ticks(fly, entity) >= ticks) {
        fly_set_mode(fly, entity, WALKING);
    }
}

static void lie(fly_engine *fly, fly_entity entity, void *state) {
    progress *game = fly_game_state(fly);
    move(fly, entity, state, fly_xy(0, 0));
    if (fly_mode_ticks(fly, entity) == FALL_TICKS) {
        game->hearts = (uint8_t)most_hearts(game);
        go_to_bed(fly, GRAN_RESCUE);
    }
}

static void touch(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                  const fly_contact *contact) {
    (void)contact;
    static const fly_burst stars = {
        .count = 8, .life_ms = 350, .speed = FLY_FIX(80), .colors = {PINK, RED}};
    hero *self = state;
    progress *game = fly_game_state(fly);
    if (!is_harmful(fly, other) || !game->hearts || fly_ticks(fly) < self->safe_until) {
        return;
    }
    game->hearts--;
    self->safe_until = fly_ticks(fly) + SAFE_TICKS;
    self->in_reach = 0;
    fly_set_mode(fly, entity, game->hearts ? REELING : FALLEN);
    fly_set_velocity(fly, entity, fly_vec2_scale(way_to_hero(fly, other), FLY_FIX(200)));
    fly_emit(fly, &stars, fly_position(fly, entity));
    fly_play_sound(fly, SOUND_HURT, NULL);
}

static void draw(fly_canvas *canvas, fly_entity entity, const void *state) {
    const hero *self = state;
    const fly_engine *fly = fly_view(canvas);
    int32_t mode = fly_mode_of(fly, entity);
    bool blink = mode == WALKING && fly_ticks(fly) < self->safe_until && fly_ticks(fly) / 4 % 2;
    fly_draw_sprite(canvas, entity,
                    &(fly_image_style){.quarter_turns = mode == FALLEN,
                                       .flash = mode == REELING ? FLY_RGBA(222, 65, 74, 160) : 0,
                                       .transparency = blink ? 160 : 0});
    if (self->in_reach && !fly_count(fly, PRIZE)) {
        fly_draw_animation(canvas, ANIM_PROMPT, fly_xy(9, -27), NULL);
    }
}

static const fly_mode modes[] = {
    [WALKING] = {.update = walk},
    [SWINGING] = {.update = recover},
    [REELING] = {.update = recover},
    [FALLEN] = {.update = lie},
};

// The corner correction is under half of the body's width, or the hero could slip round the end of
// a wall where one level meets the next.
const fly_entity_type hero_type = {
    .name = "Hero",
    .state_size = sizeof(hero),
    .sprite = ANIM_HERO_DOWN,
    .body = {.kind = FLY_BODY_KINEMATIC,
             .size = FLY_VEC2(12, 8),
             .layer = HERO_LAYER,
             .corner_correction = FLY_FIX(5)},
    .body_offset = FLY_VEC2(0, -4),
    .modes = FLY_LIST(modes),
    .contact_enter = touch,
    .contact_stay = touch,
    .draw = draw,
};
