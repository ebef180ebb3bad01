// Makes assets of a sheet. Frames of one size are one image; an atlas also gives one for each name.
#include "picture/json_sheet.h"

#include <stdlib.h>
#include <string.h>

#include "job/job.h"
#include "support/files.h"

typedef struct sheet_cutter {
    import *in;
    json_sheet read;
    picture *pages;
    long long pixels_left;
} sheet_cutter;

// A frame, under its name without the number that ends it.
typedef struct named_frame {
    const packed_frame *frame;
    const char *name, *series;
    long number;
} named_frame;

static bool paste_frame(const sheet_cutter *cutter, const packed_frame *frame, rgba *to) {
    picture page = cutter->pages[frame->page];
    fly_area area = frame->area;
    fly_area box = frame->trimmed;
    if (area.x + (frame->turned ? area.height : area.width) > page.width ||
        area.y + (frame->turned ? area.width : area.height) > page.height) {
        return refuse(frame->at, "frame \"%s\" reaches beyond %s, which is %dx%d", frame->name,
                      cutter->read.pages[frame->page], page.width, page.height);
    }
    for (int y = fly_max(0, -box.y); y < fly_min(area.height, box.height - box.y); y++) {
        for (int x = fly_max(0, -box.x); x < fly_min(area.width, box.width - box.x); x++) {
            int column = area.x + (frame->turned ? area.height - 1 - y : x);
            int row = area.y + (frame->turned ? x : y);
            to[(box.y + y) * box.width + box.x + x] = page.pixels[row * page.width + column];
        }
    }
    return true;
}

// Room for the pixels of frames like this one; null if that is beyond the limits.
static rgba *room_for(sheet_cutter *cutter, const packed_frame *frame, size_t count) {
    fly_area box = frame->trimmed;
    if (!check_picture_size(frame->at, box.width, box.height, (long long)count)) {
        return NULL;
    }
    size_t pixels = (size_t)box.width * (size_t)box.height * count;
    cutter->pixels_left -= (long long)pixels;
    if (cutter->pixels_left < 0) {
        report_error(frame->at, "the frames have over %d pixels in all", MAX_PIXELS);
        return NULL;
    }
    return region_alloc(&cutter->in->memory, pixels, sizeof(rgba));
}

static fly_asset add_whole_image(sheet_cutter *cutter) {
    sheet whole = cutter->read.whole;
    rgba *pixels = room_for(cutter, cutter->read.frames, cutter->read.frame_count);
    for (int i = 0; pixels && i < whole.frame_count; i++) {
        if (!paste_frame(cutter, &cutter->read.frames[i],
                         pixels + i * whole.width * whole.height)) {
            return 0;
        }
    }
    cutter->pixels_left = MAX_PIXELS;
    whole.pixels = pixels;
    return pixels ? add_sheet_image(cutter->in, &whole) : 0;
}

static bool add_sprite(sheet_cutter *cutter, const char *name, const named_frame *run,
                       size_t count) {
    import *in = cutter->in;
    fly_area box = run->frame->trimmed;
    rgba *pixels = room_for(cutter, run->frame, count);
    int *durations_ms = region_alloc(&in->memory, count, sizeof *durations_ms);
    for (size_t i = 0; i < count; i++) {
        durations_ms[i] = cutter->read.whole.durations_ms[run[i].frame - cutter->read.frames];
        if (!pixels ||
            !paste_frame(cutter, run[i].frame, pixels + (int)i * box.width * box.height)) {
            return false;
        }
    }
    sheet frames = {box.width,    box.height,
                    (int)count,   pixels,
                    durations_ms, .pivot = run->frame->has_pivot ? run->frame->pivot : NULL};
    const char *own = in->name;
    in->name = region_format(&in->memory, "%s/%s", own, *name ? name : "frames");
    bool done = import_sheet(in, &frames);
    in->name = own;
    return done;
}

static named_frame name_frame(region *memory, const packed_frame *frame) {
    const char *extension = path_extension(frame->name);
    size_t length = strlen(frame->name);
    if (*extension && extension[strspn(extension, "0123456789")]) {
        length = (size_t)(extension - frame->name) - 1;
    }
    named_frame named = {frame, region_copy(memory, frame->name, length), NULL, -1};
    size_t stem = length;
    while (stem && strchr("0123456789", named.name[stem - 1])) {
        stem--;
    }
    named.number = stem < length ? strtol(named.name + stem, NULL, 10) : -1;
    while (named.number >= 0 && stem && strchr(" _-./", named.name[stem - 1])) {
        stem--;
    }
    named.series = region_copy(memory, named.name, stem);
    return named;
}

static int compare_named(const void *first, const void *second) {
    const named_frame *a = first;
    const named_frame *b = second;
    int order = strcmp(a->series, b->series);
    order = order ? order : (a->number > b->number) - (a->number < b->number);
    return order ? order : (a->frame > b->frame) - (a->frame < b->frame);
}

// How many frames are of the first one's series, and whether they can be one image.
static size_t series_length(const named_frame *run, const named_frame *end, bool *alike) {
    size_t count = 1;
    for (*alike = true; run + count < end && strcmp(run[count].series, run->series) == 0; count++) {
        *alike &= run[count].frame->trimmed.width == run->frame->trimmed.width &&
                  run[count].frame->trimmed.height == run->frame->trimmed.height;
    }
    *alike &= count > 1;
    return count;
}

