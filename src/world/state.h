// The world's part of the state block. Nothing here has a pointer, an enum or hidden padding, so it
// has the same bytes on every processor.
#ifndef FLY_WORLD_STATE_H
#define FLY_WORLD_STATE_H

#include "world/embed.h"

// Bits of flyi_actor.flags.
enum {
    FLYI_ALIVE = 1, // once it is removed, its slot is freed at the end of the tick
    FLYI_DISABLED = 2,
    FLYI_HIDDEN = 4,
    FLYI_FLIP_X = 8,
    FLYI_FLIP_Y = 16,
    FLYI_ANIMATED = 32,      // its sprite is an animation
    FLYI_HAS_CHILDREN = 64,  // or has had
    FLYI_BODY_SHELVED = 128, // `body` holds the size of the one that it had before it was disabled
};

// What the engine keeps of an entity. The game's state for it follows in the same slot.
typedef struct flyi_actor {
    fly_vec2 position; // as of the last tick, if it has a body or a parent to say where it is
    fly_vec2 previous; // the position one tick ago
    fly_vec2 motion;   // a child's distance from its parent; else the velocity, or zero with a body
    fly_body body;
    fly_entity parent;
    uint32_t order;        // of spawning; it also tells the scene, as scenes are stacked
    uint32_t sprite_ticks; // an animation's age, or an image's frame
    fly_asset sprite;
    uint16_t mode_ticks;
    uint8_t type, mode, flags;
    int8_t layer;
} flyi_actor;

// The map's object that an entity came from. An id outlasts edits to the map, as an index would
// not.
typedef struct flyi_origin {
    int32_t id;
    uint32_t map; // 0 for none
} flyi_origin;

typedef struct flyi_timer {
    fly_entity owner;
    uint32_t due, period; // by its scene's ticks
    int32_t event;
    uint32_t scene; // a place on the stack
} flyi_timer;

// Bits of flyi_scene.camera_flags.
enum {
    FLYI_CAMERA_USED = 1,
    FLYI_CAMERA_CUT = 2,  // it jumps at the end of this tick
    FLYI_CAMERA_HELD = 4, // it has not moved since its scene was paused
};

typedef struct flyi_scene {
    fly_camera camera;
    fly_vec2 gravity; // kept here while it is paused
    fly_entity followed;
    uint32_t first_order, ticks, state_offset;
    uint16_t first_edit, edit_count;
    fly_asset map;
    uint8_t type;
    uint8_t camera_flags;
} flyi_scene;

enum { FLYI_SWITCH = 1, FLYI_PUSH, FLYI_POP };

typedef struct flyi_scene_change {
    uint8_t action, scene;
    uint8_t parcel; // which one goes with it, from 1; or 0
} flyi_scene_change;

#define FLYI_MAX_CHANGES 4

typedef struct flyi_transition {
    uint16_t covered, previous; // ticks' worth of cover, now and one tick ago
    uint8_t kind;               // a fly_transition_kind
    uint8_t closing;            // it is covering the screen, and the changes of scene wait for it
    uint8_t unused[2];
} flyi_transition;

typedef struct flyi_drag {
    fly_entity entity;
    fly_vec2 grip; // from the finger to the entity
} flyi_drag;

typedef struct flyi_core {
    fly_random random;
    fly_input input;
    fly_audio_state audio;
    flyi_transition transition;
    flyi_scene_change changes[FLYI_MAX_CHANGES];
    flyi_progress progress;
    uint32_t next_order, change_count;
} flyi_core;

_Static_assert(sizeof(flyi_actor) == 48, "an entity's state must start on a multiple of 8");

#endif
