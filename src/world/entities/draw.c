// Drawing a scene's entities in order.
//
// The order hardly changes from frame to frame, so it is kept, and sorting it again is mostly one
// comparison for each entity.
#include "base/hot.h"

#include "gfx/list/command.h"
#include "world/entities/actor.h"

#include <string.h>

typedef struct rank {
    int32_t layer;
    fly_fix y;
    uint32_t order;
} rank;

typedef enum ranking { BY_AGE, BY_LAYER, BY_LAYER_AND_Y } ranking;

static inline rank rank_of(const fly_engine *fly, uint32_t slot, ranking by) {
    const flyi_actor *actor = flyi_actor_at(fly, slot);
    return (rank){by == BY_AGE ? 0 : actor->layer,
                  by == BY_LAYER_AND_Y ? flyi_actor_position(fly, actor).y : 0, actor->order};
}

static inline bool goes_before(rank a, rank b) {
    return a.layer != b.layer ? a.layer < b.layer : a.y != b.y ? a.y < b.y : a.order < b.order;
}

// Moves the slot at `index` back to its place among the sorted ones before it. That is most often
// close by, so the search strides back from there and then halves.
static void move_back(const fly_engine *fly, uint16_t *slots, uint32_t index, ranking by) {
    uint16_t slot = slots[index];
    rank moving = rank_of(fly, slot, by);
    uint32_t low = 0;
    uint32_t high = index - 1;
    while (low < high) {
        uint32_t probe =
            high - (uint32_t)fly_min((int32_t)(index - high), (int32_t)(high - low + 1) / 2);
        if (goes_before(moving, rank_of(fly, slots[probe], by))) {
            high = probe;
        } else {
            low = probe + 1;
        }
    }
    memmove(slots + low + 1, slots + low, (index - low) * sizeof slot);
    slots[low] = slot;
}

static void sort(const fly_engine *fly, uint16_t *slots, uint32_t count, ranking by) {
    rank last = {.layer = INT32_MIN};
    for (uint32_t i = 0; i < count; i++) {
        rank next = rank_of(fly, slots[i], by);
        if (goes_before(next, last)) {
            move_back(fly, slots, i, by);
        } else {
            last = next;
        }
    }
}

void flyi_rebuild_lineup(fly_engine *fly) {
    flyi_lineup *lineup = &fly->lineup;
    lineup->count = 0;
    for (uint32_t i = 0; i < fly->entities->high_water; i++) {
        if (flyi_pool_handle(fly->entities, i)) {
            lineup->slots[lineup->count++] = (uint16_t)i;
        }
    }
    sort(fly, lineup->slots, lineup->count, BY_AGE);
}

void flyi_prune_lineup(fly_engine *fly) {
    flyi_lineup *lineup = &fly->lineup;
    uint16_t *kept = lineup->slots;
    for (const uint16_t *slot = kept, *end = slot + lineup->count; slot < end; slot++) {
        if (flyi_actor_at(fly, *slot)->flags & FLYI_ALIVE) {
            *kept++ = *slot;
        }
    }
    lineup->count = (uint32_t)(kept - lineup->slots);
}

// Where the scene starts whose first entity has this order.
static uint32_t find_scene(const fly_engine *fly, uint32_t first_order) {
    uint32_t low = 0;
    uint32_t high = fly->lineup.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (flyi_actor_at(fly, fly->lineup.slots[middle])->order < first_order) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void flyi_line_up(fly_engine *fly) {
    flyi_lineup *lineup = &fly->lineup;
    flyi_tour scene = flyi_tour_start(fly);
    lineup->next = find_scene(fly, scene.first_order);
    lineup->end = find_scene(fly, scene.first_order + scene.order_count);
    sort(fly, lineup->slots + lineup->next, lineup->end - lineup->next,
         flyi_scene_type(fly)->sort_by_y ? BY_LAYER_AND_Y : BY_LAYER);
}

static bool within_radius(const fly_canvas *canvas, fly_vec2 at, fly_fix radius) {
    // One more pixel allows for snapping.
    fly_fix reach = fly_clamp(radius, 0, FLY_WORLD_LIMIT / 2) + FLY_ONE;
    fly_vec2 corner = fly_vec2_sub(at, fly_vec2_of(reach, reach));
    return fly_canvas_visible(canvas, (fly_rect){corner.x, corner.y, 2 * reach, 2 * reach});
}

static void draw_entity(const fly_engine *fly, fly_canvas *canvas, uint32_t slot,
                        flyi_actor *actor) {
    const fly_entity_type *type = flyi_actor_type(fly, actor);
    fly_vec2 at = fly->fraction == FLY_ONE && !actor->parent ? flyi_actor_position(fly, actor)
                                                             : flyi_actor_shown_at(fly, actor);
    if (!type->draw) {
        if (actor->sprite) {
            flyi_draw_actor(fly, canvas, actor, at, NULL);
        }
    } else if (!type->draw_radius || within_radius(canvas, at, type->draw_radius)) {
        fly_vec2 origin = fly_canvas_origin(canvas);
        fly_canvas_translate(canvas, at);
        type->draw(canvas, flyi_pool_handle(fly->entities, slot), flyi_actor_state(fly, actor));
        flyi_look_from(canvas, origin);
    }
}

void flyi_draw_entities(fly_engine *fly, int32_t up_to_layer) {
    for (flyi_lineup *lineup = &fly->lineup; lineup->next < lineup->end; lineup->next++) {
        uint32_t slot = lineup->slots[lineup->next];
        flyi_actor *actor = flyi_actor_at(fly, slot);
        if (actor->layer > up_to_layer) {
            return;
        }
        if (actor->flags & FLYI_ALIVE && !flyi_inherits(fly, actor, FLYI_HIDDEN)) {
            draw_entity(fly, fly->canvas, slot, actor);
        }
    }
}
