// What a map's cells hold, as drawing, physics and pathfinding all see them.
#ifndef FLY_TILES_H
#define FLY_TILES_H

#include "base.h"

FLY_BEGIN_DECLS

// A tile's number in its map, with flips in the top bits. Zero is an empty cell. As in Tiled,
// the diagonal flip, which swaps x and y, comes first.
typedef uint16_t fly_tile;

#define FLY_TILE_NUMBER 0x1FFF
#define FLY_TILE_FLIP_DIAGONAL 0x2000
#define FLY_TILE_FLIP_Y 0x4000
#define FLY_TILE_FLIP_X 0x8000

// What a cell is to a body. Slopes are floors; "up" rises to the right. The low and high ones are
// the halves of a slope two tiles long.
typedef enum fly_tile_kind {
    FLY_TILE_EMPTY,
    FLY_TILE_SOLID,
    FLY_TILE_ONE_WAY,
    FLY_TILE_SLOPE_UP,
    FLY_TILE_SLOPE_DOWN,
    FLY_TILE_SLOPE_UP_LOW,
    FLY_TILE_SLOPE_UP_HIGH,
    FLY_TILE_SLOPE_DOWN_HIGH,
    FLY_TILE_SLOPE_DOWN_LOW,
    FLY_TILE_LADDER,
    FLY_TILE_HAZARD,
    FLY_TILE_CUSTOM = 32, // this to 255 are the game's own; they block nothing
} fly_tile_kind;

// One changed cell of a map that stays in flash.
typedef struct fly_tile_edit {
    uint16_t column, row;
    fly_tile tile;
    uint8_t layer;
    uint8_t kind; // of the cell, all layers considered; the same in every edit of that cell
} fly_tile_edit;

// Edits in order of row, then column, then layer.
typedef struct fly_tile_edits {
    const fly_tile_edit *items;
    size_t count;
} fly_tile_edits;

// A grid of kinds, with its top left corner at (0, 0). Beyond it everything is empty.
typedef struct fly_terrain {
    const uint8_t *kinds; // a fly_tile_kind for each cell, row by row; null for no terrain
    int32_t columns, rows;
    int32_t tile_width, tile_height; // pixels
    fly_tile_edits edits;
    // The shapes of cells that a map fills only in part. Null in a terrain that a game makes.
    const uint16_t *first_parts_;
    const struct flyi_part *parts_;
} fly_terrain;

// The fly_tile_kind of a cell, edits included.
uint8_t fly_terrain_kind(const fly_terrain *terrain, int32_t column, int32_t row);

FLY_END_DECLS

#endif
