// Ghosts roam until they see the hero, and then find their way to him. Their king is a large one.
#include "haunt.h"

enum { ROAMING, STARTLED, CHASING, STUNNED }; // modes

enum { STARTLE_TICKS = 24, STUN_TICKS = 12, PATIENCE_TICKS = 180, KING_HEALTH = 14 };

typedef struct ghost {
    fly_vec2 goal; // where it is roaming to
    uint16_t id;   // in the map
    uint8_t health;
    uint8_t unseen_ticks; // since it last saw the hero
} ghost;

static bool is_king(const fly_engine *fly, fly_entity entity) {
    return fly_type_of(fly, entity) == KING;
}

static void make_face(fly_engine *fly, fly_entity entity, fly_asset face) {
    fly_set_sprite(fly, entity, is_king(fly, entity) ? ANIM_KING_FLOAT : face);
}

static bool sees_hero(const fly_engine *fly, fly_entity entity) {
    fly_vec2 at = fly_position(fly, entity);
    return !changing_room(fly) && fly_vec2_distance(at, hero_position(fly)) < FLY_FIX(96) &&
           fly_line_of_sight(fly_terrain_of(fly), at, hero_position(fly));
}

static void drift_to(fly_engine *fly, fly_entity entity, fly_vec2 goal, fly_fix speed) {
    fly_vec2 direction = direction_to(fly_position(fly, entity), goal);
    fly_set_velocity(fly, entity, fly_vec2_scale(direction, speed));
    if (fly_abs(direction.x) > FLY_FIX(0.3)) {
        fly_set_flip(fly, entity, direction.x < 0, false);
    }
}

static void init(fly_engine *fly, fly_entity entity, void *state, const fly_object *object) {
    ghost *self = state;
    self->id = (uint16_t)object->id;
    self->health = is_king(fly, entity) ? KING_HEALTH : 3;
    if (is_king(fly, entity)) {
        show_message(fly, KING_WAKES);
    }
}

static void calm_down(fly_engine *fly, fly_entity entity, void *state) {
    ghost *self = state;
    self->goal = fly_position(fly, entity);
    fly_set_velocity(fly, entity, fly_xy(0, 0));
    make_face(fly, entity, ANIM_GHOST_FLOAT);
}

static void roam(fly_engine *fly, fly_entity entity, void *state) {
    ghost *self = state;
    fly_vec2 at = fly_position(fly, entity);
    if (sees_hero(fly, entity)) {
        fly_set_mode(fly, entity, STARTLED);
    } else if (fly_vec2_distance(at, self->goal) > FLY_ONE) {
        drift_to(fly, entity, self->goal, FLY_FIX(22));
    } else {
        fly_vec2 step = fly_vec2_from_angle(fly_roll(fly, 0, FLY_ONE));
        fly_vec2 goal = fly_vec2_add(at, fly_vec2_scale(step, FLY_FIX(40)));
        if (fly_rect_contains(room_floor(fly), goal) &&
            fly_line_of_sight(fly_terrain_of(fly), at, goal)) {
            self->goal = goal;
        }
        fly_set_velocity(fly, entity, fly_xy(0, 0));
    }
}

// It pauses before it gives chase, which is the player's warning.
static void startle(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    fly_set_velocity(fly, entity, fly_xy(0, 0));
    make_face(fly, entity, ANIM_GHOST_CHASE);
    fly_play_sound(fly, SOUND_WAIL, &(fly_sound_style){.cents = is_king(fly, entity) ? -1200 : 0});
}

static void recover(fly_engine *fly, fly_entity entity, void *state) {
    ghost *self = state;
    bool stunned = fly_mode_of(fly, entity) == STUNNED;
    if (fly_mode_ticks(fly, entity) >= (stunned ? STUN_TICKS : STARTLE_TICKS)) {
        self->unseen_ticks = 0;
        fly_set_mode(fly, entity, CHASING);
    }
}

