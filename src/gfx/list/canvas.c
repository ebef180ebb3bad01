// The canvas's state, and the adding of commands.
#include <flywheel/renderer.h>

#include "gfx/list/list.h"

#define ORIGIN_LIMIT 32767

int32_t fly_canvas_width(const fly_canvas *canvas) {
    return canvas->width;
}

int32_t fly_canvas_height(const fly_canvas *canvas) {
    return canvas->height;
}

const fly_pack *fly_canvas_pack(const fly_canvas *canvas) {
    return canvas->pack;
}

uint32_t fly_canvas_time_ms(const fly_canvas *canvas) {
    return canvas->time_ms;
}

fly_vec2 fly_canvas_origin(const fly_canvas *canvas) {
    return fly_xy(canvas->origin_x, canvas->origin_y);
}

void fly_canvas_set_origin(fly_canvas *canvas, fly_vec2 origin) {
    canvas->origin_x = canvas->origin_y = 0;
    fly_canvas_translate(canvas, origin);
}

void fly_canvas_translate(fly_canvas *canvas, fly_vec2 by) {
    canvas->origin_x = fly_clamp(flyi_screen_x(canvas, by.x), -ORIGIN_LIMIT, ORIGIN_LIMIT);
    canvas->origin_y = fly_clamp(flyi_screen_y(canvas, by.y), -ORIGIN_LIMIT, ORIGIN_LIMIT);
}

flyi_box flyi_screen_box(const fly_canvas *canvas, fly_rect rect) {
    int32_t x = flyi_screen_x(canvas, rect.x), y = flyi_screen_y(canvas, rect.y);
    return (flyi_box){x, y, x + fly_fix_round(rect.width), y + fly_fix_round(rect.height)};
}

flyi_box flyi_box_within(fly_area area, int32_t width, int32_t height) {
    int64_t right = (int64_t)area.x + area.width, bottom = (int64_t)area.y + area.height;
    flyi_box box = {area.x, area.y, fly_fix_saturate(right), fly_fix_saturate(bottom)};
    box = flyi_box_meet(box, (flyi_box){0, 0, width, height});
    return flyi_box_empty(box) ? (flyi_box){0} : box;
}

fly_area fly_canvas_clip(fly_canvas *canvas, fly_rect rect) {
    flyi_box was = canvas->clip;
    flyi_box box = flyi_box_meet(was, flyi_screen_box(canvas, rect));
    canvas->clip = flyi_box_empty(box) ? (flyi_box){0} : box;
    return flyi_area_of(was);
}

void fly_canvas_set_clip(fly_canvas *canvas, fly_area screen) {
    canvas->clip = flyi_box_within(screen, canvas->width, canvas->height);
}

fly_rect fly_canvas_view(const fly_canvas *canvas) {
    fly_area clip = flyi_area_of(canvas->clip);
    return fly_xywh(clip.x - canvas->origin_x, clip.y - canvas->origin_y, clip.width, clip.height);
}

bool fly_canvas_visible(const fly_canvas *canvas, fly_rect rect) {
    return !flyi_box_empty(flyi_box_meet(canvas->clip, flyi_screen_box(canvas, rect)));
}

void fly_canvas_begin_top(fly_canvas *canvas) {
    canvas->origin_x = canvas->origin_y = 0;
    canvas->clip = (flyi_box){0, 0, canvas->width, canvas->height};
    if (canvas->kept_for_top >= 0) {
        canvas->wanted_below = flyi_list_wanted(canvas);
        canvas->room += canvas->kept_for_top;
        canvas->kept_for_top = -1;
    }
}

uint32_t flyi_list_wanted(const fly_canvas *canvas) {
    return canvas->capacity - (uint32_t)(canvas->room + fly_max(canvas->kept_for_top, 0)) +
           canvas->missing;
}

void flyi_drop(fly_canvas *canvas, const flyi_kind *kind, size_t size) {
    // Past the largest list there is no need to count on, and so nothing overflows.
    if (canvas->missing <= FLY_DRAW_LIST_MAX) {
        const int32_t bytes =
            size > (size_t)2 * FLY_DRAW_LIST_MAX ? 2 * FLY_DRAW_LIST_MAX : (int32_t)size;
        canvas->missing += (uint32_t)(bytes - kind->excess + 3) & ~3U;
    }
    canvas->dropped += canvas->dropped < UINT32_MAX;
}

void flyi_refuse(fly_canvas *canvas, const char *what, int32_t number) {
    if (canvas->invalid == 0) {
        fly_log_to(&canvas->logger, FLY_LOG_WARNING,
                   "cannot draw %s %ld; any more such calls are only counted", what, (long)number);
    }
    canvas->invalid += canvas->invalid < UINT32_MAX;
}

void *flyi_add_command(fly_canvas *canvas, const flyi_kind *kind, flyi_box bounds, size_t size) {
    return flyi_add_command_inline(canvas, kind, bounds, size);
}

void flyi_hash_payload(flyi_command *command, size_t size) {
    const uint8_t *bytes = (const uint8_t *)command;
    uint32_t hash = flyi_mix(command->hash, (uint32_t)size);
    size_t at = sizeof *command;
    for (; at + sizeof(flyi_word) <= size; at += sizeof(flyi_word)) {
        hash = flyi_mix(hash, *(const flyi_word *)(bytes + at));
    }
    for (; at < size; at++) {
        hash = flyi_mix(hash, bytes[at]);
    }
    command->hash = hash;
}
