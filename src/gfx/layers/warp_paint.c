// Painting a warp. Each row is a line across the map, which is followed from cell to cell.
//
// A tile that fills its cell and is simply copied has a loop here, which stops when it leaves the
// cell. For any other, such a loop only counts the pixels, and the tile's own tracer paints them.
#include "base/hot.h"

#include "gfx/layers/warp.h"

#include "base/edits.h"
#include "base/root.h"
#include "gfx/layers/tile.h"
#include "gfx/paint/loops.h"
#include "gfx/paint/trace.h"

// Besides these, a cell's loop is the format that it reads.
enum { SKIPPED = 0, TRACED = 32, RECOLORED, FLAT, BLENDED_FLAT, SOLID_NIBBLES };

#define NO_TILE UINT32_MAX

typedef struct warp_painter {
    flyi_tile_painter tiles; // an image has no `set`
    const flyi_warp_command *command;
    const flyi_look *looks;

    // The tile that was met last.
    uint32_t tile, loop;
    const flyi_look *opaque; // its look, if that hides its cell and has a loop here
    flyi_picture picture;
    flyi_placement place;
    const void *table; // its inked palette, or its channels
    flyi_texel flat;
} warp_painter;

// Chooses the loop for the painter's picture.
static void choose_loop(warp_painter *self) {
    const flyi_picture *picture = &self->picture;
    const uint32_t format = picture->format;
    const bool indexed = format == FLYI_INDEX4 || format == FLYI_INDEX8;
    const bool fills =
        picture->width == self->tiles.width && picture->height == self->tiles.height &&
        !self->place.x && !self->place.y &&
        (picture->width == picture->height || !(self->place.orientation & FLYI_TRANSPOSE));
    const flyi_ink *ink = picture->ink;
    self->loop = TRACED;
    if (fills && flyi_ink_hides(ink) && indexed) {
        self->loop = format == FLYI_INDEX4 && picture->key == FLYI_NO_KEY ? SOLID_NIBBLES : format;
        self->table = ink ? flyi_inked_palette(picture) : picture->palette;
    } else if (fills && flyi_ink_hides(ink) && format == FLYI_RGB565 && !(ink && ink->swap_count)) {
        self->loop = ink ? RECOLORED : format;
        self->table = ink ? flyi_inked_channels(picture, false) : NULL;
    }
}

static FLYI_NOINLINE void load_look(warp_painter *self, const flyi_look *look, uint32_t flips) {
    if (look->type == FLYI_LOOK_ANIMATED) {
        look = &self->looks[flyi_animation_look(self->tiles.pack, self->tiles.set, look->data,
                                                self->command->time_ms)];
    }
    self->opaque = NULL;
    if (look->type == FLYI_LOOK_EMPTY) {
        self->loop = SKIPPED;
    } else if (look->type == FLYI_LOOK_FLAT) {
        self->flat = flyi_inked_texel(self->tiles.ink, (flyi_pixel)look->data);
        self->loop = flyi_ink_hides(self->tiles.ink) ? FLAT : BLENDED_FLAT;
    } else {
        flyi_tile_picture(&self->tiles, look, flips, &self->picture, &self->place);
        choose_loop(self);
        if (look->type < FLYI_LOOK_EMPTY && self->loop != TRACED) {
            self->opaque = look;
        }
    }
}

// The offset of a look's pixels if it differs from the last opaque one in nothing else; or 0.
FLYI_HOT uint32_t twin_pixels(const warp_painter *self, const flyi_look *look) {
    const flyi_look *last = self->opaque;
    if (!last || look->type != last->type) {
        return 0;
    }
    if (look->type == FLYI_LOOK_BLOCK) {
        return look->palette == last->palette && look->last_color == last->last_color ? look->data
                                                                                      : 0;
    }
    const flyi_frame *frame = flyi_pack_at(self->tiles.pack, look->data);
    const flyi_frame *other = flyi_pack_at(self->tiles.pack, last->data);
    return frame->palette == other->palette && frame->format == other->format &&
                   frame->last_color == other->last_color
               ? frame->pixels
               : 0;
}

FLYI_HOT void load_tile(warp_painter *self, uint32_t tile) {
    const flyi_look *look = &self->looks[tile & FLY_TILE_NUMBER];
    const uint32_t flips = tile >> FLYI_FLIP_SHIFT, pixels = twin_pixels(self, look);
    self->tile = tile;
    if (pixels && (!flips || self->tiles.width == self->tiles.height)) {
        self->picture.pixels = flyi_pack_at(self->tiles.pack, pixels);
        self->place.orientation = flips;
    } else {
        load_look(self, look, flips);
    }
}

