// The dust that the Moth sheds, which hurts.
#include "quest.h"

enum { LIFE_TICKS = 130 };

static void drift(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    if (fly_mode_ticks(fly, entity) == LIFE_TICKS) {
        fly_remove(fly, entity);
    }
}

// The sword knocks it out of the air.
static void burst(fly_engine *fly, fly_entity entity, void *state, fly_entity other,
                  const fly_contact *contact) {
    (void)state, (void)contact;
    if (fly_type_of(fly, other) == SLASH) {
        fly_remove(fly, entity);
    }
}

const fly_entity_type dust_type = {
    .name = "Dust",
    .sprite = ANIM_DUST,
    .layer = 1,
    .body = {.kind = FLY_BODY_SENSOR,
             .radius = FLY_FIX(3),
             .layer = MONSTER_LAYER,
             .mask = HERO_LAYER | SLASH_LAYER,
             .ignores_tiles = true},
    .update = drift,
    .contact_enter = burst,
};
