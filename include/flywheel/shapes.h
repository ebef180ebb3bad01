// Lines, outlines, round shapes and triangles; turned, stretched and warped pictures; darkness
// with lights; screen transitions.
//
// `draw` is an outline one pixel thick, lying on the edge pixels of what `fill` covers. No shape
// touches a pixel twice, so translucent colours come out even. Any coordinates are safe, and the
// cost depends only on the part that shows. fly_fill_rect is in canvas.h.
#ifndef FLY_SHAPES_H
#define FLY_SHAPES_H

#include "canvas.h"

FLY_BEGIN_DECLS

// The one pixel whose top left corner is nearest to `at`.
void fly_draw_pixel(fly_canvas *canvas, fly_vec2 at, fly_color color);

// A line that includes the pixels of both ends, and is the same in either direction.
void fly_draw_line(fly_canvas *canvas, fly_vec2 from, fly_vec2 to, fly_color color);

// The edge of a rectangle.
void fly_draw_rect(fly_canvas *canvas, fly_rect rect, fly_color color);

// A rectangle with round corners. The radius is kept to half the shorter side.
void fly_draw_rounded_rect(fly_canvas *canvas, fly_rect rect, fly_fix radius, fly_color color);
void fly_fill_rounded_rect(fly_canvas *canvas, fly_rect rect, fly_fix radius, fly_color color);

// A circle twice its radius across: a radius of 8 gives 16 pixels, and 2.5 gives 5.
void fly_draw_circle(fly_canvas *canvas, fly_vec2 center, fly_fix radius, fly_color color);
void fly_fill_circle(fly_canvas *canvas, fly_vec2 center, fly_fix radius, fly_color color);

// A triangle of three points in any order. It covers the lines between them, and all inside.
void fly_draw_triangle(fly_canvas *canvas, fly_vec2 a, fly_vec2 b, fly_vec2 c, fly_color color);
void fly_fill_triangle(fly_canvas *canvas, fly_vec2 a, fly_vec2 b, fly_vec2 c, fly_color color);

#define FLY_IMAGE_MAX_SCALE (256 * FLY_ONE)

// Draws an image as fly_draw_image does, then scaled on each axis and turned clockwise about `at`,
// by nearest neighbour. A negative scale mirrors. One beyond FLY_IMAGE_MAX_SCALE counts as that,
// and one nearer to zero than its inverse draws nothing.
void fly_draw_image_transformed(fly_canvas *canvas, fly_asset image, fly_vec2 at, fly_angle angle,
                                fly_vec2 scale, const fly_image_style *style);

// Fills a rectangle with a slice of an image, stretching its centre and keeping its borders as they
// are: for panels and buttons. With a null `slice` it takes the image's first that has a centre, or
// else the whole image. An empty centre means the middle third. The style's flips and turns are
// ignored. Borders that do not fit lose their inner parts.
void fly_draw_nine_slice(fly_canvas *canvas, fly_asset image, fly_rect rect, const fly_slice *slice,
                         const fly_image_style *style);

// One row of a rectangle, as a straight line through a picture, in the picture's pixels from its
// top left corner. The pixel that is n to the right of the row's middle shows the point
// `middle` + n × `step`. The middle one is number width / 2, counting from 0.
typedef struct fly_warp_row {
    fly_vec2 middle, step;
} fly_warp_row;

// A transform for each row. `row` is called only where the screen is redrawn, with `y` counted from
// the rectangle's top, so its result must follow from `y` and `data` alone.
typedef struct fly_warp {
    fly_warp_row (*row)(int32_t y, const void *data);
    const void *data; // `size` bytes are copied, as for fly_draw_effect
    size_t size;
    bool wrap; // repeats the picture without end; otherwise nothing is drawn beyond it
} fly_warp;

// Fill a rectangle from an image, or from a tile or image layer, by nearest neighbour. Of a style,
// what places, flips, turns or wraps is ignored, and so are a layer's own offset and parallax. A
// tile shows only within its own cell.
void fly_draw_warped_image(fly_canvas *canvas, fly_asset image, fly_rect rect, const fly_warp *warp,
                           const fly_image_style *style);
void fly_draw_warped_layer(fly_canvas *canvas, fly_asset map, int32_t layer, fly_rect rect,
                           const fly_warp *warp, const fly_layer_style *style);

// An eye above a flat floor, whose horizon is the top edge of the rectangle.
typedef struct fly_floor_view {
    fly_vec2 position; // of the point below the eye, in the picture
    fly_angle angle;   // of the way it looks: 0 is towards the picture's right
    fly_fix height;    // in the picture's pixels
    fly_fix
        focal_length; // in screen pixels; half the rectangle's width gives a quarter turn's view
} fly_floor_view;

// The `row` of a warp whose data is a fly_floor_view: a floor in perspective, or "Mode 7".
fly_warp_row fly_floor_row(int32_t y, const void *view);

#define FLY_LIGHT_MAX_RADIUS (2047 * FLY_ONE)

// A round hole in the darkness. A radius beyond FLY_LIGHT_MAX_RADIUS counts as that.
typedef struct fly_light {
    fly_vec2 center;
    fly_fix radius;       // where it has faded to nothing
    fly_fix inner_radius; // within this it is at its brightest
    uint8_t dimness;      // from 0, which clears all of the darkness, to 255, which clears none
} fly_light;

// Fills the clip as fly_clear does, but for where the lights shine. Lights that overlap add up.
// Each one that shows takes 16 bytes of the display list.
void fly_draw_darkness(fly_canvas *canvas, fly_color color, const fly_light *lights, size_t count);

typedef enum fly_transition_kind {
    FLY_TRANSITION_NONE,
    FLY_TRANSITION_FADE,
    FLY_TRANSITION_WIPE_RIGHT, // the cover comes in from the left and moves right
    FLY_TRANSITION_WIPE_LEFT,
    FLY_TRANSITION_WIPE_DOWN,
    FLY_TRANSITION_WIPE_UP,
    FLY_TRANSITION_IRIS, // a round hole closes
} fly_transition_kind;

// Covers the clip rectangle, which is the whole screen unless one is set: not at all at a
// `progress` of 0, and wholly at FLY_ONE. Run it backwards to uncover. A zero colour is black. An
// iris closes on `focus`, or with null on the middle; the other kinds ignore it.
void fly_draw_transition(fly_canvas *canvas, fly_transition_kind kind, fly_fix progress,
                         fly_color color, const fly_vec2 *focus);

FLY_END_DECLS

#endif
