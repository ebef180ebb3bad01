// All that the engine and the ports may ask of a world, beyond the public calls.
#ifndef FLY_WORLD_EMBED_H
#define FLY_WORLD_EMBED_H

#include <flywheel/config.h>
#include <flywheel/entity.h>
#include <flywheel/players.h>
#include <flywheel/world.h>

#include "base/arena.h"
#include "input/embed.h"

// ---- A game's description ----

// Logs what is wrong with a description, if anything.
fly_result flyi_game_check(const fly_game *game, const fly_logger *logger);

static inline const fly_scene_type *flyi_scene_type_at(const fly_game *game, size_t index) {
    return game->scenes.pointers ? game->scenes.pointers[index] : game->scenes.items + index;
}

static inline const fly_entity_type *flyi_entity_type_at(const fly_game *game, size_t index) {
    return game->entities.pointers ? game->entities.pointers[index] : game->entities.items + index;
}

// Settings, with their defaults applied.
static inline int32_t flyi_game_width(const fly_game *game) {
    return game->width ? game->width : 240;
}

static inline int32_t flyi_game_height(const fly_game *game) {
    return game->height ? game->height : 240;
}

static inline uint32_t flyi_game_tick_rate(const fly_game *game) {
    return game->tick_rate ? game->tick_rate : 60;
}

// ---- Making and running a world ----

// Whoever runs the world. The world only keeps the pointer.
typedef struct flyi_host flyi_host;

// Lays out a world: all that decides its future in `state`, and the rest in `scratch`, the world
// itself first. Null when measuring. The game must have passed its check.
fly_engine *flyi_world_take(flyi_arena *state, flyi_arena *scratch, const fly_game *game,
                            const fly_logger *logger);

void flyi_world_set_host(fly_engine *fly, flyi_host *host);
flyi_host *flyi_host_of(const fly_engine *fly);

// Before the start: seeds the random numbers, and gives a mixer for one-shot sounds.
void flyi_world_seed(fly_engine *fly, uint32_t seed);
void flyi_world_set_mixer(fly_engine *fly, fly_audio *mixer);

// Swaps in a pack with the same ids. flyi_world_restored must follow.
void flyi_world_set_pack(fly_engine *fly, const fly_pack *pack);

// All that enters the simulation for one update.
typedef struct flyi_step {
    fly_input_frame input;
    uint8_t save_results[FLY_MAX_SAVES]; // of what the last update asked for
    fly_fix delta;                       // these two matter only with a variable step
    uint32_t ticks;
    flyi_pad_frame pads[FLY_MAX_PLAYERS]; // these two only in a game with `players`
    flyi_mouse_frame mouse;
    uint8_t scene;  // one more than a scene that a developer jumps to; else zero
    uint16_t typed; // on a real keyboard, for a text field; else zero
} flyi_step;

// Runs the game's `init` and starts its first scene.
void flyi_world_start(fly_engine *fly);

// A step is one update, and then one tick; or with a variable step, any number of ticks.
void flyi_world_update(fly_engine *fly, const flyi_step *step);
void flyi_world_advance(fly_engine *fly, const flyi_step *step);

// During a step: what it types.
uint16_t flyi_world_typed(const fly_engine *fly);

// Does a frame's cosmetic work; and draws every scene that shows.
void flyi_world_frame(fly_engine *fly, const fly_frame *frame);
void flyi_world_draw(fly_engine *fly, fly_canvas *canvas, fly_fix fraction);

// ---- A second world, for running ahead ----

// Lays out another world of the same game, which shares the first's host and all that is cosmetic.
// Null when measuring.
fly_engine *flyi_world_take_double(flyi_arena *memory, const fly_engine *first);

// Gives a world the state of another of the same game.
void flyi_world_copy(fly_engine *to, const fly_engine *from);

// Puts a world back as it was laid out: unstarted, unseeded and with no saves loaded.
void flyi_world_reset(fly_engine *fly);

