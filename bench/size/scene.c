// Scene R3 as a whole game, whose sprites are entities with bodies. HASH_ONLY leaves out the text.
#include <flywheel/flywheel.h>

#include "render.h"
#include "render/scenes.h"

static void bounce(fly_fix at, fly_fix *velocity) {
    fly_fix to = at + *velocity / 60;
    if (to < FLY_FIX(SPRITE_SIDE) / 2 || to > FLY_FIX(SCREEN_SIDE) - FLY_FIX(SPRITE_SIDE) / 2) {
        *velocity = -*velocity;
    }
}

static void update_disc(fly_engine *fly, fly_entity self, void *state) {
    (void)state;
    fly_vec2 velocity = fly_velocity(fly, self);
    bounce(fly_position(fly, self).x, &velocity.x);
    bounce(fly_position(fly, self).y, &velocity.y);
    fly_set_velocity(fly, self, velocity);
}

static void init(fly_engine *fly, void *state) {
    (void)state;
    uint32_t seed = MOVER_SEED;
    for (int i = 0; i < scenes[R3].sprites; i++) {
        mover start = next_mover(&seed, 0);
        fly_vec2 center = fly_xy(start.x + SPRITE_SIDE / 2, start.y + SPRITE_SIDE / 2);
        fly_set_velocity(fly, fly_spawn(fly, 0, center),
                         fly_xy(60 * start.velocity_x, 60 * start.velocity_y));
    }
}

static int32_t frame_number(const fly_canvas *canvas) {
    return (int32_t)fly_ticks(fly_view(canvas)) - 1;
}

static void draw(fly_canvas *canvas, const void *state) {
    (void)state;
    fly_draw_map(canvas, MAP_NOISE, &(fly_layer_style){.offset = fly_xy(-frame_number(canvas), 0)});
}

static void draw_score(fly_canvas *canvas, const void *state) {
    (void)state;
    if (!HASH_ONLY) {
        fly_draw_text(canvas, fly_xy(4, 4), NULL, "SCORE %06d", 10 * (int)frame_number(canvas));
    }
}

static const fly_entity_type entities[] = {
    {.sprite = IMAGE_DISC, .body.kind = FLY_BODY_KINEMATIC, .update = update_disc}};
static const fly_scene_type scene_types[] = {{.init = init, .draw = draw, .draw_ui = draw_score}};

FLY_GAME(.pack = render_pack, .scenes = FLY_LIST(scene_types), .entities = FLY_LIST(entities),
         .capacity = {.entities = 64, .particles = FLY_NONE})
