// Ghosts roam until they see the hero, and then find their way to him. Their king is a large one.
#include "haunt.h"

enum { ROAMING, STARTLED, CHASING, STUNNED }; // modes

enum { STARTLE_TICKS = 24, STUN_TICKS = 8, FLASH_TICKS = 5, PATIENCE_TICKS = 180 };
enum { GHOST_HEALTH = 3, KING_HEALTH = 16, ROAM_SPEED = 22 };

typedef struct ghost {
    uint32_t hit_tick; // when a spark last hit it, or zero
    uint16_t id;       // in the map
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

static void drift(fly_engine *fly, fly_entity entity, fly_vec2 direction, int32_t speed) {
    fly_set_velocity(fly, entity, fly_vec2_scale(direction, fly_fix_from_int(speed)));
    if (fly_abs(direction.x) > FLY_FIX(0.3)) {
        fly_set_flip(fly, entity, direction.x < 0, false);
    }
}

static void recoil(fly_engine *fly, fly_entity entity, fly_fix speed) {
    fly_vec2 away = direction_to(hero_position(fly), fly_position(fly, entity));
    fly_set_velocity(fly, entity, fly_vec2_scale(away, speed));
}

static void init(fly_engine *fly, fly_entity entity, void *state, const fly_object *object) {
    ghost *self = state;
    self->id = (uint16_t)object->id;
    self->health = is_king(fly, entity) ? KING_HEALTH : GHOST_HEALTH;
    if (is_king(fly, entity)) {
        show_message(fly, KING_WAKES);
    }
}

static void wander(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    make_face(fly, entity, ANIM_GHOST_FLOAT);
    int32_t speed = is_king(fly, entity) ? 0 : ROAM_SPEED; // he waits by his throne
    drift(fly, entity, fly_vec2_from_angle(fly_roll(fly, 0, FLY_ONE)), speed);
}

static void roam(fly_engine *fly, fly_entity entity, void *state) {
    fly_vec2 at = fly_position(fly, entity);
    fly_rect floor = room_floor(fly);
    if (sees_hero(fly, entity)) {
        fly_set_mode(fly, entity, STARTLED);
    } else if (!fly_rect_contains(floor, at)) { // it has strayed into a doorway
        fly_vec2 middle = {floor.x + floor.width / 2, floor.y + floor.height / 2};
        drift(fly, entity, direction_to(at, middle), ROAM_SPEED);
    } else if (blocked(fly, entity) || fly_chance(fly, FLY_FIX(0.012))) {
        wander(fly, entity, state);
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
    int32_t speed = is_king(fly, entity) ? 66 - 2 * self->health : 44 + self->id % 3 * 4;
    fly_vec2 at = fly_position(fly, entity);
    fly_path_step step = fly_path_next(&scene->chase.path, fly_terrain_of(fly), at);
    drift(fly, entity, direction_to(at, step.to), speed);
}

static void take_hit(fly_engine *fly, fly_entity entity, ghost *self) {
    self->hit_tick = fly_ticks(fly);
    self->unseen_ticks = 0;
    self->health--;
    if (self->health && is_king(fly, entity)) { // sparks wake him, and do not stun him
        if (fly_mode_of(fly, entity) == ROAMING) {
            fly_set_mode(fly, entity, CHASING);
        }
        fly_play_sound(fly, SOUND_ZAP, &(fly_sound_style){.cents = -700});
    } else if (self->health) {
        fly_set_mode(fly, entity, STUNNED);
        make_face(fly, entity, ANIM_GHOST_CHASE);
        recoil(fly, entity, FLY_FIX(45));
        fly_play_sound(fly, SOUND_ZAP, NULL);
    } else if (is_king(fly, entity)) {
        const fly_pack *pack = fly_pack_of(fly);
        int32_t throne = fly_map_find_object_id(pack, MAP_CASTLE, self->id); // where he began
        fly_spawn(fly, CROWN, fly_map_object(pack, MAP_CASTLE, throne).center);
        show_message(fly, KING_FALLS);
        fly_shake_screen(fly, FLY_FIX(6), FLY_FIX(0.8));
        fly_play_tone(fly, &fly_tone_explosion, NULL);
        banish(fly, entity, 0, 0); // he is back if the hero leaves without the crown
    } else {
        banish(fly, entity, self->id, 100);
    }
}

static void touch(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                  const fly_contact *contact) {
    (void)contact;
    if (fly_type_of(fly, other) == HERO && fly_mode_of(fly, entity) != STARTLED) {
        fly_set_mode(fly, entity, STARTLED);
        recoil(fly, entity, FLY_FIX(70)); // so that he can get away
    } else if (fly_type_of(fly, other) == SPARK) {
        fly_remove(fly, other);
        take_hit(fly, entity, state);
    }
}

static void draw(fly_canvas *canvas, fly_entity entity, const void *state) {
    const ghost *self = state;
    const fly_engine *fly = fly_view(canvas);
    bool hit = self->hit_tick && fly_ticks(fly) - self->hit_tick < FLASH_TICKS;
    fly_draw_sprite(canvas, entity,
                    &(fly_image_style){.flash = hit ? FLY_RGBA(255, 195, 57, 170) : 0});
    if (is_king(fly, entity)) {
        fly_fill_rect(canvas, fly_xywh(-KING_HEALTH - 1, -30, 2 * KING_HEALTH + 2, 4), INK);
        fly_fill_rect(canvas, fly_xywh(-KING_HEALTH, -29, 2 * self->health, 2), RED);
    } else if (fly_mode_of(fly, entity) == STARTLED) {
        fly_draw_text(canvas, fly_xy(-3, -22), &(fly_text_style){.color = LEMON, .outline = INK},
                      "!");
    }
}

static const fly_mode modes[] = {
    [ROAMING] = {.enter = wander, .update = roam},
    [STARTLED] = {.enter = startle, .update = recover},
    [CHASING] = {.update = chase},
    [STUNNED] = {.update = recover},
};

// Neither body may be wider than a tile, or it would stick in gaps that the search takes as open.
#define SPIRIT(class_name, body_width, body_height)                                                \
    {                                                                                              \
        .name = (class_name), .state_size = sizeof(ghost),                                         \
        .body = {.kind = FLY_BODY_KINEMATIC,                                                       \
                 .size = FLY_VEC2(body_width, body_height),                                        \
                 .layer = MONSTER_LAYER,                                                           \
                 .mask = HERO_LAYER | SPARK_LAYER | DOOR_LAYER,                                    \
                 .top_down = true,                                                                 \
                 .corner_correction = FLY_FIX(6)},                                                 \
        .modes = FLY_LIST(modes), .init = init, .contact_enter = touch, .contact_stay = touch,     \
        .draw = draw,                                                                              \
    }

const fly_entity_type ghost_type = SPIRIT("ghost", 10, 12);
const fly_entity_type king_type = SPIRIT("king", 15, 15);
