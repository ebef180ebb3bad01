// Drawing the current scene's map: its layers, its scenery, and the entities between them.
#include "gfx/list/command.h"
#include "world/features/map.h"

static void draw_tile_object(const fly_engine *fly, fly_canvas *canvas, const fly_object *object) {
    flyi_pose pose = flyi_pose_at(fly->pack, object->animation, canvas->time_ms);
    fly_image_style style = {.frame = pose.frame,
                             .flip_x = object->tile & FLY_TILE_FLIP_X,
                             .flip_y = object->tile & FLY_TILE_FLIP_Y,
                             .from_corner = true,
                             .tint = fly_map_layer(fly->pack, object->map_, object->layer).tint};
    fly_image_info info = fly_image_get(fly->pack, object->image);
    fly_vec2 size = {object->bounds.width, object->bounds.height};
    fly_vec2 scale = {size.x / fly_max(info.width, 1), size.y / fly_max(info.height, 1)};
    fly_vec2 half = fly_vec2_rotate(fly_vec2_of(size.x / 2, size.y / 2), object->rotation);
    fly_draw_image_transformed(canvas, object->image, fly_vec2_sub(object->center, half),
                               object->rotation, scale, &style);
}

// Draws the tile objects of a layer that did not become entities.
static void draw_scenery(const fly_engine *fly, fly_asset id, const flyi_map *map,
                         const flyi_map_layer *layer) {
    fly_canvas *canvas = fly->canvas;
    const flyi_map_object *objects = flyi_pack_at(fly->pack, map->objects);
    for (int32_t i = layer->first_object; i < layer->first_object + layer->object_count; i++) {
        const flyi_map_object *stored = &objects[i];
        if (stored->image && stored->flags & FLYI_MAP_VISIBLE &&
            (stored->rotation || fly_canvas_visible(canvas, stored->bounds)) &&
            flyi_type_named(fly, flyi_pack_string(fly->pack, stored->class_name)) < 0) {
            fly_object object = fly_map_object(fly->pack, id, i);
            draw_tile_object(fly, canvas, &object);
        }
    }
}

void flyi_draw_any_map(fly_engine *fly, fly_asset id) {
    const flyi_map *map = flyi_map_of(fly->pack, id);
    bool current = id == fly->scene->map;
    fly_layer_style style = {.edits = current ? fly->terrain.edits : (fly_tile_edits){0}};
    int32_t object_layers = 0;
    for (int32_t i = 0; map && i < map->layer_count; i++) {
        const flyi_map_layer *layer = flyi_map_layer_of(fly->pack, map, i);
        bool objects = layer->kind == FLY_LAYER_OBJECTS;
        if (layer->flags & FLYI_MAP_VISIBLE) {
            if (objects) {
                draw_scenery(fly, id, map, layer);
            } else {
                fly_draw_layer(fly->canvas, id, i, &style);
            }
        }
        if (objects && current) {
            flyi_draw_entities(fly, object_layers++);
        }
    }
}

void flyi_draw_map(fly_engine *fly) {
    flyi_draw_any_map(fly, fly->scene->map);
}
