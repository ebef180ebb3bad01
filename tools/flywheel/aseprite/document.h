// An Aseprite file in memory. read.c and chunks.c fill it; flatten.c draws its frames.
#ifndef TOOL_ASEPRITE_DOCUMENT_H
#define TOOL_ASEPRITE_DOCUMENT_H

#include "picture/picture.h"

#define ASE_MAX_LAYERS 65536
#define ASE_MAX_TILESETS 65536
#define ASE_PALETTE_SIZE 256

// A linked cel takes a few bytes however large it is, so the file's size does not bound the work.
#define ASE_MAX_PAINTED_PIXELS (1LL << 30)

// Each is also the size of a pixel in bytes.
typedef enum ase_color_mode { ASE_INDEXED = 1, ASE_GRAYSCALE = 2, ASE_RGBA = 4 } ase_color_mode;

typedef enum ase_layer_kind { ASE_IMAGE_LAYER, ASE_GROUP, ASE_TILEMAP_LAYER } ase_layer_kind;

// As the file numbers them.
typedef enum ase_blend_mode {
    ASE_NORMAL,
    ASE_MULTIPLY,
    ASE_SCREEN,
    ASE_OVERLAY,
    ASE_DARKEN,
    ASE_LIGHTEN,
    ASE_COLOR_DODGE,
    ASE_COLOR_BURN,
    ASE_HARD_LIGHT,
    ASE_SOFT_LIGHT,
    ASE_DIFFERENCE,
    ASE_EXCLUSION,
    ASE_HUE,
    ASE_SATURATION,
    ASE_COLOR,
    ASE_LUMINOSITY,
    ASE_ADDITION,
    ASE_SUBTRACT,
    ASE_DIVIDE,
    ASE_BLEND_MODE_COUNT,
} ase_blend_mode;

typedef struct ase_layer {
    const char *label; // for reports
    const struct ase_layer *parent;
    ase_layer_kind kind;
    ase_blend_mode blend;
    int opacity;
    int depth;    // how many groups hold it
    int index;    // among all layers, from the bottom
    int position; // among those of its group
    uint32_t tileset;
    bool shown; // it and all its groups are visible
    bool background;
} ase_layer;

typedef struct ase_tileset {
    int tile_width, tile_height;
    uint32_t tile_count;
    bool zero_is_empty;    // otherwise a cell with all its bits set is
    const uint8_t *pixels; // one tile under another; null if they are in another file
} ase_tileset;

// What a cel shows, which linked cels share.
typedef struct ase_content {
    int width, height;          // in cells: pixels, or tiles if there is a tile set
    int cell_size;              // bytes
    const uint8_t *cells;       // row by row
    const ase_tileset *tileset; // or null
    uint32_t id_mask, flip_x_mask, flip_y_mask, flip_diagonal_mask;
} ase_content;

typedef struct ase_cel {
    const ase_layer *layer;
    const ase_content *content;
    int x, y, z_index, opacity;
    size_t offset; // in the file
} ase_cel;

typedef struct ase_palette {
    rgba colors[ASE_PALETTE_SIZE];
    int count;
} ase_palette;

typedef struct ase_frame {
    ase_cel *cels; // of the shown layers
    size_t cel_count;
    const ase_palette *palette;
} ase_frame;

typedef struct ase_document {
    sheet sheet; // all but its pixels
    ase_frame *frames;
    ase_color_mode color_mode;
    int transparent_index;
    bool has_background; // that is shown
    bool blends_groups;  // each group is flattened alone, then blended as one layer
} ase_document;

// Each of these two reports an error and returns false on failure.
bool ase_read(region *memory, source file, ase_document *document);

// Draws every frame into the sheet's pixels, and leaves each frame's cels in drawing order.
bool ase_flatten(region *memory, const char *path, ase_document *document);

// Lays `top` over `base`, at an opacity from 0 to 255.
rgba ase_blend(ase_blend_mode mode, rgba base, rgba top, int opacity);

// The product of two fractions of 255.
static inline int ase_scale(int a, int b) {
    return (a * b + 127) / 255;
}

#endif
