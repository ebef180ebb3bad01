// The demo: the hero walks along the map's line called "demo", and shoots at what he meets.
#include "haunt.h"

orders demo_orders(fly_engine *fly) {
    castle *scene = fly_scene_state(fly);
    const fly_pack *pack = fly_pack_of(fly);
    fly_object route =
        fly_map_object(pack, MAP_CASTLE, fly_map_find_object(pack, MAP_CASTLE, "demo"));
    // The time limit is in case a knock has left him behind a table.
    if (scene->waypoint >= route.point_count || fly_ticks(fly) > fly_to_ticks(fly, FLY_FIX(45))) {
        end_quest(fly, TITLE, FLY_TRANSITION_IRIS);
        return (orders){0};
    }

    fly_vec2 at = hero_position(fly);
    fly_entity monster = nearest_monster(fly, fly_xy(0, 0), 0);
    if (monster && fly_vec2_distance(at, fly_position(fly, monster)) < FLY_FIX(64)) {
        return (orders){.aim = direction_to(at, fly_position(fly, monster)), .shoot = true};
    }
    fly_vec2 goal = route.points[scene->waypoint];
    if (fly_vec2_distance(at, goal) < FLY_FIX(6)) {
        scene->waypoint++;
    }
    return (orders){.walk = direction_to(at, goal)};
}
