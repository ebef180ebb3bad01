#include "base/hot.h"

#include "gfx/output/resend.h"

#include "gfx/output/convert.h"

// Copies a column that is a constant number of words wide. The strides are in words.
FLYI_HOT void copy_column(int32_t words, flyi_word *to, int32_t to_stride, const flyi_word *from,
                          int32_t stride, int32_t rows) {
    for (const flyi_word *last = from + (rows - 1) * stride;; from += stride, to += to_stride) {
        FLYI_UNROLL
        for (int32_t i = 0; i < words; i++) {
            to[i] = from[i];
        }
        if (from == last) {
            return;
        }
    }
}

FLYI_NOINLINE void flyi_pack_rows(flyi_pixel *to, const flyi_pixel *from, int32_t stride,
                                  int32_t width, int32_t rows) {
    if (((uintptr_t)from / 2 | (uintptr_t)stride) % 2 || width % 8) {
        for (int32_t row = 0; row < rows; row++) {
            flyi_copy_line(to + row * width, 1, from + row * stride, width);
        }
        return;
    }
    flyi_word *copy = (flyi_word *)to;
    const flyi_word *word = (const flyi_word *)from, *end = word + (width >> 1);
    for (; end - word >= 16; word += 16, copy += 16) {
        copy_column(16, copy, width >> 1, word, stride >> 1, rows);
    }
    for (; word != end; word += 4, copy += 4) {
        copy_column(4, copy, width >> 1, word, stride >> 1, rows);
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
