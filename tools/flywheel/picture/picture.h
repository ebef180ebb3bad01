// Decoded pictures, and the image and animation assets that are made of them.
#ifndef TOOL_PICTURE_H
#define TOOL_PICTURE_H

#include "job/import.h"

// Not premultiplied.
typedef struct rgba {
    uint8_t r, g, b, a;
} rgba;

// Row by row, with no gaps.
typedef struct picture {
    int width, height;
    rgba *pixels;
} picture;

// As Aseprite numbers them.
typedef enum sheet_direction {
    SHEET_FORWARD,
    SHEET_REVERSE,
    SHEET_PING_PONG,
    SHEET_PING_PONG_REVERSE,
} sheet_direction;

typedef struct sheet_tag {
    const char *name;
    int first, last; // frames, both included
    sheet_direction direction;
    int repeat; // 0 for no end; each way of a ping-pong counts as one
} sheet_tag;

// A slice from `frame` on. List the keys of one name in order of frame; empty bounds hide it.
typedef struct sheet_slice {
    const char *name;
    int frame;
    fly_area bounds;
    fly_area center; // from the corner of `bounds`, as is the pivot; empty if there is none
    bool has_pivot;
    int pivot_x, pivot_y;
} sheet_slice;

typedef struct sheet {
    int width, height, frame_count;
    const rgba *pixels;      // the frames, one after another
    const int *durations_ms; // for each frame; null for 100 each
    const sheet_tag *tags;
    size_t tag_count;
    const sheet_slice *slices; // the first with a pivot gives the image's, unless an option does
    size_t slice_count;
    bool nests_tags;  // a tag plays the repeats of those inside it, as in Aseprite
    const int *pivot; // x and y, if no slice has one; null for the centre
} sheet;

// Adds an image, an animation of all its frames if it has several, and one for each tag. Checks
// the ranges of tags and slices, and applies the options `pivot` and `frame_ms`.
bool import_sheet(import *in, const sheet *frames);

// The two halves of that. The first returns 0 after an error, and the second needs no pixels.
fly_asset add_sheet_image(import *in, const sheet *frames);
bool add_sheet_animations(import *in, const sheet *frames, fly_asset image);

// Reports an error and returns false if frames of this size are empty or beyond bounds.h.
bool check_picture_size(place at, long long width, long long height, long long frame_count);

// Decodes a picture of any format, whichever its bytes say that it is. Of frames it takes the
// first.
bool decode_picture(region *memory, source file, picture *decoded);
bool decode_png(region *memory, source file, picture *decoded);
bool decode_jpeg(region *memory, source file, picture *decoded);
bool decode_bmp(region *memory, source file, picture *decoded);
bool decode_webp(region *memory, source file, picture *decoded);
bool decode_ico(region *memory, source file, picture *decoded);
bool decode_icns(region *memory, source file, picture *decoded);

// Draws an SVG as large as fits a width and a height, or at its own size if `fit` is null.
bool decode_svg(region *memory, source file, const int fit[2], picture *decoded);

// Decodes up to `most` frames of a GIF, as they show.
bool decode_gif(region *memory, source file, int most, sheet *frames);

// A copy of an area that lies inside a picture.
picture crop_picture(region *memory, picture whole, fly_area area);

// Stores an image that has no name and no options, and an animation of all its frames if it has
// durations, for another asset to refer to. Reports an error and returns false on failure.
bool add_unnamed_sheet(import *in, const sheet *frames, fly_asset *image, fly_asset *animation);

// A picture: whole, cut into a grid, or in the frames that it or a JSON sheet gives.
importer import_picture;

#endif
