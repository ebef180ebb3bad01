// The chunks that hold the picture: layers, tile sets and cels.
#include "aseprite/reader.h"

#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { TILESET_EXTERNAL = 1, TILESET_EMBEDDED = 2, TILESET_ZERO_IS_EMPTY = 4 };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };

// The most that deflate can shrink anything.
#define BEST_DEFLATE_RATIO 1032

static void *pointer_at(const buffer *pointers, size_t index) {
    return index < pointers->size / sizeof(void *) ? ((void **)pointers->bytes)[index] : NULL;
}

static void set_pointer(buffer *pointers, size_t index, void *pointer) {
    size_t size = (index + 1) * sizeof pointer;
    if (size > pointers->size) {
        buffer_add(pointers, NULL, size - pointers->size);
    }
    ((void **)pointers->bytes)[index] = pointer;
}

// Inflates the rest of the chunk. Reports an error and returns null on failure.
static const uint8_t *inflate_cells(ase_reader *reader, long long count, int cell_size) {
    if (count > MAX_PIXELS - reader->decoded_cells) {
        report_error(reader->at, "the cels and tile sets hold more than %d pixels", MAX_PIXELS);
        return NULL;
    }
    reader->decoded_cells += count;
    size_t size = (size_t)count * (size_t)cell_size;
    z_stream stream = {.next_in = reader->chunk.at, .avail_in = (uInt)ase_left(&reader->chunk)};
    if (size / BEST_DEFLATE_RATIO <= stream.avail_in && inflateInit(&stream) == Z_OK) {
        // One spare byte shows up a stream that is too long.
        uint8_t *cells = region_alloc(reader->memory, size + 1, 1);
        stream.next_out = cells;
        stream.avail_out = (uInt)size + 1;
        int status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
        // Aseprite opens a stream that has all its pixels and no end mark, so that is no error.
        if (stream.avail_out == 1 && (status == Z_STREAM_END || status == Z_BUF_ERROR)) {
            return cells;
        }
    }
    report_error(reader->at, "the compressed data is damaged, or is not the %zu bytes expected",
                 size);
    return NULL;
}

static bool place_layer(ase_reader *reader, ase_layer *layer) {
    layer->index = (int)(reader->layers.size / sizeof(void *));
    if (layer->index == ASE_MAX_LAYERS) {
        return refuse(reader->at, "there are more than %d layers", ASE_MAX_LAYERS);
    }
    if (layer->depth > reader->deepest) {
        return refuse(reader->at, "the layer is at level %d, with no group to hold it",
                      layer->depth);
    }
    if (layer->depth > MAX_NESTING) {
        return refuse(reader->at, "groups are nested more than %d deep", MAX_NESTING);
    }
    layer->parent = layer->depth ? reader->groups[layer->depth - 1] : NULL;
    layer->position = reader->group_sizes[layer->depth]++;
    reader->group_sizes[layer->depth + 1] = 0;
    reader->groups[layer->depth] = layer;
    reader->deepest = layer->depth + (layer->kind == ASE_GROUP);
    set_pointer(&reader->layers, (size_t)layer->index, layer);
    return true;
}

