// What an object and a tile's collision shape have in common: a template, a place and a shape.
#include <math.h>
#include <string.h>

#include "reader.h"
#include "support/files.h"

const node *giver(const draft *item, const char *name) {
    // An empty name clears the template's. An empty number is no number.
    const char *own = text_of(item->element, name, NULL);
    bool given = own && (*own || strcmp(name, "name") == 0);
    return given || !item->base.element ? item->element : item->base.element;
}

static double number(map_reader *map, const draft *item, const char *name) {
    return number_of(map, giver(item, name), name, FARTHEST, 0);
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

static void read_points(map_reader *map, draft *item) {
    const char *text = text_of(item->detail, "points", "");
    map_point low = {0, 0};
    map_point high = {0, 0};
    buffer list = {0};
    spend_text(map, item->detail, 2 * strlen(text));
    for (text += strspn(text, " "); *text && !map->out.failed; item->point_count++) {
        double xy[2];
        const char *rest = scan_point(text, xy);
        if (!rest || fabs(xy[0]) > FARTHEST || fabs(xy[1]) > FARTHEST) {
            map_error(map, item->detail->at, "point %zu is \"%.20s\", not X,Y",
                      item->point_count + 1, text);
            break;
        }
        map_point point = {xy[0], xy[1]};
        low = list.size ? (map_point){fmin(low.x, point.x), fmin(low.y, point.y)} : point;
        high = list.size ? (map_point){fmax(high.x, point.x), fmax(high.y, point.y)} : point;
        buffer_add(&list, &point, sizeof point);
        text = rest;
    }
    item->points = buffer_keep(&list, map->memory);
    item->left = low.x;
    item->top = low.y;
    item->width = high.x - low.x;
    item->height = high.y - low.y;
}

static bool read_shape(map_reader *map, draft *item, const node *owner) {
    static const char *const names[] = {
        [FLY_OBJECT_ELLIPSE] = "ellipse", [FLY_OBJECT_POINT] = "point",
        [FLY_OBJECT_POLYGON] = "polygon", [FLY_OBJECT_POLYLINE] = "polyline",
        [FLY_OBJECT_TEXT] = "text",
    };
    for (size_t i = 0; i < FLY_COUNT(names); i++) {
        item->detail = names[i] ? first_child(owner, names[i]) : NULL;
        if (!item->detail) {
            continue;
        }
        item->shape = (fly_object_shape)i;
        if (i == FLY_OBJECT_POLYGON || i == FLY_OBJECT_POLYLINE) {
            read_points(map, item);
        } else if (i == FLY_OBJECT_POINT) {
            item->width = item->height = 0;
        }
        return true;
    }
    return false;
}

draft open_draft(map_reader *map, const node *element) {
    draft item = {.element = element, .base = open_template(map, element)};
    item.x = number_of(map, element, "x", FARTHEST, 0);
    item.y = number_of(map, element, "y", FARTHEST, 0);
    item.width = number(map, &item, "width");
    item.height = number(map, &item, "height");
    item.rotation = (fly_angle)lround(fmod(number(map, &item, "rotation"), 360) / 360 * FLY_ONE);
    if (!read_shape(map, &item, element) && !read_shape(map, &item, item.base.element)) {
        item.shape = FLY_OBJECT_RECTANGLE;
    }
    return item;
}

const char *draft_class(const draft *item) {
    return class_of(*class_of(item->element) ? item->element : item->base.element);
}

void add_draft_properties(map_reader *map, property_set *set, const draft *item) {
    add_properties(map, set, item->base.element);
    add_properties(map, set, item->element);
}

// The engine's sine is the same on every host.
map_point placed_point(const draft *item, map_point point) {
    double sine = fly_sin(item->rotation) / (double)FLY_ONE;
    double cosine = fly_cos(item->rotation) / (double)FLY_ONE;
    return (map_point){item->x + point.x * cosine - point.y * sine,
                       item->y + point.x * sine + point.y * cosine};
}
