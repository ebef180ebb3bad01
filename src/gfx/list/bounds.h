// Growing a box around the parts of a command.
#ifndef FLY_GFX_BOUNDS_H
#define FLY_GFX_BOUNDS_H

#include "gfx/list/command.h"

// The empty box from which a union starts.
#define FLYI_NO_BOX ((flyi_box){INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN})

static inline flyi_box flyi_box_join(flyi_box a, flyi_box b) {
    return (flyi_box){fly_min(a.left, b.left), fly_min(a.top, b.top), fly_max(a.right, b.right),
                      fly_max(a.bottom, b.bottom)};
}

#endif
