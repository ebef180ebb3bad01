// Draws each frame's cels, back to front, as Aseprite's export does.
#include "aseprite/reader.h"

#include <stdlib.h>
#include <string.h>

typedef struct flattener {
    const ase_document *document;
    const ase_palette *palette;
    size_t area;        // of a frame, in pixels
    rgba *group_sheets; // a frame's worth for each level of groups
    bool stray_color, stray_tile;
} flattener;

// A cel's part of the frame; the right and bottom edges are outside it.
typedef struct extent {
    int left, top, right, bottom;
} extent;

// What a document asks for, known before anything is drawn.
typedef struct effort {
    long long pixels;
    int levels; // of groups that need a sheet
} effort;

static const ase_layer *ancestor_at(const ase_layer *layer, int depth) {
    while (layer->depth > depth) {
        layer = layer->parent;
    }
    return layer;
}

// A z-index moves a cel by that many layers, and past the one on which it lands.
static int compare_places(int a, int a_z_index, int b, int b_z_index) {
    int order = (a + a_z_index) - (b + b_z_index);
    return order ? order : a_z_index - b_z_index;
}

// No z-index takes a cel under the background layer, or lifts that layer.
static int compare_backgrounds(const ase_cel *a, const ase_cel *b) {
    return (b->layer->background && !b->layer->depth) - (a->layer->background && !a->layer->depth);
}

static int compare_across_groups(const void *first, const void *second) {
    const ase_cel *a = first;
    const ase_cel *b = second;
    if (compare_backgrounds(a, b)) {
        return compare_backgrounds(a, b);
    }
    return compare_places(a->layer->index, a->z_index, b->layer->index, b->z_index);
}

// A cel cannot leave a group that is blended as one, so it is compared among its siblings.
static int compare_within_groups(const void *first, const void *second) {
    const ase_cel *a = first;
    const ase_cel *b = second;
    if (compare_backgrounds(a, b)) {
        return compare_backgrounds(a, b);
    }
    const ase_layer *a_branch = ancestor_at(a->layer, b->layer->depth);
    const ase_layer *b_branch = ancestor_at(b->layer, a->layer->depth);
    while (a_branch->parent != b_branch->parent) {
        a_branch = a_branch->parent;
        b_branch = b_branch->parent;
    }
    return compare_places(a_branch->position, a_branch == a->layer ? a->z_index : 0,
                          b_branch->position, b_branch == b->layer ? b->z_index : 0);
}

static int clamp(long long value, int limit) {
    if (value < 0) {
        return 0;
    }
    return value > limit ? limit : (int)value;
}

static extent extent_of(const sheet *frames, const ase_cel *cel) {
    const ase_tileset *tileset = cel->content->tileset;
    long long width = (long long)cel->content->width * (tileset ? tileset->tile_width : 1);
    long long height = (long long)cel->content->height * (tileset ? tileset->tile_height : 1);
    return (extent){clamp(cel->x, frames->width), clamp(cel->y, frames->height),
                    clamp(cel->x + width, frames->width), clamp(cel->y + height, frames->height)};
}

static const uint8_t *cell_at(const ase_content *content, int x, int y) {
    size_t index = (size_t)y * (size_t)content->width + (size_t)x;
    return content->cells + index * (size_t)content->cell_size;
}

// The stored pixel at a point of a tile map, or null if there is none.
static const uint8_t *tile_pixel(flattener *brush, const ase_content *map, int x, int y) {
    const ase_tileset *tileset = map->tileset;
    int width = tileset->tile_width;
    int height = tileset->tile_height;
    uint32_t cell = ase_little_endian(cell_at(map, x / width, y / height), map->cell_size);
    uint32_t lowest_bit = map->id_mask & (0 - map->id_mask);
    uint32_t id = lowest_bit ? (cell & map->id_mask) / lowest_bit : 0;
    if (tileset->zero_is_empty ? id == 0 : cell == UINT32_MAX) {
        return NULL;
    }
    if (id >= tileset->tile_count) {
        brush->stray_tile = true;
        return NULL;
    }
    int across = cell & map->flip_x_mask ? width - 1 - x % width : x % width;
    int down = cell & map->flip_y_mask ? height - 1 - y % height : y % height;
    int column = cell & map->flip_diagonal_mask ? down : across;
    int row = cell & map->flip_diagonal_mask ? across : down;
    if (column >= width || row >= height) {
        return NULL; // a tile that is not square, turned
    }
    size_t index = ((size_t)id * (size_t)height + (size_t)row) * (size_t)width + (size_t)column;
    return tileset->pixels + index * brush->document->color_mode;
}

static rgba color_of(flattener *brush, const ase_layer *layer, const uint8_t *pixel) {
    switch (brush->document->color_mode) {
    case ASE_RGBA:
        return (rgba){pixel[0], pixel[1], pixel[2], pixel[3]};
    case ASE_GRAYSCALE:
        return (rgba){pixel[0], pixel[0], pixel[0], pixel[1]};
    default:
        if (*pixel == brush->document->transparent_index && !layer->background) {
            return (rgba){0};
        }
        if (*pixel >= brush->palette->count) {
            brush->stray_color = true;
            return (rgba){0};
        }
        return brush->palette->colors[*pixel];
    }
}

