// The chunks that describe the picture: palettes, tags, slices, and those that only earn a warning.
#include "aseprite/reader.h"

enum { COLOR_HAS_NAME = 1 };
enum { SLICE_HAS_CENTER = 1, SLICE_HAS_PIVOT = 2 };
enum { PROFILE_ICC = 2, PROFILE_HAS_GAMMA = 1 };
enum { USER_TEXT = 1, USER_PROPERTIES = 4 };

// A palette lasts until a frame changes it, and the frames before keep theirs.
static ase_palette *own_palette(ase_reader *reader) {
    if (reader->palette_frame != reader->frame) {
        reader->palette = region_copy(reader->memory, reader->palette, sizeof(ase_palette));
        reader->palette_frame = reader->frame;
    }
    return reader->palette;
}

// Palettes may be longer, but no pixel can name the rest.
static void set_color(ase_palette *palette, uint64_t index, rgba color) {
    if (index < ASE_PALETTE_SIZE) {
        palette->colors[index] = color;
        if ((int)index >= palette->count) {
            palette->count = (int)index + 1;
        }
    }
}

bool ase_read_palette(ase_reader *reader) {
    ase_cursor *chunk = &reader->chunk;
    ase_palette *palette = own_palette(reader);
    uint32_t size = ase_dword(chunk);
    uint32_t first = ase_dword(chunk);
    uint32_t last = ase_dword(chunk);
    ase_bytes(chunk, 8);
    reader->has_new_palette = true;
    if (size && size < (uint32_t)palette->count) {
        palette->count = (int)size;
    }
    for (uint64_t index = first; size && index <= last; index++) {
        int flags = ase_word(chunk);
        const uint8_t *color = ase_bytes(chunk, 4);
        if (!color) {
            break;
        }
        set_color(palette, index, (rgba){color[0], color[1], color[2], color[3]});
        if (flags & COLOR_HAS_NAME) {
            ase_bytes(chunk, (size_t)ase_word(chunk));
        }
    }
    return true;
}

static uint8_t widen(int channel, int most) {
    return (uint8_t)(((channel & most) * 255 + most / 2) / most);
}

static bool read_old_palette(ase_reader *reader, int most) {
    if (reader->has_new_palette) {
        return true;
    }
    ase_cursor *chunk = &reader->chunk;
    ase_palette *palette = own_palette(reader);
    uint64_t index = 0;
    for (int packets = ase_word(chunk); packets && !chunk->cut_short; packets--) {
        index += (uint64_t)ase_byte(chunk);
        int count = ase_byte(chunk);
        for (int left = count ? count : 256; left; left--) {
            rgba color = {.a = 255};
            color.r = widen(ase_byte(chunk), most);
            color.g = widen(ase_byte(chunk), most);
            color.b = widen(ase_byte(chunk), most);
            set_color(palette, index++, color);
        }
    }
    return true;
}

bool ase_read_8_bit_palette(ase_reader *reader) {
    return read_old_palette(reader, 255);
}

bool ase_read_6_bit_palette(ase_reader *reader) {
    return read_old_palette(reader, 63);
}

// A tag that reaches past the last frame does not stop Aseprite opening the file.
static void add_tag(ase_reader *reader, sheet_tag tag) {
    int last = reader->document->sheet.frame_count - 1;
    if (tag.first > tag.last || tag.first > last) {
        warning(reader->at, "tag \"%s\" has no frames and is ignored", tag.name);
        return;
    }
    if (tag.last > last) {
        warning(reader->at, "tag \"%s\" is cut at the last frame", tag.name);
        tag.last = last;
    }
    buffer_add(&reader->tags, &tag, sizeof tag);
}

bool ase_read_tags(ase_reader *reader) {
    ase_cursor *chunk = &reader->chunk;
    int count = ase_word(chunk);
    ase_bytes(chunk, 8);
    for (int i = 0; i < count; i++) {
        sheet_tag tag = {0};
        tag.first = ase_word(chunk);
        tag.last = ase_word(chunk);
        int direction = ase_byte(chunk);
        tag.repeat = ase_word(chunk);
        ase_bytes(chunk, 10);
        tag.name = ase_string(reader);
        if (!ase_intact(reader)) {
            return false;
        }
        if (direction > SHEET_PING_PONG_REVERSE) {
            return refuse(reader->at, "tag \"%s\" has the unknown direction %d", tag.name,
                          direction);
        }
        tag.direction = (sheet_direction)direction;
        add_tag(reader, tag);
    }
    return true;
}

static fly_area read_area(ase_cursor *chunk) {
    int32_t x = ase_long(chunk);
    int32_t y = ase_long(chunk);
    int32_t width = ase_long(chunk);
    return (fly_area){x, y, width, ase_long(chunk)};
}

bool ase_read_slice(ase_reader *reader) {
    ase_cursor *chunk = &reader->chunk;
    uint32_t key_count = ase_dword(chunk);
    uint32_t flags = ase_dword(chunk);
    ase_bytes(chunk, 4);
    sheet_slice key = {.name = ase_string(reader), .has_pivot = flags & SLICE_HAS_PIVOT};
    for (uint32_t i = 0; i < key_count; i++) {
        uint32_t frame = ase_dword(chunk);
        key.bounds = read_area(chunk);
        if (flags & SLICE_HAS_CENTER) {
            key.center = read_area(chunk);
        }
        if (key.has_pivot) {
            key.pivot_x = ase_long(chunk);
            key.pivot_y = ase_long(chunk);
        }
        if (!ase_intact(reader)) {
            return false;
        }
        if (frame < (uint32_t)key.frame) {
            return refuse(reader->at, "the keys of slice \"%s\" are out of order", key.name);
        }
        if (frame >= (uint32_t)reader->document->sheet.frame_count) {
            warning(reader->at, "keys of slice \"%s\" after the last frame are ignored", key.name);
            break;
        }
        key.frame = (int)frame;
        buffer_add(&reader->slices, &key, sizeof key);
    }
    return true;
}

bool ase_read_color_profile(ase_reader *reader) {
    int type = ase_word(&reader->chunk);
    int flags = ase_word(&reader->chunk);
    if (type == PROFILE_ICC || (flags & PROFILE_HAS_GAMMA)) {
        warning(reader->at, "the colour profile is ignored: colours are used as they are stored");
    }
    return true;
}

// A colour alone is only a label in the editor, and every tag has one.
bool ase_read_user_data(ase_reader *reader) {
    if (ase_dword(&reader->chunk) & (USER_TEXT | USER_PROPERTIES)) {
        warning(reader->at, "user data is ignored");
    }
    return true;
}
