// The hero, and the sparks that his lantern shoots.
#include "haunt.h"

enum { WALKING, REELING, FALLEN }; // modes

// At 60 ticks a second.
enum { RELOAD_TICKS = 18, REEL_TICKS = 14, SAFE_TICKS = 90, FALL_TICKS = 70, SPARK_TICKS = 34 };

typedef struct hero {
    fly_top_down walker;
    uint16_t reload_ticks, safe_ticks; // left before he can shoot, and be hurt, again
} hero;

static const fly_burst embers = {
    .count = 5, .life_ms = 220, .speed = FLY_FIX(70), .colors = {LEMON, GOLD, ORANGE}};
static const fly_burst wound = {
    .count = 10, .life_ms = 400, .speed = FLY_FIX(90), .drag = FLY_FIX(4), .colors = {PINK, RED}};

static bool is_monster(const fly_engine *fly, fly_entity entity) {
    int32_t type = fly_type_of(fly, entity);
    return type == GHOST || type == KING || type == BAT;
}

fly_entity nearest_monster(const fly_engine *fly, fly_vec2 facing, fly_fix min_cosine) {
    fly_vec2 from = hero_position(fly);
    fly_entity nearest = 0;
    fly_fix reach = FLY_FIX(100);
    FLY_EACH (fly, FLY_ANY_TYPE, each) {
        fly_vec2 at = fly_position(fly, each);
        if (is_monster(fly, each) && fly_vec2_distance(from, at) < reach &&
            fly_vec2_dot(facing, direction_to(from, at)) >= min_cosine &&
            fly_line_of_sight(fly_terrain_of(fly), from, at)) {
            nearest = each;
            reach = fly_vec2_distance(from, at);
        }
    }
    return nearest;
}

// Buttons give only eight directions, so a spark makes for any monster within 30° of its own.
static void shoot(fly_engine *fly, fly_vec2 from, fly_vec2 aim) {
    fly_entity target = nearest_monster(fly, aim, FLY_FIX(0.866));
    if (target) {
        aim = direction_to(from, fly_position(fly, target));
    }
    fly_set_velocity(fly, fly_spawn(fly, SPARK, from), fly_vec2_scale(aim, FLY_FIX(190)));
    fly_play_sound(fly, SOUND_SPARK, NULL);
}

static orders take_orders(fly_engine *fly) {
    const castle *scene = fly_scene_state(fly);
    if (changing_room(fly)) { // he steps through the doorway by himself
        fly_vec2 onwards =
            direction_to(scene->last_room, fly_vec2_of(scene->room.x, scene->room.y));
        return (orders){.walk = fly_vec2_scale(onwards, FLY_FIX(0.5))};
    }
    if (fly_current_scene(fly) == DEMO) {
        return demo_orders(fly);
    }
    return (orders){.walk = fly_direction(fly),
                    .shoot = fly_held(fly, FLY_BUTTON_A | FLY_BUTTON_B)};
}

static fly_asset pose(fly_vec2 facing, bool moving) {
    if (2 * fly_abs(facing.x) > fly_abs(facing.y)) {
        return facing.x < 0 ? (moving ? ANIM_HERO_WALK_LEFT : ANIM_HERO_IDLE_LEFT)
                            : (moving ? ANIM_HERO_WALK_RIGHT : ANIM_HERO_IDLE_RIGHT);
    }
    return facing.y < 0 ? (moving ? ANIM_HERO_WALK_UP : ANIM_HERO_IDLE_UP)
                        : (moving ? ANIM_HERO_WALK_DOWN : ANIM_HERO_IDLE_DOWN);
}

static void move(fly_engine *fly, fly_entity entity, hero *self, fly_vec2 direction) {
    fly_top_down_update(&self->walker, NULL, fly_physics_of(fly), fly_body_of(fly, entity),
                        direction);
}

