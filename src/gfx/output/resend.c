#include "base/hot.h"

#include "gfx/output/resend.h"

#include "gfx/output/convert.h"

FLYI_NOINLINE void flyi_pack_rows(flyi_pixel *to, const flyi_pixel *from, int32_t stride,
                                  int32_t width, int32_t rows) {
    const bool in_words =
        ((uintptr_t)from / 2 | (uintptr_t)(stride | width)) % 2 == 0 && width % 8 == 0;
    for (; rows > 0; rows--, to += width, from += stride) {
        if (!in_words) {
            flyi_copy_line(to, 1, from, width);
            continue;
        }
        const flyi_word *word = (const flyi_word *)from, *end = word + width / 2;
        for (flyi_word *copy = (flyi_word *)to; word != end; word += 4, copy += 4) {
            copy[0] = word[0];
            copy[1] = word[1];
            copy[2] = word[2];
            copy[3] = word[3];
        }
    }
}

// The window is painted in the first strip. Unless it is all of that, the rest must stay
// as it is, so it goes from a copy in the second.
void flyi_resend(flyi_output *output, const flyi_target *painted, const flyi_box *window) {
    uint8_t *stage = output->strips[0], *copy = output->strips[1];
    if (window->right - window->left == painted->stride &&
        window->bottom - window->top == painted->box.bottom - painted->box.top) {
        flyi_write_strip(output, window, window->top, window->bottom);
        return;
    }
    output->result = output->display.wait(output->display.user);
    if (output->result == FLY_OK) {
        flyi_pack_rows((flyi_pixel *)copy,
                       flyi_target_at(painted, window->left - output->view.box.left,
                                      window->top - output->view.box.top),
                       painted->stride, window->right - window->left, window->bottom - window->top);
        output->strips[0] = copy;
        flyi_write_strip(output, window, window->top, window->bottom);
        output->strips[0] = stage;
        output->strips[1] = copy;
    }
}
