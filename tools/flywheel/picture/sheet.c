// Turns decoded frames into an image and its animations.
#include <string.h>

#include "assets/sprite.h"
#include "encode/encode.h"
#include "output/names.h"
#include "picture/tags.h"
#include "support/lookup.h"

#define DEFAULT_FRAME_MS 100
#define MAX_STEPS (1 << 22) // over all of a file's tags

bool check_picture_size(place at, long long width, long long height, long long frame_count) {
    if (width < 1 || height < 1 || frame_count < 1) {
        return refuse(at, "the picture is empty");
    }
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE) {
        return refuse(at, "the picture is %lldx%lld; the limit is %d pixels a side", width, height,
                      MAX_IMAGE_SIDE);
    }
    if (frame_count > MAX_FRAMES) {
        return refuse(at, "there are %lld frames; the limit is %d", frame_count, MAX_FRAMES);
    }
    return width * height * frame_count <= MAX_PIXELS ||
           refuse(at, "there are %lld pixels in all; the limit is %d", width * height * frame_count,
                  MAX_PIXELS);
}

static bool narrow(long long value, int16_t *stored) {
    *stored = (int16_t)value;
    return value >= -INT16_MAX && value <= INT16_MAX;
}

static bool narrow_area(long long x, long long y, fly_area area, int16_t stored[4]) {
    return area.width <= 0 || area.height <= 0 ||
           (narrow(x + area.x, &stored[0]) && narrow(y + area.y, &stored[1]) &&
            narrow(area.width, &stored[2]) && narrow(area.height, &stored[3]));
}

static bool store_slices(import *in, const sheet *frames, flyi_sprite *sprite) {
    place at = at_file(in->file.path);
    if (frames->slice_count > UINT16_MAX) {
        return refuse(at, "there are more than %d slice keys", UINT16_MAX);
    }
    flyi_slice *keys = region_alloc(&in->memory, frames->slice_count, sizeof *keys);
    bool has_pivot = false;
    for (size_t i = 0; i < frames->slice_count; i++) {
        const sheet_slice *slice = &frames->slices[i];
        flyi_slice *key = &keys[i];
        long long x = slice->bounds.x;
        long long y = slice->bounds.y;
        if (slice->frame < 0 || !narrow_area(0, 0, slice->bounds, key->bounds) ||
            !narrow_area(x, y, slice->center, key->center) ||
            !narrow(x + (slice->has_pivot ? slice->pivot_x : slice->bounds.width / 2),
                    &key->pivot_x) ||
            !narrow(y + (slice->has_pivot ? slice->pivot_y : slice->bounds.height / 2),
                    &key->pivot_y)) {
            return refuse(at, "slice \"%s\" reaches beyond %d pixels", slice->name, INT16_MAX);
        }
        key->name = writer_string(in->pack, slice->name);
        key->first_frame = (uint32_t)slice->frame;
        if (slice->has_pivot && !has_pivot) {
            has_pivot = true;
            sprite->pivot_x = key->pivot_x;
            sprite->pivot_y = key->pivot_y;
        }
    }
    sprite->slice_count = (uint16_t)frames->slice_count;
    sprite->slices = writer_blob(in->pack, keys, frames->slice_count * sizeof *keys);
    return true;
}

static flyi_sprite sprite_of(const sheet *frames) {
    return (flyi_sprite){
        .width = (uint16_t)frames->width,
        .height = (uint16_t)frames->height,
        .frame_count = (uint16_t)frames->frame_count,
        .pivot_x = (int16_t)(frames->pivot ? frames->pivot[0] : frames->width / 2),
        .pivot_y = (int16_t)(frames->pivot ? frames->pivot[1] : frames->height / 2),
    };
}

static fly_asset add_image(import *in, const sheet *frames, flyi_sprite sprite, const char *name) {
    sprite.pixels =
        encode_pixels(in->pack, frames->pixels, frames->width, frames->height, frames->frame_count);
    return writer_asset(in->pack, FLY_ASSET_IMAGE, name, in->file.path,
                        writer_blob(in->pack, &sprite, sizeof sprite));
}

// What the animations of one image share.
typedef struct timeline {
    import *in;
    const sheet *frames;
    fly_asset image;
    int frame_ms; // 0 to take each frame's own
    long long steps_left;
} timeline;

