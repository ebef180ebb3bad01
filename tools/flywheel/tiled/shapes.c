// Collision that is drawn: on a tile in the collision editor, or as an object.
#include <math.h>

#include "reader.h"

#define ELLIPSE_CORNERS 32

static map_point *new_points(map_reader *map, const draft *item, size_t count) {
    spend_text(map, item->element, count * sizeof(map_point));
    return region_alloc(map->memory, count, sizeof(map_point));
}

// The outline of anything but a tile, where it is placed. A point or a text has none.
static map_shape shape_of(map_reader *map, const draft *item, int kind) {
    size_t count = item->shape == FLY_OBJECT_RECTANGLE ? 4
                   : item->shape == FLY_OBJECT_ELLIPSE ? ELLIPSE_CORNERS
                                                       : item->point_count;
    map_point *points = new_points(map, item, count);
    if (item->shape == FLY_OBJECT_RECTANGLE) {
        set_corners(points, (map_point){0, 0}, (map_point){item->width, item->height}, kind);
    }
    for (size_t i = 0; i < count; i++) {
        if (item->shape == FLY_OBJECT_ELLIPSE) {
            fly_angle angle = (fly_angle)i * FLY_ONE / ELLIPSE_CORNERS;
            points[i] = (map_point){item->width / 2 * (1 + fly_cos(angle) / (double)FLY_ONE),
                                    item->height / 2 * (1 + fly_sin(angle) / (double)FLY_ONE)};
        }
        points[i] = placed_point(item, item->points ? item->points[i] : points[i]);
    }
    return (map_shape){points, count, item->shape == FLY_OBJECT_POLYLINE, (uint8_t)kind,
                       item->element->at};
}

static bool has_extent(const draft *item) {
    return item->shape != FLY_OBJECT_TEXT && (item->width != 0 || item->height != 0);
}

static const char *name_of(const draft *item) {
    return text_of(giver(item, "name"), "name", "");
}

// The kind that an object's or a shape's own properties, class or name give.
static int own_kind(map_reader *map, const draft *item) {
    property_set properties = {0};
    add_class_defaults(map, &properties, draft_class(item));
    add_draft_properties(map, &properties, item);
    int kind = collision_kind(&map->rules, &properties, draft_class(item));
    buffer_free(&properties.items);
    return kind == NO_KIND ? kind_by_rule(&map->rules, name_of(item)) : kind;
}

static void read_tile_shapes(map_reader *map, const tile *item, tile_collision *found) {
    const node *group = first_child(item->element, "objectgroup");
    buffer shapes = {0};
    bool any_cleared = false;
    for (const node *element = first_child(group, "object"); element && !map->out.failed;
         element = next_sibling(element)) {
        draft drawn = open_draft(map, element);
        int kind = own_kind(map, &drawn);
        kind = kind != NO_KIND ? kind : found->kind != NO_KIND ? found->kind : FLY_TILE_SOLID;
        any_cleared |= kind == FLY_TILE_EMPTY;
        if (kind && has_extent(&drawn)) {
            map_shape shape = shape_of(map, &drawn, kind);
            buffer_add(&shapes, &shape, sizeof shape);
        } else if (kind && drawn.shape != FLY_OBJECT_POINT) {
            warning(element->at, "this shape of tile %u has no size, so it blocks nothing",
                    item->id);
        }
    }
    found->shape_count = shapes.size / sizeof(map_shape);
    found->shapes = buffer_keep(&shapes, map->memory);
    found->kind = any_cleared && found->kind == NO_KIND && !found->shape_count ? 0 : found->kind;
}

const tile_collision *collision_of_tile(map_reader *map, tile *item) {
    if (item->collision) {
        return item->collision;
    }
    tile_collision *found = region_alloc(map->memory, 1, sizeof *found);
    property_set properties = {0};
    add_class_defaults(map, &properties, tile_class(item));
    add_tile_properties(map, &properties, item);
    found->kind = collision_kind(&map->rules, &properties, tile_class(item));
    buffer_free(&properties.items);
    if (found->kind != FLY_TILE_EMPTY && !is_slope_kind(found->kind)) {
        read_tile_shapes(map, item, found);
    }
    if (found->kind == NO_KIND && !found->shape_count) {
        found->kind = collision_kind(&map->rules, &properties, class_of(item->set->element));
    }
    if (found->kind == NO_KIND && !found->shape_count && item->element) {
        suggest_rule(&map->rules, item->element->at, tile_class(item),
                     kind_hinted(tile_class(item), true));
    }
    return item->collision = found;
}

