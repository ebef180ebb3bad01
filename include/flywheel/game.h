// Describing a game: constant tables of scene and entity types, and the room that they need.
//
// The engine keeps all that decides the game's future in one block, zeroed at first: the game's,
// each scene's and each entity's `state`. Keep pointers out of it, use fixed-width fields, and keep
// nothing that matters in static variables. Then snapshots, rewind and replay just work, and
// --sync-test says if they would not.
//
// Every callback is optional. Those that get a fly_engine may change the game; those that get a
// canvas, or a const engine, only look. A callback's `state` is null if its `state_size` is zero.
#ifndef FLY_GAME_H
#define FLY_GAME_H

#include "canvas.h"
#include "input.h"
#include "loop.h"
#include "physics.h"

FLY_BEGIN_DECLS

typedef struct fly_engine fly_engine;

// Zero is no entity. A handle goes stale when its entity is removed, and is never used again.
typedef fly_handle fly_entity;

typedef void fly_scene_fn(fly_engine *fly, void *state);
typedef void fly_entity_fn(fly_engine *fly, fly_entity self, void *state);

// `other` is null for a tile, or for a body that belongs to no entity.
typedef void fly_entity_contact_fn(fly_engine *fly, fly_entity self, void *state, fly_entity other,
                                   const fly_contact *contact);

// One state of an entity's state machine.
typedef struct fly_mode {
    fly_entity_fn *enter, *update, *exit;
} fly_mode;

#define FLY_ANIMATION_END (-1)

// What all entities of one kind share: their look, their body and their callbacks.
typedef struct fly_entity_type {
    const char *name; // a map's objects of this class become entities of this type
    size_t state_size;

    fly_asset sprite; // the image or animation that it starts with
    int8_t layer;     // higher ones are drawn in front; see fly_set_layer

    // With a `kind`, each entity gets a body. Without a size or a radius, the body is as large as
    // the sprite's slice "body", or else the map's object, or else the sprite.
    fly_body_desc body;

    // It starts in the first, after `init`. A mode's `update` runs after the type's own.
    struct {
        const fly_mode *items;
        size_t count; // at most 255
    } modes;

    // `object` is null unless the entity comes from a map.
    void (*init)(fly_engine *fly, fly_entity self, void *state, const fly_object *object);
    fly_entity_fn *update;

    // On the first tick of a contact, on each later one, and on the first without it.
    fly_entity_contact_fn *contact_enter, *contact_stay, *contact_exit;

    // A timer from fly_after or fly_every has run out.
    void (*timer)(fly_engine *fly, fly_entity self, void *state, int32_t event);

    // Its animation has moved on to a frame of the image, or has ended: FLY_ANIMATION_END.
    void (*animate)(fly_engine *fly, fly_entity self, void *state, int32_t frame);

    // Replaces the drawing of its sprite. The origin is at the entity.
    void (*draw)(fly_canvas *canvas, fly_entity self, const void *state);

    // `draw` is skipped while the entity is this far outside the view. By default it never is.
    fly_fix draw_radius;

    // From the entity to its body's centre: FLY_VEC2(0, -4) stands a body 8 pixels tall on a pivot
    // at the feet. Flips do not mirror it. A map's object has the body centred on it.
    fly_vec2 body_offset;

    // For one that came with a map, once all of that map's entities exist. Not with `manual_spawn`.
    fly_entity_fn *ready;
} fly_entity_type;

// A scene is drawn back to front: `draw`, the map with the entities among its layers, particles,
// and `draw_ui`.
typedef struct fly_scene_type {
    const char *name; // for messages
    size_t state_size;

    fly_asset map;        // loaded before `init`, as by fly_load_map
    fly_color background; // by default the map's, or black
    fly_vec2 gravity;     // pixels a second squared
    bool manual_spawn;    // its maps spawn nothing by themselves: see fly_spawn_object
    bool sort_by_y;       // within a layer, lower entities are drawn in front
    bool see_through;     // the scene beneath it is drawn first, as for a pause menu
    bool hide_pad;        // no on-screen pad, as for a menu that works by touch
    bool raw_touches;     // they come uncalibrated, and the pad is hidden

    // `init`, `pause`, `resume` and `exit` run at the end of the tick that asked for the change,
    // and still see its input: the press that pushed a scene is fly_pressed in that scene's `init`.
    fly_scene_fn *init;
    fly_scene_fn *update; // before the entities'
    fly_scene_fn *pause;  // another scene is about to be pushed over it
    fly_scene_fn *resume; // that scene has been popped
    fly_scene_fn *exit;   // it is about to end; its entities are still there

    // A timer that belongs to no entity has run out.
    void (*timer)(fly_engine *fly, void *state, int32_t event);

    // A contact of a body that belongs to no entity.
    void (*contact)(fly_engine *fly, void *state, const fly_contact *contact);

    // Once a frame, before drawing, however many ticks ran: for cosmetic work.
    void (*frame)(const fly_engine *fly, const void *state, const fly_frame *frame);

    void (*draw)(fly_canvas *canvas, const void *state);    // in the world's coordinates
    void (*draw_ui)(fly_canvas *canvas, const void *state); // in the screen's
} fly_scene_type;

