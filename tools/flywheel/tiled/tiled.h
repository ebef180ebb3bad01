// Maps and worlds from Tiled.
#ifndef TOOL_TILED_H
#define TOOL_TILED_H

#include "job/import.h"

// A map, in XML or JSON.
importer import_tiled;

// The same for a file that may be anything. Tile sets and templates are passed over.
bool import_if_tiled(import *in, bool *is_tiled);

// A .world file, which gives maps their places and neighbours.
importer import_tiled_world;

// The path of the project file that applies to the file being imported; null if there is none.
const char *find_project(import *in);

#endif
