#include "base/hot.h"

#include "gfx/output/bands.h"

#include <flywheel/renderer.h>

void flyi_bands_begin(flyi_bands *bands, const flyi_source *source, const flyi_box *box,
                      int32_t room, uint16_t *starts) {
    const int32_t left = box->left, stride = (box->right - left + 1) & ~1, rows = room / stride;
    bands->target.stride = stride;
    bands->target.box = (flyi_box){left, box->top, box->right, box->top};
    bands->target.pack = source->canvas->pack;
    bands->target.inks = source->inks;
    // Bands that end where cells do cut through fewer tiles.
    bands->rows = rows > FLY_CELL_SIZE ? rows & -FLY_CELL_SIZE : rows;
    bands->bottom = box->bottom;
    flyi_sweep_begin(&bands->sweep, source->canvas, box, bands->rows, starts);
}