#define FLY_MAX_SAVES 8

// Something that a game keeps between runs. It is stored as it lies in memory.
typedef struct fly_save_type {
    const char *name; // see fly_save_name_valid
    uint32_t version; // raise it whenever the layout changes
    uint32_t size;
    uint32_t old_size; // of the largest earlier version, if that was larger than `size`
} fly_save_type;

// No entities, bodies, timers, tile edits, particles or voices, since zero means the default.
#define FLY_NONE UINT32_MAX

// Everything is set aside at start-up. What runs out is counted, and logged once by its name here.
typedef struct fly_capacity {
    uint32_t entities;    // default 64, if there are entity types
    uint32_t bodies;      // default `entities`, if a type has a body
    uint32_t contacts;    // default twice `bodies`
    uint32_t timers;      // default 16
    uint32_t tile_edits;  // default 32, if there is a pack
    uint32_t scenes;      // on the stack at once; default 4, or the number of types if less
    uint32_t scene_bytes; // their states together; default the largest `scenes` of them
    uint32_t particles;   // default 64
    uint32_t voices;      // default 8

    // As in fly_renderer_desc: the top layer's bytes are a part of the list's. The engine adds room
    // for its overlay.
    uint32_t draw_list_bytes, top_layer_bytes;
} fly_capacity;

// How full a pool is and has been, and how often it had no room.
typedef struct fly_usage {
    const char *name; // of its fly_capacity setting
    uint32_t count, high_water, capacity, refused;
} fly_usage;

// Fills `scenes` or `entities` from an array of pointers, where FLY_LIST takes an array of the
// types themselves. Each type can then live in its own file, with its callbacks static.
#define FLY_POINTERS(array)                                                                        \
    { .count = FLY_COUNT(array), .pointers = (array) }

// A whole game, as FLY_GAME describes it. A field that is left out has its default.
typedef struct fly_game {
    const char *title; // also identifies its recordings and saves

    // Raise it when a change makes the game play differently. Older recordings then play without
    // their hashes being checked.
    uint32_t version;

    int32_t width, height; // logical pixels; default 240 each

    // Its version and checksum are checked at start-up. One that is read from a file, and not
    // linked in, must first pass fly_pack_check.
    const fly_pack *pack;

    // The game starts in the first scene, unless `init` switches to another. It may also push.
    struct {
        const fly_scene_type *items;
        size_t count; // 1 to 255
        const fly_scene_type *const *pointers;
    } scenes;
    struct {
        const fly_entity_type *items;
        size_t count; // at most 255
        const fly_entity_type *const *pointers;
    } entities;
    struct {
        const fly_save_type *items;
        size_t count; // at most FLY_MAX_SAVES
    } saves;

    size_t state_size;    // of the state that outlives scenes
    size_t cosmetic_size; // of memory outside the simulation: see fly_cosmetic_state
    fly_scene_fn *init;   // runs once, with that state, after saves are loaded and before any scene

    uint32_t tick_rate, max_ticks; // as in fly_loop_desc; default 60 and 4
    bool strict_time;

    // `update` runs once a frame with a varying fly_delta. Physics, timers and animation stay on
    // the tick. The game then depends on the frame rate, though its recordings still replay.
    bool variable_step;

    uint32_t transition_ms;     // to cover the screen, and again to uncover it; default 250
    fly_color transition_color; // default black

    // What an on-screen pad offers, on a device without buttons. Default none: the game is made
    // for touch.
    fly_buttons pad_buttons;
    fly_input_desc gestures; // its `tick_rate` is ignored

    fly_capacity capacity;

    // A game that lays itself out by fly_screen_size may give the sizes that it can take. A board
    // then picks the one that fills its display, and recordings keep it. Zero means `width` or
    // `height`.
    int32_t min_width, min_height, max_width, max_height;

    // The most who play at once, up to 4: see players.h. By default there is one, with no analogue
    // sticks and no mouse.
    uint32_t players;
} fly_game;

