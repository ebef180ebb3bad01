// Sliding the view to a new place.
//
// The camera itself jumps there, and goes on following its target. What is drawn lags behind it by
// a distance that shrinks to nothing.
#include "gfx/layers/layer.h"
#include "world/features/map.h"

#include <flywheel/tween.h>

// All zero for none, but for `maps_passed`.
typedef struct flyi_glide {
    fly_vec2 from; // the view's corner until it sets off, and then its distance from the camera's
    uint16_t ticks, age;
    fly_asset map_behind;
    uint8_t under_way;
    uint8_t crossing; // the entities of that map go with it
    uint32_t maps_passed;
} flyi_glide;

static flyi_glide *glide_of(const fly_engine *fly, const flyi_scene *scene) {
    return &fly->glides[scene - fly->scenes];
}

fly_vec2 flyi_gliding_corner(const fly_engine *fly, const flyi_scene *scene, fly_vec2 corner,
                             fly_fix fraction) {
    const flyi_glide *glide = glide_of(fly, scene);
    if (!glide->ticks || !glide->under_way) {
        return glide->ticks ? glide->from : corner;
    }
    fly_fix done = (fly_fix)((((int64_t)glide->age - 1) * FLY_ONE + fraction) / glide->ticks);
    fly_vec2 lag = fly_vec2_scale(glide->from, FLY_ONE - fly_ease(FLY_EASE_IN_OUT_QUAD, done));
    return fly_vec2_add(corner, fly_xy(fly_fix_round(lag.x), fly_fix_round(lag.y)));
}

// A child is its parent's, whichever map it came from.
static void remove_those_behind(fly_engine *fly, flyi_glide *glide) {
    for (flyi_tour tour = flyi_tour_start(fly); glide->crossing && flyi_tour_next(&tour);) {
        fly_entity entity = flyi_tour_entity(&tour);
        if (tour.actor->flags & FLYI_DISABLED && !tour.actor->parent &&
            flyi_origin_of(fly, entity)->map == glide->map_behind) {
            fly_remove(fly, entity);
        }
    }
    glide->crossing = false;
}

static void stop(fly_engine *fly) {
    flyi_glide *glide = glide_of(fly, fly->scene);
    remove_those_behind(fly, glide);
    *glide = (flyi_glide){.maps_passed = glide->maps_passed};
}

void fly_glide(fly_engine *fly, fly_fix seconds) {
    if (!fly_camera_of(fly)) {
        return;
    }
    flyi_glide *glide = glide_of(fly, fly->scene);
    glide->from = flyi_camera_corner(fly, fly->scene, FLY_ONE);
    glide->ticks = (uint16_t)fly_to_ticks(fly, fly_min(seconds, FLY_FIX(60)));
    glide->age = 0;
    glide->under_way = false;
    fly->scene->camera_flags |= FLYI_CAMERA_CUT;
    if (!glide->ticks) {
        stop(fly);
    }
}

// Children go with their parents.
static void leave_map(fly_engine *fly, fly_entity traveller, fly_vec2 shift) {
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(&tour);) {
        fly_entity entity = flyi_tour_entity(&tour);
        flyi_origin *origin = flyi_origin_of(fly, entity);
        if (tour.actor->parent) {
            continue;
        }
        if (flyi_descends(fly, traveller, entity)) {
            *origin = (flyi_origin){0}; // or it would be removed, if the game disabled it meanwhile
        } else if (origin->map == fly->scene->map) {
            fly_set_enabled(fly, entity, false);
        }
        fly_teleport(fly, entity, fly_vec2_add(fly_position(fly, entity), shift));
    }
}

bool fly_cross_edge(fly_engine *fly, fly_entity traveller, fly_fix seconds) {
    fly_asset map = fly_current_map(fly);
    fly_map_info here = fly_map_get(fly->pack, map);
    fly_vec2 at = fly_position(fly, traveller);
    fly_vec2 beyond = at;
    bool inside = fly_rect_contains(fly_xywh(0, 0, here.width, here.height), at);
    fly_asset next = inside ? 0 : fly_map_beyond(fly->pack, map, &beyond);
    if (!next) {
        return false;
    }
    flyi_glide *glide = glide_of(fly, fly->scene);
    remove_those_behind(fly, glide);
    leave_map(fly, traveller, fly_vec2_sub(beyond, at));
    glide->map_behind = map;
    glide->crossing = true;
    fly_glide(fly, seconds);
    fly_load_map(fly, next);
    return true;
}

