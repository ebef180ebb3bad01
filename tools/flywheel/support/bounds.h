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

#define MAX_SVG_BYTES (16 << 20)
#define MAX_SVG_ELEMENTS 100000
#define MAX_SVG_SIDE 4096

#define MAX_MAP_CELLS (1 << 26) // over all layers
#define MAX_MAP_OBJECTS 65535
#define MAX_PAINTED_PIXELS (1 << 28) // to make the tiles and backgrounds of an LDtk project
#define MAX_STAMPS (1 << 22) // tiles in a layer of LDtk's, once for each cell that they touch
#define MAX_CELL_PARTS 64
#define MAX_MAP_PARTS (1 << 22)  // pieces of collision shapes, before those alike are shared
#define MAX_SHAPE_WORK (1 << 24) // steps, of which each piece that is cut takes one or two
#define SHAPE_WORK_PER_CELL 32   // and these more
#define MAX_NEIGHBORS (1 << 22)  // over all the maps of a world
#define MAX_MAP_TEXT (1 << 28)   // bytes of properties, names and points, inherited ones included
#define MAX_DOCUMENT_ITEMS (1 << 22) // elements and attributes; JSON may have 4 times as many cells

#endif
