// The JSON of a sheet: frames in a list or by name, on one page or in Phaser's list of several.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "picture/json_sheet.h"
#include "support/files.h"
#include "support/json.h"

typedef struct sheet_reader {
    import *in;
    json_file file;
    buffer pages, frames, durations;
    bool timed, warns;
} sheet_reader;

static fly_area read_area(json_file *file, const cJSON *object, int low) {
    fly_area area;
    area.x = json_required(file, object, "x", low, MAX_IMAGE_SIDE);
    area.y = json_required(file, object, "y", low, MAX_IMAGE_SIDE);
    area.width = json_required(file, object, "w", 0, MAX_IMAGE_SIDE);
    area.height = json_required(file, object, "h", 0, MAX_IMAGE_SIDE);
    return area;
}

static void read_frame(sheet_reader *reader, const cJSON *item) {
    json_file *file = &reader->file;
    const cJSON *placed = json_member(item, "spriteSourceSize");
    const cJSON *size = json_member(item, "sourceSize");
    const cJSON *pivot = json_member(item, json_member(item, "pivot") ? "pivot" : "anchor");
    if (!json_member(item, "frame")) {
        json_error(file, item, "frame %zu has no \"frame\"", reader->durations.size / sizeof(int));
    }
    packed_frame frame = {.at = json_place(file, item), .has_pivot = pivot != NULL};
    frame.name = item->string ? item->string : json_text(file, item, "filename", "");
    frame.page = reader->pages.size / sizeof(char *);
    frame.area = read_area(file, json_member(item, "frame"), 0);
    frame.turned = json_flag(file, item, "rotated", false);
    frame.trimmed.x = json_int(file, placed, "x", -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, 0);
    frame.trimmed.y = json_int(file, placed, "y", -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, 0);
    frame.trimmed.width = json_int(file, size, "w", 0, MAX_IMAGE_SIDE, frame.area.width);
    frame.trimmed.height = json_int(file, size, "h", 0, MAX_IMAGE_SIDE, frame.area.height);
    frame.pivot[0] = (int)floor(json_number(file, pivot, "x", 2, 0) * frame.trimmed.width);
    frame.pivot[1] = (int)floor(json_number(file, pivot, "y", 2, 0) * frame.trimmed.height);
    int duration_ms = json_int(file, item, "duration", 0, INT32_MAX, 100);
    reader->timed |= json_member(item, "duration") != NULL;
    if (reader->durations.size == MAX_FRAMES * sizeof(int)) {
        json_error(file, item, "the sheet is over the limit of %d frames", MAX_FRAMES);
    }
    buffer_add(&reader->frames, &frame, sizeof frame);
    buffer_add(&reader->durations, &duration_ms, sizeof duration_ms);
}

// Exporters often write a path that holds only on the artist's machine, or none.
static const char *find_page(sheet_reader *reader, const cJSON *holder) {
    region *memory = &reader->in->memory;
    const char *own = reader->file.path;
    const char *named = forward_slashes(memory, json_text(&reader->file, holder, "image", ""));
    const char *folder = path_folder(memory, own);
    const char *stem = path_stem(memory, own);
    const char *guesses[] = {
        *named ? path_resolve(memory, json_place(&reader->file, holder), named) : "",
        path_join(memory, folder, path_name(named)),
        path_join(memory, folder, region_format(memory, "%s.png", stem)),
        path_join(memory, folder, region_format(memory, "%s.png", path_stem(memory, stem))),
    };
    for (size_t i = 0; i < FLY_COUNT(guesses); i++) {
        if (is_file(guesses[i])) {
            return guesses[i];
        }
    }
    return guesses[*named ? 0 : 2];
}

static void read_page(sheet_reader *reader, const cJSON *frames, const cJSON *holder) {
    for (const cJSON *item = frames ? frames->child : NULL; item && !reader->file.failed;
         item = item->next) {
        read_frame(reader, item);
    }
    const char *path = find_page(reader, holder);
    buffer_add(&reader->pages, &path, sizeof path);
}

static sheet_tag read_tag(json_file *file, const cJSON *item) {
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse"};
    sheet_tag tag = {.name = json_text(file, item, "name", "")};
    tag.first = json_required(file, item, "from", 0, MAX_FRAMES);
    tag.last = json_required(file, item, "to", tag.first, MAX_FRAMES);
    const char *direction = json_text(file, item, "direction", "forward");
    size_t way = 0;
    while (way < FLY_COUNT(directions) && strcmp(directions[way], direction) != 0) {
        way++;
    }
    if (way == FLY_COUNT(directions)) {
        json_error(file, item,
                   "the direction must be forward, reverse, pingpong or "
                   "pingpong_reverse, not \"%.40s\"",
                   direction);
    }
    tag.direction = (sheet_direction)(way % FLY_COUNT(directions));
    // Aseprite writes the count as a string.
    const cJSON *repeat = json_member(item, "repeat");
    long count = cJSON_IsString(repeat) ? strtol(repeat->valuestring, NULL, 10)
                                        : json_int(file, item, "repeat", 0, UINT16_MAX, 0);
    tag.repeat = count < 0 || count > UINT16_MAX ? 0 : (int)count;
    return tag;
}

