// The painters that a game links only if its pack or its calls need them; see base/link.h.
//
// The source that `flywheel pack` writes names those of its pack, and defines flyi_pack_painters.
// If nothing does, all_painters.c comes out of the library, and names them all. Where one is
// missing all the same, a slower one does its work.
#ifndef FLY_GFX_PAINTERS_H
#define FLY_GFX_PAINTERS_H

#include "base/link.h"
#include "gfx/paint/runs.h"

// Painters and tracers are apart, so that a game that turns nothing has no tracers.
FLYI_OPTIONAL extern flyi_block_painter *const flyi_index_painter;  // 1, 2 and 4 bits
FLYI_OPTIONAL extern flyi_block_painter *const flyi_nibble_painter; // 4 bits, stored
FLYI_OPTIONAL extern flyi_block_painter *const flyi_byte_painter;
FLYI_OPTIONAL extern flyi_block_painter *const flyi_color_painter;
FLYI_OPTIONAL extern flyi_block_painter *const flyi_native_painter;
FLYI_OPTIONAL extern flyi_block_painter *const flyi_soft_painter;

FLYI_OPTIONAL extern flyi_tracer *const flyi_index_tracer;
FLYI_OPTIONAL extern flyi_tracer *const flyi_nibble_tracer;
FLYI_OPTIONAL extern flyi_tracer *const flyi_byte_tracer;
FLYI_OPTIONAL extern flyi_tracer *const flyi_color_tracer;
FLYI_OPTIONAL extern flyi_tracer *const flyi_soft_tracer;

FLYI_OPTIONAL extern const flyi_word_painters flyi_word_loops;

// Paints a flyi_frame_command whose frame has runs and is not transposed, and whose bounds are as
// wide as it is.
FLYI_OPTIONAL extern const flyi_kind flyi_runs_kind;

FLYI_OPTIONAL extern flyi_streak_painter *const flyi_streaks_painter;

// Whether something optional is there. Without FLY_LINK_BY_USE everything is.
#if FLY_LINK_BY_USE
#define FLYI_PAINTER_LINKED(table) (&(table) != NULL)
#else
#define FLYI_PAINTER_LINKED(table) true
#endif

#endif
