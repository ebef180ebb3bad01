// Adding a run is done for every line of every frame, and so is compiled for speed.
#include "base/hot.h"

#include "gfx/text/run.h"

uint32_t flyi_run_seed(const flyi_text_run *run) {
    const flyi_word *look = (const flyi_word *)&run->look;
    _Static_assert(sizeof run->look == 3 * sizeof *look, "all of it is hashed");
    uint32_t hash = (uint32_t)(uintptr_t)run->font * FLYI_GLYPH_FOLD + (uint16_t)run->y;
    return flyi_mix(flyi_mix(flyi_mix(hash * FLYI_GLYPH_FOLD, look[0]), look[1]), look[2]);
}

flyi_text_run *flyi_add_run(const flyi_pen *pen, const flyi_font *font, int32_t x,
                            const flyi_box *bounds, uint32_t count) {
    size_t size = offsetof(flyi_text_run, glyphs) + count * sizeof(uint16_t);
    flyi_text_run *run = flyi_add_command(pen->canvas, pen->kind, *bounds, size);
    if (run) {
        run->font = font;
        run->x = (int16_t)x;
        run->y = (int16_t)pen->y;
        run->look = pen->look;
        run->count = count;
        run->overhang = 0;
        run->head.hash = flyi_mix(run->head.hash + flyi_run_seed(run), (uint32_t)x);
    }
    return run;
}
