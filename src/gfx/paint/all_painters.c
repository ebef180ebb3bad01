// Names every painter that a pack may need, for packs whose source does not say; see painters.h.
#include "base/link.h"
#include "gfx/layers/layer.h"
#include "gfx/paint/runs.h"

extern flyi_block_painter *const flyi_nibble_painter, *const flyi_byte_painter;
extern flyi_block_painter *const flyi_color_painter, *const flyi_soft_painter;
extern flyi_streak_painter *const flyi_streaks_painter;
extern flyi_pattern_adder *const flyi_pattern_painter;
extern const flyi_kind flyi_runs_kind;

FLYI_NEEDS(flyi_nibble_painter);
FLYI_NEEDS(flyi_byte_painter);
FLYI_NEEDS(flyi_color_painter);
FLYI_NEEDS(flyi_soft_painter);
FLYI_NEEDS(flyi_streaks_painter);
FLYI_NEEDS(flyi_pattern_painter);
FLYI_NEEDS(flyi_runs_kind);

const char flyi_pack_painters = 0;
const char flyi_all_painters = 0; // what the check of a pack that is loaded at run time asks for
