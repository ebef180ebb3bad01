// Lines, outlines, round shapes and triangles; turned and stretched images; screen transitions.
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

// The three lines between three points, in any order, and for `fill` all that lies between them.
void fly_draw_triangle(fly_canvas *canvas, fly_vec2 a, fly_vec2 b, fly_vec2 c, fly_color color);
void fly_fill_triangle(fly_canvas *canvas, fly_vec2 a, fly_vec2 b, fly_vec2 c, fly_color color);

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
