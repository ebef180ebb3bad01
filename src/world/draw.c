// Drawing the scenes that show, each back to front.
#include "assets/map.h"
#include "gfx/list/command.h"
#include "world/actor.h"

// The current scene's visible entities in drawing order, and how many have been drawn.
typedef struct flyi_queue {
    const fly_engine *fly;
    uint16_t *slots;
    uint32_t count, done;
} queue;

const fly_engine *fly_view(const fly_canvas *canvas) {
    return canvas->owner;
}

static bool in_view(const fly_engine *fly, const fly_canvas *canvas, const flyi_actor *actor) {
    const fly_entity_type *type = flyi_actor_type(fly, actor);
    if (type->draw ? !type->draw_radius : !actor->sprite) {
        return type->draw != NULL;
    }
    // One more pixel allows for snapping.
    fly_fix reach = fly_clamp(type->draw_radius, 0, FLY_WORLD_LIMIT / 2) + FLY_ONE;
    fly_rect box = type->draw ? (fly_rect){0} : flyi_sprite_box(fly, actor);
    fly_vec2 corner =
        fly_vec2_add(flyi_actor_shown_at(fly, actor), fly_vec2_of(box.x - reach, box.y - reach));
    return fly_canvas_visible(
        canvas, (fly_rect){corner.x, corner.y, box.width + 2 * reach, box.height + 2 * reach});
}

static bool goes_before(const fly_engine *fly, uint32_t slot_a, uint32_t slot_b) {
    const flyi_actor *a = flyi_actor_at(fly, slot_a);
    const flyi_actor *b = flyi_actor_at(fly, slot_b);
    if (a->layer != b->layer) {
        return a->layer < b->layer;
    }
    if (flyi_scene_type(fly)->sort_by_y) {
        fly_fix a_y = flyi_actor_position(fly, a).y;
        fly_fix b_y = flyi_actor_position(fly, b).y;
        if (a_y != b_y) {
            return a_y < b_y;
        }
    }
    return a->order < b->order;
}

// A Shell sort: small, in place, and quick on the nearly sorted lists that slot order gives.
static void sort(queue *entities) {
    uint16_t *slots = entities->slots;
    for (uint32_t gap = entities->count; gap > 1;) {
        gap = gap < 5 ? 1 : gap * 5 / 11;
        for (uint32_t i = gap; i < entities->count; i++) {
            uint16_t slot = slots[i];
            uint32_t to = i;
            for (; to >= gap && goes_before(entities->fly, slot, slots[to - gap]); to -= gap) {
                slots[to] = slots[to - gap];
            }
            slots[to] = slot;
        }
    }
}

static queue line_up(const fly_engine *fly, const fly_canvas *canvas) {
    queue entities = {fly, fly->draw_order, 0, 0};
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(fly, &tour);) {
        if (!flyi_inherits(fly, tour.actor, FLYI_HIDDEN) && in_view(fly, canvas, tour.actor)) {
            entities.slots[entities.count++] = (uint16_t)(tour.next_index - 1);
        }
    }
    sort(&entities);
    return entities;
}

// Undoes whatever a callback did to the origin and the clip.
static void look_from(fly_canvas *canvas, fly_vec2 origin) {
    fly_canvas_set_origin(canvas, origin);
    fly_canvas_set_clip(canvas, (fly_area){0, 0, canvas->width, canvas->height});
}

static void draw_entities(queue *entities, fly_canvas *canvas, int32_t up_to_layer) {
    const fly_engine *fly = entities->fly;
    fly_vec2 origin = fly_canvas_origin(canvas);
    for (; entities->done < entities->count; entities->done++) {
        uint32_t slot = entities->slots[entities->done];
        flyi_actor *actor = flyi_actor_at(fly, slot);
        fly_entity entity = flyi_pool_handle(fly->entities, slot);
        if (actor->layer > up_to_layer) {
            return;
        }
        fly_canvas_translate(canvas, flyi_actor_shown_at(fly, actor));
        if (flyi_actor_type(fly, actor)->draw) {
            flyi_actor_type(fly, actor)->draw(canvas, entity, flyi_actor_state(fly, actor));
        } else {
            fly_draw_sprite(canvas, entity, NULL);
        }
        look_from(canvas, origin);
    }
}

static void draw_tile_object(const fly_engine *fly, fly_canvas *canvas, const fly_object *object) {
    flyi_pose pose = flyi_pose_at(fly->pack, object->animation, canvas->time_ms);
    fly_image_style style = {.frame = pose.frame,
                             .flip_x = object->tile & FLY_TILE_FLIP_X,
                             .flip_y = object->tile & FLY_TILE_FLIP_Y,
                             .from_corner = true,
                             .tint = fly_map_layer(fly->pack, fly->scene->map, object->layer).tint};
    fly_image_info info = fly_image_get(fly->pack, object->image);
    fly_vec2 size = {object->bounds.width, object->bounds.height};
    fly_vec2 scale = {size.x / fly_max(info.width, 1), size.y / fly_max(info.height, 1)};
    fly_vec2 half = fly_vec2_rotate(fly_vec2_of(size.x / 2, size.y / 2), object->rotation);
    fly_draw_image_transformed(canvas, object->image, fly_vec2_sub(object->center, half),
                               object->rotation, scale, &style);
}

