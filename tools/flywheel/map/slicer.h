// Cuts shapes into the parts that cells hold: boxes, with a slope for a top where one is needed.
// Floors and walls come out exact. A sloping underside becomes steps, within a pixel of its line.
#ifndef TOOL_MAP_SLICER_H
#define TOOL_MAP_SLICER_H

#include "base/parts.h"
#include "job/import.h"

typedef struct map_point {
    double x, y;
} map_point;

typedef struct map_shape {
    const map_point *points;
    size_t count;
    bool open;    // a line, as opposed to an outline
    uint8_t kind; // not empty; a slope's counts as solid
    place at;
} map_shape;

typedef struct slicer {
    int cell_width, cell_height;
    fly_area cells;       // the rest is left out
    long long *work_left; // slicing stops once this is negative
    void (*take)(void *user, int column, int row, flyi_part part);
    void *user;
} slicer;

// Returns whether any of the shape was in the cells.
bool slice_shape(const slicer *cutter, const map_shape *shape);

// The part that a kind stands for by itself.
flyi_part whole_part(int cell_width, int cell_height, uint8_t kind);

// A box's corners. One of a slope's kind has that slope for its top.
void set_corners(map_point corners[4], map_point from, map_point size, int kind);

#endif
