// What a game's callbacks ask of the engine: input, time, scenes, the map, sound and saves.
//
// Calls that take a const engine also work while drawing: fly_view gives one. A wrong argument is
// logged the first time, changes nothing, and gives an error or zero.
#ifndef FLY_WORLD_H
#define FLY_WORLD_H

#include "audio.h"
#include "camera.h"
#include "game.h"
#include "particles.h"
#include "random.h"
#include "shapes.h"

FLY_BEGIN_DECLS

// ---- State ----

// The state that outlives scenes, and the current scene's. Null if its size is zero.
void *fly_game_state(fly_engine *fly);
void *fly_scene_state(fly_engine *fly);

// The game's state and the current scene's, for callbacks that only read.
const void *fly_read_game_state(const fly_engine *fly);
const void *fly_read_scene_state(const fly_engine *fly);

// Memory for pointers, bitmaps and effects. It is not saved, rewound or checked, so nothing in it
// may decide what a tick does.
void *fly_cosmetic_state(const fly_engine *fly);

// The engine behind a canvas that it passed to a callback.
const fly_engine *fly_view(const fly_canvas *canvas);

// The game's assets, and its logical size.
const fly_pack *fly_pack_of(const fly_engine *fly);
fly_vec2 fly_screen_size(const fly_engine *fly);

// Writes a line to the port's log, formatted as by fly_format; and that log, for calls that take
// one.
void fly_log(const fly_engine *fly, const char *format, ...) FLY_PRINTF(2, 3);
const fly_logger *fly_logger_of(const fly_engine *fly);

// Ends the game after this tick, on a port that has somewhere to go.
void fly_quit(fly_engine *fly);

// ---- Input ----

// Whether any of the buttons is down, went down on this tick, or came up on it.
bool fly_held(const fly_engine *fly, fly_buttons buttons);
bool fly_pressed(const fly_engine *fly, fly_buttons buttons);
bool fly_released(const fly_engine *fly, fly_buttons buttons);

// The held directions as a unit vector, or zero; and with each part -1, 0 or 1, for a platformer.
// A direction that a menu took is given back when a scene ends.
fly_vec2 fly_direction(const fly_engine *fly);
fly_vec2 fly_axes(const fly_engine *fly);

// Whether a touch has any of `flags`, such as FLY_TOUCH_TAP. The first goes to `touch`, if that is
// not null.
bool fly_touched(const fly_engine *fly, uint32_t flags, fly_touch *touch);

// All of this tick's input, for the calls of input.h and ui.h.
fly_input *fly_input_of(fly_engine *fly);

// ---- Time ----

// Ticks since the current scene began, not counting those for which it was paused.
uint32_t fly_ticks(const fly_engine *fly);

// Ticks a second; and the nearest number of ticks to some seconds, which is 0 for a negative time.
uint32_t fly_tick_rate(const fly_engine *fly);
uint32_t fly_to_ticks(const fly_engine *fly, fly_fix seconds);

// The seconds that this update covers: a tick, unless the game has a variable step.
fly_fix fly_delta(const fly_engine *fly);

// How far a velocity, in pixels a second, goes in this update. More exact than using fly_delta.
fly_vec2 fly_travel(const fly_engine *fly, fly_vec2 velocity);

// While drawing, where the frame falls between the state before the last tick (0) and after it
// (FLY_ONE). Entities, tweens and the camera allow for it by themselves. FLY_ONE during a tick.
fly_fix fly_fraction(const fly_engine *fly);

// Calls `timer` with `event` after some seconds, at least one tick; or again and again. The timer
// belongs to an entity, or with null to the scene, and waits and ends with its owner. A full pool
// or a stale owner gives the null handle.
fly_handle fly_after(fly_engine *fly, fly_entity owner, fly_fix seconds, int32_t event);
fly_handle fly_every(fly_engine *fly, fly_entity owner, fly_fix seconds, int32_t event);

// Stops a timer. FLY_ERROR_STALE if it has ended already.
fly_result fly_cancel_timer(fly_engine *fly, fly_handle timer);

// ---- Chance. Make one call a statement: see random.h ----

// A value from low to high, both included; and true with a probability from 0 to FLY_ONE.
int32_t fly_roll(fly_engine *fly, int32_t low, int32_t high);
bool fly_chance(fly_engine *fly, fly_fix probability);

// ---- Scenes ----
//
// A scene is an index into the game's list. Only the top one of the stack runs. Changes take
// effect at the end of the tick, in order; a fifth in one tick is FLY_ERROR_FULL.

// Ends every scene and starts one. With a transition, the old scenes first stand still while the
// screen is covered, and later pushes and pops wait too. A switch cancels the changes before it.
fly_result fly_switch_scene(fly_engine *fly, int32_t scene, fly_transition_kind transition);

// Pauses the top scene, exactly as it is, and starts another over it. FLY_ERROR_FULL if the stack
// will have no room.
fly_result fly_push_scene(fly_engine *fly, int32_t scene);

// Ends the top scene and resumes the one beneath. FLY_ERROR_ARGUMENT if there will be none.
fly_result fly_pop_scene(fly_engine *fly);

#define FLY_MAX_PASSED 32

// Hands a copy of some plain data, of up to FLY_MAX_PASSED bytes, along with the change of scene
// that was last asked for: as arguments for the scene that starts, or a result for the one that
// resumes. FLY_ERROR_ARGUMENT if there is no such change, or the data is too large.
fly_result fly_pass(fly_engine *fly, const void *data, size_t size);

