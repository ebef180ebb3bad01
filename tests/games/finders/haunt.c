// Makes for the nearest key that is not behind a locked door, then for the king, then the crown.
#include "ghost.c" // NOLINT(bugprone-suspicious-include): only it knows the king's health

#include "finder.h"

#include <string.h>

enum { MAX_DOORS = 8, NO_WAY = 9999, SHOOTING_RANGE = 48 };

typedef struct errands {
    fly_rect locked[MAX_DOORS];
    fly_vec2 keys[LOCKS], throne;
    size_t locked_count, key_count;
} errands;

static errands errands_left(const fly_pack *pack, uint32_t keys) {
    errands left = {0};
    for (int32_t i = 0; i < fly_map_get(pack, MAP_CASTLE).object_count; i++) {
        fly_object object = fly_map_object(pack, MAP_CASTLE, i);
        bool lacks_key = !(keys >> fly_property_int(object.properties, "lock", 0) & 1);
        if (strcmp(object.class_name, "door") == 0 && lacks_key && left.locked_count < MAX_DOORS) {
            left.locked[left.locked_count++] = object.bounds;
        } else if (strcmp(object.class_name, "key") == 0 && lacks_key && left.key_count < LOCKS) {
            left.keys[left.key_count++] = object.center;
        } else if (strcmp(object.class_name, "king") == 0) {
            left.throne = object.center;
        }
    }
    return left;
}

static int32_t way_to(const fly_engine *fly, const errands *left, fly_vec2 goal) {
    int32_t way = walking_distance(fly, hero_position(fly), goal, left->locked, left->locked_count);
    return way < 0 ? NO_WAY : way;
}

// The keys and the king's wounds that are still wanting, and the way to the next.
static int32_t still_to_do(const fly_engine *fly, const errands *left, int32_t *way) {
    fly_entity king = fly_next(fly, KING, 0);
    fly_entity crown = fly_next(fly, CROWN, 0);
    *way = NO_WAY;
    for (size_t i = 0; i < left->key_count; i++) {
        *way = fly_min(*way, way_to(fly, left, left->keys[i]));
    }
    if (left->key_count) {
        return KING_HEALTH + (int32_t)left->key_count;
    }
    if (king) {
        *way = fly_max(way_to(fly, left, fly_position(fly, king)), SHOOTING_RANGE);
        return ((const ghost *)fly_read_state(fly, king, KING))->health;
    }
    *way = way_to(fly, left, crown ? fly_position(fly, crown) : left->throne);
    return crown ? 0 : KING_HEALTH;
}

static verdict judge(fly_engine *fly) {
    const quest *progress = fly_game_state(fly);
    if (fly_current_scene(fly) != CASTLE) {
        return (verdict){.kind = fly_current_scene(fly) == VICTORY ? VERDICT_WON : VERDICT_WAITING};
    }
    if (progress->hearts < MAX_HEARTS) {
        return (verdict){.kind = VERDICT_LOST};
    }
    if (changing_room(fly) || progress->record) {
        return (verdict){.kind = VERDICT_WAITING};
    }
    errands left = errands_left(fly_pack_of(fly), progress->keys);
    int32_t way = 0;
    int32_t tasks = still_to_do(fly, &left, &way);
    int32_t worth = NO_WAY * (int32_t)left.key_count + 100 * tasks;
    return (verdict){VERDICT_PLAYING, -worth - way, place_of(hero_position(fly), (uint32_t)tasks)};
}

static const fly_buttons moves[] = {EIGHT_WAYS(FLY_BUTTON_A), FLY_BUTTON_A};

const finder the_finder = {"Wins: finds the three keys and takes the crown, unhurt.", 10,
                           FLY_LIST(moves), judge};
