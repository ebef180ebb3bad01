// How a kind of drawing joins the renderer: it adds commands, and paints parts of them.
//
//     typedef struct { flyi_command head; int32_t x, y; } dot;
//     static const flyi_kind dot_kind = {.paint = paint, .excess = FLYI_EXCESS(sizeof(dot), 28)};
//
//     dot *self = flyi_add_command(canvas, &dot_kind, bounds, sizeof *self);
//     if (self) { self->x = x; self->y = y; flyi_hash_payload(&self->head, sizeof *self); }
//
// A command carries its kind's functions, so those of a kind that is never added link out.
#ifndef FLY_GFX_COMMAND_H
#define FLY_GFX_COMMAND_H

#include "base/hash.h"
#include "gfx/paint/ink_cache.h"
#include "gfx/paint/pixel.h"

// Screen pixels from (left, top) up to but not including (right, bottom).
typedef struct flyi_box {
    int32_t left, top, right, bottom;
} flyi_box;

FLYI_INLINE flyi_box flyi_box_meet(flyi_box a, flyi_box b) {
    flyi_box both = {a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                     a.right < b.right ? a.right : b.right,
                     a.bottom < b.bottom ? a.bottom : b.bottom};
    return both;
}

FLYI_INLINE bool flyi_box_empty(flyi_box box) {
    return box.left >= box.right || box.top >= box.bottom;
}

FLYI_INLINE flyi_box flyi_box_moved(flyi_box box, int32_t x, int32_t y) {
    flyi_box moved = {box.left + x, box.top + y, box.right + x, box.bottom + y};
    return moved;
}

// Part of the screen, in memory. Its stride is even, and its first pixel is aligned to 4 bytes. Its
// left edge may be odd.
typedef struct flyi_target {
    flyi_pixel *pixels; // the one at the top left of `box`
    int32_t stride;     // pixels from one row to the next
    flyi_box box;
    const fly_pack *pack;
    flyi_ink_cache *inks; // lasts for a frame at most
} flyi_target;

// One row of cells, while a frame is compared with the last.
typedef struct flyi_band flyi_band;

typedef struct flyi_command flyi_command;

typedef struct flyi_kind {
    // Paints what lies in flyi_paint_box, which is never empty, and nothing else. A pixel must come
    // out the same whatever the target's box is.
    void (*paint)(const flyi_command *command, const flyi_target *target);

    // Optional. Calls flyi_damage for each part that may lie in rows `top` to `top` + 7, so that a
    // change to one part resends that part alone. Without it, `hash` goes to all cells in bounds.
    void (*damage)(const flyi_command *command, flyi_band *band, int32_t top);

    // Optional. Paints all of a target that holds nothing yet, as if over a flat colour. It is used
    // only when the command's bounds cover the target.
    void (*paint_over)(const flyi_command *command, const flyi_target *target, flyi_pixel backdrop);

    int32_t excess; // FLYI_EXCESS
} flyi_kind;

// A command counts for the same bytes of the list on every processor, so that the same frames fit.
// `size` is that of its fixed part, and `counted` what that counts for: no less than its size with
// 32-bit pointers, and never more than in an earlier release. With 64-bit pointers the list has
// half as much memory again as it counts.
#define FLYI_EXCESS(size, counted)                                                                 \
    ((int32_t)(size) - (counted) +                                                                 \
     0 * (int32_t)sizeof(struct {                                                                  \
         _Static_assert(sizeof(void *) == 4 ? (size) <= (counted)                                  \
                                            : ((size) + 7) / 8 * 16 + 4 <= (size_t)3 * (counted),  \
                        "the command is larger than it counts for");                               \
         char unused;                                                                              \
     }))

struct flyi_command {
    const flyi_kind *kind;
    int16_t left, top, right, bottom; // bounds, clipped
    // Starts as a hash of the kind and the bounds. Its kind must mix in all else that decides
    // the pixels, whether or not the kind has `damage`.
    uint32_t hash;
    uint16_t previous, next; // the list's own
};