// Gives where a map lies from the current one, if the two are neighbours.
static bool find_neighbor(const fly_engine *fly, fly_asset map, fly_rect *place) {
    fly_map_info here = fly_map_get(fly->pack, fly->scene->map);
    fly_map_info there = fly_map_get(fly->pack, map);
    for (int32_t i = 0; i < here.neighbor_count; i++) {
        if (here.neighbors[i] == map) {
            *place = fly_xywh(there.world_x - here.world_x, there.world_y - here.world_y,
                              there.width, there.height);
            return true;
        }
    }
    return false;
}

static void note_map(fly_engine *fly) {
    fly->shown_map = fly_current_map(fly);
}

// A new map has coordinates of its own. Where it is no neighbour there is nothing to glide over.
static void follow_map(fly_engine *fly) {
    if (fly->scene->map != fly->shown_map) {
        flyi_glide *glide = glide_of(fly, fly->scene);
        fly_rect behind;
        if (glide->ticks && !glide->under_way && find_neighbor(fly, fly->shown_map, &behind)) {
            glide->from = fly_vec2_add(glide->from, fly_vec2_of(behind.x, behind.y));
            if (glide->map_behind != fly->shown_map) {
                remove_those_behind(fly, glide); // of a crossing that this glide cuts short
            }
            glide->map_behind = fly->shown_map;
            glide->maps_passed++;
        } else {
            stop(fly);
        }
        note_map(fly);
    }
}

// By now the camera has jumped.
static void set_off(fly_engine *fly) {
    follow_map(fly);
    flyi_glide *glide = glide_of(fly, fly->scene);
    if (glide->ticks && !glide->under_way) {
        glide->from = fly_vec2_sub(glide->from, fly_camera_view(&fly->scene->camera, FLY_ONE));
        glide->under_way = true;
    }
}

static void advance(fly_engine *fly) {
    flyi_glide *glide = glide_of(fly, fly->scene);
    if (glide->under_way && glide->age++ >= glide->ticks) {
        stop(fly);
    }
}

// A layer that changes its slot is sent again whole. So maps take turns at the two halves of the
// slots, and each keeps its own when the other comes or goes.
static void choose_slots(fly_canvas *canvas, uint32_t map_number) {
    canvas->next_slot = map_number % 2 ? FLYI_LAYER_SLOTS / 2 : 0;
}

static void draw_map_behind(fly_engine *fly) {
    const flyi_glide *glide = glide_of(fly, fly->scene);
    fly_asset map = glide->map_behind;
    fly_rect place;
    if (map && find_neighbor(fly, map, &place)) {
        fly_vec2 origin = fly_canvas_origin(fly->canvas);
        fly_canvas_clip(fly->canvas, place);
        fly_canvas_translate(fly->canvas, fly_vec2_of(place.x, place.y));
        choose_slots(fly->canvas, glide->maps_passed - 1);
        flyi_draw_any_map(fly, map);
        flyi_look_from(fly->canvas, origin);
    }
    choose_slots(fly->canvas, glide->maps_passed);
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    (void)scratch;
    fly->glides = flyi_arena_take(state, fly->max_scenes, sizeof(flyi_glide));
}

const flyi_feature flyi_glide_feature = {
    .name = "the camera's glide",
    .take = take,
    .on =
        {
            [FLYI_ON_AGE] = advance,
            [FLYI_ON_STEP_END] = set_off,
            [FLYI_ON_SCENE_ENTERED] = note_map,
            [FLYI_AFTER_SCENE_INIT] = stop, // a scene starts where it is
            [FLYI_ON_SCENE_PAUSED] = follow_map,
            [FLYI_BEFORE_SCENE_END] = stop,
            [FLYI_ON_DRAW] = draw_map_behind,
        },
};
