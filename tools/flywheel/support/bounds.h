// The most that the tool accepts. docs/assets.md lists them for users.
#ifndef TOOL_BOUNDS_H
#define TOOL_BOUNDS_H

#define MAX_FILE_BYTES (256 << 20)
#define MAX_PACK_BYTES (1 << 30)
#define MAX_ASSETS 65535
#define MAX_NESTING 64

#define MAX_IMAGE_SIDE 16383
#define MAX_PIXELS (1 << 27) // decoded for one asset, over all its frames or tile sets
#define MAX_FRAMES 65535

#define MAX_MAP_CELLS (1 << 26) // over all layers
#define MAX_MAP_OBJECTS 65535
#define MAX_MAP_TEXT (1 << 28) // bytes of properties, names and points, inherited ones included
#define MAX_DOCUMENT_ITEMS (1 << 22) // elements and attributes; JSON may have 4 times as many cells

#endif
