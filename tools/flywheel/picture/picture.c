#include "picture/picture.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "aseprite/document.h"
#include "job/job.h"
#include "picture/json_sheet.h"
#include "support/files.h"

#define FORMATS "PNG, JPEG, GIF, BMP or WebP"

// Tiled can take one as a tile sheet, and shows its first frame.
static bool decode_aseprite(region *memory, source file, picture *decoded) {
    ase_document document;
    if (!ase_read(memory, file, &document) || !ase_flatten(memory, file.path, &document)) {
        return false;
    }
    *decoded =
        (picture){document.sheet.width, document.sheet.height, (rgba *)document.sheet.pixels};
    return true;
}

static bool decode_first_of_gif(region *memory, source file, picture *decoded) {
    sheet frames;
    if (!decode_gif(memory, file, 1, &frames)) {
        return false;
    }
    *decoded = (picture){frames.width, frames.height, (rgba *)frames.pixels};
    return true;
}

// XML has no first bytes to go by.
static bool is_svg(source file) {
    return strcasecmp(path_extension(file.path), "svg") == 0;
}

bool decode_picture(region *memory, source file, picture *decoded) {
    static const struct {
        const char *start, *name;
        bool (*decode)(region *, source, picture *);
    } formats[] = {
        {"\x89PNG", "PNG", decode_png},
        {"\xFF\xD8\xFF", "JPEG", decode_jpeg},
        {"GIF8", "GIF", decode_first_of_gif},
        {"BM", "BMP", decode_bmp},
        {"RIFF", "WebP", decode_webp},
        {"icns", "ICNS", decode_icns},
        {"8BPS", "a Photoshop", NULL},
        {"version https://git-lfs", "a Git LFS pointer", NULL},
    };
    if (file.size > 6 && memcmp(file.bytes + 4, "\xE0\xA5", 2) == 0) {
        return decode_aseprite(memory, file, decoded);
    }
    if (file.size >= 4 && memcmp(file.bytes, "\0\0\1\0", 4) == 0) {
        return decode_ico(memory, file, decoded);
    }
    place at = at_byte(file.path, 0);
    for (size_t i = 0; i < FLY_COUNT(formats); i++) {
        size_t length = strlen(formats[i].start);
        if (file.size >= length && memcmp(file.bytes, formats[i].start, length) == 0) {
            return formats[i].decode
                       ? formats[i].decode(memory, file, decoded)
                       : refuse(at, "this is %s file, not a " FORMATS, formats[i].name);
        }
    }
    if (file.size && is_svg(file)) {
        return decode_svg(memory, file, NULL, decoded);
    }
    return refuse(at, file.size ? "not a " FORMATS " file" : "the file is empty");
}

static void copy_area(rgba *to, picture whole, fly_area area) {
    for (int y = area.y; y < area.y + area.height; y++, to += area.width) {
        memcpy(to, &whole.pixels[y * whole.width + area.x], (size_t)area.width * sizeof *to);
    }
}

picture crop_picture(region *memory, picture whole, fly_area area) {
    picture part = {area.width, area.height,
                    region_alloc(memory, (size_t)area.width * (size_t)area.height, sizeof(rgba))};
    copy_area(part.pixels, whole, area);
    return part;
}

// Cuts frames row by row, as the options `grid`, `margin`, `spacing` and `frames` say.
static bool cut_grid(import *in, picture whole, sheet *frames) {
    int cell[2] = {0, 0};
    int margin = 0;
    int spacing = 0;
    if (!option_pair(in, "grid", 1, MAX_IMAGE_SIDE, cell)) {
        return false;
    }
    if (!cell[0]) {
        return true;
    }
    if (!option_int(in, "margin", 0, MAX_IMAGE_SIDE, &margin) ||
        !option_int(in, "spacing", 0, MAX_IMAGE_SIDE, &spacing)) {
        return false;
    }
    int step_x = cell[0] + spacing;
    int step_y = cell[1] + spacing;
    int columns = (whole.width - margin + spacing) / step_x;
    int rows = (whole.height - margin + spacing) / step_y;
    place at = option_place(in, "grid");
    if (columns < 1 || rows < 1) {
        return refuse(at, "a cell of %dx%d does not fit in %s, which is %dx%d", cell[0], cell[1],
                      in->file.path, whole.width, whole.height);
    }
    if (whole.width - columns * step_x > 2 * margin || whole.height - rows * step_y > 2 * margin) {
        warning(at, "cells of %dx%d do not fill %s, which is %dx%d; the rest is ignored", cell[0],
                cell[1], in->file.path, whole.width, whole.height);
    }
    int count = columns * rows;
    if (!option_int(in, "frames", 1, count, &count) ||
        !check_picture_size(at_file(in->file.path), cell[0], cell[1], count)) {
        return false;
    }
    size_t area = (size_t)cell[0] * (size_t)cell[1];
    rgba *pixels = region_alloc(&in->memory, area * (size_t)count, sizeof *pixels);
    for (int i = 0; i < count; i++) {
        fly_area from = {margin + i % columns * step_x, margin + i / columns * step_y, cell[0],
                         cell[1]};
        copy_area(pixels + area * (size_t)i, whole, from);
    }
    *frames = (sheet){.width = cell[0], .height = cell[1], .frame_count = count, .pixels = pixels};
    return true;
}

