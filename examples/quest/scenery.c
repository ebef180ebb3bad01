// Bushes that can be cut, and animations that only decorate a level.
#include "quest.h"

static const fly_burst leaves = {.count = 12,
                                 .life_ms = 450,
                                 .speed = FLY_FIX(70),
                                 .gravity = FLY_FIX(160),
                                 .size = 3,
                                 .colors = {LIME, LEAF},
                                 .mixed = true};

static void cut(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                const fly_contact *contact) {
    (void)state, (void)contact;
    if (fly_type_of(fly, other) == SLASH) {
        fly_vec2 at = fly_position(fly, entity);
        fly_emit(fly, &leaves, fly_vec2_add(at, fly_xy(0, -8)));
        fly_play_sound(fly, SOUND_SWING, &(fly_sound_style){.cents = -700});
        drop_loot(fly, fly_vec2_add(at, fly_xy(0, -3)));
        fly_remove(fly, entity);
    }
}

const fly_entity_type bush_type = {
    .name = "Bush", .sprite = ANIM_THINGS_BUSH, .contact_enter = cut, FILLS_CELL(SCENERY_LAYER)};

static void init_decor(fly_engine *fly, fly_entity entity, void *state, const fly_object *object) {
    (void)state;
    const char *name = fly_property_string(object->properties, "animation", "");
    fly_set_sprite(fly, entity, fly_asset_find(fly_pack_of(fly), FLY_ASSET_ANIMATION, name));
}

const fly_entity_type decor_type = {.name = "Decor", .init = init_decor};
