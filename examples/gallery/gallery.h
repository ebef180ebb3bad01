// The gallery's pages. Each is a scene, drawn beneath a title bar.
#ifndef GALLERY_H
#define GALLERY_H

#include <flywheel/flywheel.h>

#include "assets.h"

#define SIDE 240
#define BAR 20 // the title bar's height

// From examples/palette.gpl.
#define INK FLY_RGB(16, 12, 33)
#define NIGHT FLY_RGB(33, 28, 57)
#define DUSK FLY_RGB(57, 44, 90)
#define STONE FLY_RGB(115, 113, 165)
#define MIST FLY_RGB(165, 170, 206)
#define RED FLY_RGB(222, 65, 74)
#define PINK FLY_RGB(255, 142, 156)
#define ORANGE FLY_RGB(247, 125, 41)
#define GOLD FLY_RGB(255, 195, 57)
#define LEAF FLY_RGB(66, 166, 82)
#define LIME FLY_RGB(156, 219, 74)
#define BLUE FLY_RGB(49, 93, 198)
#define SKY FLY_RGB(74, 162, 239)
#define HAZE FLY_RGB(148, 219, 255)

#define PAINTING_SIDE 40

// What drawing must keep until its frame ends, but which is no part of the game's state.
typedef struct scratch {
    uint16_t painting[PAINTING_SIDE * PAINTING_SIDE];
    uint8_t rings[FLY_BITMAP_BYTES(PAINTING_SIDE, PAINTING_SIDE, 2)];
    fly_tile_edit edits[8];
} scratch;

// A label, centred under a point.
void caption(fly_canvas *canvas, int32_t x, int32_t y, const char *text);

// An angle that makes a full turn every `period_ms`.
fly_angle spin(const fly_canvas *canvas, uint32_t period_ms);

// Draws the meadow through a window, which shows it from (x, y).
void draw_meadow(fly_canvas *canvas, fly_rect window, int32_t x, int32_t y,
                 const fly_layer_style *style);

// Goes to another page if the player asks for one.
void turn_page(fly_engine *fly, void *state);

// still.c: pages that need only the time.
void draw_shapes(fly_canvas *canvas, const void *state);
void draw_text(fly_canvas *canvas, const void *state);
void draw_images(fly_canvas *canvas, const void *state);
void draw_transforms(fly_canvas *canvas, const void *state);
void draw_tiles(fly_canvas *canvas, const void *state);
void draw_transitions(fly_canvas *canvas, const void *state);

// pixels.c
void draw_pixels(fly_canvas *canvas, const void *state);

// light.c
void draw_blends(fly_canvas *canvas, const void *state);
void draw_lights(fly_canvas *canvas, const void *state);
void draw_warps(fly_canvas *canvas, const void *state);

// motion.c
enum { BEE };
void roam(fly_engine *fly, fly_entity self, void *state);
void start_camera(fly_engine *fly, void *state);
void update_camera(fly_engine *fly, void *state);
void draw_camera(fly_canvas *canvas, const void *state);
void update_particles(fly_engine *fly, void *state);
void draw_particles(fly_canvas *canvas, const void *state);

// main.c
void draw_bar(fly_canvas *canvas, const void *state);

#endif
