// Objects, with what they take from their templates and tiles.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "reader.h"

typedef struct object {
    flyi_map_object record;
    tile *shown;
    double sort_y;
    size_t order;
} object;

// Makes an image of a tile, with a frame for each of its animation's.
static void store_image(map_reader *map, tile *shown) {
    size_t count;
    const tile_frame *frames = tile_frames(map, shown, &count);
    picture own = tile_picture(map, shown);
    sheet image = {
        .width = own.width, .height = own.height, .frame_count = 1, .pixels = own.pixels};
    size_t area = (size_t)own.width * (size_t)own.height;
    if (count && !map->out.failed &&
        spend_pixels(map, shown->element, (long long)area * (long long)count)) {
        rgba *pixels = region_alloc(map->memory, area * count, sizeof *pixels);
        int *durations = region_alloc(map->memory, count, sizeof *durations);
        for (size_t i = 0; i < count; i++) {
            memcpy(pixels + i * area, frames[i].shown->picture.pixels, area * sizeof *pixels);
            durations[i] = frames[i].duration_ms ? frames[i].duration_ms : UINT16_MAX;
        }
        image.frame_count = (int)count;
        image.pixels = pixels;
        image.durations_ms = durations;
    }
    map->out.failed =
        map->out.failed || !add_unnamed_sheet(map->in, &image, &shown->image, &shown->animation);
}

// A tile object's position is a point of its picture, by default the bottom left corner.
static void place_tile(map_reader *map, draft *item, picture shown) {
    static const char *const alignments[] = {
        "unspecified", "topleft",    "top",    "topright",    "left", "center",
        "right",       "bottomleft", "bottom", "bottomright", NULL,
    };
    const tileset *set = item->shown->set;
    int alignment = choice_of(map, set->element, "objectalignment", alignments);
    int column = alignment ? (alignment - 1) % 3 : 0;
    int row = alignment ? (alignment - 1) / 3 : 2;
    double width = item->width != 0 ? item->width : shown.width;
    double height = item->height != 0 ? item->height : shown.height;
    double scale_x = width / shown.width;
    double scale_y = height / shown.height;
    if (set->keeps_shape) {
        scale_x = scale_y = fmin(scale_x, scale_y);
    }
    item->width = shown.width * scale_x;
    item->height = shown.height * scale_y;
    item->left = set->offset_x * scale_x - width * column / 2 + (width - item->width) / 2;
    item->top = set->offset_y * scale_y - height * row / 2 + (height - item->height) / 2;
    if (item->flips & FLY_TILE_FLIP_DIAGONAL) {
        double upright = item->height;
        item->top += upright - item->width;
        item->height = item->width;
        item->width = upright;
    }
}

static void read_tile(map_reader *map, draft *item) {
    const node *from = giver(item, "gid");
    uint32_t gid = (uint32_t)integer_of(map, from, "gid", INT32_MIN, UINT32_MAX, 0);
    if (!(gid & GID_ID)) {
        return;
    }
    tile *shown = from == item->element ? tile_of_gid(map, gid)
                  : item->base.set
                      ? tile_in(map, item->base.set, (gid & GID_ID) - item->base.first_gid)
                      : NULL;
    if (!shown) {
        map_error(map, from->at, "the object has tile id %u, but no tile set has that tile",
                  gid & GID_ID);
        return;
    }
    picture own = tile_picture(map, shown);
    if (!shown->image && !map->out.failed) {
        keep_tile_if_small(map, shown);
        store_image(map, shown);
    }
    if (!map->out.failed) {
        item->shown = shown;
        item->shape = FLY_OBJECT_TILE;
        item->flips = GID_FLIPS(gid);
        place_tile(map, item, own);
    }
}

static uint32_t store_points(map_reader *map, const draft *item) {
    buffer list = {0};
    buffer_add32(&list, (uint32_t)item->point_count);
    for (size_t i = 0; i < item->point_count; i++) {
        map_point point = placed_point(item, item->points[i]);
        buffer_add32(&list, (uint32_t)fix_of(map, item->element, point.x));
        buffer_add32(&list, (uint32_t)fix_of(map, item->element, point.y));
    }
    uint32_t offset = writer_blob(map->in->pack, list.bytes, list.size);
    buffer_free(&list);
    return offset;
}

