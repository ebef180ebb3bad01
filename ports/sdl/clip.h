// The last seconds of play, as the rows of the screen that changed from one picture to the next.
// Time is the game's, so a pause leaves no gap, and pushes nothing out.
#ifndef PORTS_SDL_CLIP_H
#define PORTS_SDL_CLIP_H

#include "desktop/screen.h"

// Times are in hundredths of a second, as in a GIF. Browsers slow down one that is much faster.
enum { FLYI_CLIP_LENGTH_CS = 1000, FLYI_CLIP_STEP_CS = 3, FLYI_CLIP_MAX_BYTES = 64 << 20 };

typedef struct flyi_clip_frame {
    uint64_t time_cs;
    int32_t top, rows;
    uint16_t *pixels; // RGB565
} flyi_clip_frame;

// Zero is an empty clip.
typedef struct flyi_clip {
    int32_t width, height;
    uint16_t *start;  // the picture before the first frame
    uint32_t *latest; // the screen as of the last one
    uint32_t tick;    // at the last call
    uint64_t ticks_played;
    size_t bytes, count;
    flyi_clip_frame frames[FLYI_CLIP_LENGTH_CS / FLYI_CLIP_STEP_CS + 1];
} flyi_clip;

// Call it for each picture that is shown. It keeps as many as it needs.
void flyi_clip_watch(flyi_clip *clip, const flyi_screen *screen, uint32_t tick, uint32_t tick_rate);

// Paints a frame over the picture before it.
void flyi_clip_paint(const flyi_clip *clip, const flyi_clip_frame *frame, uint16_t *picture);

// A copy that shares no memory, and is only for reading.
flyi_clip flyi_clip_copy(const flyi_clip *clip);

void flyi_clip_free(flyi_clip *clip);

#endif
