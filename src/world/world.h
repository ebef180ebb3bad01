// The world: a state block, the pointers into it, and what is cosmetic. The engine embeds one, and
// drives it with the flyi_world_ functions.
#ifndef FLY_WORLD_WORLD_H
#define FLY_WORLD_WORLD_H

#include <flywheel/config.h>
#include <flywheel/entity.h>

#include "base/slots.h"
#include "world/state.h"

// All that enters the simulation for one update.
typedef struct flyi_step {
    fly_input_frame input;
    uint8_t save_results[FLY_MAX_SAVES]; // of what the last update asked for
    fly_fix delta;                       // these two matter only with a variable step
    uint32_t ticks;
} flyi_step;

// The parts of the state block, in order.
enum {
    FLYI_PART_CORE,
    FLYI_PART_SAVES,
    FLYI_PART_GAME,
    FLYI_PART_SCENES,
    FLYI_PART_SCENE_STATES,
    FLYI_PART_EDITS,
    FLYI_PART_TIMERS,
    FLYI_PART_ENTITIES,
    FLYI_PART_PHYSICS,
    FLYI_PART_COUNT,
};

// Mistakes that are logged only the first time.
typedef enum flyi_complaint {
    FLYI_BAD_TYPE,
    FLYI_BAD_PLACE,
    FLYI_BAD_FAMILY,
    FLYI_BAD_VELOCITY,
    FLYI_BAD_ENABLING,
    FLYI_BAD_MODE,
    FLYI_BAD_LAYER,
    FLYI_BAD_SPRITE,
    FLYI_BAD_FRAME,
    FLYI_BAD_SCENE,
    FLYI_BAD_TRANSITION,
    FLYI_BAD_POP,
    FLYI_BAD_MAP,
    FLYI_BAD_TILE,
    FLYI_BAD_SAVE,
    FLYI_BAD_SOUND,
    FLYI_BAD_SECONDS,
    FLYI_NO_SCENE,
    FLYI_NO_BODY,
    FLYI_NO_LISTENER,
    FLYI_FULL_CHANGES,
    FLYI_FULL_STACK,
    FLYI_FULL_EDITS,
} flyi_complaint;

// Changed through a const engine, since none of it reaches the state.
typedef struct flyi_cosmetics {
    fly_shake shake;
    fly_particles *particles;
    const flyi_scene *particle_scene; // in which they were emitted
    // Set by the first burst, so that a game with none does not link the code.
    void (*advance_particles)(fly_particles *particles, uint32_t elapsed_us);
    void (*draw_particles)(fly_canvas *canvas, const fly_particles *particles);
    void *state;
    uint32_t complaints; // a bit for each flyi_complaint
    uint32_t refusals;   // for want of room that is in no pool: in a UI, or for scenes
} flyi_cosmetics;

typedef struct flyi_queue flyi_queue;

// Each is set by the first call that needs it, so that a game which makes none does not link it.
typedef struct flyi_optional {
    fly_result (*load_map)(fly_engine *fly, fly_asset map);
    void (*draw_map)(flyi_queue *entities, fly_canvas *canvas);
    void (*run_timers)(fly_engine *fly);
    void (*sweep_timers)(fly_engine *fly);
    void (*carry_children)(fly_engine *fly);
    void (*advance_transition)(fly_engine *fly);
    void (*draw_transition)(const fly_engine *fly, fly_canvas *canvas, fly_fix fraction);
    void (*move_camera)(fly_engine *fly, bool cut);
    fly_vec2 (*camera_view)(const fly_camera *camera, fly_fix fraction);
} flyi_optional;

static inline void flyi_if_linked(fly_engine *fly, void (*optional)(fly_engine *fly)) {
    if (optional) {
        optional(fly);
    }
}

struct fly_engine {
    const fly_game *game;
    const fly_pack *pack;
    fly_logger logger;
    fly_audio *audio; // null for silence
    uint32_t tick_rate;
    int32_t width, height;
    uint32_t max_scenes, max_scene_bytes, max_edits;

    // The state block and its parts.
    flyi_core *core;
    uint32_t part_ends[FLYI_PART_COUNT];
    uint8_t *saves, *game_state, *scene_states;
    flyi_scene *scenes;
    fly_tile_edit *edits;
    fly_pool *timers, *entities;
    fly_physics *physics;