static void describe(map_reader *map, const draft *item, const char *class_name,
                     flyi_map_object *record) {
    property_set properties = {0};
    add_class_defaults(map, &properties, class_name);
    if (item->shown) {
        add_tile_properties(map, &properties, item->shown);
    }
    add_draft_properties(map, &properties, item);
    record->name = store_string(map, item->element, text_of(giver(item, "name"), "name", ""));
    record->class_name = store_string(map, item->element, class_name);
    record->properties = store_properties(map->in, &properties);
    record->id = (int32_t)integer_of(map, item->element, "id", 0, INT32_MAX, 0);
    record->flags = flag_of(map, giver(item, "visible"), "visible", true) ? FLYI_MAP_VISIBLE : 0;
    if (number_of(map, giver(item, "opacity"), "opacity", FARTHEST, 1) != 1) {
        warning(item->element->at, "the object's opacity is ignored");
    }
}

static fly_rect bounds_of(map_reader *map, const draft *item) {
    map_point center =
        placed_point(item, (map_point){item->left + item->width / 2, item->top + item->height / 2});
    fly_rect bounds;
    bounds.width = fix_of(map, item->element, fabs(item->width));
    bounds.height = fix_of(map, item->element, fabs(item->height));
    bounds.x = fix_of(map, item->element, center.x - fabs(item->width) / 2);
    bounds.y = fix_of(map, item->element, center.y - fabs(item->height) / 2);
    return bounds;
}

static object read_object(map_reader *map, const layer *holder, const node *element) {
    draft item = open_draft(map, element);
    object result = {.sort_y = item.y};
    item.x = item.x + holder->offset[0] - (double)map->extent.x * map->out.record.tile_width;
    item.y = item.y + holder->offset[1] - (double)map->extent.y * map->out.record.tile_height;
    read_tile(map, &item);
    result.shown = item.shown;
    flyi_map_object *record = &result.record;
    *record = (flyi_map_object){
        .shape = (uint8_t)item.shape,
        .layer = (uint8_t)(holder - map->layers),
        .tile = item.flips,
        .image = item.shown ? item.shown->image : 0,
        .animation = item.shown ? item.shown->animation : 0,
        .rotation = item.rotation,
    };
    if (flyi_has_points(record)) {
        record->detail = store_points(map, &item);
    } else if (item.shape == FLY_OBJECT_TEXT) {
        record->detail = store_string(map, item.detail, item.detail->text);
    }
    record->bounds = bounds_of(map, &item);
    const char *class_name =
        *draft_class(&item) || !item.shown ? draft_class(&item) : tile_class(item.shown);
    describe(map, &item, class_name, record);
    if (!map->out.failed) {
        add_object_collision(map, holder, &item, class_name);
    }
    return result;
}

static int compare_depths(const void *first, const void *second) {
    const object *a = first;
    const object *b = second;
    if (a->sort_y != b->sort_y) {
        return a->sort_y < b->sort_y ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

void read_objects(map_reader *map) {
    static const char *const orders[] = {"topdown", "index", NULL};
    long long total = 0;
    for (layer *holder = map->layers; holder < map->layers + map->layer_count; holder++) {
        size_t first = (size_t)total;
        for (const node *element = first_child(holder->element, "object");
             element && spend(map, element->at, &total, 1, MAX_MAP_OBJECTS, "objects");
             element = next_sibling(element)) {
            object added = read_object(map, holder, element);
            added.order = (size_t)total;
            buffer_add(&map->objects, &added, sizeof added);
        }
        size_t count = (size_t)total - first;
        if (count && !map->out.failed &&
            choice_of(map, holder->element, "draworder", orders) == 0) {
            qsort((object *)map->objects.bytes + first, count, sizeof(object), compare_depths);
        }
        holder->record.first_object = (uint16_t)first;
        holder->record.object_count = (uint16_t)count;
    }
}

void add_objects(map_reader *map) {
    const object *objects = (const object *)map->objects.bytes;
    for (size_t i = 0; i < map->objects.size / sizeof *objects; i++) {
        flyi_map_object record = objects[i].record;
        record.tile |= objects[i].shown ? objects[i].shown->number : 0;
        add_map_object(&map->out, record);
    }
}
