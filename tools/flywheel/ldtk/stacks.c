// LDtk's tiles may lie on one another, off the grid, and half clear. All that a layer shows in a
// cell is painted into one tile, so that the engine draws one layer and one tile a cell.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "ldtk/reader.h"

// One of LDtk's tiles in one cell. It serves as a key, so it has no padding.
typedef struct stamp {
    const ldtk_tileset *set;
    int32_t source_x, source_y;
    int32_t x, y; // from the cell's corner
    int32_t id;
    uint16_t flips, alpha;
} stamp;

typedef struct placed_stamp {
    uint32_t cell, order;
    stamp what;
} placed_stamp;

typedef struct stacker {
    ldtk_project *project;
    const ldtk_layer *layer;
    const ldtk_tileset *set;
    picture image;
    int cell;     // pixels a side
    int shift[2]; // the layer's offset, if it goes into the tiles
    bool cut_off; // a tile lies beyond the cells, where the offset may bring it into view
    buffer stamps;
} stacker;

static int floor_divide(int value, int divisor) {
    return (value - (value < 0 ? divisor - 1 : 0)) / divisor;
}

static stamp read_stamp(stacker *pile, const cJSON *json) {
    json_file *file = &pile->project->file;
    double at[2];
    double from[2];
    json_numbers(file, json, "px", LDTK_FAR, at, 2);
    json_numbers(file, json, "src", LDTK_FAR, from, 2);
    int flips = json_int(file, json, "f", 0, 3, 0);
    int spare = pile->layer->grid - pile->set->tile_size;
    for (int axis = 0; axis < 2; axis++) {
        double pivot = pile->layer->def->tile_pivot[axis];
        at[axis] += pile->shift[axis] + floor(spare * (flips >> axis & 1 ? 1 - pivot : pivot));
    }
    stamp read = {
        pile->set, (int32_t)from[0], (int32_t)from[1], (int32_t)at[0], (int32_t)at[1], 0, 0, 0};
    read.id = json_int(file, json, "t", -1, INT32_MAX, -1);
    read.flips = (uint16_t)((flips & 1 ? FLY_TILE_FLIP_X : 0) | (flips & 2 ? FLY_TILE_FLIP_Y : 0));
    read.alpha = (uint16_t)lround(255 * fmax(0, json_number(file, json, "a", 1, 1)));
    if (read.source_x < 0 || read.source_y < 0 || read.source_x >= pile->image.width ||
        read.source_y >= pile->image.height) {
        warning(json_place(file, json), "a tile of layer \"%s\" is outside %s, and is left out",
                pile->layer->name, pile->set->path);
        read.alpha = 0;
    }
    return read;
}

static void place_stamp(stacker *pile, const cJSON *json) {
    const flyi_map *grid = &pile->project->out.record;
    stamp whole = read_stamp(pile, json);
    int last = pile->set->tile_size - 1;
    int low[2] = {floor_divide(whole.x, pile->cell), floor_divide(whole.y, pile->cell)};
    int high[2] = {floor_divide(whole.x + last, pile->cell),
                   floor_divide(whole.y + last, pile->cell)};
    const int *offset = pile->layer->offset;
    pile->cut_off |= (low[0] < 0 && offset[0] > 0) || (high[0] >= grid->columns && offset[0] < 0) ||
                     (low[1] < 0 && offset[1] > 0) || (high[1] >= grid->rows && offset[1] < 0);
    for (int row = fly_max(low[1], 0); whole.alpha && row <= fly_min(high[1], grid->rows - 1);
         row++) {
        for (int column = fly_max(low[0], 0); column <= fly_min(high[0], grid->columns - 1);
             column++) {
            placed_stamp part = {(uint32_t)(row * grid->columns + column),
                                 (uint32_t)(pile->stamps.size / sizeof part), whole};
            part.what.x -= column * pile->cell;
            part.what.y -= row * pile->cell;
            if (part.order == MAX_STAMPS) {
                json_error(&pile->project->file, json, "layer \"%s\" is over the limit of %d tiles",
                           pile->layer->name, MAX_STAMPS);
                return;
            }
            buffer_add(&pile->stamps, &part, sizeof part);
        }
    }
}

