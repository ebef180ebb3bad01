// The stored pixels of images and tiles. docs/formats/images.md gives the reasons for the layout.
#ifndef FLY_ASSETS_IMAGE_H
#define FLY_ASSETS_IMAGE_H

#include "assets/sprite.h"

// Colours are RGB565 with the high byte first. An indexed format's value is its bits a pixel, and
// a byte's leftmost pixel is in its lowest bits.
enum {
    FLYI_INDEX1 = 1,
    FLYI_INDEX2 = 2,
    FLYI_INDEX4 = 4,
    FLYI_INDEX8 = 8,
    FLYI_RGB565 = 16,
    FLYI_RGB565_NATIVE = 17, // only in a game's bitmaps
    FLYI_RGB565_ALPHA = 24,  // each row is its colours, then a byte of alpha for each
};

// The `key` of pixels none of which is left out.
#define FLYI_NO_KEY 0x10000U

// The frames of an image are an array of these. An empty one has no width, height or pixels.
typedef struct flyi_frame {
    uint32_t pixels; // rows of `stride` bytes, as flyi_frame_stride gives it

    // `colors` colours. At 4 bits a pixel, the pairs come next, at FLYI_PAIRS_AT: for each value of
    // a byte below 16 × `colors`, its two pixels. Where index 0 is left out, no other has its
    // colour.
    uint32_t palette;

    // Optional: a table of runs, at 4 bits a pixel; or plus FLYI_STREAKS, one of streaks, at up
    // to 8. It starts with a uint16_t for each row and one more, which says how many times 2 bytes
    // from there the row's first run or streak is.
    uint32_t runs;

    uint32_t key; // the value of the pixels that are left out; 0 or FLYI_NO_KEY if indexed
    int16_t x, y; // of the top left pixel in the image, or in a tile's box
    uint16_t width, height;
    uint16_t stride;
    uint8_t format;
    uint8_t last_color; // `colors` - 1
} flyi_frame;

#define FLYI_PAIRS_AT 32

// Some pixels of a row that are all drawn. Every row has at least one run, which may be empty.
typedef struct flyi_run {
    uint8_t first; // the first byte of the row both of whose pixels are drawn, or where it would be
    uint8_t code;  // the number of such bytes, with the bits below
} flyi_run;

#define FLYI_RUN_BYTES 0x1F
#define FLYI_RUN_HEAD 0x20 // the pixel before those bytes is drawn too
#define FLYI_RUN_TAIL 0x40 // and the one after
#define FLYI_RUN_MORE 0x80 // the next run is in the same row

// Some pixels of a row that have one index. A row's streaks make up all of it, or it has none.
typedef struct flyi_streak {
    uint8_t length, index;
} flyi_streak;

#define FLYI_STREAKS 1U

static inline bool flyi_has_streaks(const flyi_frame *frame) {
    return frame->runs & FLYI_STREAKS;
}

static inline bool flyi_has_runs(const flyi_frame *frame) {
    return frame->runs && !(frame->runs & FLYI_STREAKS);
}

static inline bool flyi_frame_is_opaque(const flyi_frame *frame) {
    return frame->key == FLYI_NO_KEY && frame->format != FLYI_RGB565_ALPHA;
}

// The bytes from one row of a stored frame to the next.
static inline uint32_t flyi_frame_stride(uint32_t format, uint32_t width) {
    uint32_t spare = format == FLYI_INDEX4 ? 3 : format == FLYI_RGB565_ALPHA;
    return ((width * format + 7) / 8 + spare) & ~spare;
}

// `size` bytes of 4-bit indices, and their palette.
bool flyi_check_nibbles(const fly_pack *pack, uint32_t pixels, uint32_t size, uint32_t palette,
                        uint32_t last_color);

// A frame trimmed from a picture of some size, which is at most FLYI_IMAGE_MAX_SIDE.
bool flyi_check_frame(const fly_pack *pack, const flyi_frame *frame, int32_t width, int32_t height);

bool flyi_check_pixels(const fly_pack *pack, const flyi_sprite *sprite);

#endif
