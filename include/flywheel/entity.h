// Entities: things with a place, a sprite, perhaps a body, and a state of their own.
//
// A type is an index into the game's list. Given a stale or null handle, a call that returns a
// fly_result gives FLY_ERROR_STALE, and any other gives zero unless it says otherwise.
#ifndef FLY_ENTITY_H
#define FLY_ENTITY_H

#include "game.h"

FLY_BEGIN_DECLS

#define FLY_ANY_TYPE (-1)

// Adds an entity to the current scene and runs its `init`. Its first `update` comes in the next
// tick. A full pool, an unknown type or a body that cannot be made gives null, and is logged. If
// `init` removes the entity, the handle is already stale.
fly_entity fly_spawn(fly_engine *fly, int32_t type, fly_vec2 position);

// Spawns a map's object at its centre, as the type that its class names; if none does, it gives
// null. For a scene with `manual_spawn`, such as one that keeps only a room of its map alive.
fly_entity fly_spawn_object(fly_engine *fly, const fly_object *object);

// The current scene's entity that an object of its map became, or null. The id is the editor's, as
// a property that refers to an object gives it.
fly_entity fly_entity_of(const fly_engine *fly, int32_t object_id);

// The object that an entity came from. If there is none, its shape is FLY_OBJECT_NONE.
fly_object fly_object_of(const fly_engine *fly, fly_entity entity);

// Removes an entity and its children. Their handles go stale and their callbacks stop at once; the
// memory of their states lasts until the end of the tick.
fly_result fly_remove(fly_engine *fly, fly_entity entity);

// Whether a handle names an entity; and its type, or -1.
bool fly_exists(const fly_engine *fly, fly_entity entity);
int32_t fly_type_of(const fly_engine *fly, fly_entity entity);

// An entity's state, or null unless it is of that type and has one:
// `coin *c = fly_state(fly, other, COIN)`.
void *fly_state(fly_engine *fly, fly_entity entity, int32_t type);
const void *fly_read_state(const fly_engine *fly, fly_entity entity, int32_t type);

// The current scene's next entity of a type, or of FLY_ANY_TYPE: the first after null, and null
// after the last. `previous` may have been removed meanwhile.
fly_entity fly_next(const fly_engine *fly, int32_t type, fly_entity previous);

// Loops over the scene's entities of a type, declaring `entity`. The body may remove any of them.
// Whether one that it spawns is visited depends on the slot that it gets.
//
//     FLY_EACH (fly, COIN, coin) { fly_remove(fly, coin); }
#define FLY_EACH(fly, type, entity)                                                                \
    for (fly_entity entity = 0; ((entity) = fly_next(fly, type, entity));)

// How many entities of a type, or of FLY_ANY_TYPE, the current scene has.
int32_t fly_count(const fly_engine *fly, int32_t type);

// ---- Place and motion ----

// Where it is in the world, which is where its sprite's pivot is; and the box round its body, or
// else round its sprite.
fly_vec2 fly_position(const fly_engine *fly, fly_entity entity);
fly_rect fly_bounds(const fly_engine *fly, fly_entity entity);

// The pixel of the screen at which it is drawn in this frame, between ticks and under any shake.
fly_vec2 fly_screen_position(const fly_canvas *canvas, fly_entity entity);

// Puts it somewhere, whatever lies between. Frames between ticks show it on the way after the
// first call, and not after the second. FLY_ERROR_ARGUMENT for a place outside the world.
fly_result fly_set_position(fly_engine *fly, fly_entity entity, fly_vec2 position);
fly_result fly_teleport(fly_engine *fly, fly_entity entity, fly_vec2 position);

// Pixels a second, by which each tick moves it: through physics if it has a body. A child has no
// velocity of its own, and setting one is FLY_ERROR_ARGUMENT.
fly_vec2 fly_velocity(const fly_engine *fly, fly_entity entity);
fly_result fly_set_velocity(fly_engine *fly, fly_entity entity, fly_vec2 velocity);

// Its body, for the calls of physics.h; and that body's fly_body_status, such as FLY_ON_FLOOR.
fly_body fly_body_of(const fly_engine *fly, fly_entity entity);
uint32_t fly_status(const fly_engine *fly, fly_entity entity);

// Makes an entity a child, where it stands, or with a null parent frees it. A child keeps its
// distance from its parent, and is hidden, disabled and removed with it. FLY_ERROR_ARGUMENT if that
// would make a circle, or join two scenes.
fly_result fly_attach(fly_engine *fly, fly_entity child, fly_entity parent);
fly_entity fly_parent(const fly_engine *fly, fly_entity entity);

// Call it in each `update` to let a finger drag the entity. Returns whether one is doing so. A
// touch that starts within its bounds is taken from the rest of the game. Walls still block a body.
bool fly_drag(fly_engine *fly, fly_entity entity);

// ---- Flags ----

// A disabled entity is drawn, but it does not move, its callbacks and timers wait, and it has no
// body. Enabling it makes a new body from its type, with the velocity that it had; and with the
// size, to 1/8 px, if the type gives none. FLY_ERROR_FULL if no body can be made, and
// FLY_ERROR_ARGUMENT for an entity of a paused scene.
fly_result fly_set_enabled(fly_engine *fly, fly_entity entity, bool enabled);
bool fly_enabled(const fly_engine *fly, fly_entity entity);

// An entity that is not visible goes on as usual, undrawn.
fly_result fly_set_visible(fly_engine *fly, fly_entity entity, bool visible);
bool fly_visible(const fly_engine *fly, fly_entity entity);

// Layers, from -128 to 127, are drawn in order; within one, older entities come first. Layer n is
// drawn at the map's object layer n, counted from 0, or over the whole map if it has none such.
// Negative layers go with layer 0, behind it.
fly_result fly_set_layer(fly_engine *fly, fly_entity entity, int32_t layer);

// ---- Sprites ----

// Shows an image, an animation, or nothing for 0. Setting the current one again carries on with it.
// The body keeps its size: fly_body_configure changes that.
fly_result fly_set_sprite(fly_engine *fly, fly_entity entity, fly_asset sprite);
fly_asset fly_sprite(const fly_engine *fly, fly_entity entity);

// Chooses the frame of an image. For an animation, only 0 is valid, and starts it again.
fly_result fly_set_frame(fly_engine *fly, fly_entity entity, int32_t frame);

// The frame of the image that it shows now.
int32_t fly_frame_of(const fly_engine *fly, fly_entity entity);

// Whether its animation has played to the end. One that loops never has.
bool fly_sprite_finished(const fly_engine *fly, fly_entity entity);

// Mirrors its sprite.
fly_result fly_set_flip(fly_engine *fly, fly_entity entity, bool flip_x, bool flip_y);

// Draws an entity's sprite at the origin, for a `draw` that adds to it. The style, which may be
// null, gives all but the frame; its flips mirror the entity's own.
void fly_draw_sprite(fly_canvas *canvas, fly_entity entity, const fly_image_style *style);

// ---- State machines ----

// Runs the current mode's `exit` and the new one's `enter`, now, even if they are the same mode.
// FLY_ERROR_ARGUMENT for an unknown mode, or from inside that `exit`.
fly_result fly_set_mode(fly_engine *fly, fly_entity entity, int32_t mode);

// The current mode, and the ticks spent in it, which stop at 65,535. Without modes, those are its
// age.
int32_t fly_mode_of(const fly_engine *fly, fly_entity entity);
uint32_t fly_mode_ticks(const fly_engine *fly, fly_entity entity);

FLY_END_DECLS

#endif
