// Maps that have places in one world, and so have neighbours.
#ifndef TOOL_MAP_WORLD_H
#define TOOL_MAP_WORLD_H

#include "job/import.h"

#define MAX_WORLD_COORDINATE (1 << 29)

typedef struct placed_map {
    fly_asset id;
    fly_area area; // pixels
    int depth;     // the storey
    bool in_world;
} placed_map;

// Writes each map's place and neighbours into its record. It reorders `maps`. Reports an error and
// returns false if there are too many neighbours.
bool store_world(import *in, const char *name, placed_map *maps, size_t count);

#endif
