// Walks an Aseprite file: a header, then frames, each a list of chunks. The format is described in
// docs/ase-file-specs.md of Aseprite's repository.
#include "aseprite/reader.h"

enum {
    HEADER_SIZE = 128,
    FRAME_HEADER_SIZE = 16,
    CHUNK_HEADER_SIZE = 6,
    FILE_MAGIC = 0xA5E0,
    FRAME_MAGIC = 0xF1FA,
    DEFAULT_FRAME_MS = 100,
};

enum { HAS_LAYER_OPACITY = 1, BLENDS_GROUPS = 2 };

static const struct {
    int type;
    bool (*read)(ase_reader *reader); // null if the chunk has no bearing on what is imported
} chunk_readers[] = {
    {0x0004, ase_read_8_bit_palette},
    {0x0011, ase_read_6_bit_palette},
    {0x2004, ase_read_layer},
    {0x2005, ase_read_cel},
    {0x2006, NULL}, // the exact bounds of a reference layer's cel
    {0x2007, ase_read_color_profile},
    {0x2008, NULL}, // the names of other files and of extensions
    {0x2018, ase_read_tags},
    {0x2019, ase_read_palette},
    {0x2020, ase_read_user_data},
    {0x2022, ase_read_slice},
    {0x2023, ase_read_tileset},
};

const char *ase_string(ase_reader *reader) {
    size_t length = (size_t)ase_word(&reader->chunk);
    const uint8_t *text = ase_bytes(&reader->chunk, length);
    return text ? region_copy(reader->memory, text, length) : "";
}

bool ase_intact(const ase_reader *reader) {
    return !reader->chunk.cut_short || refuse(reader->at, "the chunk is too short for its fields");
}

static place place_of(const ase_reader *reader, const ase_cursor *cursor) {
    return at_byte(reader->file.path, (size_t)(cursor->at - reader->file.bytes));
}

static bool read_chunk(ase_reader *reader, ase_cursor *frame) {
    reader->at = place_of(reader, frame);
    uint32_t size = ase_dword(frame);
    int type = ase_word(frame);
    if (frame->cut_short || size < CHUNK_HEADER_SIZE ||
        size - CHUNK_HEADER_SIZE > ase_left(frame)) {
        return refuse(reader->at, "a chunk of %u bytes does not fit frame %d", size, reader->frame);
    }
    const uint8_t *start = ase_bytes(frame, size - CHUNK_HEADER_SIZE);
    reader->chunk = (ase_cursor){start, frame->at, false};
    for (size_t i = 0; i < sizeof chunk_readers / sizeof *chunk_readers; i++) {
        if (chunk_readers[i].type == type) {
            return !chunk_readers[i].read || (chunk_readers[i].read(reader) && ase_intact(reader));
        }
    }
    warning(reader->at, "a chunk of type 0x%04X is ignored", (unsigned)type);
    return true;
}

// Leaves `duration_ms` alone if the frame gives none, as in the oldest files.
static bool read_frame(ase_reader *reader, ase_cursor *file, int *duration_ms) {
    place at = place_of(reader, file);
    uint32_t size = ase_dword(file);
    int magic = ase_word(file);
    uint32_t old_chunk_count = (uint32_t)ase_word(file);
    int duration = ase_word(file);
    ase_bytes(file, 2);
    uint32_t chunk_count = ase_dword(file);
    if (!file->cut_short && (magic != FRAME_MAGIC || size < FRAME_HEADER_SIZE)) {
        return refuse(at, "the header of frame %d is damaged", reader->frame);
    }
    if (file->cut_short || size - FRAME_HEADER_SIZE > ase_left(file)) {
        return refuse(at, "the file ends within frame %d", reader->frame);
    }
    if (duration) {
        *duration_ms = duration;
    }
    const uint8_t *start = ase_bytes(file, size - FRAME_HEADER_SIZE);
    ase_cursor frame = {start, file->at, false};
    for (uint32_t left = chunk_count ? chunk_count : old_chunk_count; left; left--) {
        if (!read_chunk(reader, &frame)) {
            return false;
        }
    }
    if (ase_left(&frame)) {
        warning(place_of(reader, &frame), "bytes after a frame's last chunk are ignored");
    }
    reader->document->frames[reader->frame].palette = reader->palette;
    return ase_finish_cels(reader);
}