static void read_tags(sheet_reader *reader, const cJSON *meta, sheet *whole) {
    buffer tags = {0};
    for (const cJSON *item = json_items(&reader->file, meta, "frameTags");
         item && !reader->file.failed; item = item->next) {
        sheet_tag tag = read_tag(&reader->file, item);
        if (tag.last >= whole->frame_count && reader->warns) {
            warning(json_place(&reader->file, item),
                    "tag \"%s\" goes beyond the last frame, and is %s", tag.name,
                    tag.first < whole->frame_count ? "cut" : "dropped");
        }
        tag.last = fly_min(tag.last, whole->frame_count - 1);
        if (tag.first <= tag.last) {
            buffer_add(&tags, &tag, sizeof tag);
        }
    }
    whole->tag_count = tags.size / sizeof(sheet_tag);
    whole->tags = buffer_keep(&tags, &reader->in->memory);
}

static void read_slices(sheet_reader *reader, const cJSON *meta, sheet *whole) {
    json_file *file = &reader->file;
    buffer keys = {0};
    for (const cJSON *item = json_items(file, meta, "slices"); item; item = item->next) {
        const char *name = json_text(file, item, "name", "");
        for (const cJSON *key = json_items(file, item, "keys"); key && !file->failed;
             key = key->next) {
            const cJSON *center = json_member(key, "center");
            const cJSON *pivot = json_member(key, "pivot");
            sheet_slice slice = {.name = name, .has_pivot = pivot != NULL};
            slice.frame = json_int(file, key, "frame", 0, MAX_FRAMES, 0);
            slice.bounds = read_area(file, json_member(key, "bounds"), -MAX_IMAGE_SIDE);
            slice.center = center ? read_area(file, center, -MAX_IMAGE_SIDE) : (fly_area){0};
            slice.pivot_x = json_int(file, pivot, "x", -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, 0);
            slice.pivot_y = json_int(file, pivot, "y", -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, 0);
            buffer_add(&keys, &slice, sizeof slice);
        }
    }
    whole->slice_count = keys.size / sizeof(sheet_slice);
    whole->slices = buffer_keep(&keys, &reader->in->memory);
}

static void describe_whole(sheet_reader *reader, const cJSON *meta, json_sheet *read) {
    const packed_frame *first = read->frames;
    read->uniform = read->page_count == 1;
    for (size_t i = 0; i < read->frame_count; i++) {
        read->uniform &= read->frames[i].trimmed.width == first->trimmed.width &&
                         read->frames[i].trimmed.height == first->trimmed.height;
    }
    sheet *whole = &read->whole;
    whole->width = first->trimmed.width;
    whole->height = first->trimmed.height;
    whole->frame_count = (int)read->frame_count;
    whole->pivot = first->has_pivot ? first->pivot : NULL;
    whole->nests_tags = true;
    read_tags(reader, meta, whole);
    read_slices(reader, meta, whole);
}

static bool has_frames(const cJSON *holder) {
    const cJSON *frames = json_member(holder, "frames");
    return frames && cJSON_IsObject(json_member(frames->child, "frame"));
}

bool read_json_sheet(import *in, source file, bool warns, json_sheet *read) {
    *read = (json_sheet){0};
    const cJSON *root = read_json(&in->memory, file);
    const cJSON *meta = json_member(root, "meta");
    const cJSON *textures = json_member(root, "textures");
    sheet_reader reader = {in, {file.path, !root}, {0}, {0}, {0}, false, warns};
    if (has_frames(root)) {
        read_page(&reader, json_member(root, "frames"), meta);
    } else if (textures && has_frames(textures->child)) {
        for (const cJSON *page = textures->child; page && !reader.file.failed; page = page->next) {
            read_page(&reader, json_member(page, "frames"), page);
        }
    } else {
        return root;
    }
    read->timed = reader.timed;
    read->page_count = reader.pages.size / sizeof(char *);
    read->pages = buffer_keep(&reader.pages, &in->memory);
    read->frame_count = reader.frames.size / sizeof(packed_frame);
    read->frames = buffer_keep(&reader.frames, &in->memory);
    read->whole.durations_ms = buffer_keep(&reader.durations, &in->memory);
    describe_whole(&reader, meta, read);
    return !reader.file.failed;
}
