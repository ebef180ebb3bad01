// Objects, with what they take from their templates and tiles.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "reader.h"
#include "support/files.h"

#define FAR 1e9 // pixels; what is read is held to the map's range once the corner has moved

typedef struct object {
    flyi_map_object record;
    tile *shown;
    double sort_y;
    size_t order;
} object;

typedef struct template_object {
    const node *element; // null if there is no template
    tileset *set;
    uint32_t first_gid;
} template_object;

// An object while it is read. Its box is relative to its position, about which it turns.
typedef struct draft {
    const node *element;
    template_object base;
    double x, y, left, top, width, height;
    object result;
} draft;

// The element that gives an attribute: the object, or else its template.
static const node *giver(const draft *item, const char *name) {
    return !item->base.element || *text_of(item->element, name, "") ? item->element
                                                                    : item->base.element;
}

static double number(map_reader *map, const draft *item, const char *name) {
    return number_of(map, giver(item, name), name, FAR, 0);
}

static template_object open_template(map_reader *map, const node *element) {
    const char *file = text_of(element, "template", "");
    template_object *known = lookup_get(&map->templates, file, strlen(file));
    if (known || !*file) {
        return known ? *known : (template_object){0};
    }
    const node *root =
        load_document(map, element->at, path_resolve(map->memory, element->at, file), "template");
    const node *set = first_child(root, "tileset");
    template_object opened = {first_child(root, "object"), set ? open_tileset(map, set) : NULL, 0};
    opened.first_gid = (uint32_t)integer_of(map, set, "firstgid", 1, GID_ID, 1);
    if (root && !opened.element) {
        map_error(map, root->at, "the template has no object");
    }
    *lookup_place(&map->templates, map->memory, file, strlen(file)) =
        region_copy(map->memory, &opened, sizeof opened);
    return opened;
}

