// Finding the part of a row of the screen that shows some of a picture, and painting it.
#ifndef FLY_GFX_TRACE_H
#define FLY_GFX_TRACE_H

#include "gfx/paint/picture.h"

// A row of the strip, and the points of a picture that it shows, which need not lie inside it.
typedef struct flyi_ray {
    flyi_pixel *to;
    int32_t count;
    int32_t step_u, step_v;
    int64_t u, v;
} flyi_ray;

// Sets a line to the part of a ray that lies in a picture of some size. False if none does.
bool flyi_clip_ray(const flyi_ray *ray, int32_t width, int32_t height, flyi_line *line);

// Paints lines with the quickest tracer that is linked for the picture's format. There may be none.
void flyi_trace(const flyi_picture *picture, const flyi_line *lines, const flyi_line *end);

// Rows of the strip whose rays lie side by side, an even distance apart.
typedef struct flyi_sheet {
    flyi_ray first;
    int32_t rows, stride;
    int32_t down_u, down_v;
} flyi_sheet;

// Paints the part of a sheet that lies in a picture. It uses the sheet up.
void flyi_trace_sheet(flyi_sheet *sheet, const flyi_picture *picture);

// How many lines it is worth gathering for one call.
#define FLYI_LINE_BATCH 8

#endif
