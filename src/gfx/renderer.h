// The renderer's parts, for the files that need more of it than the canvas.
#ifndef FLY_GFX_RENDERER_H
#define FLY_GFX_RENDERER_H

#include "gfx/damage/sift.h"
#include "gfx/layers/layer.h"
#include "gfx/list/budget.h"
#include "gfx/output/scroll.h"

struct fly_renderer {
    fly_canvas canvas;
    flyi_output output;
    flyi_cells cells;
    flyi_sieve sieve;
    flyi_scroller *scroller; // null unless the display scrolls
    flyi_layer_memory layer_memory[FLYI_LAYER_SLOTS];
    fly_renderer_stats stats;
    void (*find_damage)(fly_renderer *renderer); // flyi_find_damage, or a debug view around it
    flyi_budget budget;
    bool invalid; // the display may hold anything
    bool full_redraw;
    bool compared; // this frame's dirty cells were found by comparing, and may be sifted
    bool open;     // a frame has begun and not ended
};

// Works out which cells of the frame that was drawn must be sent.
void flyi_find_damage(fly_renderer *renderer);

#endif
