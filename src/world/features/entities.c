// When the entities run. What they do is in world/entities.
#include "world/entities/guard.h"

const char fly_entities_linked_ = 0;

// The bytes of an entity with the largest state.
static size_t slot_bytes(const fly_game *game) {
    size_t largest = 0;
    for (size_t i = 0; i < game->entities.count; i++) {
        size_t size = flyi_entity_type_at(game, i)->state_size;
        largest = size > largest ? size : largest;
    }
    return sizeof(flyi_actor) + flyi_aligned(largest);
}

static void take(fly_engine *fly, flyi_arena *state, flyi_arena *scratch) {
    uint32_t most = flyi_max_entities(fly->game);
    fly->entities = flyi_pool_take(state, most, slot_bytes(fly->game) + flyi_guard_bytes());
    fly->lineup.slots = flyi_arena_take(scratch, most, sizeof(uint16_t));
}

static uint32_t hash(const fly_engine *fly) {
    return flyi_pool_hash(fly->entities, slot_bytes(fly->game));
}

static void before_update(fly_engine *fly) {
    fly->updated_orders = fly->core->next_order;
    if (!fly->game->variable_step) {
        flyi_remember_places(fly);
    }
}

static void before_move(fly_engine *fly) {
    if (fly->game->variable_step) {
        flyi_remember_places(fly);
    }
}

// Their bodies go with the scene's physics.
static void end_with_scene(fly_engine *fly) {
    for (flyi_tour tour = flyi_tour_start(fly); flyi_tour_next(&tour);) {
        flyi_set_flag(tour.actor, FLYI_ALIVE, false);
    }
    fly->any_removed = true;
    flyi_sweep_entities(fly);
}

static void restore(fly_engine *fly) {
    fly->any_removed = true; // a scene's `init` may have removed some after the last sweep
    flyi_rebuild_lineup(fly);
}

static void draw_the_rest(fly_engine *fly) {
    flyi_draw_entities(fly, INT8_MAX);
}

const flyi_feature flyi_entities_feature = {
    .take = take,
    .hash = hash,
    .export_part = flyi_export_entities,
    .import_part = flyi_import_entities,
    .on =
        {
            [FLYI_ON_STEP_START] = flyi_guard_all,
            [FLYI_BEFORE_SCENE_UPDATE] = before_update,
            [FLYI_AFTER_SCENE_UPDATE] = flyi_update_entities,
            [FLYI_BEFORE_MOVE] = before_move,
            [FLYI_ON_MOVE] = flyi_move_entities,
            [FLYI_ON_AGE] = flyi_age_entities,
            [FLYI_ON_SWEEP] = flyi_sweep_entities,
            [FLYI_ON_STEP_END] = flyi_unguard_all,
            [FLYI_AFTER_SCENE_INIT] = flyi_remember_places,
            // Or the frame that resumes it would show it partway through its last tick again.
            [FLYI_ON_SCENE_PAUSED] = flyi_remember_places,
            [FLYI_BEFORE_SCENE_END] = end_with_scene,
            [FLYI_ON_RESTORED] = restore,
            [FLYI_ON_DRAW] = flyi_line_up,
            [FLYI_ON_DRAW_FRONT] = draw_the_rest,
        },
};