static void chase(fly_engine *fly, fly_entity entity, void *state) {
    ghost *self = state;
    castle *scene = fly_scene_state(fly);
    self->unseen_ticks = sees_hero(fly, entity) ? 0 : self->unseen_ticks + 1;
    if (self->unseen_ticks == PATIENCE_TICKS || changing_room(fly)) {
        fly_set_mode(fly, entity, ROAMING);
        return;
    }
    // The king is slow at first, and quickens with each wound. The hero walks at 80.
    int32_t speed = is_king(fly, entity) ? 72 - 3 * self->health : 44 + self->id % 3 * 4;
    fly_path_step step =
        fly_path_next(&scene->chase.path, fly_terrain_of(fly), fly_position(fly, entity));
    drift_to(fly, entity, step.to, fly_fix_from_int(speed));
}

static void touch(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                  const fly_contact *contact) {
    (void)contact;
    ghost *self = state;
    if (fly_type_of(fly, other) == HERO) {
        fly_set_mode(fly, entity, STARTLED); // so that he can get away
    }
    if (fly_type_of(fly, other) != SPARK) {
        return;
    }
    fly_vec2 at = fly_position(fly, entity);
    fly_vec2 push = fly_vec2_scale(direction_to(hero_position(fly), at), FLY_FIX(45));
    fly_remove(fly, other);
    if (--self->health) {
        fly_set_mode(fly, entity, STUNNED);
        make_face(fly, entity, ANIM_GHOST_CHASE);
        fly_set_velocity(fly, entity, is_king(fly, entity) ? fly_xy(0, 0) : push);
        fly_play_sound(fly, SOUND_ZAP, NULL);
    } else if (is_king(fly, entity)) {
        fly_spawn(fly, CROWN, at);
        fly_shake_screen(fly, FLY_FIX(6), FLY_FIX(0.8));
        fly_play_tone(fly, &fly_tone_explosion, NULL);
        banish(fly, entity, 0, 0); // he is back if the hero leaves without the crown
    } else {
        banish(fly, entity, self->id, 100);
    }
}

static void draw(fly_canvas *canvas, fly_entity entity, const void *state) {
    (void)state;
    int32_t mode = fly_mode_of(fly_view(canvas), entity);
    fly_draw_sprite(canvas, entity, &(fly_image_style){.flash = mode == STUNNED ? LEMON : 0});
    if (mode == STARTLED) {
        fly_draw_text(canvas, fly_xy(-3, -22), &(fly_text_style){.color = LEMON, .outline = INK},
                      "!");
    }
}

static void draw_king(fly_canvas *canvas, fly_entity entity, const void *state) {
    const ghost *self = state;
    bool stunned = fly_mode_of(fly_view(canvas), entity) == STUNNED;
    fly_draw_sprite(canvas, entity, &(fly_image_style){.flash = stunned ? LEMON : 0});
    fly_fill_rect(canvas, fly_xywh(-KING_HEALTH - 1, 21, 2 * KING_HEALTH + 2, 4), INK);
    fly_fill_rect(canvas, fly_xywh(-KING_HEALTH, 22, 2 * self->health, 2), RED);
}

static const fly_mode modes[] = {
    [ROAMING] = {.enter = calm_down, .update = roam},
    [STARTLED] = {.enter = startle, .update = recover},
    [CHASING] = {.update = chase},
    [STUNNED] = {.update = recover},
};

const fly_entity_type ghost_type = {
    .name = "ghost",
    .state_size = sizeof(ghost),
    .body = {.kind = FLY_BODY_KINEMATIC,
             .size = FLY_VEC2(10, 12),
             .layer = MONSTER_LAYER,
             .mask = HERO_LAYER | SPARK_LAYER | DOOR_LAYER,
             .top_down = true,
             .corner_correction = FLY_FIX(6)},
    .modes = FLY_LIST(modes),
    .init = init,
    .contact_enter = touch,
    .draw = draw,
};

const fly_entity_type king_type = {
    .name = "king",
    .state_size = sizeof(ghost),
    .layer = 1,
    .body = {.kind = FLY_BODY_SENSOR,
             .radius = FLY_FIX(11),
             .layer = MONSTER_LAYER,
             .mask = HERO_LAYER | SPARK_LAYER,
             .ignores_tiles = true},
    .modes = FLY_LIST(modes),
    .init = init,
    .contact_enter = touch,
    .draw = draw_king,
};