static rgba over(rgba back, rgba front, unsigned opacity) {
    unsigned top = (front.a * opacity + 127) / 255 * 255;
    unsigned under = back.a * (255 - top / 255);
    unsigned total = top + under;
    if (!total) {
        return (rgba){0};
    }
    return (rgba){(uint8_t)((front.r * top + back.r * under + total / 2) / total),
                  (uint8_t)((front.g * top + back.g * under + total / 2) / total),
                  (uint8_t)((front.b * top + back.b * under + total / 2) / total),
                  (uint8_t)((total + 127) / 255)};
}

static void paint(const stacker *pile, const stamp *what, rgba *pixels) {
    int size = pile->set->tile_size;
    for (int y = fly_max(0, what->y); y < fly_min(pile->cell, what->y + size); y++) {
        int row = what->source_y +
                  (what->flips & FLY_TILE_FLIP_Y ? size - 1 - (y - what->y) : y - what->y);
        for (int x = fly_max(0, what->x); x < fly_min(pile->cell, what->x + size); x++) {
            int column = what->source_x +
                         (what->flips & FLY_TILE_FLIP_X ? size - 1 - (x - what->x) : x - what->x);
            if (column < pile->image.width && row < pile->image.height) {
                rgba *to = &pixels[y * pile->cell + x];
                *to = over(*to, pile->image.pixels[row * pile->image.width + column], what->alpha);
            }
        }
    }
}

// Tags are bools, the front tile's first is the class, and one that names a kind gives that.
static flyi_map_tile describe(stacker *pile, const stamp *stack, size_t count) {
    ldtk_project *project = pile->project;
    property_set properties = {0};
    const char *class_name = "";
    uint8_t kind = FLY_TILE_EMPTY;
    for (const stamp *what = stack; what < stack + count; what++) {
        // A tile that only reaches into the cell does not describe it.
        int middle = pile->cell / 2;
        bool covers = what->x <= middle && middle < what->x + pile->set->tile_size &&
                      what->y <= middle && middle < what->y + pile->set->tile_size;
        const ldtk_tile_note *note =
            covers ? lookup_get(&what->set->notes, &what->id, sizeof what->id) : NULL;
        for (; note && spend_painting(project, pile->layer->json, 1); note = note->next) {
            property item = {"data", pile->set->at, FLYI_PROPERTY_STRING, .text = note->data};
            if (note->tag) {
                int own = collision_kind(&project->rules, &(property_set){0}, note->tag);
                if (own == NO_KIND) {
                    suggest_rule(&project->rules, pile->set->at, note->tag,
                                 kind_hinted(note->tag, true));
                }
                kind =
                    flyi_merge_kinds(kind, flyi_flip_kind((uint8_t)fly_max(own, 0), what->flips));
                class_name = note->tag;
                item = (property){note->tag, pile->set->at, FLYI_PROPERTY_BOOL, .value = 1};
            }
            put_property(&properties, item);
        }
    }
    flyi_map_tile record = {.class_name = writer_string(project->in->pack, class_name),
                            .kind = kind};
    record.properties = store_properties(project->in, &properties);
    return record;
}

static fly_tile make_tile(stacker *pile, const stamp *stack, size_t count) {
    ldtk_project *project = pile->project;
    size_t area = (size_t)pile->cell * (size_t)pile->cell;
    if (!spend_painting(project, pile->layer->json, (long long)area * (long long)count)) {
        return 0;
    }
    rgba *pixels = region_alloc(project->memory, area, sizeof *pixels);
    for (size_t i = 0; i < count; i++) {
        paint(pile, &stack[i], pixels);
    }
    map_tile made = {.drawn.picture = {pile->cell, pile->cell, pixels},
                     .record = describe(pile, stack, count)};
    return add_map_tile(&project->out, made);
}

