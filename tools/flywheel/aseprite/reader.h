// What read.c, which walks the file, shares with the readers of its chunks.
#ifndef TOOL_ASEPRITE_READER_H
#define TOOL_ASEPRITE_READER_H

#include "aseprite/document.h"

// A part of the file. Reading past its end gives zeros and sets `cut_short`, so that a run of
// fields needs one check.
typedef struct ase_cursor {
    const uint8_t *at, *end;
    bool cut_short;
} ase_cursor;

typedef struct ase_reader {
    source file;
    region *memory;
    ase_document *document;
    ase_cursor chunk;
    place at; // of the chunk
    int frame;
    bool has_layer_opacity;
    bool has_new_palette;
    long long decoded_cells;
    ase_palette *palette;
    int palette_frame;                  // the first that uses `palette`
    ase_layer *groups[MAX_NESTING + 1]; // the last layer at each depth
    int group_sizes[MAX_NESTING + 2];   // layers so far in the open group at each depth
    int deepest;                        // that the next layer may be
    buffer layers, tilesets;            // pointers, by the numbers that the file uses
    buffer cels;                        // of this frame
    buffer tags, slices;
} ase_reader;

static inline size_t ase_left(const ase_cursor *from) {
    return (size_t)(from->end - from->at);
}

// Null if there are too few.
static inline const uint8_t *ase_bytes(ase_cursor *from, size_t count) {
    if (count > ase_left(from)) {
        from->at = from->end;
        from->cut_short = true;
        return NULL;
    }
    from->at += count;
    return from->at - count;
}

static inline uint32_t ase_little_endian(const uint8_t *bytes, int size) {
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        value |= (uint32_t)bytes[i] << 8 * i;
    }
    return value;
}

static inline uint32_t ase_unsigned(ase_cursor *from, int size) {
    const uint8_t *bytes = ase_bytes(from, (size_t)size);
    return bytes ? ase_little_endian(bytes, size) : 0;
}

// The specification's BYTE, WORD, SHORT, DWORD and LONG.
static inline int ase_byte(ase_cursor *from) {
    return (int)ase_unsigned(from, 1);
}

static inline int ase_word(ase_cursor *from) {
    return (int)ase_unsigned(from, 2);
}

static inline int ase_short(ase_cursor *from) {
    return (int16_t)ase_unsigned(from, 2);
}

static inline uint32_t ase_dword(ase_cursor *from) {
    return ase_unsigned(from, 4);
}

static inline int32_t ase_long(ase_cursor *from) {
    return (int32_t)ase_unsigned(from, 4);
}

const char *ase_string(ase_reader *reader);

// Reports an error and returns false if the chunk ended before the fields read so far.
bool ase_intact(const ase_reader *reader);

// Each reads `reader->chunk`. These are in layers.c.
bool ase_read_layer(ase_reader *reader);
bool ase_read_tileset(ase_reader *reader);
bool ase_read_cel(ase_reader *reader);

// Hands the cels read so far to the frame, in order of layer, as links to them expect.
bool ase_finish_cels(ase_reader *reader);

// These are in chunks.c.
bool ase_read_palette(ase_reader *reader);
bool ase_read_8_bit_palette(ase_reader *reader);
bool ase_read_6_bit_palette(ase_reader *reader);
bool ase_read_tags(ase_reader *reader);
bool ase_read_slice(ase_reader *reader);
bool ase_read_color_profile(ase_reader *reader);
bool ase_read_user_data(ase_reader *reader);

#endif