// Copies it out, in that scene's `init` or `resume`. If nothing was passed it returns false, and
// leaves `data` as it is. So it does for another size than was passed, which is logged.
bool fly_receive(const fly_engine *fly, void *data, size_t size);

// The scene whose callback this is; between ticks, the top one. -1 during the game's `init`.
int32_t fly_current_scene(const fly_engine *fly);

// ---- The scene's map, camera and physics ----

// Makes a map the scene's, or none for 0: it is drawn, bodies collide with it, the camera stays
// inside it, and each visible object whose class names an entity type is spawned at its centre.
// Other tile objects are drawn as scenery. Tile edits are forgotten; entities stay.
fly_result fly_load_map(fly_engine *fly, fly_asset map);

// The scene's map, and its cells' kinds with edits applied.
fly_asset fly_current_map(const fly_engine *fly);
const fly_terrain *fly_terrain_of(const fly_engine *fly);

// A cell of a tile layer, edits included; 0 outside the map.
fly_tile fly_get_tile(const fly_engine *fly, int32_t layer, int32_t column, int32_t row);

// Changes a cell, for drawing and collision alike. Putting back the packed tile frees the edit.
// FLY_ERROR_FULL if `tile_edits` has run out.
fly_result fly_set_tile(fly_engine *fly, int32_t layer, int32_t column, int32_t row, fly_tile tile);

// The scene's camera, whose settings are yours to change. Null during the game's `init`.
fly_camera *fly_camera_of(fly_engine *fly);

// Makes the camera follow an entity, or with null stop. It jumps there when the scene starts, a
// map is loaded or the entity teleports: to jump to a new hero, follow it and then teleport it.
void fly_follow(fly_engine *fly, fly_entity entity);

// Has the view slide to wherever this tick leaves the camera, in place of a jump: to new bounds, a
// new target, or a neighbouring map. The map that is left behind is drawn until the view arrives.
void fly_glide(fly_engine *fly, fly_fix seconds);

// If an entity has stepped over the map's edge into a neighbour, this loads that map, glides to it
// and returns true. Every entity keeps its place, in the new map's coordinates. The others that
// came from the old map's objects are disabled, and are removed once the view has arrived.
bool fly_cross_edge(fly_engine *fly, fly_entity traveller, fly_fix seconds);

// The place in the world that is shown at a point of the screen, such as a touch.
fly_vec2 fly_to_world(const fly_engine *fly, fly_vec2 on_screen);

// For the calls of physics.h and controllers.h; null if the game has no room for bodies. The
// engine steps it and sets its terrain. The `user` of an entity's body is the entity.
fly_physics *fly_physics_of(fly_engine *fly);

// ---- Cosmetic effects: they cannot change the game ----

// Starts a burst of particles at a place in the world. Fewer show when frames are slow, and none if
// `capacity.particles` is FLY_NONE.
void fly_emit(const fly_engine *fly, const fly_burst *burst, fly_vec2 at);

// Shakes the view by up to `pixels`, dying away over `seconds`, but never past the map's edge.
void fly_shake_screen(const fly_engine *fly, fly_fix pixels, fly_fix seconds);

// Draws an image, or the frame of an animation at the canvas's time, which is the scene's.
void fly_draw_animation(fly_canvas *canvas, fly_asset animation, fly_vec2 at,
                        const fly_image_style *style);

// ---- Sound. Styles may be null. Failures are logged, since a tick may not depend on them ----

// Plays a tone, or a sound asset, once; and ends the one-shot sounds of a group.
void fly_play_tone(const fly_engine *fly, const fly_tone *tone, const fly_sound_style *style);
void fly_play_sound(const fly_engine *fly, fly_asset sound, const fly_sound_style *style);
void fly_stop_sounds(const fly_engine *fly, fly_audio_group group);

// Sets the music, or none for 0. It outlives scenes; setting the same piece again carries on.
void fly_play_music(fly_engine *fly, fly_asset music, const fly_music_style *style);

// For ambient loops and volumes: see fly_audio_set_ambient and fly_audio_set_volume.
fly_audio_state *fly_audio_of(fly_engine *fly);

// ---- Saves. A save is an index into the game's list ----

typedef struct fly_save_status {
    // Of the load at start-up, as fly_save_load gives it, or of the latest write or erasure.
    fly_result result;
    uint32_t version; // of the data as it was loaded, for `init` to migrate; 0 if none was
    bool pending;     // a write or an erasure is waiting; its result comes with the next update
} fly_save_status;

// A save's data, which is all zero unless it was loaded. Change it, then call fly_save.
void *fly_save_data(fly_engine *fly, int32_t save);
const void *fly_read_save_data(const fly_engine *fly, int32_t save);

// Stores the data as it is when this tick ends. A damaged or newer record is never overwritten:
// the status says so, and the game may offer to erase it.
fly_result fly_save(fly_engine *fly, int32_t save);

// Removes the stored record, whatever its condition, and leaves the data. If fly_save is called in
// the same tick, the erasure comes first.
fly_result fly_erase_save(fly_engine *fly, int32_t save);

// How loading and storing have gone.
fly_save_status fly_get_save_status(const fly_engine *fly, int32_t save);

FLY_END_DECLS

#endif
