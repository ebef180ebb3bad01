// BMFont's binary form, version 3: "BMF", the version, then blocks with a type and a size.
#include "atlas.h"
#include "base/bytes.h"

enum { INFO_BLOCK = 1, COMMON_BLOCK, PAGES_BLOCK, CHARS_BLOCK, PAIRS_BLOCK };
enum {
    HEADER_BYTES = 4,
    BLOCK_HEADER_BYTES = 5,
    COMMON_BYTES = 15,
    CHAR_BYTES = 20,
    PAIR_BYTES = 10
};

typedef struct bmfont_block {
    place at;
    const uint8_t *bytes;
    size_t size;
} bmfont_block;

static place place_in(const bmfont_block *block, size_t offset) {
    return at_byte(block->at.path, (size_t)block->at.byte + BLOCK_HEADER_BYTES + offset);
}

static int signed16(const uint8_t *at) {
    return (int16_t)flyi_get16(at);
}

static bool read_common(atlas *self, const bmfont_block *block) {
    if (block->size < COMMON_BYTES) {
        return refuse(block->at, "the common block has %zu bytes, of %d", block->size,
                      COMMON_BYTES);
    }
    self->draft->line_height = flyi_get16(block->bytes);
    self->draft->baseline = flyi_get16(block->bytes + 2);
    // The format calls it bit 7, and programs count from either end. The other bits are unused.
    self->packed = block->bytes[10] & 0x81;
    self->alpha_holds = block->bytes[11];
    return true;
}

static bool read_pages(atlas *self, const bmfont_block *block) {
    for (size_t at = 0, page = 0; at < block->size; page++) {
        const uint8_t *end = memchr(block->bytes + at, 0, block->size - at);
        if (!end) {
            return refuse(place_in(block, at), "the name of a page has no end");
        }
        if (page == MAX_FONT_PAGES) {
            return refuse(block->at, "the font has over %d pages", MAX_FONT_PAGES);
        }
        self->pages[page].at = place_in(block, at);
        self->pages[page].name = (const char *)block->bytes + at;
        at = (size_t)(end + 1 - block->bytes);
    }
    return true;
}

static bool read_char(atlas *self, place at, const uint8_t *bytes) {
    return add_atlas_glyph(self, &(atlas_glyph){.at = at,
                                                .id = (int32_t)flyi_get32(bytes),
                                                .x = flyi_get16(bytes + 4),
                                                .y = flyi_get16(bytes + 6),
                                                .width = flyi_get16(bytes + 8),
                                                .height = flyi_get16(bytes + 10),
                                                .left = signed16(bytes + 12),
                                                .top = signed16(bytes + 14),
                                                .advance = signed16(bytes + 16),
                                                .page = bytes[18],
                                                .channels = bytes[19]});
}

static bool read_pair(atlas *self, place at, const uint8_t *bytes) {
    return add_atlas_pair(self, at, (int32_t)flyi_get32(bytes), (int32_t)flyi_get32(bytes + 4),
                          signed16(bytes + 8));
}

static bool read_items(atlas *self, const bmfont_block *block, size_t item_size,
                       bool (*read)(atlas *self, place at, const uint8_t *bytes)) {
    if (block->size % item_size) {
        return refuse(block->at, "a block of %zu bytes should hold items of %zu", block->size,
                      item_size);
    }
    for (size_t at = 0; at < block->size; at += item_size) {
        if (!read(self, place_in(block, at), block->bytes + at)) {
            return false;
        }
    }
    return true;
}

static bool read_block(atlas *self, int type, const bmfont_block *block) {
    switch (type) {
    case INFO_BLOCK:
        // Bit 1, from either end, says Unicode. Character set 0 is Windows' Latin-1.
        if (block->size > 3 && !(block->bytes[2] & 0x42) && block->bytes[3]) {
            warning(block->at, "the character set is not Unicode; its codes are taken as they are");
        }
        return true;
    case COMMON_BLOCK:
        return read_common(self, block);
    case PAGES_BLOCK:
        return read_pages(self, block);
    case CHARS_BLOCK:
        return read_items(self, block, CHAR_BYTES, read_char);
    case PAIRS_BLOCK:
        return read_items(self, block, PAIR_BYTES, read_pair);
    default:
        return refuse(block->at, "BMFont has no block of type %d", type);
    }
}

bool read_bmfont_binary(atlas *self, source file) {
    if (file.bytes[3] != 3) {
        return refuse(at_byte(file.path, 3), "this is version %d of BMFont's format; save it as 3",
                      file.bytes[3]);
    }
    unsigned seen = 0;
    for (size_t at = HEADER_BYTES; at < file.size;) {
        const size_t left = file.size - at;
        if (left < BLOCK_HEADER_BYTES ||
            flyi_get32(file.bytes + at + 1) > left - BLOCK_HEADER_BYTES) {
            return refuse(at_byte(file.path, at), "the file is cut short");
        }
        const bmfont_block block = {at_byte(file.path, at), file.bytes + at + BLOCK_HEADER_BYTES,
                                    flyi_get32(file.bytes + at + 1)};
        if (!read_block(self, file.bytes[at], &block)) {
            return false;
        }
        seen |= 1U << file.bytes[at];
        at += BLOCK_HEADER_BYTES + block.size;
    }
    return (seen >> COMMON_BLOCK & seen >> CHARS_BLOCK & 1) ||
           refuse(at_byte(file.path, file.size), "the file ends with no block of %s",
                  seen >> COMMON_BLOCK & 1 ? "characters" : "common measures");
}