static void walk(fly_engine *fly, fly_entity entity, void *state) {
    hero *self = state;
    orders told = take_orders(fly);
    move(fly, entity, self, told.walk);
    fly_vec2 facing = told.aim.x || told.aim.y ? told.aim : self->walker.facing;
    fly_set_sprite(fly, entity, pose(facing, self->walker.moving));
    if (self->safe_ticks) {
        self->safe_ticks--;
    }
    if (self->reload_ticks) {
        self->reload_ticks--;
    }
    if (told.shoot && !self->reload_ticks) {
        self->reload_ticks = RELOAD_TICKS;
        shoot(fly, fly_position(fly, entity), facing);
    }
}

static void reel(fly_engine *fly, fly_entity entity, void *state) {
    move(fly, entity, state, fly_xy(0, 0));
    if (fly_mode_ticks(fly, entity) == REEL_TICKS) {
        fly_set_mode(fly, entity, WALKING);
    }
}

static void fall(fly_engine *fly, fly_entity entity, void *state) {
    move(fly, entity, state, fly_xy(0, 0));
    if (fly_mode_ticks(fly, entity) == FALL_TICKS) {
        end_quest(fly, GAME_OVER, FLY_TRANSITION_IRIS);
    }
}

static void touch(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                  const fly_contact *contact) {
    (void)contact;
    hero *self = state;
    quest *progress = fly_game_state(fly);
    if (!is_monster(fly, other) || self->safe_ticks || changing_room(fly)) {
        return;
    }
    fly_vec2 at = fly_position(fly, entity);
    self->safe_ticks = SAFE_TICKS;
    progress->hearts--;
    fly_set_mode(fly, entity, progress->hearts ? REELING : FALLEN);
    fly_set_sprite(fly, entity, ANIM_HERO_HURT);
    fly_set_velocity(fly, entity,
                     fly_vec2_scale(direction_to(fly_position(fly, other), at), FLY_FIX(210)));
    fly_emit(fly, &wound, at);
    fly_shake_screen(fly, FLY_FIX(4), FLY_FIX(0.3));
    fly_play_tone(fly, &fly_tone_hit, NULL);
}

static void draw(fly_canvas *canvas, fly_entity entity, const void *state) {
    const hero *self = state;
    int32_t mode = fly_mode_of(fly_view(canvas), entity);
    bool blink = mode == WALKING && self->safe_ticks / 4 % 2;
    if (mode != FALLEN) { // the lantern's light
        fly_fill_circle(canvas, fly_xy(0, -1), FLY_FIX(25), FLY_RGBA(255, 195, 57, 18));
        fly_fill_circle(canvas, fly_xy(0, -1), FLY_FIX(17), FLY_RGBA(255, 195, 57, 22));
    }
    fly_draw_sprite(
        canvas, entity,
        &(fly_image_style){.quarter_turns = mode == FALLEN, .transparency = blink ? 170 : 0});
}

static const fly_mode modes[] = {
    [WALKING] = {.update = walk}, [REELING] = {.update = reel}, [FALLEN] = {.update = fall}};

const fly_entity_type hero_type = {
    .name = "hero",
    .state_size = sizeof(hero),
    .sprite = ANIM_HERO_IDLE_DOWN,
    .body = {.kind = FLY_BODY_KINEMATIC,
             .layer = HERO_LAYER,
             .mask = MONSTER_LAYER | LOOT_LAYER | DOOR_LAYER,
             .corner_correction = FLY_FIX(7)},
    .modes = FLY_LIST(modes),
    .contact_enter = touch,
    .contact_stay = touch,
    .draw = draw,
};

static void fizzle(fly_engine *fly, fly_entity entity, void *state) {
    uint32_t *age_ticks = state;
    // A wall stops it; a monster removes it.
    if (++*age_ticks == SPARK_TICKS || blocked(fly, entity)) {
        fly_emit(fly, &embers, fly_position(fly, entity));
        fly_remove(fly, entity);
    }
}

const fly_entity_type spark_type = {
    .name = "spark",
    .state_size = sizeof(uint32_t),
    .sprite = ANIM_SPARK_FLY,
    .layer = 2,
    .body = {.kind = FLY_BODY_KINEMATIC,
             .layer = SPARK_LAYER,
             .mask = MONSTER_LAYER | DOOR_LAYER,
             .top_down = true},
    .update = fizzle,
};
