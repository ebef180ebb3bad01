#include "assets/image.h"

#include "base/link.h"

// Only a pack that is loaded at run time is checked, and that may hold anything.
#if FLY_LINK_BY_USE
extern const char flyi_all_painters;
FLYI_NEEDS(flyi_all_painters);
#endif

static bool check_format(const flyi_frame *frame) {
    switch (frame->format) {
    case FLYI_INDEX1:
    case FLYI_INDEX2:
    case FLYI_INDEX4:
    case FLYI_INDEX8:
        return frame->last_color >> frame->format == 0 &&
               (frame->key == 0 || frame->key == FLYI_NO_KEY);
    case FLYI_RGB565:
        return frame->key <= FLYI_NO_KEY;
    case FLYI_RGB565_ALPHA:
        return frame->key == FLYI_NO_KEY;
    default:
        return false;
    }
}

// The painters trust the pairs not to draw what the colours say is a hole.
static bool check_pairs(const uint16_t *colors, uint32_t last_color) {
    const uint16_t *pairs = colors + FLYI_PAIRS_AT / sizeof *colors;
    for (uint32_t byte = 0; byte < 16 * (last_color + 1); byte++, pairs += 2) {
        if (pairs[0] != colors[byte & 15] || pairs[1] != colors[byte >> 4]) {
            return false;
        }
    }
    return true;
}

// Palettes and their pairs are cut short, and are indexed without a test.
static bool check_indices(const uint8_t *bytes, uint32_t size, uint32_t depth,
                          uint32_t last_color) {
    const uint32_t mask = (1U << depth) - 1;
    for (uint32_t i = 0; last_color < mask && i < size; i++) {
        for (uint32_t rest = bytes[i]; rest; rest >>= depth) {
            if ((rest & mask) > last_color) {
                return false;
            }
        }
    }
    return true;
}

bool flyi_check_nibbles(const fly_pack *pack, uint32_t pixels, uint32_t size, uint32_t palette,
                        uint32_t last_color) {
    const uint8_t *bytes = flyi_check_array(pack, pixels, size, 1);
    return bytes && last_color <= 15 &&
           flyi_check_array(pack, palette, FLYI_PAIRS_AT + 64 * (last_color + 1), 1) &&
           check_pairs(flyi_pack_at(pack, palette), last_color) &&
           check_indices(bytes, size, FLYI_INDEX4, last_color);
}

static bool check_runs(const flyi_frame *frame, const flyi_run *run, const flyi_run *end) {
    if (run == end) {
        return false;
    }
    for (; run != end; run++) {
        int32_t first = 2 * run->first - ((run->code & FLYI_RUN_HEAD) != 0);
        int32_t after =
            2 * (run->first + (run->code & FLYI_RUN_BYTES)) + ((run->code & FLYI_RUN_TAIL) != 0);
        if (first < 0 || after > frame->width || (run->code >= FLYI_RUN_MORE) != (run + 1 != end)) {
            return false;
        }
    }
    return true;
}

static bool check_streaks(const flyi_frame *frame, const flyi_streak *first,
                          const flyi_streak *end) {
    int32_t width = 0;
    for (const flyi_streak *streak = first; streak != end; streak++) {
        if (streak->length == 0 || streak->index > frame->last_color) {
            return false;
        }
        width += streak->length;
    }
    return first == end || width == frame->width;
}

// The table of a frame's runs or streaks.
static bool check_table(const fly_pack *pack, const flyi_frame *frame) {
    const bool streaks = flyi_has_streaks(frame);
    const uint32_t offset = frame->runs & ~FLYI_STREAKS;
    const uint16_t *starts = flyi_check_array(pack, offset, frame->height + 1U, 2);
    if (!starts || !flyi_check_array(pack, offset, starts[frame->height], 2) ||
        (streaks ? frame->format > FLYI_INDEX8 : frame->format != FLYI_INDEX4)) {
        return false;
    }
    for (int32_t row = 0; row < frame->height; row++) {
        if (starts[row + 1] < starts[row] || starts[row + 1] > starts[frame->height]) {
            return false;
        }
        const void *first = starts + starts[row], *end = starts + starts[row + 1];
        if (!(streaks ? check_streaks(frame, first, end) : check_runs(frame, first, end))) {
            return false;
        }
    }
    return true;
}

bool flyi_check_frame(const fly_pack *pack, const flyi_frame *frame, int32_t width,
                      int32_t height) {
    if (frame->x < 0 || frame->x + frame->width > width || frame->y < 0 ||
        frame->y + frame->height > height || !check_format(frame) ||
        frame->stride != flyi_frame_stride(frame->format, frame->width)) {
        return false;
    }
    if (frame->width == 0 || frame->height == 0) {
        return (frame->width | frame->height | frame->pixels | frame->palette | frame->runs) == 0;
    }
    uint32_t size = (uint32_t)frame->stride * frame->height;
    if (frame->runs && !check_table(pack, frame)) {
        return false;
    }
    if (frame->format == FLYI_INDEX4) {
        return flyi_check_nibbles(pack, frame->pixels, size, frame->palette, frame->last_color);
    }
    const uint8_t *bytes = flyi_check_array(pack, frame->pixels, size, 1);
    if (!bytes || frame->format > FLYI_INDEX8) {
        return bytes && frame->palette == 0;
    }
    return flyi_check_array(pack, frame->palette, frame->last_color + 1U, 2) &&
           check_indices(bytes, size, frame->format, frame->last_color);
}

bool flyi_check_pixels(const fly_pack *pack, const flyi_sprite *sprite) {
    const flyi_frame *frames =
        flyi_check_array(pack, sprite->pixels, sprite->frame_count, sizeof *frames);
    for (uint32_t i = 0; frames && i < sprite->frame_count; i++) {
        if (!flyi_check_frame(pack, &frames[i], sprite->width, sprite->height)) {
            return false;
        }
    }
    return frames != NULL;
}
