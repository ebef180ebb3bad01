// A frame as a list of drawing calls, which can be made at random, changed a little, drawn by the
// renderer, and painted by the reference.
#ifndef TESTS_DRAW_SCENE_H
#define TESTS_DRAW_SCENE_H

#include <flywheel/particles.h>
#include <flywheel/shapes.h>
#include <flywheel/text.h>

#include "samples.h"

#define MAX_CALLS 14
#define MAX_EDITS 6
#define MAX_WORDS 12
#define MAX_LIGHTS 4
#define BITMAP_SIDE 20
#define SCENE_BITMAPS 2

typedef enum call_kind {
    CALL_CLEAR,
    CALL_FILL_RECT,
    CALL_DRAW_RECT,
    CALL_PIXEL,
    CALL_LINE,
    CALL_DRAW_ROUNDED,
    CALL_FILL_ROUNDED,
    CALL_DRAW_CIRCLE,
    CALL_FILL_CIRCLE,
    CALL_DRAW_TRIANGLE,
    CALL_FILL_TRIANGLE,
    CALL_TRANSITION,
    CALL_IMAGE,
    CALL_TRANSFORMED,
    CALL_NINE_SLICE,
    CALL_BITMAP,
    CALL_LAYER,
    CALL_MAP,
    CALL_TEXT,
    CALL_PARTICLES,
    CALL_EFFECT,
    CALL_BLEND_RECT,
    CALL_DARKNESS,
    CALL_WARPED_IMAGE,
    CALL_WARPED_LAYER,
    CALL_TRANSLATE,
    CALL_CLIP,
    CALL_TOP,
    CALL_KINDS,
} call_kind;

// A piece of a string, and the one character that it stands for.
typedef struct word {
    const char *bytes;
    uint32_t character;
} word;

// The data of the warp that scenes use: its first row, and what each row adds to that.
typedef struct bend {
    fly_warp_row first, change;
} bend;

// Each kind reads the fields that it needs.
typedef struct call {
    call_kind kind;
    int choice, layer; // which sample, bitmap or transition, before wrapping round; which layer
    fly_vec2 at, to, third, size, scale;
    fly_fix radius, progress;
    fly_angle angle;
    fly_color color;
    bool plain; // passes null for its style, slice or focus
    fly_image_style image;
    fly_color_swap swaps[3];
    fly_slice slice;
    fly_layer_style layers;
    fly_tile_edit edits[MAX_EDITS];
    fly_text_style text;
    const word *words[MAX_WORDS + 1];
    bend bend;
    bool wrap;
    fly_light lights[MAX_LIGHTS];
    size_t light_count;
} call;

typedef struct scene_bitmap {
    fly_bitmap bitmap;
    fly_color palette[256];
    uint16_t pixels[BITMAP_SIDE * BITMAP_SIDE];
} scene_bitmap;

typedef struct scene {
    const samples *assets;
    int width, height;
    uint32_t time_ms;
    int count;
    call calls[MAX_CALLS];
    scene_bitmap bitmaps[SCENE_BITMAPS];
    fly_particles *particles;
    uint64_t particle_memory[128];
} scene;

// Fills in a scene whose assets and size are set.
void invent_scene(scene *self);

// Makes a few small changes, as from one frame of a game to the next.
void change_scene(scene *self);

// Makes the scene's calls.
void draw_scene(const scene *self, fly_canvas *canvas);

// The effect that scenes use. Its data is a fly_color.
fly_effect scramble;

fly_warp_row bent_row(int32_t y, const void *data);

static inline fly_rect rect_of(const call *self) {
    return (fly_rect){self->at.x, self->at.y, self->size.x, self->size.y};
}

static inline const sample_image *image_of(const scene *in, const call *self) {
    return &in->assets->images[self->choice % SAMPLE_IMAGES];
}

static inline const sample_map *map_of(const scene *in, const call *self) {
    return &in->assets->maps[self->choice % SAMPLE_MAPS];
}

static inline const sample_font *font_of(const scene *in, const call *self) {
    return &in->assets->fonts[self->plain ? 0 : self->choice % SAMPLE_FONTS];
}

static inline fly_transition_kind transition_of(const call *self) {
    return (fly_transition_kind)fly_min(self->choice % 9, FLY_TRANSITION_IRIS);
}

#endif