    // Worked out from the state, or set for the length of a call.
    flyi_scene *scene; // the current one; null before the first
    fly_terrain terrain;
    fly_fix delta, fraction;
    uint16_t *draw_order;

    flyi_cosmetics *cosmetics;
    flyi_optional optional;
};

static inline const fly_scene_type *flyi_scene_type_at(const fly_game *game, size_t index) {
    return game->scenes.pointers ? game->scenes.pointers[index] : game->scenes.items + index;
}

static inline const fly_entity_type *flyi_entity_type_at(const fly_game *game, size_t index) {
    return game->entities.pointers ? game->entities.pointers[index] : game->entities.items + index;
}

// ---- For the engine ----

// Logs what is wrong with a description, if anything.
fly_result flyi_game_check(const fly_game *game, const fly_logger *logger);

// Lays out a world, filling `fly` even when measuring. The game must have passed its check.
void flyi_world_take(fly_engine *fly, const fly_game *game, const fly_logger *logger,
                     flyi_arena *state, flyi_arena *scratch);

// Brings all else into line after the state was overwritten, or the pack changed.
void flyi_world_restored(fly_engine *fly);

// Runs the game's `init` and starts its first scene.
void flyi_world_start(fly_engine *fly);

// A step is one update, and then one tick; or with a variable step, any number of ticks.
void flyi_world_update(fly_engine *fly, const flyi_step *step);
void flyi_world_advance(fly_engine *fly, const flyi_step *step);

// Does a frame's cosmetic work; and draws every scene that shows.
void flyi_world_frame(fly_engine *fly, const fly_frame *frame);
void flyi_world_draw(fly_engine *fly, fly_canvas *canvas, fly_fix fraction);

// Where the current scene's camera looks, shake included.
fly_vec2 flyi_view_corner(const fly_engine *fly, fly_fix fraction);

static inline size_t flyi_state_size(const fly_engine *fly) {
    return fly->part_ends[FLYI_PART_COUNT - 1];
}

// A save's record and the room for its data; null if there is no such save.
flyi_save *flyi_save_at(const fly_engine *fly, int32_t save);
uint32_t flyi_save_room(const fly_save_type *type);

// ---- Between the world's own files ----

// Logs a line the first time that its complaint is made, and returns `result`.
fly_result flyi_complain(const fly_engine *fly, flyi_complaint complaint, fly_result result,
                         const char *format, ...) FLY_PRINTF(4, 5);

// Whether there is a current scene; if not, it complains of `call`.
bool flyi_need_scene(const fly_engine *fly, const char *call);

static inline bool flyi_has_physics(const fly_engine *fly) {
    return FLY_WITH_PHYSICS && fly->physics;
}

// Whole ticks as milliseconds; and a velocity as one tick's motion.
uint32_t flyi_ticks_to_ms(const fly_engine *fly, uint32_t ticks);
fly_vec2 flyi_tick_travel(const fly_engine *fly, fly_vec2 velocity);

static inline const fly_scene_type *flyi_scene_type(const fly_engine *fly) {
    return flyi_scene_type_at(fly->game, fly->scene->type);
}

// Makes a scene, or none, the current one.
void flyi_enter_scene(fly_engine *fly, flyi_scene *scene);

// Asks for a switch with no transition.
void flyi_switch_soon(fly_engine *fly, int32_t scene);

// Carries out the changes of scene that were asked for.
void flyi_change_scenes(fly_engine *fly);

// The ticks that a transition takes to cover the screen.
uint32_t flyi_transition_ticks(const fly_engine *fly);

// Reads the current scene's terrain from its map and edits.
void flyi_find_terrain(fly_engine *fly);

// Moves the camera on by a tick; and makes its jump, if one is due.
void flyi_step_camera(fly_engine *fly);
void flyi_cut_camera(fly_engine *fly);

// These fill in `optional`, or are what it points to.
void flyi_link_camera(fly_engine *fly);
void flyi_link_timers(fly_engine *fly);
void flyi_link_transitions(fly_engine *fly);
void flyi_carry_children(fly_engine *fly);
void flyi_draw_map(flyi_queue *entities, fly_canvas *canvas);
void flyi_draw_transition(const fly_engine *fly, fly_canvas *canvas, fly_fix fraction);

// Tells physics of the current scene's terrain.
void flyi_terrain_changed(fly_engine *fly);

#endif
