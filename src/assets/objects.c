// A map's objects, and custom properties.
#include "assets/map.h"
#include "base/text.h"

static const flyi_map_object *object_of(const fly_pack *pack, fly_asset map, int32_t index) {
    const flyi_map *record = flyi_map_of(pack, map);
    if (!record || index < 0 || index >= record->object_count) {
        return NULL;
    }
    return (const flyi_map_object *)flyi_pack_at(pack, record->objects) + index;
}

fly_object fly_map_object(const fly_pack *pack, fly_asset map, int32_t index) {
    const flyi_map_object *record = object_of(pack, map, index);
    if (!record) {
        return (fly_object){.name = "", .class_name = "", .text = ""};
    }
    fly_rect bounds = record->bounds;
    const int32_t *list = flyi_has_points(record) ? flyi_pack_at(pack, record->detail) : NULL;
    return (fly_object){
        .shape = (fly_object_shape)record->shape,
        .id = record->id,
        .layer = record->layer,
        .name = flyi_pack_string(pack, record->name),
        .class_name = flyi_pack_string(pack, record->class_name),
        .visible = record->flags & FLYI_MAP_VISIBLE,
        .center = fly_vec2_add(fly_vec2_of(bounds.x, bounds.y),
                               fly_vec2_of(bounds.width / 2, bounds.height / 2)),
        .bounds = bounds,
        .rotation = record->rotation,
        .tile = record->tile,
        .image = record->image,
        .animation = record->animation,
        .text = flyi_pack_string(pack, list ? 0 : record->detail),
        .points = list ? (const fly_vec2 *)(list + 1) : NULL,
        .point_count = list ? *list : 0,
        .properties = {pack, record->properties},
        .map_ = map,
    };
}

int32_t fly_map_find_object(const fly_pack *pack, fly_asset map, const char *name) {
    const flyi_map_object *object;
    for (int32_t i = 0; (object = object_of(pack, map, i)) != NULL; i++) {
        if (flyi_same(flyi_pack_string(pack, object->name), name)) {
            return i;
        }
    }
    return -1;
}

int32_t fly_map_find_object_id(const fly_pack *pack, fly_asset map, int32_t id) {
    const flyi_map_object *object;
    // Zero is the editor's reference to no object.
    for (int32_t i = 0; id && (object = object_of(pack, map, i)) != NULL; i++) {
        if (object->id == id) {
            return i;
        }
    }
    return -1;
}

// The property with a name, if its type is from `low` to `high`.
static const flyi_property *find(fly_properties properties, const char *name, uint32_t low,
                                 uint32_t high) {
    if (!properties.list) {
        return NULL;
    }
    const uint32_t *count = flyi_pack_at(properties.pack, properties.list);
    const flyi_property *items = (const flyi_property *)(count + 1);
    for (uint32_t i = 0; i < *count; i++) {
        if (flyi_same(flyi_pack_string(properties.pack, items[i].name), name)) {
            return items[i].type >= low && items[i].type <= high ? &items[i] : NULL;
        }
    }
    return NULL;
}

static const flyi_property *find_number(fly_properties properties, const char *name) {
    return find(properties, name, FLYI_PROPERTY_INT, FLYI_PROPERTY_BOOL);
}

int32_t fly_property_int(fly_properties properties, const char *name, int32_t fallback) {
    const flyi_property *found = find_number(properties, name);
    if (!found) {
        return fallback;
    }
    return found->type == FLYI_PROPERTY_FIX ? fly_fix_round(found->value) : found->value;
}

fly_fix fly_property_fix(fly_properties properties, const char *name, fly_fix fallback) {
    const flyi_property *found = find_number(properties, name);
    if (!found) {
        return fallback;
    }
    return found->type == FLYI_PROPERTY_FIX ? found->value : fly_fix_from_int(found->value);
}

bool fly_property_bool(fly_properties properties, const char *name, bool fallback) {
    const flyi_property *found = find_number(properties, name);
    return found ? found->value != 0 : fallback;
}

fly_color fly_property_color(fly_properties properties, const char *name, fly_color fallback) {
    const flyi_property *found = find(properties, name, FLYI_PROPERTY_COLOR, FLYI_PROPERTY_COLOR);
    return found ? (fly_color)found->value : fallback;
}

const char *fly_property_string(fly_properties properties, const char *name, const char *fallback) {
    const flyi_property *found = find(properties, name, FLYI_PROPERTY_STRING, FLYI_PROPERTY_STRING);
    return found ? flyi_pack_string(properties.pack, (uint32_t)found->value) : fallback;
}
