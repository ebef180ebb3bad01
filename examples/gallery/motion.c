// The pages that need the tick: the camera, and particles.
#include "gallery.h"

#define DEAD_ZONE_WIDTH 72
#define DEAD_ZONE_HEIGHT 48

void roam(fly_engine *fly, fly_entity self, void *state) {
    (void)state;
    fly_angle phase = (fly_angle)(fly_ticks(fly) % 1024 * 64);
    fly_vec2 place =
        fly_vec2_of(FLY_FIX(420) - 320 * fly_cos(phase), FLY_FIX(180) + 50 * fly_sin(3 * phase));
    fly_set_flip(fly, self, fly_sin(phase) < 0, false);
    fly_set_position(fly, self, place);
}

void start_camera(fly_engine *fly, void *state) {
    (void)state;
    fly_camera *camera = fly_camera_of(fly);
    camera->dead_zone = fly_xy(DEAD_ZONE_WIDTH, DEAD_ZONE_HEIGHT);
    camera->smoothing_ms = 120;
    fly_follow(fly, fly_spawn(fly, BEE, fly_xy(100, 180)));
}

void update_camera(fly_engine *fly, void *state) {
    if (fly_pressed(fly, FLY_BUTTON_A)) {
        fly_shake_screen(fly, FLY_FIX(6), FLY_FIX(0.5));
    }
    turn_page(fly, state);
}

void draw_camera(fly_canvas *canvas, const void *state) {
    fly_rect zone = fly_xywh((SIDE - DEAD_ZONE_WIDTH) / 2, (SIDE - DEAD_ZONE_HEIGHT) / 2,
                             DEAD_ZONE_WIDTH, DEAD_ZONE_HEIGHT);
    fly_text_style style = {.align = FLY_ALIGN_CENTER, .outline = INK};
    fly_draw_rect(canvas, zone, INK);
    fly_draw_text(canvas, fly_xy(SIDE / 2, 84), &style, "dead zone");
    fly_draw_text(canvas, fly_xy(SIDE / 2, 226), &style, "A shakes the screen");
    draw_bar(canvas, state);
}

static const struct {
    const char *name;
    const fly_burst *burst;
    uint32_t period, start; // ticks
} emitters[] = {
    {"explosion", &fly_burst_explosion, 50, 28}, {"sparks", &fly_burst_sparks, 30, 20},
    {"dust", &fly_burst_dust, 30, 20},           {"smoke", &fly_burst_smoke, 12, 0},
    {"splash", &fly_burst_splash, 45, 32},       {"confetti", &fly_burst_confetti, 110, 70},
};

static fly_vec2 emitter_place(int32_t index) {
    return fly_xy(42 + index % 3 * 78, index < 3 ? 70 : 206);
}

void update_particles(fly_engine *fly, void *state) {
    for (int32_t i = 0; i < (int32_t)FLY_COUNT(emitters); i++) {
        if (fly_ticks(fly) % emitters[i].period == emitters[i].start) {
            fly_emit(fly, emitters[i].burst, emitter_place(i));
        }
    }
    turn_page(fly, state);
}

void draw_particles(fly_canvas *canvas, const void *state) {
    (void)state;
    for (int32_t i = 0; i < (int32_t)FLY_COUNT(emitters); i++) {
        caption(canvas, fly_fix_round(emitter_place(i).x), i < 3 ? 108 : 220, emitters[i].name);
    }
}