// Cuts the next item from a list, in place.
static char *next_item(char **list, const char *separators) {
    char *item = *list + strspn(*list, separators);
    *list = item + strcspn(item, separators);
    if (**list) {
        *(*list)++ = 0;
    }
    return item;
}

static bool read_frame_number(char **text, int *frame) {
    size_t digits = strspn(*text, "0123456789");
    *frame = digits && digits < 6 ? (int)strtol(*text, text, 10) : -1;
    return *frame >= 0;
}

// Reads "NAME FIRST[-LAST] [ping_pong] [once]". A LAST below FIRST plays backwards.
static bool parse_tag(char *text, sheet_tag *tag) {
    tag->name = next_item(&text, " ");
    char *range = next_item(&text, " ");
    int from;
    if (!read_frame_number(&range, &from)) {
        return false;
    }
    int to = from;
    bool has_end = *range == '-';
    range += has_end;
    if ((has_end && !read_frame_number(&range, &to)) || *range) {
        return false;
    }
    bool bounces = false;
    bool once = false;
    for (const char *word; *(word = next_item(&text, " "));) {
        bool *flag = strcmp(word, "ping_pong") == 0 ? &bounces : &once;
        if (flag == &once && strcmp(word, "once") != 0) {
            return false;
        }
        *flag = true;
    }
    tag->first = fly_min(from, to);
    tag->last = fly_max(from, to);
    tag->direction = (sheet_direction)((bounces ? SHEET_PING_PONG : SHEET_FORWARD) + (to < from));
    tag->repeat = once ? 1 + bounces : 0;
    return true;
}

static bool read_tags(import *in, sheet *frames) {
    const char *given = option_text(in, "animations");
    char *list = region_format(&in->memory, "%s", given ? given : "");
    sheet_tag *tags = region_alloc(&in->memory, strlen(list) / 2 + 1, sizeof *tags);
    frames->tags = tags;
    for (char *item; *(item = next_item(&list, ","));) {
        if (!parse_tag(item, &tags[frames->tag_count++])) {
            return refuse(option_place(in, "animations"),
                          "animation %zu is not like \"walk 2-5\", \"sway 0-3 ping_pong\" or "
                          "\"die 6-8 once\"",
                          frames->tag_count);
        }
    }
    return true;
}

// Makes a colour clear, for art that was drawn without alpha.
static bool apply_color_key(import *in, const sheet *frames) {
    const char *text = option_text(in, "transparent");
    if (!text) {
        return true;
    }
    rgba *pixels = (rgba *)frames->pixels;
    rgba key = pixels[0];
    const char *digits = text + (*text == '#');
    if (strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6) {
        unsigned long color = strtoul(digits, NULL, 16);
        key = (rgba){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color, 255};
    } else if (strcasecmp(text, "corner") != 0) {
        return refuse(option_place(in, "transparent"),
                      "transparent must be a colour such as FF00FF, or corner, not \"%s\"", text);
    }
    for (int i = 0; i < frames->width * frames->height * frames->frame_count; i++) {
        pixels[i] = memcmp(&pixels[i], &key, sizeof key) == 0 ? (rgba){0} : pixels[i];
    }
    return true;
}

static bool decode_frames(import *in, sheet *frames) {
    if (strncmp((const char *)in->file.bytes, "GIF8", 4) == 0) {
        return decode_gif(&in->memory, in->file, MAX_FRAMES + 1, frames);
    }
    int fit[2] = {0, 0};
    if (is_svg(in->file) && !option_pair(in, "size", 1, MAX_SVG_SIDE, fit)) {
        return false;
    }
    picture whole;
    if (fit[0] ? !decode_svg(&in->memory, in->file, fit, &whole)
               : !decode_picture(&in->memory, in->file, &whole)) {
        return false;
    }
    *frames = (sheet){
        .width = whole.width, .height = whole.height, .frame_count = 1, .pixels = whole.pixels};
    return true;
}

bool import_picture(import *in) {
    sheet frames;
    if (!decode_frames(in, &frames) || !apply_color_key(in, &frames)) {
        return false;
    }
    picture whole = {frames.width, frames.height, (rgba *)frames.pixels};
    if (job_description(in) && !option_text(in, "grid") && !option_text(in, "animations")) {
        return import_described_picture(in, whole);
    }
    return (frames.frame_count > 1 || cut_grid(in, whole, &frames)) && read_tags(in, &frames) &&
           import_sheet(in, &frames);
}
