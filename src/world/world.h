// The inside of a world: a state block, the pointers into it, and what is cosmetic.
#ifndef FLY_WORLD_WORLD_H
#define FLY_WORLD_WORLD_H

#include "base/slots.h"
#include "world/feature.h"
#include "world/state.h"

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
    FLYI_BAD_UNITS,
    FLYI_BAD_CLASS,
    FLYI_BAD_PARCEL,
    FLYI_NO_SCENE,
    FLYI_NO_BODY,
    FLYI_NO_PLAYERS,
    FLYI_NO_LISTENER,
    FLYI_FULL_CHANGES,
    FLYI_FULL_STACK,
    FLYI_FULL_EDITS,
} flyi_complaint;

// Changed through a const engine, since none of it reaches the state.
typedef struct flyi_cosmetics {
    uint32_t particle_depth; // of the scene in which they were emitted; 0 for none
    uint32_t complaints;     // a bit for each flyi_complaint
    uint32_t moving_types;   // a bit for each type of entity that has been given a real velocity
    uint32_t refusals;
    uint16_t edits_high_water, edits_refused;
} flyi_cosmetics;

// The slots of all entities, scene by scene, each scene's in the order in which it was last drawn.
typedef struct flyi_lineup {
    uint16_t *slots;
    uint32_t count;
    uint32_t next, end; // what is left to draw of the current scene
} flyi_lineup;

struct fly_engine {
    const fly_game *game;
    const fly_pack *pack;
    flyi_host *host;
    fly_logger logger;
    fly_audio *audio; // null for silence
    uint32_t tick_rate;
    int32_t width, height;
    uint32_t max_scenes, max_scene_bytes, max_edits;

    // The state block, which starts with `core`. A feature that is not linked leaves its own null.
    flyi_core *core;
    uint32_t part_ends[FLYI_FEATURE_COUNT];
    uint8_t *game_state, *scene_states, *saves;
    flyi_scene *scenes;
    fly_pool *entities; // never null, though it may have no room
    fly_pool *timers;
    fly_physics *physics;
    fly_tile_edit *edits;
    flyi_drag *drags;
    struct flyi_players *players;
    struct flyi_parcel *parcels;
    flyi_origin *origins;      // one for each slot of `entities`
    struct flyi_glide *glides; // one for each place on the stack

    // Worked out from the state.
    flyi_scene *scene; // the current one; null before the first
    fly_terrain terrain;
    fly_color map_background;
    fly_asset shown_map; // the current scene's, before any that this tick has loaded
    flyi_lineup lineup;

    // Set for the length of a call.
    const flyi_step *step;
    const fly_frame *frame;
    fly_canvas *canvas;
    const struct flyi_leaver *leaver;
    fly_fix delta, fraction;
    uint32_t updated_orders; // entities spawned from this one on wait for the next update
    bool any_children, any_removed, guarded;
    uint8_t parcel; // of the change of scene that is being made

    flyi_cosmetics *cosmetics;
    flyi_effect_filter *filter; // null unless ticks may run more than once
    void *cosmetic_state;
    fly_shake *shake;
    fly_particles *particles;
};

#define FLYI_MAX_STATE_SIZE (1U << 24)

// Whether a setting of the game is from `low` to `high`; if not, it logs that.
bool flyi_within(const fly_logger *logger, const char *setting, size_t value, size_t low,
                 size_t high);

// A fly_capacity setting, with its default applied; and the two whose defaults depend on the game.
static inline uint32_t flyi_capacity(uint32_t asked, uint32_t usual) {
    return asked == FLY_NONE ? 0 : asked ? asked : usual;
}

uint32_t flyi_max_entities(const fly_game *game);
uint32_t flyi_max_bodies(const fly_game *game);

static inline size_t flyi_aligned(size_t size) {
    return (size + FLYI_ALIGN - 1) / FLYI_ALIGN * FLYI_ALIGN;
}

// Logs a line the first time that its complaint is made, and returns `result`.
fly_result flyi_complain(const fly_engine *fly, flyi_complaint complaint, fly_result result,
                         const char *format, ...) FLY_PRINTF(4, 5);

#if !FLY_WITH_LOG_TEXT
#define flyi_complain(fly, complaint, result, ...)                                                 \
    (0 ? (flyi_complain)(fly, complaint, result, __VA_ARGS__)                                      \
       : (flyi_complain)(fly, complaint, result, FLY_LOG_PLACE_))
#endif

// Whether there is a current scene; if not, it complains of `call`.
bool flyi_need_scene(const fly_engine *fly, const char *call);

static inline const fly_scene_type *flyi_scene_type(const fly_engine *fly) {
    return flyi_scene_type_at(fly->game, fly->scene->type);
}

// Whole ticks as milliseconds.
uint32_t flyi_ticks_to_ms(const fly_engine *fly, uint32_t ticks);

// A velocity as one tick's motion.
static inline fly_vec2 flyi_tick_travel(const fly_engine *fly, fly_vec2 velocity) {
    return fly_vec2_of(velocity.x / (int32_t)fly->tick_rate, velocity.y / (int32_t)fly->tick_rate);
}

// Makes a scene, or none, the current one.
void flyi_enter_scene(fly_engine *fly, flyi_scene *scene);

// Whether the game has such a scene; if not, it complains.
fly_result flyi_check_scene(const fly_engine *fly, int32_t scene);

// Asks for a switch with no transition; and carries out the changes that were asked for.
void flyi_switch_soon(fly_engine *fly, int32_t scene);
void flyi_change_scenes(fly_engine *fly);

// Sets the canvas's origin, and undoes whatever a callback did to the clip.
void flyi_look_from(fly_canvas *canvas, fly_vec2 origin);

// The top left corner of any scene's view, as it is drawn.
fly_vec2 flyi_scene_corner(const fly_engine *fly, const flyi_scene *scene, fly_fix fraction);

// The steps that make it up. Only a feature's own calls can make it matter, so one that is not
// linked is never asked.
FLYI_OPTIONAL fly_vec2 flyi_camera_corner(const fly_engine *fly, const flyi_scene *scene,
                                          fly_fix fraction);
FLYI_OPTIONAL fly_vec2 flyi_gliding_corner(const fly_engine *fly, const flyi_scene *scene,
                                           fly_vec2 corner, fly_fix fraction);
FLYI_OPTIONAL fly_vec2 flyi_shaken_corner(const fly_engine *fly, const flyi_scene *scene,
                                          fly_vec2 corner);

#endif
