// Gates, and the levers that open them. In LDtk, a lever's field `gate` points to its gate.
#include "script.h"

// A disabled entity is still drawn, but has no body.
static void leave_open(fly_engine *fly, fly_entity gate) {
    fly_set_sprite(fly, gate, ANIM_THINGS_OPEN_GATE);
    fly_set_layer(fly, gate, -1);
    fly_set_enabled(fly, gate, false);
}

static void start_opening(fly_engine *fly, fly_entity gate) {
    fly_set_sprite(fly, gate, ANIM_THINGS_OPENING_GATE);
    fly_play_sound(fly, SOUND_GATE, NULL);
}

static void animate(fly_engine *fly, fly_entity entity, void *state, int32_t frame) {
    (void)state;
    if (frame == FLY_ANIMATION_END) {
        leave_open(fly, entity);
    }
}

void open_gate_of(fly_engine *fly, fly_entity owner, bool at_once) {
    int32_t id = fly_property_int(fly_object_of(fly, owner).properties, "gate", 0);
    if (at_once) {
        leave_open(fly, fly_entity_of(fly, id));
    } else {
        start_opening(fly, fly_entity_of(fly, id));
    }
}

static bool has_lock(const fly_engine *fly, fly_entity gate) {
    return fly_property_bool(fly_object_of(fly, gate).properties, "locked", false);
}

void try_gate(fly_engine *fly, fly_entity entity) {
    const progress *game = fly_game_state(fly);
    if (fly_sprite(fly, entity) == ANIM_THINGS_OPENING_GATE) {
        return;
    }
    if (!has_lock(fly, entity)) {
        narrate(fly, STRING_GATE_SHUT);
    } else if (!game->items[KEY]) {
        narrate(fly, STRING_GATE_LOCKED);
    } else if (!game->items[LANTERN]) {
        narrate(fly, STRING_GATE_DARK);
    } else {
        remember_opened(fly, entity);
        start_opening(fly, entity);
    }
}

static void ready_gate(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    if (has_lock(fly, entity) && was_opened(fly, entity)) {
        leave_open(fly, entity);
    } else if (has_lock(fly, entity)) {
        fly_set_sprite(fly, entity, ANIM_THINGS_LOCKED_GATE);
    }
}

const fly_entity_type gate_type = {.name = "Gate",
                                   .sprite = ANIM_THINGS_GATE,
                                   .ready = ready_gate,
                                   .animate = animate,
                                   FILLS_CELL(USABLE_LAYER)};

void pull_lever(fly_engine *fly, fly_entity entity) {
    if (!was_opened(fly, entity)) {
        remember_opened(fly, entity);
        fly_set_sprite(fly, entity, ANIM_THINGS_PULLED_LEVER);
        open_gate_of(fly, entity, false);
    }
}

// In `init` its gate might not exist yet.
static void ready_lever(fly_engine *fly, fly_entity entity, void *state) {
    (void)state;
    if (was_opened(fly, entity)) {
        fly_set_sprite(fly, entity, ANIM_THINGS_PULLED_LEVER);
        open_gate_of(fly, entity, true);
    }
}

const fly_entity_type lever_type = {
    .name = "Lever", .sprite = ANIM_THINGS_LEVER, .ready = ready_lever, FILLS_CELL(USABLE_LAYER)};