bool ase_read_layer(ase_reader *reader) {
    ase_cursor *chunk = &reader->chunk;
    ase_document *document = reader->document;
    ase_layer *layer = region_alloc(reader->memory, 1, sizeof *layer);
    int flags = ase_word(chunk);
    int kind = ase_word(chunk);
    layer->depth = ase_word(chunk);
    ase_bytes(chunk, 4);
    int blend = ase_word(chunk);
    int opacity = ase_byte(chunk);
    ase_bytes(chunk, 3);
    layer->label = region_format(reader->memory, "layer \"%s\"", ase_string(reader));
    layer->tileset = kind == ASE_TILEMAP_LAYER ? ase_dword(chunk) : 0;
    if (!ase_intact(reader)) {
        return false;
    }
    reader->at.part = layer->label;
    if (kind > ASE_TILEMAP_LAYER) {
        return refuse(reader->at, "layer type %d is unknown", kind);
    }
    layer->kind = (ase_layer_kind)kind;
    layer->background = kind != ASE_GROUP && (flags & LAYER_BACKGROUND);
    bool blends = kind == ASE_GROUP ? document->blends_groups : !layer->background;
    if (blends && blend >= ASE_BLEND_MODE_COUNT) {
        return refuse(reader->at, "blend mode %d is unknown", blend);
    }
    layer->blend = blends ? (ase_blend_mode)blend : ASE_NORMAL;
    layer->opacity = blends && reader->has_layer_opacity ? opacity : 255;
    if (!place_layer(reader, layer)) {
        return false;
    }
    layer->shown = (flags & LAYER_VISIBLE) && (!layer->parent || layer->parent->shown);
    if (layer->shown && (flags & LAYER_REFERENCE)) {
        warning(reader->at, "a reference layer is left out, as in Aseprite's own export");
        layer->shown = false;
    }
    document->has_background |= layer->shown && layer->background;
    return true;
}

bool ase_read_tileset(ase_reader *reader) {
    ase_cursor *chunk = &reader->chunk;
    ase_tileset *tileset = region_alloc(reader->memory, 1, sizeof *tileset);
    uint32_t id = ase_dword(chunk);
    uint32_t flags = ase_dword(chunk);
    tileset->zero_is_empty = flags & TILESET_ZERO_IS_EMPTY;
    tileset->tile_count = ase_dword(chunk);
    tileset->tile_width = ase_word(chunk);
    tileset->tile_height = ase_word(chunk);
    ase_bytes(chunk, 16);
    const char *name = ase_string(reader);
    ase_bytes(chunk, flags & TILESET_EXTERNAL ? 8 : 0);
    ase_bytes(chunk, flags & TILESET_EMBEDDED ? 4 : 0); // the length of the rest
    if (!ase_intact(reader)) {
        return false;
    }
    reader->at.part = region_format(reader->memory, "tile set \"%s\"", name);
    if (id >= ASE_MAX_TILESETS) {
        return refuse(reader->at, "its id is %u, and the most is %d", id, ASE_MAX_TILESETS - 1);
    }
    if (!check_picture_size(reader->at, tileset->tile_width, tileset->tile_height, 1)) {
        return false;
    }
    set_pointer(&reader->tilesets, id, tileset);
    if (!tileset->tile_count) {
        tileset->pixels = chunk->at; // none to read, and none in another file
    } else if (flags & TILESET_EMBEDDED) {
        long long count = (long long)tileset->tile_count * tileset->tile_width;
        tileset->pixels =
            inflate_cells(reader, count * tileset->tile_height, (int)reader->document->color_mode);
        return tileset->pixels != NULL;
    }
    return true;
}

static bool read_tile_format(ase_reader *reader, const ase_layer *layer, ase_content *content) {
    ase_cursor *chunk = &reader->chunk;
    int bits = ase_word(chunk);
    content->cell_size = bits / 8;
    content->id_mask = ase_dword(chunk);
    content->flip_x_mask = ase_dword(chunk);
    content->flip_y_mask = ase_dword(chunk);
    content->flip_diagonal_mask = ase_dword(chunk);
    ase_bytes(chunk, 10);
    if (!ase_intact(reader)) {
        return false;
    }
    if (bits != 8 && bits != 16 && bits != 32) {
        return refuse(reader->at, "tiles have %d bits, not 8, 16 or 32", bits);
    }
    content->tileset = pointer_at(&reader->tilesets, layer->tileset);
    if (!content->tileset) {
        return refuse(reader->at, "tile set %u is missing", layer->tileset);
    }
    return content->tileset->pixels ||
           refuse(reader->at, "its tiles are in another file; embed the tile set in this one");
}

