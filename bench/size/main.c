// Scene R3 as a whole game, whose sprites are entities with bodies, on the smallest port there can
// be. It reports the memory and the stack that it used; with HASH_ONLY, the picture's hash instead.
#include <flywheel/flywheel.h>

#include <semihost.h>

#include "render.h"
#include "render/scenes.h"

#define STACK_BYTES 8192
#define UNTOUCHED 0xA5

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

static fly_result discard(void *user, const fly_strip *strip) {
    (void)user;
    (void)strip;
    return FLY_OK;
}

static void print(void *user, fly_log_level level, const char *line) {
    (void)user;
    (void)level;
    sys_semihost_write0(line);
    sys_semihost_write0("\n");
}

static const fly_port port = {.display.write = discard, .logger.write = print};

// The script takes this off the image's statics, and adds the part of it that is needed.
_Alignas(8) uint8_t block[65536];

// The linker script's name for the top of RAM, where the stack starts.
extern uint8_t stack_top[] __asm__("__stack");

int main(void) {
    uint8_t *in_use;
    __asm__ volatile("mv %0, sp" : "=r"(in_use));
    volatile uint8_t *floor = in_use - STACK_BYTES;
    for (size_t i = 0; i < STACK_BYTES; i++) {
        floor[i] = UNTOUCHED;
    }
    size_t size = fly_engine_size(&fly_main_game, &port);
    fly_engine *fly;
    if (size > sizeof block || fly_engine_init(&fly, &fly_main_game, &port, block, size)) {
        sys_semihost_exit(ADP_Stopped_RunTimeErrorUnknown, 0);
    }
    for (uint32_t frame = 0; frame < FRAME_COUNT; frame++) {
        fly_engine_frame(fly, frame * 50000 / 3);
    }
    while (*floor == UNTOUCHED) {
        floor++;
    }
    if (HASH_ONLY) {
        fly_log(fly, "%08lx", (unsigned long)fly_engine_frame_hash(fly));
    } else {
        fly_log_to(&port.logger, FLY_LOG_INFO, "%zu %zu %zu", size, (size_t)(stack_top - floor),
                   fly_pack_size(render_pack));
    }
    sys_semihost_exit(ADP_Stopped_ApplicationExit, 0);
}
