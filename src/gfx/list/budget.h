// The settings that size the display list: their meaning, and advice when they are too low.
#ifndef FLY_GFX_BUDGET_H
#define FLY_GFX_BUDGET_H

#include <flywheel/renderer.h>

#include "base/arena.h"
#include "gfx/list/list.h"

typedef struct flyi_budget {
    uint32_t list_bytes, top_bytes, extra_bytes; // as they were set; `top_bytes` may be zero
    uint32_t advised;                            // the last value that a warning gave
} flyi_budget;

// Gives a canvas its list, from a description whose list settings are valid.
void flyi_budget_take(flyi_budget *budget, fly_canvas *canvas, const fly_renderer_desc *desc,
                      flyi_arena *arena);

// Empties the list for a new frame.
void flyi_budget_renew(const flyi_budget *budget, fly_canvas *canvas);

// After a frame that did not fit, logs the setting with which it would have, unless an earlier
// warning's value is enough.
void flyi_budget_advise(flyi_budget *budget, const fly_canvas *canvas);

#endif
