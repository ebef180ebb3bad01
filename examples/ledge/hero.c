// The fox. The engine's controller moves him; this file adds what the player sees and hears of it.
#include "ledge.h"

#define LOOK_AHEAD FLY_FIX(36)
#define JUMP_BUTTONS (FLY_BUTTON_A | FLY_BUTTON_B)

typedef struct hero {
    fly_platformer motion;
    fly_fix squash;  // above zero he is drawn wide and low; below, tall and thin
    int32_t bounces; // off enemies, since he last stood
} hero;

static const fly_platformer_desc handling = {
    .run_speed = FLY_FIX(104),
    .air_acceleration = FLY_FIX(850),
    .jump_height = FLY_FIX(52),
    .gravity = FLY_FIX(900),
    .climb_speed = FLY_FIX(70),
    .coyote_ms = 100,
    .buffer_ms = 120,
};

static void raise_dust(fly_engine *fly, fly_entity entity, uint16_t count) {
    fly_burst dust = {.count = count,
                      .life_ms = 320,
                      .speed = FLY_FIX(7) * count + FLY_FIX(10),
                      .direction = FLY_DEGREES(270),
                      .spread = FLY_DEGREES(180),
                      .drag = FLY_FIX(5),
                      .size = 4,
                      .end_size = 1,
                      .colors = {WHITE, FROST}};
    fly_emit(fly, &dust, fly_vec2_add(fly_position(fly, entity), fly_xy(0, 6)));
}

void launch_hero(fly_engine *fly, fly_entity entity, fly_fix height) {
    hero *self = fly_state(fly, entity, HERO);
    fly_platformer_launch(&self->motion, &handling, fly_physics_of(fly), fly_body_of(fly, entity),
                          height);
    self->squash = FLY_FIX(-0.35);
}

int32_t bounce_hero(fly_engine *fly, fly_entity entity) {
    hero *self = fly_state(fly, entity, HERO);
    launch_hero(fly, entity, fly_held(fly, JUMP_BUTTONS) ? FLY_FIX(52) : FLY_FIX(24));
    return ++self->bounces;
}

void defeat_hero(fly_engine *fly, fly_entity entity) {
    fly_spawn(fly, FALLEN_HERO, fly_position(fly, entity));
    fly_remove(fly, entity);
    fly_shake_screen(fly, FLY_FIX(5), FLY_FIX(0.35));
    fly_play_sound(fly, SOUND_HURT, NULL);
    lose_life(fly);
}

static orders take_orders(fly_engine *fly, fly_entity entity, const hero *self) {
    const level *scene = fly_scene_state(fly);
    if (scene->cleared) {
        return (orders){.jump = fly_ticks(fly) % 40 < 6}; // for joy
    }
    if (fly_current_scene(fly) == DEMO) {
        return demo_orders(fly, entity, &self->motion);
    }
    return (orders){.steer = fly_axes(fly), .jump = fly_held(fly, JUMP_BUTTONS)};
}

static fly_asset choose_sprite(const fly_platformer *motion, fly_vec2 velocity) {
    if (motion->climbing) {
        return ANIM_HERO_CLIMB;
    }
    if (!motion->on_floor) {
        return velocity.y < 0 ? ANIM_HERO_JUMP : ANIM_HERO_FALL;
    }
    return fly_abs(velocity.x) > FLY_FIX(20) ? ANIM_HERO_RUN : ANIM_HERO_IDLE;
}

