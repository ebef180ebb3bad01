// Windows' and Apple's icons are lists of PNGs or bitmaps, of which the largest is taken.
#include <string.h>

#include "base/bytes.h"
#include "picture/picture.h"

enum { ICO_COUNT_AT = 4, ICO_LIST_AT = 6, ICO_ENTRY = 16, ICNS_HEADER = 8 };
enum { BMP_PREFIX = 14, BITMAP_HEADER = 40, PNG_WIDTH_AT = 16 };

static uint32_t big_endian(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool is_png(source part) {
    return part.size >= PNG_WIDTH_AT + 4 && memcmp(part.bytes, "\x89PNG", 4) == 0;
}

// A bit for each pixel follows the colours, from the bottom row up. One that is set clears it.
static bool apply_mask(source bitmap, size_t start, picture *decoded) {
    size_t width = (size_t)decoded->width;
    size_t height = (size_t)decoded->height;
    size_t stride = (width + 31) / 32 * 4;
    if (start + stride * height > bitmap.size) {
        return refuse(at_file(bitmap.path), "the icon's mask is cut short");
    }
    for (size_t i = 0; i < width * height; i++) {
        size_t x = i % width;
        if (bitmap.bytes[start + (height - 1 - i / width) * stride + x / 8] << x % 8 & 128) {
            decoded->pixels[i] = (rgba){0};
        }
    }
    return true;
}

// A BMP that lacks its first 14 bytes, and whose height counts the mask too.
static bool decode_bitmap(region *memory, source bitmap, picture *decoded) {
    if (bitmap.size < BITMAP_HEADER || flyi_get32(bitmap.bytes) != BITMAP_HEADER ||
        flyi_get32(bitmap.bytes + 16)) {
        return refuse(at_file(bitmap.path), "the icon holds neither a PNG nor a plain bitmap");
    }
    size_t depth = flyi_get16(bitmap.bytes + 14);
    size_t colors = flyi_get16(bitmap.bytes + 32);
    size_t start = BITMAP_HEADER + 4 * (colors || depth > 8 ? colors : (size_t)1 << depth);
    uint8_t *bmp = region_alloc(memory, BMP_PREFIX + bitmap.size + 1, 1);
    flyi_put32(bmp, 'B' | 'M' << 8);
    flyi_put32(bmp + 10, (uint32_t)(BMP_PREFIX + start));
    memcpy(bmp + BMP_PREFIX, bitmap.bytes, bitmap.size);
    flyi_put32(bmp + BMP_PREFIX + 8, flyi_get32(bitmap.bytes + 8) / 2);
    if (!decode_bmp(memory, (source){bitmap.path, bmp, BMP_PREFIX + bitmap.size}, decoded)) {
        return false;
    }
    size_t size = ((size_t)decoded->width * depth + 31) / 32 * 4 * (size_t)decoded->height;
    bool has_alpha = false;
    for (size_t i = 3; depth == 32 && i < size && !has_alpha; i += 4) {
        has_alpha = bitmap.bytes[start + i];
    }
    return has_alpha || apply_mask(bitmap, start + size, decoded);
}

// Wider is better, and then deeper. A width of 0 stands for 256.
static uint32_t merit_of(const uint8_t *entry) {
    return (uint32_t)(uint8_t)(entry[0] - 1) << 16 | flyi_get16(entry + 6);
}

bool decode_ico(region *memory, source file, picture *decoded) {
    size_t count = file.size >= ICO_LIST_AT ? flyi_get16(file.bytes + ICO_COUNT_AT) : 0;
    if (!count || ICO_LIST_AT + count * ICO_ENTRY > file.size) {
        return refuse(at_byte(file.path, ICO_COUNT_AT), "the icon's list is empty or cut short");
    }
    const uint8_t *best = file.bytes + ICO_LIST_AT;
    for (size_t i = 1; i < count; i++) {
        const uint8_t *entry = file.bytes + ICO_LIST_AT + i * ICO_ENTRY;
        best = merit_of(entry) > merit_of(best) ? entry : best;
    }
    size_t size = flyi_get32(best + 8);
    size_t start = flyi_get32(best + 12);
    if (start > file.size || size > file.size - start) {
        return refuse(at_byte(file.path, file.size), "the icon is cut short");
    }
    source part = {file.path, file.bytes + start, size};
    return is_png(part) ? decode_png(memory, part, decoded) : decode_bitmap(memory, part, decoded);
}

bool decode_icns(region *memory, source file, picture *decoded) {
    source best = {0};
    uint32_t best_width = 0;
    for (size_t at = ICNS_HEADER; at < file.size;) {
        size_t size = file.size - at >= ICNS_HEADER ? big_endian(file.bytes + at + 4) : 0;
        if (size < ICNS_HEADER || size > file.size - at) {
            return refuse(at_byte(file.path, at), "the icon is damaged or cut short");
        }
        source part = {file.path, file.bytes + at + ICNS_HEADER, size - ICNS_HEADER};
        if (is_png(part) && big_endian(part.bytes + PNG_WIDTH_AT) > best_width) {
            best = part;
            best_width = big_endian(part.bytes + PNG_WIDTH_AT);
        }
        at += size;
    }
    return best_width ? decode_png(memory, best, decoded)
                      : refuse(at_file(file.path), "the icon holds no PNG; save it as one");
}
