// Maps made in Tiled, as XML or JSON.
#ifndef TOOL_TILED_TILED_H
#define TOOL_TILED_TILED_H

#include "job/import.h"

// For files that must be maps.
importer import_tiled;

// For .json and .xml, which may as well be a tile set, a template or another program's.
importer import_if_tiled;

#endif
