#include "clip.h"

#include <stdlib.h>
#include <string.h>

#include "desktop/report.h"

enum { MAX_TICKS_A_PICTURE = 8 }; // any more is a jump, as to a saved state

static size_t area(const flyi_clip *clip, int32_t rows) {
    return (size_t)clip->width * (size_t)rows;
}

static size_t bytes_of(const flyi_clip *clip, int32_t rows) {
    return area(clip, rows) * sizeof(uint16_t);
}

void flyi_clip_paint(const flyi_clip *clip, const flyi_clip_frame *frame, uint16_t *picture) {
    if (frame->rows) {
        memcpy(picture + area(clip, frame->top), frame->pixels, bytes_of(clip, frame->rows));
    }
}

static void drop_oldest(flyi_clip *clip) {
    flyi_clip_paint(clip, clip->frames, clip->start);
    clip->bytes -= bytes_of(clip, clip->frames[0].rows);
    free(clip->frames[0].pixels);
    memmove(clip->frames, clip->frames + 1, --clip->count * sizeof *clip->frames);
}

static bool row_is_same(const flyi_clip *clip, const flyi_screen *screen, int32_t y) {
    size_t at = area(clip, y);
    return memcmp(clip->latest + at, screen->pixels + at, area(clip, 1) * sizeof(uint32_t)) == 0;
}

static flyi_clip_frame take_changes(flyi_clip *clip, const flyi_screen *screen, uint64_t time_cs) {
    int32_t top = 0, bottom = clip->height;
    while (top < bottom && row_is_same(clip, screen, top)) {
        top++;
    }
    while (top < bottom && row_is_same(clip, screen, bottom - 1)) {
        bottom--;
    }
    flyi_clip_frame frame = {.time_cs = time_cs, .top = top, .rows = bottom - top};
    if (frame.rows) {
        const uint32_t *from = screen->pixels + area(clip, top);
        size_t count = area(clip, frame.rows);
        memcpy(clip->latest + area(clip, top), from, count * sizeof *from);
        frame.pixels = flyi_resize(NULL, bytes_of(clip, frame.rows));
        for (size_t i = 0; i < count; i++) {
            frame.pixels[i] = (uint16_t)((from[i] >> 8 & 0xF800) | (from[i] >> 5 & 0x7E0) |
                                         (from[i] >> 3 & 0x1F));
        }
    }
    return frame;
}

static void begin(flyi_clip *clip, const flyi_screen *screen) {
    flyi_clip_free(clip);
    clip->width = screen->width;
    clip->height = screen->height;
    clip->start = flyi_allocate(bytes_of(clip, clip->height));
    clip->latest = flyi_allocate(area(clip, clip->height) * sizeof(uint32_t));
}

void flyi_clip_watch(flyi_clip *clip, const flyi_screen *screen, uint32_t tick,
                     uint32_t tick_rate) {
    if (clip->width != screen->width || clip->height != screen->height) {
        begin(clip, screen);
    }
    uint32_t moved = tick > clip->tick ? tick - clip->tick : clip->tick - tick; // it may rewind
    clip->ticks_played += moved < MAX_TICKS_A_PICTURE ? moved : MAX_TICKS_A_PICTURE;
    clip->tick = tick;
    uint64_t now_cs = clip->ticks_played * 100 / tick_rate;
    if (clip->count && now_cs < clip->frames[clip->count - 1].time_cs + FLYI_CLIP_STEP_CS) {
        return;
    }
    while (clip->count && (clip->frames[0].time_cs + FLYI_CLIP_LENGTH_CS <= now_cs ||
                           clip->bytes > FLYI_CLIP_MAX_BYTES)) {
        drop_oldest(clip);
    }
    flyi_clip_frame frame = take_changes(clip, screen, now_cs);
    clip->frames[clip->count++] = frame;
    clip->bytes += bytes_of(clip, frame.rows);
}

static uint16_t *copy_rows(const flyi_clip *clip, const uint16_t *pixels, int32_t rows) {
    size_t size = bytes_of(clip, rows);
    return size ? memcpy(flyi_resize(NULL, size), pixels, size) : NULL;
}

flyi_clip flyi_clip_copy(const flyi_clip *clip) {
    flyi_clip copy = *clip;
    copy.latest = NULL;
    copy.start = copy_rows(clip, clip->start, clip->height);
    for (size_t i = 0; i < clip->count; i++) {
        copy.frames[i].pixels = copy_rows(clip, clip->frames[i].pixels, clip->frames[i].rows);
    }
    return copy;
}

void flyi_clip_free(flyi_clip *clip) {
    for (size_t i = 0; i < clip->count; i++) {
        free(clip->frames[i].pixels);
    }
    free(clip->start);
    free(clip->latest);
    memset(clip, 0, sizeof *clip);
}
