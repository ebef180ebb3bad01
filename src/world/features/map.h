// What the map's files share: loading, editing, drawing, and the entities that it spawned.
#ifndef FLY_WORLD_MAP_H
#define FLY_WORLD_MAP_H

#include "assets/map.h"
#include "world/entities/actor.h"

// Reads the current scene's terrain from its map and edits; and also tells physics of it.
void flyi_find_terrain(fly_engine *fly);
void flyi_terrain_changed(fly_engine *fly);

// Where a live entity came from.
flyi_origin *flyi_origin_of(const fly_engine *fly, fly_entity entity);

// Draws the current scene's map, with the entities among its layers; or another, as it was packed.
void flyi_draw_map(fly_engine *fly);
void flyi_draw_any_map(fly_engine *fly, fly_asset id);

#endif
