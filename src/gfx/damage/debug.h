// Views of the renderer's work, for the debug overlay. They link out if nothing turns them on.
#ifndef FLY_GFX_DEBUG_H
#define FLY_GFX_DEBUG_H

#include <flywheel/renderer.h>

// Tints the cells that changed in each frame. The tint is not itself a change: it goes once a cell
// is still. The bytes sent include those that take it away.
void flyi_renderer_show_damage(fly_renderer *renderer, bool show);

#endif
