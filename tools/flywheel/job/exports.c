// Tells a picture that was exported from the Aseprite file beside it from one that only has its
// name.
#include <string.h>

#include "aseprite/document.h"
#include "job/inputs.h"
#include "support/files.h"

#define COLOR_BITS 24

static uint32_t color_index(rgba pixel) {
    return (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b;
}

// An export may be a sheet, trimmed, padded or enlarged, but it has no colour of its own. Nothing
// is reported here: a file that cannot be read fails when it is imported.
static bool has_no_new_color(region *memory, source exported, const char *original) {
    source file;
    ase_document document;
    picture shown;
    bool were_muted = mute_reports(true);
    bool read = !try_read_file(memory, original, &file) && ase_read(memory, file, &document) &&
                ase_flatten(memory, original, &document) &&
                decode_picture(memory, exported, &shown);
    mute_reports(were_muted);
    if (!read) {
        return false;
    }
    const sheet *frames = &document.sheet;
    uint8_t *used = region_alloc(memory, 1 << COLOR_BITS >> 3, 1);
    for (int i = 0; i < frames->width * frames->height * frames->frame_count; i++) {
        uint32_t color = color_index(frames->pixels[i]);
        used[color >> 3] |= (uint8_t)((frames->pixels[i].a != 0) << (color & 7));
    }
    for (int i = 0; i < shown.width * shown.height; i++) {
        uint32_t color = color_index(shown.pixels[i]);
        if (shown.pixels[i].a && !(used[color >> 3] >> (color & 7) & 1)) {
            return false;
        }
    }
    return true;
}

const input *original_of(import *in) {
    static const char *const extensions[] = {"aseprite", "ase"};
    const char *path = in->file.path;
    int stem_length = (int)(path_extension(path) - path);
    for (size_t i = 0; i < FLY_COUNT(extensions); i++) {
        const input *other = input_at(
            in->job, region_format(&in->memory, "%.*s%s", stem_length, path, extensions[i]));
        if (!other || other->skip || other->data || strcmp(other->name, in->name) != 0 ||
            job_is_tile_sheet(in->job, other->path)) {
            continue;
        }
        region scratch = {0};
        bool exported = has_no_new_color(&scratch, in->file, other->path);
        region_free(&scratch);
        if (exported) {
            return other;
        }
    }
    return NULL;
}