// Anything finer than a pixel is a slip of the mouse.
static void add_rounded(map_reader *map, map_shape shape) {
    map_point *points = (map_point *)shape.points;
    for (size_t i = 0; i < shape.count; i++) {
        points[i] = (map_point){floor(points[i].x + 0.5), floor(points[i].y + 0.5)};
    }
    add_map_shape(&map->out, shape);
}

// Takes a shape from a tile's picture to where an object shows that picture.
static void add_shown(map_reader *map, const draft *item, map_shape shape) {
    picture own = item->shown->picture;
    map_point *points = new_points(map, item, shape.count);
    for (size_t i = 0; i < shape.count; i++) {
        map_point unit = {shape.points[i].x / own.width, shape.points[i].y / own.height};
        unit = item->flips & FLY_TILE_FLIP_DIAGONAL ? (map_point){unit.y, unit.x} : unit;
        unit.x = item->flips & FLY_TILE_FLIP_X ? 1 - unit.x : unit.x;
        unit.y = item->flips & FLY_TILE_FLIP_Y ? 1 - unit.y : unit.y;
        points[i] = placed_point(item, (map_point){item->left + unit.x * item->width,
                                                   item->top + unit.y * item->height});
    }
    shape.points = points;
    shape.at = item->element->at;
    add_rounded(map, shape);
}

// The object's own kind wins over its tile's, and that over its layer's.
static void add_tile_object(map_reader *map, const draft *item, int own, int layer_kind) {
    const tile_collision *drawn = collision_of_tile(map, item->shown);
    for (size_t i = 0; i < drawn->shape_count && !map->out.failed; i++) {
        map_shape shape = drawn->shapes[i];
        shape.kind = own > FLY_TILE_SOLID ? (uint8_t)own : shape.kind;
        add_shown(map, item, shape);
    }
    int kind = own != NO_KIND ? own : drawn->kind > 0 ? drawn->kind : layer_kind;
    if (!drawn->shape_count && kind > 0) {
        picture shown = item->shown->picture;
        map_point corners[4];
        set_corners(corners, (map_point){0, 0}, (map_point){shown.width, shown.height}, kind);
        add_shown(map, item, (map_shape){.points = corners, .count = 4, .kind = (uint8_t)kind});
    }
}

// Whether a tile object blocks on the strength of its tile alone. One with a class of the game's
// will be an entity, which may move or vanish, and must not leave a wall behind.
static bool blocks_by_its_tile(map_reader *map, const draft *item, const char *class_name) {
    const tile_collision *drawn = collision_of_tile(map, item->shown);
    if (drawn->kind <= 0 && !drawn->shape_count) {
        return false;
    }
    int by_class = collision_kind(&map->rules, &(property_set){0}, class_name);
    if (*class_name && by_class == NO_KIND) {
        suggest_rule(&map->rules, item->element->at, class_name, FLY_TILE_SOLID);
    }
    return !*class_name || by_class > 0;
}

static void suggest_for(map_reader *map, const layer *holder, const draft *item,
                        const char *class_name) {
    const char *names[] = {holder->hinting_name, *class_name ? class_name : name_of(item)};
    for (size_t i = 0; i < FLY_COUNT(names); i++) {
        int kind = kind_hinted(names[i], *class_name);
        if (kind != NO_KIND) {
            suggest_rule(&map->rules, (i ? item->element : holder->element)->at, names[i], kind);
            return;
        }
    }
}

void add_object_collision(map_reader *map, const layer *holder, const draft *item,
                          const char *class_name) {
    int own = own_kind(map, item);
    int kind = own != NO_KIND ? own : holder->kind;
    if (kind == NO_KIND && item->shown && blocks_by_its_tile(map, item, class_name)) {
        kind = FLY_TILE_SOLID;
    }
    if (kind == NO_KIND && has_extent(item)) {
        suggest_for(map, holder, item, class_name);
    }
    if (kind <= 0) {
        return;
    }
    if (!has_extent(item)) {
        warning(item->element->at, "this object has no outline, so it blocks nothing");
    } else if (holder->parallax[0] != 1 || holder->parallax[1] != 1) {
        warning(item->element->at, "this object's layer has parallax, so it blocks nothing");
    } else if (item->shown) {
        add_tile_object(map, item, own, holder->kind);
    } else {
        add_rounded(map, shape_of(map, item, kind));
    }
}
