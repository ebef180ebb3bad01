// `flywheel render`: what the code that draws or plays one kind of asset is given.
#ifndef TOOL_RENDER_H
#define TOOL_RENDER_H

#include <flywheel/canvas.h>

#include "support/region.h"

typedef struct render_request {
    const char *path; // of the source file, for reports
    const fly_pack *pack;
    fly_asset asset;
    fly_color background; // opaque
    int frame;
    const char *text; // null unless given
    bool tile_layers;
    fly_area map_frame; // the part of a map that the picture shows
} render_request;

// Appends a whole PNG or WAV file to `out`, or reports the cause and returns false. Each has a
// line in the table of render.c.
typedef bool renderer(const render_request *request, buffer *out);

renderer render_image, render_map, render_font;

// Calls `draw` on a canvas that is cleared to the background, and appends the picture as a PNG.
// It is called for each part of the picture, with the origin set, and must draw the same each time.
bool render_picture(const render_request *request, int width, int height,
                    void (*draw)(fly_canvas *canvas, const render_request *request), buffer *out);

#endif
