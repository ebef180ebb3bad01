// The inside of the display list, and sweeping down it.
#ifndef FLY_GFX_LIST_H
#define FLY_GFX_LIST_H

#include "gfx/list/command.h"

// A fill that hides what is under it. It is the one kind that the renderer itself knows.
typedef struct flyi_fill {
    flyi_command head;
    flyi_pixel pixel;
    uint16_t weight;
} flyi_fill;

extern const flyi_kind flyi_opaque_fill;

static inline fly_area flyi_area_of(flyi_box box) {
    fly_area area = {box.left, box.top, box.right - box.left, box.bottom - box.top};
    return area;
}

// The part of any area that lies within a size; all zeros if none does.
flyi_box flyi_box_within(fly_area area, int32_t width, int32_t height);

FLYI_INLINE bool flyi_box_holds(flyi_box outer, flyi_box inner) {
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

FLYI_HOT flyi_command *flyi_linked(uint8_t *list, uint32_t link) {
    return (flyi_command *)(list + link * FLYI_LIST_UNIT);
}

// Folds an address into a hash.
FLYI_INLINE uint32_t flyi_mix_address(uint32_t hash, const void *address) {
    return flyi_mix(hash, (uint32_t)(uintptr_t)address);
}

// Counts a command for which there is no room.
void flyi_drop(fly_canvas *canvas, const flyi_kind *kind, size_t size);

// The bytes that this frame's commands would take, had there been room for all.
uint32_t flyi_list_wanted(const fly_canvas *canvas);

// flyi_add_command, for the kinds that come by the hundred.
FLYI_INLINE void *flyi_add_command_inline(fly_canvas *canvas, const flyi_kind *kind,
                                          flyi_box bounds, size_t size) {
    flyi_box box = flyi_box_meet(bounds, canvas->clip);
    if (flyi_box_empty(box)) {
        return NULL;
    }
    uint32_t at = canvas->used;
    const int32_t room = size > INT32_MAX / 2 ? -1 : canvas->room + kind->excess - (int32_t)size;
    if (room < 0) {
        flyi_drop(canvas, kind, size);
        return NULL;
    }
    canvas->room = room & ~3;
    uint32_t hash = flyi_mix((uint32_t)(uintptr_t)kind, (uint32_t)(box.top << 16 | box.left));
    flyi_command *command = (flyi_command *)(canvas->list + at);
    command->kind = kind;
    command->left = (int16_t)box.left;
    command->top = (int16_t)box.top;
    command->right = (int16_t)box.right;
    command->bottom = (int16_t)box.bottom;
    command->hash = flyi_mix(hash, (uint32_t)(box.bottom << 16 | box.right));
    command->previous = (uint16_t)canvas->last;
    canvas->last = at / FLYI_LIST_UNIT;
    canvas->used = at + (uint32_t)((size + FLYI_LIST_UNIT - 1) & ~(FLYI_LIST_UNIT - 1));
    return command;
}

// Goes down a box in steps of some rows, keeping a list of the commands that reach each step, in
// the order in which they were added. It uses their `next` links, so one sweep runs at a time.
typedef struct flyi_sweep {
    uint8_t *list;
    const uint16_t *starts; // for each step still to come, the commands that begin in it
    uint16_t active;
    bool covered;        // whether a fill hides all of the box, and what was added before it
    flyi_pixel backdrop; // that fill's colour, or black
} flyi_sweep;

// `starts` has room for a link for each step.
void flyi_sweep_begin(flyi_sweep *sweep, const fly_canvas *canvas, const flyi_box *box,
                      int32_t rows, uint16_t *starts);

// Moves to the next step, whose first row is `top`, and gives the link of its first command.
uint32_t flyi_sweep_step(flyi_sweep *sweep, int32_t top);

// Moves to the next step, and paints it over the backdrop.
void flyi_sweep_paint(flyi_sweep *sweep, const flyi_target *target);

// Paints a list of commands over what a target holds.
void flyi_paint_commands(uint8_t *list, uint32_t link, const flyi_target *target);

#endif