// Draws the tile objects of a layer that did not become entities.
static void draw_scenery(const fly_engine *fly, fly_canvas *canvas, const flyi_map *map,
                         const flyi_map_layer *layer) {
    const flyi_map_object *records = flyi_pack_at(fly->pack, map->objects);
    for (int32_t i = layer->first_object; i < layer->first_object + layer->object_count; i++) {
        const flyi_map_object *record = &records[i];
        if (record->image && record->flags & FLYI_MAP_VISIBLE &&
            (record->rotation || fly_canvas_visible(canvas, record->bounds)) &&
            flyi_type_named(fly, flyi_pack_string(fly->pack, record->class_name)) < 0) {
            fly_object object = fly_map_object(fly->pack, fly->scene->map, i);
            draw_tile_object(fly, canvas, &object);
        }
    }
}

void flyi_draw_map(queue *entities, fly_canvas *canvas) {
    const fly_engine *fly = entities->fly;
    const flyi_map *map = flyi_map_of(fly->pack, fly->scene->map);
    fly_layer_style style = {.edits = fly->terrain.edits};
    int32_t object_layers = 0;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const flyi_map_layer *layer = flyi_map_layer_of(fly->pack, map, i);
        bool visible = layer->flags & FLYI_MAP_VISIBLE;
        if (layer->kind == FLY_LAYER_OBJECTS) {
            if (visible) {
                draw_scenery(fly, canvas, map, layer);
            }
            draw_entities(entities, canvas, object_layers++);
        } else if (visible) {
            fly_draw_layer(canvas, fly->scene->map, i, &style);
        }
    }
}

static void draw_world(const fly_engine *fly, fly_canvas *canvas) {
    const fly_scene_type *type = flyi_scene_type(fly);
    const flyi_map *map = flyi_map_of(fly->pack, fly->scene->map);
    fly_color background = type->background ? type->background : map ? map->background : 0;
    fly_vec2 origin = fly_vec2_sub(fly_xy(0, 0), flyi_view_corner(fly, fly->fraction));
    look_from(canvas, origin);
    if (background) {
        fly_clear(canvas, background);
    }
    if (type->draw) {
        type->draw(canvas, fly_read_scene_state(fly));
        look_from(canvas, origin);
    }
    queue entities = line_up(fly, canvas);
    if (map) {
        fly->optional.draw_map(&entities, canvas);
    }
    draw_entities(&entities, canvas, INT8_MAX);
    if (fly->cosmetics->particle_scene == fly->scene) {
        fly->cosmetics->draw_particles(canvas, fly->cosmetics->particles);
    }
}

void flyi_draw_transition(const fly_engine *fly, fly_canvas *canvas, fly_fix fraction) {
    const flyi_transition *transition = &fly->core->transition;
    int32_t ticks = (int32_t)flyi_transition_ticks(fly);
    fly_fix progress = fly_lerp(fly_fix_ratio(transition->previous, ticks),
                                fly_fix_ratio(transition->covered, ticks), fraction);
    fly_vec2 focus =
        fly_vec2_sub(fly_position(fly, fly->scene->followed), flyi_view_corner(fly, FLY_ONE));
    look_from(canvas, fly_xy(0, 0));
    fly_draw_transition(canvas, (fly_transition_kind)transition->kind, progress,
                        fly->game->transition_color,
                        fly_exists(fly, fly->scene->followed) ? &focus : NULL);
}

void flyi_world_draw(fly_engine *fly, fly_canvas *canvas, fly_fix fraction) {
    flyi_scene *top = fly->scene;
    flyi_scene *scene = top;
    while (scene > fly->scenes && flyi_scene_type_at(fly->game, scene->type)->see_through) {
        scene--;
    }
    canvas->owner = fly;
    for (; scene <= top; scene++) {
        if (scene != fly->scene) {
            flyi_enter_scene(fly, scene);
        }
        // A scene that stands still would otherwise shiver between its last two ticks.
        fly->fraction = scene == top && !fly->core->transition.closing ? fraction : FLY_ONE;
        canvas->time_ms = flyi_ticks_to_ms(fly, scene->ticks);
        draw_world(fly, canvas);
        fly_canvas_begin_top(canvas);
        if (flyi_scene_type(fly)->draw_ui) {
            flyi_scene_type(fly)->draw_ui(canvas, fly_read_scene_state(fly));
        }
    }
    fly->fraction = FLY_ONE;
    if (fly->core->transition.kind) {
        fly->optional.draw_transition(fly, canvas, fraction);
    }
}
