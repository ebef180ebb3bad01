// Doors. In LDtk each points to the door that it leads to, and to the cell where one comes out.
#include "quest.h"

static void come_out(fly_engine *fly, fly_asset level, int32_t index, uint16_t line) {
    fly_object door = fly_map_object(fly_pack_of(fly), level, index);
    fly_vec2 cell = fly_vec2_of(fly_property_fix(door.properties, "exit.x", 0),
                                fly_property_fix(door.properties, "exit.y", 0));
    go_to(fly, (arrival){
                   .level = level,
                   .at = fly_vec2_add(cell, fly_xy(0, 6)), // feet are below the middle
                   .facing = fly_vec2_normalize(fly_vec2_sub(cell, door.center)),
                   .line = line,
               });
}

void go_to_bed(fly_engine *fly, uint16_t line) {
    come_out(fly, MAP_WORLD_HOME, fly_map_find_object(fly_pack_of(fly), MAP_WORLD_HOME, "bed"),
             line);
}

static void enter(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                  const fly_contact *contact) {
    (void)state, (void)other, (void)contact;
    const fly_pack *pack = fly_pack_of(fly);
    const progress *game = fly_game_state(fly);
    fly_properties fields = fly_object_of(fly, entity).properties;
    fly_asset level =
        fly_asset_find(pack, FLY_ASSET_MAP, fly_property_string(fields, "to.level", ""));
    if (level && game->hearts) {
        fly_play_sound(fly, SOUND_DOOR, NULL);
        come_out(fly, level, fly_map_find_object_id(pack, level, fly_property_int(fields, "to", 0)),
                 0);
    }
}

const fly_entity_type door_type = {
    .name = "Door",
    .body = {.kind = FLY_BODY_SENSOR,
             .size = FLY_VEC2(14, 10),
             .layer = SCENERY_LAYER,
             .mask = HERO_LAYER},
    .contact_enter = enter,
};
