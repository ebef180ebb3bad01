#include "base/hot.h"

#include "gfx/layers/backdrop.h"

// The most pixels whose cells, with one more at each end, have a bit each in a word.
#define PIECE ((32 - 2) * FLY_CELL_SIZE)

// Places are measured from the cell before a piece. An edge stands for the first pixel that it has
// passed over, and `more` says how many follow.
typedef struct edge_finder {
    int32_t start; // of a copy, before the piece
    int32_t gap;   // between copies
    int32_t end, more;
    uint32_t key;
} edge_finder;

// Far scenery mostly moves by one pixel, so that has a loop of its own, which is not `wide`.
FLYI_HOT uint32_t cells_passed(bool wide, const edge_finder *self, int32_t edge) {
    return 1U << (edge >> FLYI_CELL_SHIFT) |
           (wide ? 1U << ((edge + self->more) >> FLYI_CELL_SHIFT) : 0);
}

// The index in a gap is one that no streak has, unless the frame has holes.
FLYI_HOT uint32_t find_edges(bool wide, const edge_finder *self, const flyi_streak *first,
                             const flyi_streak *end) {
    uint32_t cells = 0, index = self->key;
    for (int32_t x = self->start;; x += self->gap) {
        const flyi_streak *streak = first;
        do {
            if ((uint32_t)x < (uint32_t)self->end) {
                cells |= FLYI_LIKELY(streak->index != index) ? cells_passed(wide, self, x) : 0;
            } else if (x >= 0) {
                return cells;
            }
            index = streak->index;
            x += streak->length;
        } while (++streak != end);
        if (self->gap) {
            cells |=
                index != self->key && x >= 0 && x < self->end ? cells_passed(wide, self, x) : 0;
            index = self->key;
        }
    }
}

// Gives a bit for each changed cell of a piece, counting from the cell before it, at `origin`.
static uint32_t scan_piece(const flyi_band *band, const flyi_slide *slide, int32_t origin,
                           int32_t width) {
    const flyi_frame *frame = slide->frame;
    const uint16_t *starts = flyi_pack_at(band->pack, frame->runs - FLYI_STREAKS);
    const flyi_streak *streaks = (const flyi_streak *)starts;
    const int32_t x = slide->x - fly_max(slide->moved, 0) - origin;
    const edge_finder finder = {-flyi_wrap(-x, slide->width), slide->width - frame->width,
                                FLY_CELL_SIZE + width, fly_max(slide->moved, -slide->moved) - 1,
                                frame->key};
    uint32_t cells = 0;
    int32_t row = flyi_wrap(band->clip.top - slide->y, slide->height);
    for (int32_t left = band->clip.bottom - band->clip.top; left; left--) {
        if (row < frame->height) {
            if (starts[row] == starts[row + 1]) {
                return UINT32_MAX;
            }
            const flyi_streak *first = streaks + starts[row], *end = streaks + starts[row + 1];
            cells |= finder.more ? find_edges(true, &finder, first, end)
                                 : find_edges(false, &finder, first, end);
        }
        row = row + 1 == slide->height ? 0 : row + 1;
    }
    return cells;
}

void flyi_mark_slide(flyi_band *band, const flyi_slide *slide) {
    const int32_t end = flyi_cells_to(band->clip.right + band->phase);
    for (int32_t first = (band->clip.left + band->phase) >> FLYI_CELL_SHIFT, count; first < end;
         first += count) {
        count = fly_min(fly_min(end, (first | 31) + 1) - first, PIECE / FLY_CELL_SIZE);
        const uint32_t cells = scan_piece(band, slide, (first - 1) * FLY_CELL_SIZE - band->phase,
                                          count * FLY_CELL_SIZE);
        band->marks[first >> 5] |= (cells >> 1 & ~(UINT32_MAX << count)) << (first & 31);
    }
}

// Whether a column of a range of tiles hides all that is under it. An edited cell is taken not to.
FLYI_HOT bool column_hides(const flyi_layer *layer, const flyi_box *range, int32_t column) {
    const flyi_map *map = layer->map;
    column = layer->wrap_x ? flyi_wrap(column, map->columns) : column;
    for (int32_t each = range->top; each < range->bottom; each++) {
        const int32_t row = layer->wrap_y ? flyi_wrap(each, map->rows) : each;
        const int32_t index = row * map->columns + column;
        int32_t level = 0;
        while (layer->looks[layer->levels[level][index] & FLY_TILE_NUMBER].type >=
               FLYI_LOOK_EMPTY) {
            if (++level == layer->depth) {
                return false;
            }
        }
        if (layer->edits.count) {
            flyi_tile_run run = {.count = 1};
            flyi_cut_at_edit(layer->edits, column, row, &run);
            if (run.edit) {
                return false;
            }
        }
    }
    return true;
}

FLYI_HOT void narrow(const flyi_layer *layer, flyi_box *box) {
    const int32_t x = layer->now.x, width = layer->map->tile_width;
    flyi_box range = flyi_layer_range(layer, flyi_box_moved(*box, -x, -layer->now.y));
    while (range.left < range.right && column_hides(layer, &range, range.left)) {
        range.left++;
    }
    while (range.left < range.right && column_hides(layer, &range, range.right - 1)) {
        range.right--;
    }
    box->left = fly_max(box->left, x + range.left * width);
    box->right = fly_min(box->right, x + range.right * width);
}

flyi_gaps flyi_find_gaps(uint8_t *list, uint32_t link, const flyi_box *box) {
    flyi_box gaps = {box->left, box->top, box->right, box->bottom};
    for (; link; link = flyi_linked(list, link)->next) {
        const flyi_layer *layer = (const flyi_layer *)flyi_linked(list, link);
        if (layer->head.kind->paint == flyi_paint_layer && layer->hides_cells &&
            flyi_box_holds(flyi_bounds(&layer->head), gaps)) {
            narrow(layer, &gaps);
            if (gaps.left >= gaps.right) {
                return (flyi_gaps){0, 0};
            }
        }
    }
    return (flyi_gaps){(int16_t)gaps.left, (int16_t)gaps.right};
}
