// The rendering scenes, drawn through the public API.
#ifndef BENCH_RENDER_SCENES_H
#define BENCH_RENDER_SCENES_H

#include <flywheel/renderer.h>

#define SCREEN_SIDE 240
#define SPRITE_SIDE 16
#define MAX_SPRITES 256
#define FIRST_MEASURED_FRAME 10
#define FRAME_COUNT 70

// Room for the largest scene. Every other setting is the default.
#define DRAW_LIST_BYTES 12288

typedef struct scene {
    const char *name;
    bool clears;
    fly_asset map;
    int layers, sprites;
    int scroll_x, scroll_y; // pixels a frame
    bool has_text;
    bool unruly_sprites; // flipped, and free to cross the screen's edges
    bool glass_scrolls;
} scene;

enum { R1, R2, R3, R4, R5, R3_GENERAL, R3_SCROLL, SCENE_COUNT };
extern const scene scenes[SCENE_COUNT];

typedef struct mover {
    int x, y, velocity_x, velocity_y;
} mover;

// Where the next sprite starts, up to `margin` past the screen's edges.
#define MOVER_SEED 5
mover next_mover(uint32_t *seed, int margin);

// A scene as it is in one frame.
typedef struct stage {
    const scene *scene;
    int frame;
    mover movers[MAX_SPRITES];
} stage;

// Sets up the frame before the first, and moves on to the next.
void stage_start(stage *self, const scene *chosen);
void stage_advance(stage *self);

// A whole frame, from fly_renderer_begin to fly_renderer_end.
fly_result stage_render(const stage *self, fly_renderer *renderer, bool with_text);

// FNV-1a over a screen of RGB565 values, high byte first.
uint32_t hash_screen(const uint16_t *pixels);

#endif
