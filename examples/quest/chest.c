// Chests. An open one stays open, since its bit is a part of the saved game.
#include "script.h"

void open_chest(fly_engine *fly, fly_entity entity) {
    if (was_opened(fly, entity)) {
        narrate(fly, STRING_CHEST_EMPTY);
        return;
    }
    remember_opened(fly, entity);
    fly_set_sprite(fly, entity, ANIM_THINGS_OPEN_CHEST);
    fly_properties fields = fly_object_of(fly, entity).properties;
    int32_t item = item_named(fly_property_string(fields, "item", ""));
    if (item) {
        give_item(fly, item);
    } else {
        give_coins(fly, fly_property_int(fields, "coins", 0));
    }
}

static void ready(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    if (was_opened(fly, entity)) {
        fly_set_sprite(fly, entity, ANIM_THINGS_OPEN_CHEST);
    }
}

const fly_entity_type chest_type = {
    .name = "Chest", .sprite = ANIM_THINGS_CHEST, .ready = ready, FILLS_CELL(USABLE_LAYER)};