// What a tick does outside the state.
typedef enum flyi_effect {
    FLYI_EFFECT_TONE,
    FLYI_EFFECT_SOUND,
    FLYI_EFFECT_SILENCE,
    FLYI_EFFECT_BURST,
    FLYI_EFFECT_SHAKE,
    FLYI_EFFECT_RUMBLE,
    FLYI_EFFECT_LOG,
    FLYI_EFFECT_SCENE_LEFT, // ended or covered, and so no longer the one that emits particles
} flyi_effect;

// Where ticks run more than once, a filter says whether an effect is happening for the first time.
// `which` tells effects of a kind apart, and leaves out what a rollback may shift, such as a place.
typedef bool flyi_effect_filter(const fly_engine *fly, flyi_effect effect, uint32_t which);

void flyi_world_set_filter(fly_engine *fly, flyi_effect_filter *filter);
bool flyi_first_time(const fly_engine *fly, flyi_effect effect, uint32_t which);

// ---- What it is doing ----

typedef struct flyi_progress {
    uint32_t ticks; // in all
    uint8_t depth;  // scenes on the stack
    uint8_t started, quit, unused;
} flyi_progress;

// The pointer lasts as long as the world.
const flyi_progress *flyi_world_progress(const fly_engine *fly);

const fly_game *flyi_world_game(const fly_engine *fly);
const fly_scene_type *flyi_world_scene(const fly_engine *fly);
const fly_audio_state *flyi_world_music(const fly_engine *fly);
const fly_physics *flyi_world_physics(const fly_engine *fly);

// Where the current scene's camera looks, shake included.
fly_vec2 flyi_view_corner(const fly_engine *fly, fly_fix fraction);

// The world's pools, in the order of fly_engine_usage.
#define FLYI_WORLD_POOLS 6
fly_usage flyi_world_usage(const fly_engine *fly, int32_t index);

// Refusals for want of room that is in no pool: in a UI, or for scenes.
void flyi_world_count_refusal(const fly_engine *fly);
uint32_t flyi_world_refusals(const fly_engine *fly);

// ---- Saves, which the engine loads and writes ----

// Bits of flyi_save.request.
enum { FLYI_SAVE_WRITE = 1, FLYI_SAVE_ERASE = 2 };

// The data follows.
typedef struct flyi_save {
    uint32_t version;
    uint8_t result, request;
    uint16_t unused;
} flyi_save;

// Null if the game has no such save.
flyi_save *flyi_save_at(const fly_engine *fly, int32_t save);

static inline uint32_t flyi_save_room(const fly_save_type *type) {
    return type->old_size > type->size ? type->old_size : type->size;
}

// ---- The state ----

// The block as it lies in this build, to copy or compare.
void *flyi_state_bytes(const fly_engine *fly);
size_t flyi_state_size(const fly_engine *fly);

// Brings all else into line after the block was overwritten.
void flyi_world_restored(fly_engine *fly);

// A hash of what is alive. It is the same on every processor, at any capacities that suffice, and
// whichever unused features are linked.
uint32_t flyi_state_hash(const fly_engine *fly);

// The state in a form that any build of the game can take. Writing it gives its size, and only
// measures if `bytes` is null. Reading it changes nothing unless it fits.
size_t flyi_export_state(const fly_engine *fly, uint8_t *bytes);
bool flyi_import_state(fly_engine *fly, const uint8_t *bytes, size_t size);

// Whether the engine can safely run an imported state. `model` is another world of the same game.
bool flyi_state_valid(const fly_engine *fly, const fly_engine *model);

// Says what lies at an offset in the block, such as "byte 4 of the game's state".
void flyi_name_state_byte(const fly_engine *fly, size_t offset, char *text, size_t size);

// Whether the game's own code writes the byte at an offset.
bool flyi_game_owns_byte(const fly_engine *fly, size_t offset);

#endif
