// Sending parts of what has been painted already, without painting them again.
#ifndef FLY_GFX_RESEND_H
#define FLY_GFX_RESEND_H

#include "gfx/output/output.h"

// Whether a source can be a target that was painted on the stage. Not if twelve-bit windows may
// need a column beyond it, as they do once the glass has moved sideways.
FLYI_HOT bool flyi_output_resends(const flyi_output *output) {
    return !output->work.count && output->strips[0] != output->strips[1] &&
           !(output->display.format == FLY_RGB444 && output->display.scrolling &&
             output->display.scrolls_sideways);
}

// The `resend` of such a source.
void flyi_resend(flyi_output *output, const flyi_target *painted, const flyi_box *window);

// Copies rows to where they have no gaps, which is aligned to 4 bytes.
void flyi_pack_rows(flyi_pixel *to, const flyi_pixel *from, int32_t stride, int32_t width,
                    int32_t rows);

#endif
