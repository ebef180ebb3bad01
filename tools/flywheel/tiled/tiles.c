// Chooses the tiles that a map keeps, and describes them to the builder.
#include <math.h>
#include <stdlib.h>

#include "job/job.h"
#include "reader.h"

const char *tile_class(const tile *item) {
    return *class_of(item->element) ? class_of(item->element) : class_of(item->more);
}

void add_tile_properties(map_reader *map, property_set *set, const tile *item) {
    if (!*tile_class(item)) {
        add_class_defaults(map, set, class_of(item->set->element));
    }
    add_property_list(map, set, item->set->properties);
    add_properties(map, set, item->element);
    add_properties(map, set, item->more);
}

void keep_tile(map_reader *map, tile *item) {
    if (!item->kept) {
        item->kept = true;
        buffer_add(&map->kept, &item, sizeof(tile *));
    }
}

// One large tile would slow the drawing of every layer, since each cell might then overlap others.
void keep_tile_if_small(map_reader *map, tile *item) {
    picture shown = tile_picture(map, item);
    if (item->set->fills_cell || (shown.width <= map->out.record.tile_width &&
                                  shown.height <= map->out.record.tile_height)) {
        keep_tile(map, item);
    }
}

static tile *nth(const buffer *tiles, size_t index) {
    return index < tiles->size / sizeof(tile *) ? ((tile **)tiles->bytes)[index] : NULL;
}

// A game can ask for a tile by its class, and put it in a cell.
static void keep_classed_and_animation_tiles(map_reader *map) {
    tile *item;
    for (size_t i = 0; !map->out.failed && (item = nth(&map->described, i)) != NULL; i++) {
        bool wanted = *class_of(item->element) && !map->in->job->tile_layers_only;
        if (wanted && tile_in(map, item->set, item->id)) {
            keep_tile_if_small(map, item);
        }
    }
    for (size_t i = 0; !map->out.failed && (item = nth(&map->kept, i)) != NULL; i++) {
        size_t count;
        tile_picture(map, item);
        const tile_frame *frames = tile_frames(map, item, &count);
        for (size_t frame = 0; frame < count; frame++) {
            keep_tile(map, frames[frame].shown);
            frames[frame].shown->flips |= item->flips;
        }
    }
}

static flyi_map_tile describe(map_reader *map, tile *item) {
    property_set properties = {0};
    const char *class_name = tile_class(item);
    add_class_defaults(map, &properties, class_name);
    add_tile_properties(map, &properties, item);
    flyi_map_tile record = {.kind = (uint32_t)fly_max(0, collision_of_tile(map, item)->kind)};
    record.class_name = store_string(map, item->set->element, class_name);
    record.properties = store_properties(map->in, &properties);
    return record;
}

// A tile's shapes, once its picture has been scaled to the cell.
static const map_shape *scale_shapes(map_reader *map, const tile *item, picture cell) {
    const tile_collision *drawn = item->collision;
    picture own = item->picture;
    map_point scale = {(double)cell.width / own.width, (double)cell.height / own.height};
    if (item->set->keeps_shape) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    map_shape *shapes =
        region_copy(map->memory, drawn->shapes, drawn->shape_count * sizeof *shapes);
    for (map_shape *shape = shapes; shape < shapes + drawn->shape_count; shape++) {
        map_point *points = region_copy(map->memory, shape->points, shape->count * sizeof *points);
        for (map_point *point = points; point < points + shape->count; point++) {
            *point = (map_point){(point->x - own.width / 2.0) * scale.x + cell.width / 2.0,
                                 (point->y - own.height / 2.0) * scale.y + cell.height / 2.0};
        }
        shape->points = points;
    }
    return shapes;
}

static void give_number(map_reader *map, tile *item) {
    tile shown = {
        .picture = tile_picture(map, item), .offset_x = item->offset_x, .offset_y = item->offset_y};
    if (item->set->fills_cell) {
        shown = scale_tile(map, item, map->out.record.tile_width, map->out.record.tile_height);
    }
    map_tile added = {
        .drawn = {.picture = shown.picture,
                  .offset_x = shown.offset_x,
                  .offset_y = shown.offset_y,
                  .flips = item->flips},
        .animated = first_child(item->element, "animation") != NULL,
        .record = describe(map, item),
    };
    if (!map->out.failed) {
        added.shapes = item->set->fills_cell ? scale_shapes(map, item, shown.picture)
                                             : item->collision->shapes;
        added.shape_count = item->collision->shape_count;
        item->number = add_map_tile(&map->out, added);
    }
}

static void add_steps(map_reader *map, tile *item, tile_source *drawn) {
    const tile_frame *frames = tile_frames(map, item, &drawn->step_count);
    tile_step *steps = region_alloc(map->memory, drawn->step_count, sizeof *steps);
    for (size_t i = 0; i < drawn->step_count; i++) {
        steps[i].tile = frames[i].shown->number;
        steps[i].duration_ms = frames[i].duration_ms ? (uint32_t)frames[i].duration_ms : FOREVER_MS;
    }
    drawn->steps = steps;
}

static int compare_tiles(const void *first, const void *second) {
    const tile *a = *(tile *const *)first;
    const tile *b = *(tile *const *)second;
    if (a->set != b->set) {
        return a->set->order < b->set->order ? -1 : 1;
    }
    if (a->id != b->id) {
        return a->id < b->id ? -1 : 1;
    }
    int order = a->picture.width - b->picture.width;
    return order ? order : a->picture.height - b->picture.height;
}

void add_tiles(map_reader *map) {
    keep_classed_and_animation_tiles(map);
    if (map->kept.size) {
        qsort(map->kept.bytes, map->kept.size / sizeof(tile *), sizeof(tile *), compare_tiles);
    }
    tile *item;
    for (size_t i = 0; !map->out.failed && (item = nth(&map->kept, i)) != NULL; i++) {
        give_number(map, item);
    }
    for (size_t i = 0; !map->out.failed && (item = nth(&map->kept, i)) != NULL; i++) {
        add_steps(map, item, &map_tile_of(&map->out, item->number)->drawn);
    }
}