// Makes an image of a tile, with a frame for each of its animation's.
static void store_image(map_reader *map, tile *shown) {
    size_t count;
    const tile_frame *frames = tile_frames(map, shown, &count);
    picture own = tile_picture(map, shown);
    sheet image = {
        .width = own.width, .height = own.height, .frame_count = 1, .pixels = own.pixels};
    size_t area = (size_t)own.width * (size_t)own.height;
    if (count && !map->failed &&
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
    map->failed =
        map->failed || !add_unnamed_sheet(map->in, &image, &shown->image, &shown->animation);
}

// A tile object's position is a point of its picture, by default the bottom left corner.
static void place_tile(map_reader *map, draft *item, picture shown) {
    static const char *const alignments[] = {
        "unspecified", "topleft",    "top",    "topright",    "left", "center",
        "right",       "bottomleft", "bottom", "bottomright", NULL,
    };
    const tileset *set = item->result.shown->set;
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
    if (item->result.record.tile & FLY_TILE_FLIP_DIAGONAL) {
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
    if (!shown->image && !map->failed) {
        keep_tile_if_small(map, shown);
        store_image(map, shown);
    }
    if (!map->failed) {
        item->result.shown = shown;
        item->result.record.shape = FLY_OBJECT_TILE;
        item->result.record.tile = GID_FLIPS(gid);
        item->result.record.image = shown->image;
        item->result.record.animation = shown->animation;
        place_tile(map, item, own);
    }
}

// Turns a point of an object into one of the map. The engine's sine is the same on every host.
static void to_map(const draft *item, double point[2]) {
    double sine = fly_sin(item->result.record.rotation) / (double)FLY_ONE;
    double cosine = fly_cos(item->result.record.rotation) / (double)FLY_ONE;
    double x = point[0];
    point[0] = item->x + x * cosine - point[1] * sine;
    point[1] = item->y + x * sine + point[1] * cosine;
}

static void read_points(map_reader *map, draft *item, const node *shape) {
    const char *text = text_of(shape, "points", "");
    double low[2] = {0, 0};
    double high[2] = {0, 0};
    buffer list = {0};
    uint32_t count = 0;
    buffer_add32(&list, 0);
    spend_text(map, shape, 2 * strlen(text));
    for (text += strspn(text, " "); *text && !map->failed; count++) {
        double point[2];
        const char *rest = scan_point(text, point);
        if (!rest) {
            map_error(map, shape->at, "point %u is \"%.20s\", not X,Y", count + 1, text);
            break;
        }
        for (int axis = 0; axis < 2; axis++) {
            low[axis] = count ? fmin(low[axis], point[axis]) : point[axis];
            high[axis] = count ? fmax(high[axis], point[axis]) : point[axis];
        }
        to_map(item, point);
        buffer_add32(&list, (uint32_t)fix_of(map, item->element, point[0]));
        buffer_add32(&list, (uint32_t)fix_of(map, item->element, point[1]));
        text = rest;
    }
    memcpy(list.bytes, &count, sizeof count);
    item->result.record.detail = writer_blob(map->in->pack, list.bytes, list.size);
    buffer_free(&list);
    item->left = low[0];
    item->top = low[1];
    item->width = high[0] - low[0];
    item->height = high[1] - low[1];
}

static bool read_shape(map_reader *map, draft *item, const node *owner) {
    static const char *const names[] = {
        [FLY_OBJECT_ELLIPSE] = "ellipse", [FLY_OBJECT_POINT] = "point",
        [FLY_OBJECT_POLYGON] = "polygon", [FLY_OBJECT_POLYLINE] = "polyline",
        [FLY_OBJECT_TEXT] = "text",
    };
    flyi_map_object *record = &item->result.record;
    for (size_t i = 0; i < FLY_COUNT(names); i++) {
        const node *shape = names[i] ? first_child(owner, names[i]) : NULL;
        if (!shape) {
            continue;
        }
        record->shape = (uint8_t)i;
        if (flyi_has_points(record)) {
            read_points(map, item, shape);
        } else if (i == FLY_OBJECT_TEXT) {
            record->detail = store_string(map, shape, shape->text);
        } else if (i == FLY_OBJECT_POINT) {
            item->width = item->height = 0;
        }
        return true;
    }
    return false;
}

static void describe(map_reader *map, draft *item) {
    flyi_map_object *record = &item->result.record;
    const tile *shown = item->result.shown;
    const char *class_name =
        class_of(*class_of(item->element) ? item->element : item->base.element);
    class_name = *class_name || !shown ? class_name : tile_class(shown);
    property_set properties = {0};
    add_class_defaults(map, &properties, class_name);
    if (shown) {
        add_tile_properties(map, &properties, shown);
    }
    add_properties(map, &properties, item->base.element);
    add_properties(map, &properties, item->element);
    record->name = store_string(map, item->element, text_of(giver(item, "name"), "name", ""));
    record->class_name = store_string(map, item->element, class_name);
    record->properties = store_properties(map, &properties);
    record->id = (int32_t)integer_of(map, item->element, "id", 0, INT32_MAX, 0);
    record->flags = flag_of(map, giver(item, "visible"), "visible", true) ? FLYI_MAP_VISIBLE : 0;
    if (number_of(map, giver(item, "opacity"), "opacity", FAR, 1) != 1) {
        warning(item->element->at, "the object's opacity is ignored");
    }
}

static object read_object(map_reader *map, const layer *holder, const node *element) {
    draft item = {.element = element, .base = open_template(map, element)};
    flyi_map_object *record = &item.result.record;
    item.result.sort_y = number_of(map, element, "y", FAR, 0);
    item.x = number_of(map, element, "x", FAR, 0) + holder->offset[0] -
             (double)map->extent.x * map->record.tile_width;
    item.y =
        item.result.sort_y + holder->offset[1] - (double)map->extent.y * map->record.tile_height;
    item.width = number(map, &item, "width");
    item.height = number(map, &item, "height");
    record->rotation = (fly_angle)lround(fmod(number(map, &item, "rotation"), 360) / 360 * FLY_ONE);
    record->layer = (uint8_t)(holder - map->layers);
    read_tile(map, &item);
    if (!record->shape && !read_shape(map, &item, element) &&
        !read_shape(map, &item, item.base.element)) {
        record->shape = FLY_OBJECT_RECTANGLE;
    }
    double center[2] = {item.left + item.width / 2, item.top + item.height / 2};
    to_map(&item, center);
    record->bounds.width = fix_of(map, element, fabs(item.width));
    record->bounds.height = fix_of(map, element, fabs(item.height));
    record->bounds.x = fix_of(map, element, center[0] - fabs(item.width) / 2);
    record->bounds.y = fix_of(map, element, center[1] - fabs(item.height) / 2);
    describe(map, &item);
    return item.result;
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
    for (layer *holder = map->layers; holder < map->layers + map->record.layer_count; holder++) {
        size_t first = (size_t)total;
        for (const node *element = first_child(holder->element, "object");
             element && spend(map, element->at, &total, 1, MAX_MAP_OBJECTS, "objects");
             element = next_sibling(element)) {
            object added = read_object(map, holder, element);
            added.order = (size_t)total;
            buffer_add(&map->objects, &added, sizeof added);
        }
        size_t count = (size_t)total - first;
        if (count && !map->failed && choice_of(map, holder->element, "draworder", orders) == 0) {
            qsort((object *)map->objects.bytes + first, count, sizeof(object), compare_depths);
        }
        holder->record.first_object = (uint16_t)first;
        holder->record.object_count = (uint16_t)count;
    }
}

void store_objects(map_reader *map) {
    const object *objects = (const object *)map->objects.bytes;
    size_t count = map->objects.size / sizeof *objects;
    flyi_map_object *records = region_alloc(map->memory, count, sizeof *records);
    for (size_t i = 0; i < count; i++) {
        records[i] = objects[i].record;
        records[i].tile |= objects[i].shown ? objects[i].shown->number : 0;
    }
    map->record.object_count = (uint16_t)count;
    map->record.objects = writer_blob(map->in->pack, records, count * sizeof *records);
}
