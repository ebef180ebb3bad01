#include "sample.h"

#include <zlib.h>

#include "base/bytes.h"

static FILE *reports;

static void clear(sample *old) {
    buffer_free(&old->file);
    region_free(&old->memory);
    *old = (sample){0};
}

int sample_set_up(void **state) {
    *state = calloc(1, sizeof(sample));
    return 0;
}

int sample_tear_down(void **state) {
    clear(*state);
    free(*state);
    return 0;
}

// The file, its frames and its chunks each start with their size.
static void set_size(sample *to, size_t start) {
    flyi_put32(to->file.bytes + start, (uint32_t)(to->file.size - start));
}

static void count_one_more(sample *to, size_t at) {
    flyi_put16(to->file.bytes + at, flyi_get16(to->file.bytes + at) + 1U);
}

void add_fields(sample *to, const char *sizes, ...) {
    va_list values;
    va_start(values, sizes);
    for (; *sizes; sizes++) {
        if (*sizes == 's') {
            const char *text = va_arg(values, const char *);
            buffer_add16(&to->file, (uint32_t)strlen(text));
            buffer_add(&to->file, text, strlen(text));
        } else {
            uint8_t bytes[4];
            flyi_put32(bytes, (uint32_t)va_arg(values, int));
            buffer_add(&to->file, bytes, *sizes == 'b' ? 1 : *sizes == 'w' ? 2 : 4);
        }
    }
    va_end(values);
}

static void set_sizes(sample *to) {
    set_size(to, 0);
    set_size(to, to->frame_start);
    set_size(to, to->chunk_start);
}

void start_file(sample *to, int width, int height, ase_color_mode mode) {
    clear(to);
    to->mode = mode;
    add_fields(to, "dwwwwwd", 0, 0xA5E0, 0, width, height, 8 * mode, OPACITY_VALID);
    buffer_add(&to->file, NULL, 128 - to->file.size);
    add_frame(to, 100);
}

void add_frame(sample *to, int duration_ms) {
    set_sizes(to);
    count_one_more(to, 6);
    to->frame_start = to->file.size;
    to->chunk_start = 0;
    add_fields(to, "dwwwwd", 0, 0xF1FA, 0, duration_ms, 0, 0);
}

void add_chunk(sample *to, int type) {
    set_sizes(to);
    count_one_more(to, to->frame_start + 6);
    to->chunk_start = to->file.size;
    add_fields(to, "dw", 0, type);
}

static void add_compressed(sample *to, const void *bytes, size_t size) {
    uLongf packed_size = compressBound(size);
    uint8_t *packed = region_alloc(&to->memory, packed_size, 1);
    assert_int_equal(compress(packed, &packed_size, bytes, size), Z_OK);
    buffer_add(&to->file, packed, packed_size);
}

void add_layer(sample *to, layer_desc layer) {
    add_chunk(to, 0x2004);
    add_fields(to, "wwwdwds", VISIBLE ^ layer.toggled_flags, layer.kind, layer.depth, 0,
               layer.blend, 255 - layer.fade, "Ink");
    add_fields(to, layer.kind == ASE_TILEMAP_LAYER ? "d" : "", 0);
}

void add_cel_header(sample *to, cel_desc cel, int type) {
    add_chunk(to, 0x2005);
    add_fields(to, "wwwbwwdb", cel.layer, cel.x, cel.y, 255 - cel.fade, type, cel.z_index, 0, 0);
}

void add_cel(sample *to, cel_desc cel, const void *pixels) {
    int width = cel.width ? cel.width : 1;
    int height = cel.height ? cel.height : 1;
    add_cel_header(to, cel, COMPRESSED_CEL);
    add_fields(to, "ww", width, height);
    add_compressed(to, pixels, (size_t)width * height * to->mode);
}

void add_link(sample *to, cel_desc cel, int frame) {
    add_cel_header(to, cel, LINKED_CEL);
    add_fields(to, "w", frame);
}

void add_palette(sample *to, int first, int count, const rgba *colors) {
    add_chunk(to, 0x2019);
    add_fields(to, "ddddd", first + count, first, first + count - 1, 0, 0);
    for (const rgba *color = colors; color < colors + count; color++) {
        bool named = color == colors;
        add_fields(to, named ? "wbbbbs" : "wbbbb", named, color->r, color->g, color->b, color->a,
                   "first");
    }
}

void add_tileset(sample *to, int flags, int count, int width, int height, const uint8_t *pixels) {
    add_chunk(to, 0x2023);
    add_fields(to, "dddwwdddds", 0, flags, count, width, height, 1, 0, 0, 0, "Walls");
    add_fields(to, flags & EXTERNAL ? "dd" : "", 1, 0);
    if (flags & EMBEDDED) {
        size_t length_at = to->file.size;
        add_fields(to, "d", 0);
        add_compressed(to, pixels, (size_t)count * width * height);
        flyi_put32(to->file.bytes + length_at, (uint32_t)(to->file.size - length_at - 4));
    }
}

void add_tilemap(sample *to, cel_desc cel, int bits, const uint8_t *tiles) {
    int shift = bits - 8;
    add_cel_header(to, cel, TILEMAP_CEL);
    add_fields(to, "wwwddddddw", cel.width, 1, bits, (1 << (bits - 3)) - 1,
               (uint32_t)TILE_FLIP_X << shift, TILE_FLIP_Y << shift, TILE_FLIP_DIAGONAL << shift, 0,
               0, 0);
    uint8_t *cells = region_alloc(&to->memory, (size_t)cel.width, 4);
    for (int i = 0; i < cel.width; i++) {
        uint32_t cell = (tiles[i] & 0x1FU) | (tiles[i] & 0xE0U) << shift;
        flyi_put32(cells + i * (bits / 8), tiles[i] == 0xFF ? UINT32_MAX : cell);
    }
    add_compressed(to, cells, (size_t)cel.width * (bits / 8));
}

void add_dot(sample *to, int layer, rgba color) {
    add_layer(to, (layer_desc){0});
    add_cel(to, (cel_desc){.layer = layer}, &color);
}

source start_reading(sample *from) {
    if (from->frame_start) {
        set_sizes(from);
    }
    from->log = (test_log){0};
    reports = fmemopen(from->log.text, sizeof from->log.text - 1, "w");
    report_to(reports);
    // A copy of the exact size, so that a sanitiser sees a read past its end.
    return (source){"sample.ase", region_copy(&from->memory, from->file.bytes, from->file.size),
                    from->file.size};
}

void stop_reading(sample *from) {
    report_to(NULL);
    fclose(reports);
}

bool load(sample *from) {
    source file = start_reading(from);
    bool done = ase_read(&from->memory, file, &from->document) &&
                ase_flatten(&from->memory, file.path, &from->document);
    stop_reading(from);
    return done;
}