static bool read_header(ase_reader *reader, ase_cursor *file, int *frame_ms) {
    ase_document *document = reader->document;
    sheet *frames = &document->sheet;
    const char *path = reader->file.path;
    ase_dword(file); // the file's size, which the frames' own sizes make redundant
    if (ase_word(file) != FILE_MAGIC) {
        return refuse(at_byte(path, 4), "this is not an Aseprite file");
    }
    if (reader->file.size < HEADER_SIZE) {
        return refuse(at_byte(path, reader->file.size), "the file ends within its header");
    }
    frames->frame_count = ase_word(file);
    frames->width = ase_word(file);
    frames->height = ase_word(file);
    int depth = ase_word(file);
    if (depth != 8 && depth != 16 && depth != 32) {
        return refuse(at_byte(path, 12), "the colour depth is %d bits, not 8, 16 or 32", depth);
    }
    document->color_mode = (ase_color_mode)(depth / 8);
    uint32_t flags = ase_dword(file);
    reader->has_layer_opacity = flags & HAS_LAYER_OPACITY;
    document->blends_groups = flags & BLENDS_GROUPS;
    int speed = ase_word(file);
    *frame_ms = speed ? speed : DEFAULT_FRAME_MS;
    ase_bytes(file, 8);
    document->transparent_index = ase_byte(file);
    ase_bytes(file, 5);
    int pixel_width = ase_byte(file);
    int pixel_height = ase_byte(file);
    if (pixel_width && pixel_height && pixel_width != pixel_height) {
        warning(at_byte(path, 34), "the pixel ratio of %d:%d is ignored", pixel_width,
                pixel_height);
    }
    file->at = reader->file.bytes + HEADER_SIZE;
    return check_picture_size(at_byte(path, 6), frames->width, frames->height, frames->frame_count);
}

static bool read_file(ase_reader *reader) {
    ase_cursor file = {reader->file.bytes, reader->file.bytes + reader->file.size, false};
    ase_document *document = reader->document;
    int frame_ms = 0;
    if (!read_header(reader, &file, &frame_ms)) {
        return false;
    }
    int count = document->sheet.frame_count;
    int *durations_ms = region_alloc(reader->memory, (size_t)count, sizeof *durations_ms);
    document->sheet.durations_ms = durations_ms;
    document->frames = region_alloc(reader->memory, (size_t)count, sizeof(ase_frame));
    for (reader->frame = 0; reader->frame < count; reader->frame++) {
        durations_ms[reader->frame] = frame_ms;
        if (!read_frame(reader, &file, &durations_ms[reader->frame])) {
            return false;
        }
    }
    if (ase_left(&file)) {
        warning(place_of(reader, &file), "bytes after the last frame are ignored");
    }
    return true;
}

bool ase_read(region *memory, source file, ase_document *document) {
    *document = (ase_document){0};
    ase_reader reader = {.file = file, .memory = memory, .document = document};
    reader.palette = region_alloc(memory, 1, sizeof(ase_palette));
    bool done = read_file(&reader);
    document->sheet.tag_count = reader.tags.size / sizeof(sheet_tag);
    document->sheet.tags = buffer_keep(&reader.tags, memory);
    document->sheet.slice_count = reader.slices.size / sizeof(sheet_slice);
    document->sheet.slices = buffer_keep(&reader.slices, memory);
    buffer_free(&reader.layers);
    buffer_free(&reader.tilesets);
    buffer_free(&reader.cels);
    return done;
}
