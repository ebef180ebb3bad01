// BMP, through stb_image. That library fills a file that is cut short with black and has no
// run-length coding, so sizes are checked, and runs are written out, before it sees the file.
#include <stdlib.h>
#include <string.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

#include "base/bytes.h"
#include "picture/picture.h"

enum { PIXELS_AT = 10, HEADER_AT = 14, DEPTH_AT = 28, CODING_AT = 30, FULL_HEADER = 40 };
enum { CODED_RLE8 = 1, CODED_RLE4 = 2, OS2_HEADER = 12 };
enum { END_OF_ROW, END_OF_PICTURE, JUMP };

typedef struct bmp_header {
    uint32_t pixels, size, coding;
    long long width, height;
    int depth;
} bmp_header;

static bool read_header(source file, bmp_header *header) {
    const uint8_t *bytes = file.bytes;
    uint32_t size =
        file.size >= HEADER_AT + OS2_HEADER ? flyi_get32(bytes + HEADER_AT) : UINT32_MAX;
    if (size > file.size || HEADER_AT + size > file.size) {
        return refuse(at_byte(file.path, file.size), "the BMP is cut short in its header");
    }
    *header = (bmp_header){.pixels = flyi_get32(bytes + PIXELS_AT), .size = size};
    if (size >= FULL_HEADER) {
        header->width = (int32_t)flyi_get32(bytes + 18);
        header->height = llabs((int32_t)flyi_get32(bytes + 22));
        header->depth = flyi_get16(bytes + DEPTH_AT);
        header->coding = flyi_get32(bytes + CODING_AT);
    } else {
        header->width = flyi_get16(bytes + 18);
        header->height = flyi_get16(bytes + 20);
        header->depth = flyi_get16(bytes + 24);
    }
    if (size != OS2_HEADER && size < FULL_HEADER) {
        return refuse(at_byte(file.path, HEADER_AT), "a BMP header of %u bytes is not supported",
                      size);
    }
    if (header->pixels < HEADER_AT + size || header->pixels > file.size) {
        return refuse(at_byte(file.path, PIXELS_AT), "the BMP's pixels are not inside the file");
    }
    return check_picture_size(at_byte(file.path, 18), header->width, header->height, 1);
}

static size_t stride_of(const bmp_header *header, int depth) {
    return (size_t)((header->width * depth + 31) / 32 * 4);
}

// Writes runs out as a byte for each pixel. Pixels that are jumped over have the first colour.
static bool expand_runs(source file, const bmp_header *header, uint8_t *rows) {
    bool halves = header->coding == CODED_RLE4;
    long long x = 0;
    long long y = 0;
    size_t at = header->pixels;
    while (at + 2 <= file.size && y < header->height) {
        const uint8_t *code = file.bytes + at;
        bool literal = !code[0] && code[1] > JUMP;
        int count = literal ? code[1] : code[0];
        size_t more = literal ? ((size_t)(halves ? (count + 1) / 2 : count) + 1) / 2 * 2
                              : 2 * (size_t)(!code[0] && code[1] == JUMP);
        at += 2 + more;
        if (at > file.size || (!count && code[1] == END_OF_PICTURE)) {
            return at <= file.size;
        }
        for (int i = 0; i < count && x < header->width; i++, x++) {
            uint8_t byte = literal ? code[2 + (halves ? i / 2 : i)] : code[1];
            rows[(size_t)y * stride_of(header, 8) + (size_t)x] = !halves ? byte
                                                                 : i % 2 ? byte & 15
                                                                         : byte >> 4;
        }
        if (!count) {
            x = code[1] == JUMP ? x + code[2] : 0;
            y += code[1] == JUMP ? code[3] : 1;
        }
    }
    return y >= header->height || (y == header->height - 1 && x >= header->width);
}

// The same picture with a plain header, all 256 colours, and no runs.
static bool plain_copy(region *memory, const bmp_header *header, source *file) {
    bool coded = header->coding != 0;
    int depth = coded ? 8 : header->depth;
    size_t palette = HEADER_AT + FULL_HEADER;
    size_t colors = depth <= 8 ? 256 : 0;
    size_t start = palette + colors * 4;
    size_t size = stride_of(header, depth) * (size_t)header->height;
    uint8_t *copy = region_alloc(memory, start + size, 1);
    bool top_first = header->size >= FULL_HEADER && file->bytes[25] >> 7;
    memcpy(copy, file->bytes, PIXELS_AT);
    flyi_put32(copy + PIXELS_AT, (uint32_t)start);
    flyi_put32(copy + HEADER_AT, FULL_HEADER);
    flyi_put32(copy + 18, (uint32_t)header->width);
    flyi_put32(copy + 22, (uint32_t)(top_first ? -header->height : header->height));
    flyi_put32(copy + 26, 1 | (uint32_t)depth << 16); // one plane
    size_t entry = header->size == OS2_HEADER ? 3 : 4;
    for (size_t i = 0, at = HEADER_AT + header->size; i < colors && at + entry <= header->pixels;
         i++, at += entry) {
        memcpy(copy + palette + 4 * i, file->bytes + at, 3);
    }
    if (!coded) {
        memcpy(copy + start, file->bytes + header->pixels,
               size < file->size - header->pixels ? size : file->size - header->pixels);
    } else if (!expand_runs(*file, header, copy + start)) {
        return refuse(at_byte(file->path, file->size), "the BMP is cut short");
    }
    *file = (source){file->path, copy, start + size};
    return true;
}

bool decode_bmp(region *memory, source file, picture *decoded) {
    bmp_header header;
    if (!read_header(file, &header)) {
        return false;
    }
    bool coded = header.coding == CODED_RLE8 || header.coding == CODED_RLE4;
    // Some programs leave out the padding of the last row.
    size_t needed = stride_of(&header, header.depth) * (size_t)(header.height - 1) +
                    (size_t)(header.width * header.depth + 7) / 8;
    if (!header.depth || header.depth > 32) {
        return refuse(at_byte(file.path, DEPTH_AT), "a BMP of %d bits a pixel is not supported",
                      header.depth);
    }
    if (!coded && needed > file.size - header.pixels) {
        return refuse(at_byte(file.path, file.size), "the BMP is cut short");
    }
    if ((coded || !header.coding) && !plain_copy(memory, &header, &file)) {
        return false;
    }
    int channels;
    stbi_uc *pixels = stbi_load_from_memory(file.bytes, (int)file.size, &decoded->width,
                                            &decoded->height, &channels, 4);
    if (!pixels) {
        return refuse(at_byte(file.path, HEADER_AT), "the BMP cannot be read: %s",
                      stbi_failure_reason());
    }
    region_adopt(memory, pixels, stbi_image_free);
    decoded->pixels = (rgba *)pixels;
    return true;
}
