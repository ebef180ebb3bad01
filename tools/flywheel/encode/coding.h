// What the encoders of images and tiles share: choosing a pixel format, and storing a frame in it.
#ifndef TOOL_CODING_H
#define TOOL_CODING_H

#include "assets/image.h"
#include "picture/picture.h"

#define MAX_PALETTE 256

// The colours that some pixels use, as they are stored, in ascending order.
typedef struct color_set {
    int count;
    bool too_many;   // more than MAX_PALETTE, of which `colors` has only some
    bool has_holes;  // some pixel is wholly transparent
    bool has_blends; // some pixel is partly so
    uint16_t colors[MAX_PALETTE];
} color_set;

typedef struct coding {
    uint8_t format;
    uint32_t key;
    uint32_t palette;
    color_set set; // if it has holes, index 0 is theirs and the colours start at 1
} coding;

// Whether a pixel is too faint to show at all.
bool is_hole(rgba pixel);

color_set survey_colors(const rgba *pixels, size_t count);

// Adds a colour, unless the set has it.
void add_color(color_set *set, uint16_t color);

// The entries that a palette needs for a set.
static inline int palette_size(const color_set *set) {
    return set->count + set->has_holes;
}

// Stores the palette of a set for an indexed format.
coding indexed_coding(pack_writer *pack, const color_set *set, uint8_t format);

// The smallest coding that loses nothing of some pixels, with at least `least_bits` for each.
coding choose_coding(pack_writer *pack, const rgba *pixels, size_t count, int least_bits);

// A pixel's index in an indexed coding.
int index_of(const coding *code, rgba pixel);

// The start of a row of a part of a picture.
const rgba *row_of(picture art, fly_area part, int row);

// Stores the runs or the streaks of a part of a picture, if either pays. Returns flyi_frame.runs.
uint32_t store_row_lists(pack_writer *pack, const coding *code, picture art, fly_area part);

// Stores a part of a picture, and returns its offset.
uint32_t store_rows(pack_writer *pack, const coding *code, picture art, fly_area part);

// Trims a picture and stores it, with runs or streaks if `with_runs`.
flyi_frame store_frame(pack_writer *pack, const coding *code, picture art, bool with_runs);

#endif
