// Shapes that cover one span of each row. A shape only says where its spans are; filling it,
// outlining it and tracking its damage are the same for all.
#ifndef FLY_GFX_CONVEX_H
#define FLY_GFX_CONVEX_H

#include "gfx/list/command.h"

// Columns from `left` up to but not including `right`.
typedef struct flyi_span {
    int32_t left, right;
} flyi_span;

// The empty span from which a union starts.
#define FLYI_NO_SPAN ((flyi_span){1 << 30, -(1 << 30)})

enum { FLYI_FILL, FLYI_OUTLINE, FLYI_SURROUND };

// What a shape's numbers mean is its own affair.
typedef struct flyi_convex {
    // Widens the spans of `count` rows from `top`, which start empty, to hold the shape.
    void (*cover)(const int32_t *numbers, int32_t top, int32_t count, flyi_span *spans);
    int32_t numbers[6];
} flyi_convex;

// Records a shape that lies within `bounds`, or for FLYI_SURROUND all of `bounds` but the shape.
void flyi_add_convex(fly_canvas *canvas, const flyi_convex *shape, flyi_box bounds, uint32_t mode,
                     fly_color color);

// A box whose corners are the quarters of a circle of `diameter`, up to its shorter side.
flyi_convex flyi_rounded_box(flyi_box box, int32_t diameter);

// The pixels that a circle, of a diameter up to 65,535, leaves out at each end of the row that is
// `depth` rows from its top or bottom.
int32_t flyi_circle_inset(int32_t diameter, int32_t depth);

#endif