// Commands start at multiples of this, and links count in it.
#define FLYI_LIST_UNIT sizeof(void *)

struct fly_canvas {
    int32_t origin_x, origin_y; // within ±32,767
    flyi_box clip;              // within the screen; may be empty
    int32_t width, height;
    const fly_pack *pack;
    uint32_t time_ms;
    void *owner; // the engine's; the renderer leaves it alone
    fly_logger logger;
    bool lacked_glyph; // a missing glyph has been logged

    // The rest belongs to the list and the tile layers.
    uint8_t *list; // its first unit is unused, so that a link of 0 is none
    uint32_t used; // bytes of its memory
    uint32_t last; // a link

    // In bytes as commands count them.
    int32_t room; // left for this layer
    uint32_t capacity;
    uint32_t missing;      // of this frame's dropped commands
    uint32_t wanted_below; // by those under the top layer, once that has begun
    uint32_t most_wanted;  // while a bitmap was painted in this frame
    int32_t kept_for_top;  // negative once the top layer has begun

    uint32_t dropped, invalid;
    bool borrows_pixels;                    // an unchanged list may still give a changed picture
    uint8_t next_slot;                      // where the search for a free one starts
    uint16_t used_slots;                    // of `layer_memory` in this frame, a bit each
    struct flyi_layer_memory *layer_memory; // null on a bitmap's canvas
    struct fly_renderer *renderer;
};

// A coordinate on the screen. It lies within ±65,535, so sums of a few are safe.
FLYI_INLINE int32_t flyi_screen_x(const fly_canvas *canvas, fly_fix x) {
    return canvas->origin_x + fly_fix_round(x);
}

FLYI_INLINE int32_t flyi_screen_y(const fly_canvas *canvas, fly_fix y) {
    return canvas->origin_y + fly_fix_round(y);
}

// The pixels of a rectangle, not clipped. Its corner and its size are rounded separately.
flyi_box flyi_screen_box(const fly_canvas *canvas, fly_rect rect);

// Adds a command of `size` bytes, head included, with its bounds clipped. The payload is not
// zeroed. Null if nothing of it shows, or if the list is full, which is counted and logged.
void *flyi_add_command(fly_canvas *canvas, const flyi_kind *kind, flyi_box bounds, size_t size);

// Mixes the bytes from the end of the head up to `size` into the hash. Padding that was left unset
// does no harm to the picture, but has cells resent: zero it.
void flyi_hash_payload(flyi_command *command, size_t size);

// Counts a call that cannot be drawn, and logs the first as "cannot draw WHAT NUMBER".
void flyi_refuse(fly_canvas *canvas, const char *what, int32_t number);

// Adds a fill of screen pixels, as fly_fill_rect does.
void flyi_add_fill(fly_canvas *canvas, flyi_box box, fly_color color);

FLYI_INLINE flyi_box flyi_bounds(const flyi_command *command) {
    flyi_box box = {command->left, command->top, command->right, command->bottom};
    return box;
}

// The pixels that a call of `paint` may touch.
FLYI_INLINE flyi_box flyi_paint_box(const flyi_command *command, const flyi_target *target) {
    return flyi_box_meet(flyi_bounds(command), target->box);
}

// The address of a screen pixel that lies in the target.
FLYI_INLINE flyi_pixel *flyi_target_at(const flyi_target *target, int32_t x, int32_t y) {
    return target->pixels + ((y - target->box.top) * target->stride + (x - target->box.left));
}

// Blends a colour into a box that lies in the target, or is empty.
void flyi_fill_box(const flyi_target *target, flyi_box box, flyi_pixel pixel, uint32_t weight);

// Folds a part of the command being compared into the cells that it touches. The box is clipped
// here, to the band and the command's bounds. `hash` must decide what the part does to each screen
// pixel, so it includes the part's position unless that is one flat colour.
void flyi_damage(flyi_band *band, flyi_box box, uint32_t hash);

#endif