static bool read_content(ase_reader *reader, int type, ase_cel *cel) {
    ase_content *content = region_alloc(reader->memory, 1, sizeof *content);
    cel->content = content;
    if ((type == CEL_TILEMAP) != (cel->layer->kind == ASE_TILEMAP_LAYER)) {
        return refuse(reader->at, "a cel of type %d does not belong in this kind of layer", type);
    }
    content->width = ase_word(&reader->chunk);
    content->height = ase_word(&reader->chunk);
    content->cell_size = (int)reader->document->color_mode;
    if (type == CEL_TILEMAP ? !read_tile_format(reader, cel->layer, content)
                            : !ase_intact(reader)) {
        return false;
    }
    long long count = (long long)content->width * content->height;
    if (type == CEL_RAW) {
        long long size = count * content->cell_size;
        content->cells = ase_bytes(&reader->chunk, size > MAX_FILE_BYTES ? SIZE_MAX : (size_t)size);
        return ase_intact(reader);
    }
    content->cells = inflate_cells(reader, count, content->cell_size);
    return content->cells != NULL;
}

static int compare_layers(const void *a, const void *b) {
    return ((const ase_cel *)a)->layer->index - ((const ase_cel *)b)->layer->index;
}

static bool read_link(ase_reader *reader, ase_cel *cel) {
    int number = ase_word(&reader->chunk);
    if (!ase_intact(reader)) {
        return false;
    }
    const ase_frame *frame = number < reader->frame ? &reader->document->frames[number] : NULL;
    const ase_cel *original = NULL;
    if (frame && frame->cel_count) {
        original = bsearch(cel, frame->cels, frame->cel_count, sizeof *cel, compare_layers);
    }
    if (!original) {
        return refuse(reader->at, "frame %d is linked to frame %d, which has no earlier cel",
                      reader->frame, number);
    }
    cel->content = original->content;
    return true;
}

bool ase_read_cel(ase_reader *reader) {
    ase_cursor *chunk = &reader->chunk;
    int index = ase_word(chunk);
    ase_cel cel = {.layer = pointer_at(&reader->layers, (size_t)index)};
    cel.offset = (size_t)reader->at.byte;
    cel.x = ase_short(chunk);
    cel.y = ase_short(chunk);
    cel.opacity = ase_byte(chunk);
    int type = ase_word(chunk);
    cel.z_index = ase_short(chunk);
    ase_bytes(chunk, 5);
    if (!ase_intact(reader)) {
        return false;
    }
    if (!cel.layer || cel.layer->kind == ASE_GROUP) {
        return refuse(reader->at, "a cel is in layer %d, which is missing or is a group", index);
    }
    reader->at.part = cel.layer->label;
    if (!cel.layer->shown) {
        return true;
    }
    if (type > CEL_TILEMAP) {
        return refuse(reader->at, "cel type %d is unknown", type);
    }
    if (type == CEL_LINKED ? !read_link(reader, &cel) : !read_content(reader, type, &cel)) {
        return false;
    }
    buffer_add(&reader->cels, &cel, sizeof cel);
    return true;
}

bool ase_finish_cels(ase_reader *reader) {
    ase_frame *frame = &reader->document->frames[reader->frame];
    frame->cel_count = reader->cels.size / sizeof(ase_cel);
    if (!frame->cel_count) {
        return true;
    }
    frame->cels = buffer_keep(&reader->cels, reader->memory);
    qsort(frame->cels, frame->cel_count, sizeof(ase_cel), compare_layers);
    for (size_t i = 1; i < frame->cel_count; i++) {
        const ase_cel *cel = &frame->cels[i];
        if (cel->layer == frame->cels[i - 1].layer) {
            return refuse(at_byte(reader->file.path, cel->offset), "%s has two cels in frame %d",
                          cel->layer->label, reader->frame);
        }
    }
    return true;
}
