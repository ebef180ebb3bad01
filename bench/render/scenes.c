#include "scenes.h"

#include <flywheel/text.h>

#include "render.h"

const scene scenes[SCENE_COUNT] = {
    [R1] = {"R1", .map = MAP_NOISE, .layers = 1},
    [R2] = {"R2", .map = MAP_NOISE, .layers = 1, .sprites = 16, .has_text = true},
    [R3] = {"R3", .map = MAP_NOISE, .layers = 2, .sprites = 32, .scroll_x = 1, .has_text = true},
    [R4] = {"R4", .clears = true, .sprites = 256},
    [R5] = {"R5", .clears = true, .map = MAP_LEVEL, .layers = 1, .sprites = 8, .scroll_x = 1,
            .has_text = true},
    [R3_GENERAL] = {"R3-general", .map = MAP_GENERAL, .layers = 2, .sprites = 32, .scroll_x = 2,
                    .scroll_y = 2, .has_text = true, .unruly_sprites = true},
    [R3_SCROLL] = {"R3-scroll", .map = MAP_NOISE, .layers = 2, .sprites = 32, .scroll_x = 1,
                   .has_text = true, .glass_scrolls = true},
};

static int below(uint32_t *seed, uint32_t limit) {
    *seed = *seed * 1664525 + 1013904223;
    return (int)((*seed >> 16) % limit);
}

// How far past an edge a sprite goes before it turns back.
static int overshoot(const scene *chosen) {
    return chosen->unruly_sprites ? SPRITE_SIDE - 2 : 0;
}

mover next_mover(uint32_t *seed, int margin) {
    static const int speeds[] = {-2, -1, 1, 2};
    const uint32_t places = (uint32_t)(SCREEN_SIDE - SPRITE_SIDE + 1 + 2 * margin);
    mover sprite;
    sprite.x = below(seed, places) - margin;
    sprite.y = below(seed, places) - margin;
    sprite.velocity_x = speeds[below(seed, 4)];
    sprite.velocity_y = speeds[below(seed, 4)];
    return sprite;
}

void stage_start(stage *self, const scene *chosen) {
    uint32_t seed = MOVER_SEED;
    self->scene = chosen;
    self->frame = -1;
    for (int i = 0; i < chosen->sprites; i++) {
        self->movers[i] = next_mover(&seed, overshoot(chosen));
    }
}

static void bounce(int *at, int *velocity, int margin) {
    if (*at + *velocity < -margin || *at + *velocity > SCREEN_SIDE - SPRITE_SIDE + margin) {
        *velocity = -*velocity;
    }
    *at += *velocity;
}

void stage_advance(stage *self) {
    self->frame++;
    for (mover *sprite = self->movers; sprite != self->movers + self->scene->sprites; sprite++) {
        bounce(&sprite->x, &sprite->velocity_x, overshoot(self->scene));
        bounce(&sprite->y, &sprite->velocity_y, overshoot(self->scene));
    }
}

static void draw_sprites(const stage *self, fly_canvas *canvas) {
    const bool unruly = self->scene->unruly_sprites;
    for (int i = 0, count = self->scene->sprites; i < count; i++) {
        const mover *sprite = &self->movers[i];
        fly_vec2 center = {(sprite->x + SPRITE_SIDE / 2) * FLY_ONE,
                           (sprite->y + SPRITE_SIDE / 2) * FLY_ONE};
        fly_draw_image(canvas, IMAGE_DISC, center,
                       unruly ? &(fly_image_style){.flip_x = i % 3 != 0, .flip_y = i % 3 != 1}
                              : NULL);
    }
}

fly_result stage_render(const stage *self, fly_renderer *renderer, bool with_text) {
    const scene *chosen = self->scene;
    fly_canvas *canvas = fly_renderer_begin(renderer, (uint32_t)self->frame * 1000 / 60);
    if (chosen->clears) {
        fly_clear(canvas, FLY_BLACK);
    }
    fly_canvas_set_origin(canvas,
                          fly_xy(-chosen->scroll_x * self->frame, -chosen->scroll_y * self->frame));
    for (int layer = 0; layer < chosen->layers; layer++) {
        fly_draw_layer(canvas, chosen->map, layer, NULL);
    }
    fly_canvas_set_origin(canvas, fly_xy(0, 0));
    draw_sprites(self, canvas);
    if (chosen->has_text && with_text) {
        fly_canvas_begin_top(canvas);
        fly_draw_text(canvas, fly_xy(4, 4), NULL, "SCORE %06d", 10 * self->frame);
    }
    return fly_renderer_end(renderer);
}

uint32_t hash_screen(const uint16_t *pixels) {
    uint32_t hash = 2166136261U;
    for (int i = 0; i < SCREEN_SIDE * SCREEN_SIDE; i++) {
        hash = (hash ^ pixels[i] >> 8) * 16777619;
        hash = (hash ^ (pixels[i] & 0xFFU)) * 16777619;
    }
    return hash;
}