// An edit that names a tile which the map lacks empties its cell.
static FLYI_NOINLINE uint32_t edited(const flyi_warp_command *command, int32_t column, int32_t row,
                                     uint32_t tile) {
    const fly_tile_edit *end = command->edits.items + command->edits.count;
    const fly_tile_edit *edit = command->edits.items + flyi_find_edit(command->edits, column, row);
    for (; edit != end && edit->row == row && edit->column == column; edit++) {
        if (edit->layer == command->layer) {
            return (edit->tile & FLY_TILE_NUMBER) <= command->map->tile_count ? edit->tile : 0;
        }
    }
    return tile;
}

// Turns a line through a picture as it is oriented into one through its stored pixels. `width` and
// `height` are as oriented, with 16 bits of fraction.
FLYI_HOT flyi_line unorient(flyi_line line, uint32_t orientation, uint32_t width, uint32_t height) {
    if (orientation & FLYI_MIRROR_X) {
        line.u = width - 1 - line.u;
        line.step_u = 0U - line.step_u;
    }
    if (orientation & FLYI_MIRROR_Y) {
        line.v = height - 1 - line.v;
        line.step_v = 0U - line.step_v;
    }
    return orientation & FLYI_TRANSPOSE
               ? (flyi_line){line.to, line.end, line.v, line.u, line.step_v, line.step_u}
               : line;
}

// Follows a line, measured from its cell's corner, until it leaves the cell. Returns where that is.
FLYI_HOT flyi_pixel *cross(uint32_t loop, const warp_painter *self, flyi_line line, uint32_t width,
                           uint32_t height) {
    const bool reads = loop != SKIPPED && loop != FLAT;
    if (reads && self->place.orientation) {
        line = unorient(line, self->place.orientation, width, height);
    }
    const void *table = self->table;
    do {
        if (reads) {
            const uint8_t *row =
                self->picture.pixels + (line.v >> 16) * (uint32_t)self->picture.stride;
            const uint32_t value = loop == FLYI_INDEX4 || loop == SOLID_NIBBLES
                                       ? (uint32_t)row[line.u >> 17] >> (line.u >> 14 & 4) & 15
                                   : loop == FLYI_INDEX8 ? row[line.u >> 16]
                                                         : ((const flyi_pixel *)row)[line.u >> 16];
            if (loop == SOLID_NIBBLES || FLYI_LIKELY(value != self->picture.key)) {
                *line.to = loop == FLYI_RGB565 ? (flyi_pixel)value
                           : loop == RECOLORED
                               ? (flyi_pixel)flyi_by_channels(&(flyi_brush){.table = table}, value)
                               : ((const flyi_pixel *)table)[value];
            }
        } else if (loop == FLAT) {
            *line.to = (flyi_pixel)self->flat;
        }
        line.u += line.step_u;
        line.v += line.step_v;
    } while (++line.to != line.end && line.u < width && line.v < height);
    return line.to;
}

// Paints a line that lies in one cell with the tile's own tracer.
static FLYI_NOINLINE void trace_cell(const warp_painter *self, flyi_line line) {
    const flyi_picture *picture = &self->picture;
    const int32_t count = (int32_t)(line.end - line.to);
    if (self->loop == BLENDED_FLAT) {
        flyi_put_texel(line.to, count, self->tiles.ink, self->flat);
        return;
    }
    const bool transposed = self->place.orientation & FLYI_TRANSPOSE;
    const int32_t width = transposed ? picture->height : picture->width;
    const int32_t height = transposed ? picture->width : picture->height;
    if (self->place.x || self->place.y || width < self->tiles.width ||
        height < self->tiles.height) {
        const flyi_ray ray = {line.to,
                              count,
                              (int32_t)line.step_u,
                              (int32_t)line.step_v,
                              line.u - (int64_t)self->place.x * FLY_ONE,
                              line.v - (int64_t)self->place.y * FLY_ONE};
        if (!flyi_clip_ray(&ray, width, height, &line)) {
            return;
        }
    }
    line = unorient(line, self->place.orientation, (uint32_t)width << 16, (uint32_t)height << 16);
    flyi_trace(picture, &line, &line + 1);
}