// The game that a port's `main` runs.
extern const fly_game fly_main_game;

// Defines fly_main_game from its fields: `FLY_GAME(.title = "Hello", .scenes = FLY_LIST(all))`
#define FLY_GAME(...)                                                                              \
    const fly_game fly_main_game = {__VA_ARGS__};                                                  \
    void fly_main_game_needs_(const char **needs) {                                                \
        FLY_LIST_NEEDS_(&fly_main_game, needs);                                                    \
    }

// A board links what FLY_GAME's description needs. If the program runs other descriptions too, put
// this at file scope, once.
#define FLY_LINK_ALL void (*fly_link_all_)(const char **) = fly_needs_all_;

// ---- Private: how FLY_GAME tells the linker ----
//
// None of this runs. The compiler works the conditions out, and the names that are left bring their
// features out of the library. A condition that it cannot work out links its feature.

extern const char fly_entities_linked_, fly_physics_linked_, fly_map_linked_, fly_saves_linked_,
    fly_players_linked_, fly_walls_linked_, fly_rigid_linked_, fly_platforms_linked_,
    fly_touch_pad_linked_;

void fly_main_game_needs_(const char **needs);
void fly_needs_all_(const char **needs);

// The header of a pack that has no maps sets this to that pack.
#ifndef FLY_PACK_WITHOUT_MAPS_
#define FLY_PACK_WITHOUT_MAPS_ NULL
#endif

// Whether `test` may hold for any type in a list. Loops are not worked out at every optimisation
// level, so the first 16 are spelled out.
#define FLY_ANY_(list, test)                                                                       \
    ((list).pointers || (list).count > 16 || FLY_FOUR_(list, test, 0) ||                           \
     FLY_FOUR_(list, test, 4) || FLY_FOUR_(list, test, 8) || FLY_FOUR_(list, test, 12))
#define FLY_FOUR_(list, test, i)                                                                   \
    (FLY_ITEM_(list, test, i) || FLY_ITEM_(list, test, (i) + 1) ||                                 \
     FLY_ITEM_(list, test, (i) + 2) || FLY_ITEM_(list, test, (i) + 3))
#define FLY_ITEM_(list, test, i) ((list).count > (i) && (list).items[i].test)

#define FLY_NEED_(condition, name) ((condition) ? &fly_##name##_linked_ : NULL)
#define FLY_ANY_BODY_(game, test)                                                                  \
    ((game)->capacity.bodies != FLY_NONE && FLY_ANY_((game)->entities, body.test))

#define FLY_LIST_NEEDS_(game, needs)                                                               \
    (needs)[0] = FLY_NEED_((game)->entities.count, entities);                                      \
    (needs)[1] = FLY_NEED_(FLY_ANY_BODY_(game, kind) ||                                            \
                               ((game)->capacity.bodies && (game)->capacity.bodies != FLY_NONE),   \
                           physics);                                                               \
    (needs)[2] =                                                                                   \
        FLY_NEED_((game)->pack != FLY_PACK_WITHOUT_MAPS_ && FLY_ANY_((game)->scenes, map), map);   \
    (needs)[3] = FLY_NEED_((game)->saves.count, saves);                                            \
    (needs)[4] = FLY_NEED_((game)->players, players);                                              \
    (needs)[5] = FLY_NEED_((game)->gestures.pad, touch_pad);                                       \
    (needs)[6] = FLY_NEED_(FLY_ANY_BODY_(game, kind == FLY_BODY_STATIC), walls);                   \
    (needs)[7] = FLY_NEED_(FLY_ANY_BODY_(game, kind == FLY_BODY_RIGID), rigid);                    \
    (needs)[8] = FLY_NEED_(                                                                        \
        FLY_ANY_BODY_(game, kind == FLY_BODY_PLATFORM) || FLY_ANY_BODY_(game, solid), platforms)

FLY_END_DECLS

#endif
