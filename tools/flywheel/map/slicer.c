#include "map/slicer.h"

#include <math.h>
#include <stdlib.h>

#include "map/kinds.h"

#define STEP 2.0          // the most that an underside rises in one step, in pixels
#define LINE_WIDTH 2.0    // pixels
#define THIN (1.0 / 1024) // anything thinner comes of rounding

// From left to right.
typedef struct outline_edge {
    map_point from, to;
    double middle; // its y in the slab that is being cut
} outline_edge;

typedef struct slicing {
    const slicer *cutter;
    const map_shape *shape;
    bool took, hardened;
} slicing;

static double y_at(const outline_edge *edge, double x) {
    return edge->from.y +
           (edge->to.y - edge->from.y) * (x - edge->from.x) / (edge->to.x - edge->from.x);
}

static fly_fix fix(double pixels) {
    return (fly_fix)lround(pixels * FLY_ONE);
}

// A part under the line from `a` to `b`.
static flyi_part part_under(map_point a, map_point b, double bottom, uint8_t kind) {
    flyi_part part = {fix(a.x), fix(fmin(a.y, b.y)), fix(b.x), fix(bottom), .kind = kind};
    double run = b.x - a.x;
    double fall = b.y - a.y;
    if (fabs(fall) > THIN && fabs(fall) * FLY_ONE <= run * FLYI_MAX_GRADE) {
        double length = sqrt(run * run + fall * fall);
        part.slope = (flyi_slope){{fix(fall / length), fix(-run / length)}, fix(fabs(fall) / run)};
    }
    if (!part.slope.grade) {
        part.slope = (flyi_slope){0};
    }
    return part;
}

// How far down a box a slope's top is at its left and right sides, from 0 to 1.
static map_point drops_of(uint8_t kind) {
    static const map_point drops[] = {{1, 0}, {0, 1}, {1, 0.5}, {0.5, 0}, {0, 0.5}, {0.5, 1}};
    return is_slope_kind(kind) ? drops[kind - FLY_TILE_SLOPE_UP] : (map_point){0, 0};
}

void set_corners(map_point corners[4], map_point from, map_point size, int kind) {
    map_point drops = drops_of((uint8_t)kind);
    corners[0] = (map_point){from.x, from.y + drops.x * size.y};
    corners[1] = (map_point){from.x + size.x, from.y + drops.y * size.y};
    corners[2] = (map_point){from.x + size.x, from.y + size.y};
    corners[3] = (map_point){from.x, from.y + size.y};
}

flyi_part whole_part(int cell_width, int cell_height, uint8_t kind) {
    map_point drops = drops_of(kind);
    return part_under((map_point){0, drops.x * cell_height},
                      (map_point){cell_width, drops.y * cell_height}, cell_height,
                      is_slope_kind(kind) ? FLY_TILE_SOLID : kind);
}

// What lies between two edges, in one cell.
typedef struct cell_band {
    const outline_edge *top, *bottom;
    int column, row;
    map_point corner;
    double height;
} cell_band;

static double depth_at(const cell_band *band, const outline_edge *edge, double x) {
    return fmax(0, fmin(band->height, y_at(edge, x) - band->corner.y));
}

static void take_step(slicing *cut, const cell_band *band, double left, double right) {
    const slicer *cutter = cut->cutter;
    double middle = (left + right) / 2;
    double bottom = depth_at(band, band->bottom, middle);
    uint8_t kind = is_slope_kind(cut->shape->kind) ? FLY_TILE_SOLID : cut->shape->kind;
    bool buried = y_at(band->top, middle) < band->corner.y - THIN;
    if (right - left < THIN || bottom - depth_at(band, band->top, middle) < THIN ||
        (kind == FLY_TILE_ONE_WAY && buried)) {
        return;
    }
    map_point a = {left - band->corner.x, depth_at(band, band->top, left)};
    map_point b = {right - band->corner.x, depth_at(band, band->top, right)};
    flyi_part part = part_under(a, b, fmax(bottom, fmax(a.y, b.y)), kind);
    if (kind == FLY_TILE_LADDER) {
        part = whole_part(cutter->cell_width, cutter->cell_height, kind);
    } else if (kind == FLY_TILE_ONE_WAY && part.slope.grade) {
        part.kind = FLY_TILE_SOLID;
        cut->hardened = true;
    }
    cut->took = true;
    cutter->take(cutter->user, band->column, band->row, part);
}