FLYI_HOT flyi_pixel *paint_cell(const warp_painter *self, flyi_line line, uint32_t width,
                                uint32_t height) {
    if (self->loop == SOLID_NIBBLES) {
        return cross(SOLID_NIBBLES, self, line, width, height);
    }
    if (self->loop == FLYI_INDEX4) {
        return cross(FLYI_INDEX4, self, line, width, height);
    }
    if (self->loop == FLYI_INDEX8) {
        return cross(FLYI_INDEX8, self, line, width, height);
    }
    if (self->loop == FLYI_RGB565) {
        return cross(FLYI_RGB565, self, line, width, height);
    }
    if (self->loop == RECOLORED) {
        return cross(RECOLORED, self, line, width, height);
    }
    if (self->loop == FLAT) {
        return cross(FLAT, self, line, width, height);
    }
    line.end = cross(SKIPPED, self, line, width, height);
    if (self->loop != SKIPPED) {
        trace_cell(self, line);
    }
    return line.end;
}

// Brings a point back that a step has taken less than a whole picture beyond it.
FLYI_HOT uint32_t wrapped(uint32_t at, uint32_t size) {
    return at < size ? at : at >> 31 ? at + size : at - size;
}

// Paints a line that starts in the picture, and either stays in it or wraps round.
static FLYI_NOINLINE void paint_line(warp_painter *self, flyi_line line) {
    const flyi_warp_command *command = self->command;
    const uint32_t width = (uint32_t)self->tiles.width << 16,
                   height = (uint32_t)self->tiles.height << 16;
    const uint32_t all_width = (uint32_t)command->width << 16,
                   all_height = (uint32_t)command->height << 16;
    do {
        const uint32_t column = line.u / width, row = line.v / height;
        if (command->map) {
            uint32_t tile =
                ((const fly_tile *)command->source)[row * command->map->columns + column];
            tile =
                command->edits.count ? edited(command, (int32_t)column, (int32_t)row, tile) : tile;
            if (tile != self->tile) {
                load_tile(self, tile);
            }
        }
        flyi_line inside = line;
        inside.u -= column * width;
        inside.v -= row * height;
        flyi_pixel *const left_at = paint_cell(self, inside, width, height);
        const uint32_t count = (uint32_t)(left_at - line.to);
        line.u = wrapped(line.u + count * line.step_u, all_width);
        line.v = wrapped(line.v + count * line.step_v, all_height);
        line.to = left_at;
    } while (line.to != line.end);
}

static uint32_t wrap_point(int64_t at, int32_t size) {
    const int32_t period = size << 16;
    const int32_t rest =
        at == (int32_t)at ? (int32_t)at % period : (int32_t)(at - flyi_divide(at, period) * period);
    return (uint32_t)(rest < 0 ? rest + period : rest);
}

// The line that a row of a box shows. False if it misses the picture.
static bool line_of(const flyi_warp_command *self, const flyi_target *target, const flyi_box *box,
                    int32_t y, flyi_line *line) {
    const fly_warp_row row = self->row(y - self->top, self + 1);
    const int64_t across = box->left - self->middle;
    const flyi_ray ray = {flyi_target_at(target, box->left, y),
                          box->right - box->left,
                          row.step.x,
                          row.step.y,
                          row.middle.x + across * row.step.x,
                          row.middle.y + across * row.step.y};
    if (!self->wrap) {
        return flyi_clip_ray(&ray, self->width, self->height, line);
    }
    *line = (flyi_line){ray.to,
                        ray.to + ray.count,
                        wrap_point(ray.u, self->width),
                        wrap_point(ray.v, self->height),
                        (uint32_t)(ray.step_u % (self->width << 16)),
                        (uint32_t)(ray.step_v % (self->height << 16))};
    return true;
}

void flyi_paint_warp(const flyi_command *command, const flyi_target *target) {
    const flyi_warp_command *warp = (const flyi_warp_command *)command;
    const flyi_box box = flyi_paint_box(command, target);
    warp_painter self = {.tiles = {target, target->pack, box, NULL,
                                   flyi_ink_or_null(flyi_warp_ink(warp)), warp->width,
                                   warp->height},
                         .command = warp,
                         .tile = NO_TILE};
    if (warp->map) {
        self.tiles.set = flyi_pack_at(target->pack, warp->map->graphics);
        self.tiles.width = warp->map->tile_width;
        self.tiles.height = warp->map->tile_height;
        self.looks = flyi_pack_at(target->pack, self.tiles.set->looks);
    } else {
        const flyi_frame *frame = warp->source;
        flyi_picture_of(&self.picture, target, frame, self.tiles.ink);
        self.place = (flyi_placement){frame->x, frame->y, 0};
        choose_loop(&self);
    }
    for (int32_t y = box.top; y < box.bottom; y++) {
        flyi_line line;
        if (line_of(warp, target, &box, y, &line)) {
            paint_line(&self, line);
        }
    }
}