// Frames such as walk_1 and walk_2 are one image, if they are of one size.
static bool add_sprites(sheet_cutter *cutter) {
    size_t total = cutter->read.frame_count;
    named_frame *all = region_alloc(&cutter->in->memory, total, sizeof *all);
    for (size_t i = 0; i < total; i++) {
        all[i] = name_frame(&cutter->in->memory, &cutter->read.frames[i]);
    }
    qsort(all, total, sizeof *all, compare_named);
    bool done = true;
    for (const named_frame *run = all; done && run < all + total;) {
        bool alike;
        size_t count = series_length(run, all + total, &alike);
        done = !alike || add_sprite(cutter, run->series, run, count);
        for (size_t i = 0; done && !alike && i < count; i++) {
            done = add_sprite(cutter, run[i].name, run + i, 1);
        }
        run += count;
    }
    return done;
}

// A program that sorts JSON's keys puts "hero 10" before "hero 2".
static void warn_of_shuffled_frames(import *in, const json_sheet *read) {
    named_frame last = name_frame(&in->memory, read->frames);
    for (size_t i = 1; i < read->frame_count; i++) {
        named_frame next = name_frame(&in->memory, &read->frames[i]);
        if (next.number >= 0 && next.number < last.number && !strcmp(next.series, last.series)) {
            warning(next.frame->at, "\"%s\" follows \"%s\", and frames play in the order listed",
                    next.name, last.name);
            return;
        }
        last = next;
    }
}

// All but the image of all the frames.
static bool add_the_rest(sheet_cutter *cutter, fly_asset image) {
    const json_sheet *read = &cutter->read;
    if (!read->uniform && (read->whole.tag_count || read->whole.slice_count)) {
        warning(read->frames->at, "the frames are not of one size, so tags and slices are ignored");
    }
    if (read->uniform && read->timed) {
        warn_of_shuffled_frames(cutter->in, read);
    }
    return (!read->uniform || add_sheet_animations(cutter->in, &read->whole, image)) &&
           ((read->uniform && read->timed) || add_sprites(cutter));
}

static bool open_sheet(import *in, const char *path, sheet_cutter *cutter) {
    *cutter = (sheet_cutter){.in = in, .pixels_left = MAX_PIXELS};
    source file = in->file;
    if ((path && !import_read(in, at_file(path), path, &file)) ||
        !read_json_sheet(in, file, false, &cutter->read)) {
        return false;
    }
    cutter->pages = region_alloc(&in->memory, cutter->read.page_count, sizeof(picture));
    return cutter->read.frames || refuse(at_line(file.path, 1), "this is not a sheet of frames");
}

static bool load_pages(sheet_cutter *cutter) {
    import *in = cutter->in;
    long long pixels = 0;
    for (size_t i = 0; i < cutter->read.page_count; i++) {
        source file;
        if (!import_read(in, at_file(in->file.path), cutter->read.pages[i], &file) ||
            !decode_picture(&in->memory, file, &cutter->pages[i])) {
            return false;
        }
        job_note_tile_sheet(in->job, file.path);
        pixels += (long long)cutter->pages[i].width * cutter->pages[i].height;
        if (pixels > MAX_PIXELS) {
            return refuse(at_file(in->file.path), "the pages have over %d pixels in all",
                          MAX_PIXELS);
        }
    }
    return true;
}

bool import_json_sheet(import *in) {
    sheet_cutter cutter;
    if (!open_sheet(in, NULL, &cutter) || !load_pages(&cutter)) {
        return false;
    }
    fly_asset image = cutter.read.uniform ? add_whole_image(&cutter) : 0;
    return (image || !cutter.read.uniform) && add_the_rest(&cutter, image);
}

// The picture keeps the id that it had as a plain one, so all that the sheet adds must come late.
static bool finish_described_picture(import *in) {
    sheet_cutter cutter;
    return open_sheet(in, job_description(in), &cutter) &&
           (cutter.read.timed || decode_picture(&in->memory, in->file, cutter.pages)) &&
           add_the_rest(&cutter, job_own_asset(in));
}

bool import_described_picture(import *in, picture whole) {
    sheet_cutter cutter;
    if (!open_sheet(in, job_description(in), &cutter)) {
        return false;
    }
    cutter.pages[0] = whole;
    if (!add_whole_image(&cutter)) {
        return false;
    }
    job_defer(in, finish_described_picture);
    return true;
}

bool note_json_sheet(import *in, bool *is_sheet) {
    json_sheet read;
    if (!read_json_sheet(in, in->file, true, &read)) {
        return false;
    }
    *is_sheet = read.frames != NULL;
    if (!read.frames) {
        return true;
    }
    // An atlas's sprites are wanted even where its page is not.
    bool stands_alone = !read.uniform || (!read.timed && job_leaves_out(in->job, read.pages[0]));
    if (stands_alone || !job_describe(in, read.pages[0])) {
        job_defer(in, import_json_sheet);
    }
    return true;
}