static int compare_numbers(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

// Cuts where an edge enters or leaves the cell, so that each piece has straight sides.
static void cut_cell(slicing *cut, const cell_band *band, double left, double right) {
    double cuts[6] = {left, right};
    size_t count = 2;
    for (int i = 0; i < 4; i++) {
        const outline_edge *edge = i < 2 ? band->top : band->bottom;
        double before = y_at(edge, left) - band->corner.y - i % 2 * band->height;
        double after = y_at(edge, right) - band->corner.y - i % 2 * band->height;
        if (before * after < 0) {
            cuts[count++] = left + (right - left) * before / (before - after);
        }
    }
    if (count > 2) {
        qsort(cuts, count, sizeof *cuts, compare_numbers);
    }
    for (const double *x = cuts; x + 1 < cuts + count; x++) {
        double rise = fabs(depth_at(band, band->bottom, x[1]) - depth_at(band, band->bottom, x[0]));
        int steps = fly_max(1, (int)ceil(rise / STEP - THIN));
        *cut->cutter->work_left -= steps;
        for (int i = 0; i < steps; i++) {
            take_step(cut, band, x[0] + (x[1] - x[0]) * i / steps,
                      i + 1 == steps ? x[1] : x[0] + (x[1] - x[0]) * (i + 1) / steps);
        }
    }
}

// The index of the cell that holds a coordinate, held to `count` cells from `first` and one beyond.
static int cell_at(double index, int first, int count) {
    return (int)fmax(first, fmin(first + count, index));
}

static void cut_band(slicing *cut, const outline_edge *top, double left, double right) {
    const slicer *cutter = cut->cutter;
    fly_area cells = cutter->cells;
    double width = cutter->cell_width;
    cell_band band = {top, top + 1, .height = cutter->cell_height};
    int end_column = cell_at(ceil(right / width), cells.x, cells.width);
    band.column = cell_at(floor(left / width), cells.x, cells.width);
    for (; band.column < end_column && --*cutter->work_left >= 0; band.column++) {
        band.corner.x = band.column * width;
        double from = fmax(left, band.corner.x);
        double to = fmin(right, band.corner.x + width);
        double high = fmin(y_at(band.top, from), y_at(band.top, to));
        double low = fmax(y_at(band.bottom, from), y_at(band.bottom, to));
        int end_row = cell_at(ceil(low / band.height), cells.y, cells.height);
        band.row = cell_at(floor(high / band.height), cells.y, cells.height);
        for (; band.row < end_row; band.row++) {
            band.corner.y = band.row * band.height;
            cut_cell(cut, &band, from, to);
        }
    }
}

static int compare_starts(const void *a, const void *b) {
    return compare_numbers(&((const outline_edge *)a)->from.x, &((const outline_edge *)b)->from.x);
}

// Ties are broken too, so that the result does not depend on the C library's sort.
static int compare_heights(const void *first, const void *second) {
    const outline_edge *a = first;
    const outline_edge *b = second;
    int order = compare_numbers(&a->middle, &b->middle);
    return order ? order : compare_numbers(&a->from.y, &b->from.y);
}

// Sweeps from left to right. Between two corners the edges pair up, each pair with the inside
// between them.
static void cut_outline(slicing *cut, const map_point *points, size_t count) {
    region scratch = {0};
    outline_edge *edges = region_alloc(&scratch, count, sizeof *edges);
    outline_edge *active = region_alloc(&scratch, count, sizeof *active);
    double *xs = region_alloc(&scratch, count, sizeof *xs);
    for (size_t i = 0; i < count; i++) {
        map_point a = points[i];
        map_point b = points[(i + 1) % count];
        edges[i] = a.x < b.x ? (outline_edge){a, b, 0} : (outline_edge){b, a, 0};
        xs[i] = a.x;
    }
    qsort(edges, count, sizeof *edges, compare_starts);
    qsort(xs, count, sizeof *xs, compare_numbers);
    size_t started = 0;
    size_t open = 0;
    for (const double *x = xs; x + 1 < xs + count && *cut->cutter->work_left >= 0; x++) {
        if (x[0] == x[1]) {
            continue;
        }
        while (started < count && edges[started].from.x <= x[0]) {
            active[open++] = edges[started++];
        }
        size_t kept = 0;
        for (size_t i = 0; i < open; i++) {
            if (active[i].to.x > x[0]) {
                active[i].middle = y_at(&active[i], (x[0] + x[1]) / 2);
                active[kept++] = active[i];
            }
        }
        open = kept;
        *cut->cutter->work_left -= (long long)open;
        qsort(active, open, sizeof *active, compare_heights);
        for (size_t i = 0; i + 1 < open; i += 2) {
            cut_band(cut, &active[i], x[0], x[1]);
        }
    }
    region_free(&scratch);
}

// A line that can be stood on is thickened downwards, and a steeper one to both sides.
static void cut_line(slicing *cut, const map_point *points, size_t count) {
    for (const map_point *a = points, *b = a + 1; b < points + count; a++, b++) {
        double side = fabs(b->y - a->y) > fabs(b->x - a->x) ? LINE_WIDTH / 2 : 0;
        double down = side > 0 ? 0 : LINE_WIDTH;
        map_point corners[] = {{a->x - side, a->y},
                               {b->x - side, b->y},
                               {b->x + side, b->y + down},
                               {a->x + side, a->y + down}};
        cut_outline(cut, corners, FLY_COUNT(corners));
    }
}

bool slice_shape(const slicer *cutter, const map_shape *shape) {
    slicing cut = {cutter, shape, false, false};
    if (!shape->open) {
        cut_outline(&cut, shape->points, shape->count);
    }
    if (!cut.took && !shape->open && shape->count) {
        // An outline with no inside was meant as a line, unless it only lies beyond the cells.
        double area = 0;
        for (size_t i = 0; i < shape->count; i++) {
            map_point a = shape->points[i];
            map_point b = shape->points[(i + 1) % shape->count];
            area += a.x * b.y - b.x * a.y;
        }
        if (fabs(area) > THIN) {
            return false;
        }
    }
    if (!cut.took) {
        cut_line(&cut, shape->points, shape->count);
    }
    if (cut.hardened) {
        warning(shape->at, "a one_way floor must be level; where this one slopes, it is solid");
    }
    return cut.took;
}