// Grey has no hue to work on, and Aseprite draws those four modes as normal there.
static ase_blend_mode mode_of(const flattener *brush, const ase_layer *layer) {
    bool needs_hue = layer->blend >= ASE_HUE && layer->blend <= ASE_LUMINOSITY;
    return needs_hue && brush->document->color_mode == ASE_GRAYSCALE ? ASE_NORMAL : layer->blend;
}

static void paint_cel(flattener *brush, const ase_cel *cel, rgba *target) {
    const sheet *frames = &brush->document->sheet;
    const ase_content *content = cel->content;
    ase_blend_mode mode = mode_of(brush, cel->layer);
    int opacity = ase_scale(cel->opacity, cel->layer->opacity);
    extent box = extent_of(frames, cel);
    for (int y = box.top; y < box.bottom && box.left < box.right; y++) {
        rgba *row = target + (size_t)y * (size_t)frames->width;
        for (int x = box.left; x < box.right; x++) {
            const uint8_t *pixel = content->tileset
                                       ? tile_pixel(brush, content, x - cel->x, y - cel->y)
                                       : cell_at(content, x - cel->x, y - cel->y);
            if (pixel) {
                row[x] = ase_blend(mode, row[x], color_of(brush, cel->layer, pixel), opacity);
            }
        }
    }
}

// How many cels, from the first on, lie in the same group at this depth.
static size_t group_length(const ase_cel *cels, size_t count, int depth) {
    const ase_layer *group = ancestor_at(cels->layer, depth);
    size_t length = 1;
    while (length < count && ancestor_at(cels[length].layer, depth) == group) {
        length++;
    }
    return length;
}

static bool starts_group(const ase_document *document, const ase_cel *cel, int depth) {
    return document->blends_groups && cel->layer->depth > depth;
}

static void paint_cels(flattener *brush, const ase_cel *cels, size_t count, int depth,
                       rgba *target) {
    for (size_t i = 0; i < count;) {
        if (!starts_group(brush->document, &cels[i], depth)) {
            paint_cel(brush, &cels[i++], target);
            continue;
        }
        const ase_layer *group = ancestor_at(cels[i].layer, depth);
        size_t length = group_length(&cels[i], count - i, depth);
        rgba *alone = brush->group_sheets + (size_t)depth * brush->area;
        memset(alone, 0, brush->area * sizeof *alone);
        paint_cels(brush, &cels[i], length, depth + 1, alone);
        for (size_t at = 0; at < brush->area; at++) {
            target[at] = ase_blend(mode_of(brush, group), target[at], alone[at], group->opacity);
        }
        i += length;
    }
}

static void measure_cels(const ase_document *document, const ase_cel *cels, size_t count, int depth,
                         effort *total) {
    total->levels = depth > total->levels ? depth : total->levels;
    for (size_t i = 0; i < count;) {
        if (starts_group(document, &cels[i], depth)) {
            size_t length = group_length(&cels[i], count - i, depth);
            measure_cels(document, &cels[i], length, depth + 1, total);
            total->pixels += document->sheet.width * document->sheet.height;
            i += length;
        } else {
            extent box = extent_of(&document->sheet, &cels[i++]);
            total->pixels += (box.right - box.left) * (box.bottom - box.top);
        }
    }
}

static effort plan(ase_document *document) {
    effort total = {0};
    for (int i = 0; i < document->sheet.frame_count; i++) {
        ase_frame *frame = &document->frames[i];
        if (frame->cel_count) {
            qsort(frame->cels, frame->cel_count, sizeof(ase_cel),
                  document->blends_groups ? compare_within_groups : compare_across_groups);
            measure_cels(document, frame->cels, frame->cel_count, 0, &total);
        }
    }
    return total;
}

static void paint_frame(flattener *brush, const ase_frame *frame, rgba *target) {
    const ase_document *document = brush->document;
    brush->palette = frame->palette;
    // Under a background layer the transparent index is a colour, even where there is no cel.
    if (document->color_mode == ASE_INDEXED && document->has_background) {
        for (size_t at = 0; at < brush->area; at++) {
            target[at] = frame->palette->colors[document->transparent_index];
        }
    }
    paint_cels(brush, frame->cels, frame->cel_count, 0, target);
}

bool ase_flatten(region *memory, const char *path, ase_document *document) {
    sheet *frames = &document->sheet;
    flattener brush = {.document = document,
                       .area = (size_t)frames->width * (size_t)frames->height};
    effort total = plan(document);
    if (total.pixels > ASE_MAX_PAINTED_PIXELS) {
        return refuse(at_file(path), "the layers of all frames cover %lld pixels; the most is %lld",
                      total.pixels, ASE_MAX_PAINTED_PIXELS);
    }
    if ((long long)brush.area * total.levels > MAX_PIXELS) {
        return refuse(at_file(path), "%d levels of groups need more than %d pixels", total.levels,
                      MAX_PIXELS);
    }
    brush.group_sheets = region_alloc(memory, brush.area * (size_t)total.levels, sizeof(rgba));
    rgba *pixels = region_alloc(memory, brush.area * (size_t)frames->frame_count, sizeof(rgba));
    for (int i = 0; i < frames->frame_count; i++) {
        paint_frame(&brush, &document->frames[i], pixels + brush.area * (size_t)i);
    }
    frames->pixels = pixels;
    if (brush.stray_color) {
        warning(at_file(path), "pixels whose index is beyond the palette are left transparent");
    }
    if (brush.stray_tile) {
        warning(at_file(path), "tiles that are not in their tile set are left empty");
    }
    return true;
}