static void show_motion(fly_engine *fly, fly_entity entity, hero *self) {
    const fly_platformer *motion = &self->motion;
    fly_vec2 velocity = fly_velocity(fly, entity);
    fly_set_sprite(fly, entity, choose_sprite(motion, velocity));
    fly_set_flip(fly, entity, motion->facing < 0, false);
    if (motion->climbing && !velocity.x && !velocity.y) {
        fly_set_frame(fly, entity, 0);
    }

    self->squash = fly_approach(self->squash, 0, FLY_FIX(0.035));
    if (motion->jumped) {
        self->squash = FLY_FIX(-0.3);
        raise_dust(fly, entity, 3);
        fly_play_sound(fly, SOUND_JUMP, NULL);
    } else if (motion->landed) {
        self->squash = FLY_FIX(0.3);
        raise_dust(fly, entity, 6);
        fly_play_sound(fly, SOUND_LAND, NULL);
    } else if (fly_sprite(fly, entity) == ANIM_HERO_RUN && fly_ticks(fly) % 10 == 0) {
        raise_dust(fly, entity, 1);
    }
}

static void update(fly_engine *fly, fly_entity entity, void *state) {
    hero *self = state;
    orders asked = take_orders(fly, entity, self);
    fly_platformer_update(&self->motion, &handling, fly_physics_of(fly), fly_body_of(fly, entity),
                          asked.steer, asked.jump);
    show_motion(fly, entity, self);
    if (self->motion.on_floor) {
        self->bounces = 0;
    }

    // The view swings ahead only while he is steered, so that a small step back hardly moves it.
    fly_camera *camera = fly_camera_of(fly);
    if (asked.steer.x) {
        fly_fix ahead = fly_sign(asked.steer.x) * LOOK_AHEAD;
        camera->offset.x = fly_approach(camera->offset.x, ahead, FLY_ONE);
    }
    if (fly_bounds(fly, entity).y > camera->bounds.y + camera->bounds.height) {
        defeat_hero(fly, entity);
    }
}

// Spikes are smaller than their cell, and it is kind to treat them as smaller still.
static void touch(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                  const fly_contact *contact) {
    (void)state, (void)other;
    fly_rect spikes = fly_xywh(TILE * contact->column + 3, TILE * contact->row + 9, 10, 7);
    if (contact->tile == FLY_TILE_HAZARD && fly_rect_overlaps(spikes, fly_bounds(fly, entity))) {
        defeat_hero(fly, entity);
    }
}

static void draw(fly_canvas *canvas, fly_entity entity, const void *state) {
    const hero *self = state;
    if (!self->squash) {
        fly_draw_sprite(canvas, entity, NULL);
        return;
    }
    fly_image_style style = {.frame = fly_frame_of(fly_view(canvas), entity),
                             .flip_x = self->motion.facing < 0};
    // His feet, 7 pixels below his centre, stay where they are.
    fly_draw_image_transformed(canvas, IMAGE_HERO, fly_vec2_of(0, 7 * self->squash), 0,
                               fly_vec2_of(FLY_ONE + self->squash, FLY_ONE - self->squash), &style);
}

const fly_entity_type hero_type = {
    .name = "hero",
    .state_size = sizeof(hero),
    .sprite = ANIM_HERO_IDLE,
    .layer = 1,
    .body = {.kind = FLY_BODY_KINEMATIC, .layer = HERO_LAYER},
    .update = update,
    .contact_enter = touch,
    .contact_stay = touch,
    .draw = draw,
};

// Once defeated he has no body: he flashes for a moment, and then hops off the screen.
static void tumble(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    int32_t ticks = (int32_t)fly_mode_ticks(fly, entity) - 12;
    fly_set_velocity(fly, entity, fly_xy(0, ticks < 0 ? 0 : 15 * ticks - 250));
    if (ticks == 60) {
        fly_remove(fly, entity);
    }
}

static void draw_fallen(fly_canvas *canvas, fly_entity entity, const void *state) {
    (void)state;
    bool flashing = fly_mode_ticks(fly_view(canvas), entity) < 8;
    fly_draw_sprite(canvas, entity, &(fly_image_style){.flash = flashing ? WHITE : 0});
}

const fly_entity_type fallen_hero_type = {
    .name = "fallen_hero",
    .sprite = ANIM_HERO_HURT,
    .layer = 1,
    .update = tumble,
    .draw = draw_fallen,
};