static fly_tile tile_of_stack(stacker *pile, stamp *stack, size_t count) {
    ldtk_project *project = pile->project;
    // A tile that is alone in its cell is stored once, however it is flipped.
    fly_tile flips = 0;
    if (count == 1 && !stack->x && !stack->y && pile->set->tile_size == pile->cell) {
        flips = stack->flips;
        stack->flips = 0;
    }
    size_t size = count * sizeof *stack;
    fly_tile *known = lookup_get(&project->stacks, stack, size);
    if (!known) {
        known = region_alloc(project->memory, 1, sizeof *known);
        *known = make_tile(pile, stack, count);
        *lookup_place(&project->stacks, project->memory, region_copy(project->memory, stack, size),
                      size) = known;
    }
    if (*known) {
        map_tile_of(&project->out, *known)->drawn.flips |= 1U << (flips >> 13);
    }
    return *known | flips;
}

static int compare_stamps(const void *first, const void *second) {
    const placed_stamp *a = first;
    const placed_stamp *b = second;
    return a->cell != b->cell ? (int)a->cell - (int)b->cell : (int)a->order - (int)b->order;
}

static void fill_cells(stacker *pile, map_layer *made, fly_tile *cells) {
    placed_stamp *all = (placed_stamp *)pile->stamps.bytes;
    size_t count = pile->stamps.size / sizeof *all;
    qsort(all, count, sizeof *all, compare_stamps);
    // LDtk fades each tile of a layer by itself, so in a faded layer stacks are darker.
    double fade = 1;
    for (size_t i = 1; i < count && fade == 1; i++) {
        fade = all[i].cell == all[i - 1].cell ? pile->layer->opacity : 1;
    }
    made->record.tint = fade < 1 ? FLY_WHITE : made->record.tint;
    buffer stack = {0};
    for (size_t i = 0; i < count && !has_failed(pile->project); i++) {
        all[i].what.alpha = (uint16_t)lround(all[i].what.alpha * fade);
        buffer_add(&stack, &all[i].what, sizeof(stamp));
        if (i + 1 == count || all[i + 1].cell != all[i].cell) {
            cells[all[i].cell] =
                tile_of_stack(pile, (stamp *)stack.bytes, stack.size / sizeof(stamp));
            stack.size = 0;
        }
    }
    buffer_free(&stack);
}

static void place_stamps(stacker *pile, const cJSON *first) {
    pile->stamps.size = 0;
    for (const cJSON *json = first; json && !has_failed(pile->project); json = json->next) {
        place_stamp(pile, json);
    }
}

// The tile set that a layer draws from, if it has a picture.
static const ldtk_tileset *tileset_of(ldtk_project *project, const ldtk_layer *layer) {
    const char *key =
        json_member(layer->json, "overrideTilesetUid") ? "overrideTilesetUid" : "__tilesetDefUid";
    const ldtk_tileset *set = def_of(project, &project->tilesets, layer->json, key);
    set = set ? set : layer->def->tileset;
    if (!set) {
        json_error(&project->file, layer->json, "layer \"%s\" has tiles, but no tile set",
                   layer->name);
    } else if (!set->path) {
        warning(layer->made.at, "tile set \"%s\" has no image file, so layer \"%s\" is empty",
                set->name, layer->name);
    }
    return set && set->path ? set : NULL;
}

void add_tile_layer(ldtk_project *project, const ldtk_layer *layer, const cJSON *first_tile) {
    fly_tile *cells = new_cells(project, layer);
    stacker pile = {project, layer, first_tile ? tileset_of(project, layer) : NULL,
                    .cell = project->out.record.tile_width};
    map_layer made = layer->made;
    made.cells = cells;
    made.record.kind = FLY_LAYER_TILES;
    made.record.collision = (uint32_t)fly_max(layer->kind, 0);
    made.record.flags |= layer->kind == FLY_TILE_EMPTY ? FLYI_MAP_NO_COLLISION : 0;
    if (pile.set) {
        pile.image = load_picture(project, pile.set->at, pile.set->path);
        place_stamps(&pile, first_tile);
    }
    if (pile.cut_off) {
        memcpy(pile.shift, layer->offset, sizeof pile.shift);
        made.record.offset = fly_vec2_sub(made.record.offset, fly_xy(pile.shift[0], pile.shift[1]));
        place_stamps(&pile, first_tile);
    }
    if (pile.stamps.size && !has_failed(project)) {
        fill_cells(&pile, &made, cells);
    }
    buffer_free(&pile.stamps);
    add_map_layer(&project->out, made);
}