static fly_asset add_animation(timeline *line, const sheet_tag *tag, const repeated_tags *inner,
                               const char *name) {
    import *in = line->in;
    place at = at_file(in->file.path);
    if (tag->first < 0 || tag->last < tag->first || tag->last >= line->frames->frame_count ||
        tag->repeat < 0 || tag->repeat > UINT16_MAX) {
        return refuse(at, "animation \"%s\" plays frames %d to %d, but there are only 0 to %d",
                      tag->name, tag->first, tag->last, line->frames->frame_count - 1);
    }
    buffer order = {0};
    bool fits = play_tag(tag, inner, &order, &line->steps_left);
    int count = (int)(order.size / sizeof(uint16_t));
    const uint16_t *played = buffer_keep(&order, &in->memory);
    if (!fits) {
        return refuse(at, "animation \"%s\" takes the file over the limit of %d steps", tag->name,
                      MAX_STEPS);
    }
    flyi_animation_step *steps = region_alloc(&in->memory, (size_t)count, sizeof *steps);
    long long total_ms = 0;
    for (int i = 0; i < count; i++) {
        int frame = played[i];
        int ms = line->frame_ms ? line->frame_ms : line->frames->durations_ms[frame];
        steps[i] = (flyi_animation_step){(uint16_t)frame, (uint16_t)fly_clamp(ms, 1, UINT16_MAX)};
        if (ms > UINT16_MAX) {
            warning(at, "a frame of %d ms is shortened to %d", ms, UINT16_MAX);
        }
        total_ms += steps[i].duration_ms;
    }
    if (total_ms > UINT32_MAX) {
        return refuse(at, "animation \"%s\" is longer than 49 days", tag->name);
    }
    flyi_animation animation = {
        .image = line->image,
        .repeat = (uint16_t)(bounces(tag) ? tag->repeat != 0 : tag->repeat),
        .duration_ms = (uint32_t)total_ms,
        .step_count = (uint32_t)count,
        .steps = writer_blob(in->pack, steps, (size_t)count * sizeof *steps),
    };
    return writer_asset(in->pack, FLY_ASSET_ANIMATION, name, in->file.path,
                        writer_blob(in->pack, &animation, sizeof animation));
}

static fly_asset add_all_frames(timeline *line, const char *name) {
    sheet_tag all = {.name = name, .last = line->frames->frame_count - 1};
    return add_animation(line, &all, &(repeated_tags){0}, name);
}

bool add_unnamed_sheet(import *in, const sheet *frames, fly_asset *image, fly_asset *animation) {
    timeline line = {in, frames, add_image(in, frames, sprite_of(frames), ""), 0, MAX_STEPS};
    *image = line.image;
    if (!line.image || !frames->durations_ms) {
        return line.image;
    }
    *animation = add_all_frames(&line, "");
    return *animation;
}

// Editors allow two tags of one name, and none at all, but each needs an identifier.
static const char *tag_asset_name(import *in, lookup *taken, const sheet_tag *tag, size_t index) {
    const char *name = region_format(&in->memory, "%s/%s", in->name, tag->name);
    const char *id = identifier_of(&in->memory, name);
    if (*lookup_place(taken, &in->memory, id, strlen(id))) {
        name = region_format(&in->memory, "%s_%zu", name, index + 1);
        id = identifier_of(&in->memory, name);
        warning(at_file(in->file.path), "tag \"%s\" has no name of its own; it is packed as \"%s\"",
                tag->name, name);
    }
    *lookup_place(taken, &in->memory, id, strlen(id)) = in;
    return name;
}

fly_asset add_sheet_image(import *in, const sheet *frames) {
    flyi_sprite sprite = sprite_of(frames);
    if (!check_picture_size(at_file(in->file.path), frames->width, frames->height,
                            frames->frame_count) ||
        !store_slices(in, frames, &sprite)) {
        return 0;
    }
    int pivot[2] = {sprite.pivot_x, sprite.pivot_y};
    if (!option_pair(in, "pivot", -INT16_MAX, INT16_MAX, pivot)) {
        return 0;
    }
    sprite.pivot_x = (int16_t)pivot[0];
    sprite.pivot_y = (int16_t)pivot[1];
    return add_image(in, frames, sprite, in->name);
}

bool add_sheet_animations(import *in, const sheet *frames, fly_asset image) {
    timeline line = {in, frames, image, frames->durations_ms ? 0 : DEFAULT_FRAME_MS, MAX_STEPS};
    bool done = option_int(in, "frame_ms", 1, UINT16_MAX, &line.frame_ms) &&
                (frames->frame_count == 1 || add_all_frames(&line, in->name));
    lookup taken = {0};
    const char *own = identifier_of(&in->memory, in->name);
    *lookup_place(&taken, &in->memory, own, strlen(own)) = in;
    repeated_tags inner = find_repeated_tags(&in->memory, frames);
    for (size_t i = 0; done && i < frames->tag_count; i++) {
        const sheet_tag *tag = &frames->tags[i];
        done = add_animation(&line, tag, &inner, tag_asset_name(in, &taken, tag, i));
    }
    return done;
}

bool import_sheet(import *in, const sheet *frames) {
    fly_asset image = add_sheet_image(in, frames);
    return image && add_sheet_animations(in, frames, image);
}
