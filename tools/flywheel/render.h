// `flywheel render`: what the code that draws or plays one kind of asset is given.
#ifndef TOOL_RENDER_H
#define TOOL_RENDER_H

#include <flywheel/assets.h>

#include "region.h"

typedef struct render_request {
    const char *path; // of the source file, for reports
    const fly_pack *pack;
    fly_asset asset;
    fly_color background; // opaque
    int frame;
    const char *text; // null unless given
    bool tile_layers;
} render_request;

// Appends a whole PNG or WAV file to `out`, or reports the cause and returns false. Each has a
// line in the table of render.c.
typedef bool renderer(const render_request *request, buffer *out);

#endif
