// Adding warped images and layers, and the warp that makes a floor.
#include "gfx/layers/warp.h"

#include <string.h>

#include "gfx/images/image.h"

static const flyi_kind warp_kind = {.paint = flyi_paint_warp,
                                    .excess = FLYI_EXCESS(sizeof(flyi_warp_command), 68)};

// Adds a command but for its picture and its hash. `size` becomes its size.
static flyi_warp_command *add(fly_canvas *canvas, fly_rect rect, const fly_warp *warp,
                              const fly_image_style *style, size_t *size) {
    if (!warp || !warp->row || (warp->size && !warp->data)) {
        flyi_refuse(canvas, "a warp with a null function or data, of size",
                    warp ? (int32_t)warp->size : 0);
        return NULL;
    }
    const flyi_box box = flyi_screen_box(canvas, rect);
    const size_t data_size = (warp->size + 3) & ~(size_t)3;
    *size = warp->size > INT32_MAX / 2
                ? SIZE_MAX
                : sizeof(flyi_warp_command) + data_size + flyi_ink_size(style);
    flyi_warp_command *self = flyi_add_command(canvas, &warp_kind, box, *size);
    if (self) {
        memset(&self->head + 1, 0, *size - sizeof self->head);
        self->row = warp->row;
        self->middle = box.left + (box.right - box.left) / 2;
        self->top = box.top;
        self->data_size = (uint32_t)data_size;
        self->wrap = warp->wrap;
        if (warp->size) {
            memcpy(self + 1, warp->data, warp->size);
        }
        flyi_ink_init((flyi_ink *)((uint8_t *)(self + 1) + data_size), style);
    }
    return self;
}

void fly_draw_warped_image(fly_canvas *canvas, fly_asset image, fly_rect rect, const fly_warp *warp,
                           const fly_image_style *style) {
    const flyi_sprite *sprite;
    const flyi_frame *frame = flyi_find_frame(canvas, image, style ? style->frame : 0, &sprite);
    size_t size;
    flyi_warp_command *self = frame && frame->width ? add(canvas, rect, warp, style, &size) : NULL;
    if (self) {
        self->source = frame;
        self->width = sprite->width;
        self->height = sprite->height;
        flyi_hash_payload(&self->head, size);
    }
}

static void add_tiles(fly_canvas *canvas, const flyi_map *map, int32_t layer, fly_rect rect,
                      const fly_warp *warp, const fly_image_style *colors, fly_tile_edits edits) {
    const fly_pack *pack = canvas->pack;
    size_t size;
    flyi_warp_command *self = add(canvas, rect, warp, colors, &size);
    if (!self) {
        return;
    }
    self->map = map;
    self->source = flyi_pack_at(pack, flyi_map_layer_of(pack, map, layer)->cells);
    self->width = map->columns * map->tile_width;
    self->height = map->rows * map->tile_height;
    self->layer = (uint16_t)layer;
    flyi_hash_payload(&self->head, size);
    // Only what the time and the edits come to is hashed, so that a still floor is not resent.
    self->time_ms = canvas->time_ms;
    self->edits = edits.items ? edits : (fly_tile_edits){0};
    const uint32_t phase =
        flyi_animation_phase(pack, flyi_pack_at(pack, map->graphics), canvas->time_ms);
    self->head.hash = flyi_hash_edits(flyi_mix(self->head.hash, phase), self->edits);
}

void fly_draw_warped_layer(fly_canvas *canvas, fly_asset map, int32_t layer, fly_rect rect,
                           const fly_warp *warp, const fly_layer_style *style) {
    static const fly_layer_style plain = {0};
    const flyi_map_layer *stored = flyi_find_layer(canvas, map, layer);
    style = style ? style : &plain;
    const fly_image_style colors = {.tint = stored ? flyi_layer_tint(stored, style) : 0,
                                    .blend = style->blend};
    if (!stored || colors.tint >> 24 == 0) {
        return;
    }
    if (stored->kind == FLY_LAYER_TILES) {
        add_tiles(canvas, flyi_map_of(canvas->pack, map), layer, rect, warp, &colors, style->edits);
    } else if (stored->kind == FLY_LAYER_IMAGE && stored->image) {
        fly_draw_warped_image(canvas, stored->image, rect, warp, &colors);
    }
}

fly_warp_row fly_floor_row(int32_t y, const void *view) {
    const fly_floor_view *eye = view;
    // A row's own middle is half a pixel below its top, so even the first meets the floor.
    const fly_fix scale =
        fly_fix_saturate(2 * (int64_t)(eye->height / (2 * fly_clamp(y, 0, FLY_ONE) + 1)));
    const fly_vec2 ahead = fly_vec2_from_angle(eye->angle);
    const fly_vec2 step = fly_vec2_scale(fly_vec2_of(-ahead.y, ahead.x), scale);
    const fly_vec2 away = fly_vec2_scale(ahead, fly_fix_mul(scale, eye->focal_length));
    return (fly_warp_row){fly_vec2_add(eye->position, away), step};
}
