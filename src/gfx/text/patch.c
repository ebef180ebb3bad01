#include "base/hot.h"

#include "gfx/text/patch.h"

void flyi_paint_patches(const flyi_command *command, const flyi_target *target,
                        void (*paint)(flyi_patch *patch), void *painter) {
    const flyi_text_run *run = (const flyi_text_run *)command;
    const int32_t scale = run->look.scale;
    const int32_t ahead = run->look.before != 0;
    const int32_t behind = ahead + (run->look.after != run->look.before);
    flyi_patch patch;
    patch.run = run;
    patch.target = target;
    patch.painter = painter;
    patch.clip = flyi_paint_box(command, target);
    const flyi_box all = {flyi_font_pixels(patch.clip.left - run->x, scale),
                          flyi_font_pixels(patch.clip.top - run->y, scale),
                          flyi_font_pixels(patch.clip.right - 1 - run->x, scale) + 1,
                          flyi_font_pixels(patch.clip.bottom - 1 - run->y, scale) + 1};
    for (patch.top = all.top; patch.top < all.bottom; patch.top += FLYI_PATCH_ROWS) {
        patch.y = run->y + patch.top * scale;
        patch.rows = fly_min(all.bottom - patch.top, FLYI_PATCH_ROWS);
        patch.needed.top = patch.top - behind;
        patch.needed.bottom = patch.top + patch.rows + ahead;
        patch.entry = run->glyphs;
        patch.pen = 0;
        for (patch.left = all.left; patch.left < all.right; patch.left += FLYI_PATCH_COLUMNS) {
            patch.x = run->x + patch.left * scale;
            patch.columns = fly_min(all.right - patch.left, FLYI_PATCH_COLUMNS);
            patch.needed.left = patch.left - behind;
            patch.needed.right = patch.left + patch.columns + ahead;
            paint(&patch);
        }
    }
}

// The cells are nearly always too few to repay the set-up of flyi_fill_box.
void flyi_paint_cells(const flyi_patch *patch, int32_t column, int32_t row, int32_t count,
                      uint32_t *last, flyi_pixel pixel, uint32_t weight) {
    const int32_t scale = patch->run->look.scale, stride = patch->target->stride;
    const int32_t x = patch->x + column * scale, y = patch->y + row * scale;
    const flyi_box box = flyi_box_meet((flyi_box){x, y, x + count * scale, y + scale}, patch->clip);
    const int32_t width = box.right - box.left;
    flyi_pixel *first = flyi_target_at(patch->target, box.left, box.top);
    for (int32_t rows = box.bottom - box.top;; first += stride) {
        flyi_pixel *to = first;
        if (weight == FLYI_OPAQUE) {
            do {
                *to++ = pixel;
            } while (to != first + width);
        } else {
            do {
                flyi_blend_ink(to, last, pixel, weight);
            } while (++to != first + width);
        }
        if (!--rows) {
            return;
        }
    }
}
