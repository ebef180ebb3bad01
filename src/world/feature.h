// A feature is one constant table: its share of the memory, and what it does at each moment of a
// tick, a change of scene or a frame. The rest of the world knows a feature by nothing else, so one
// that a game does not use is not linked: see base/link.h.
//
// To add one, write its file in world/features and give it a line in list.c there.
#ifndef FLY_WORLD_FEATURE_H
#define FLY_WORLD_FEATURE_H

#include "base/link.h"
#include "world/embed.h"

typedef enum flyi_moment {
    // An update
    FLYI_ON_STEP_START, // also as the game starts
    FLYI_ON_INPUT,      // the last update's input is about to be replaced
    FLYI_BEFORE_SCENE_UPDATE,
    FLYI_AFTER_SCENE_UPDATE,

    // A tick. A scene that stands still under a transition skips the first four.
    FLYI_BEFORE_MOVE,
    FLYI_ON_MOVE,
    FLYI_AFTER_MOVE,
    FLYI_ON_AGE,
    FLYI_ON_TICK_END,
    FLYI_ON_SWEEP,    // before the changes of scene that were asked for
    FLYI_ON_SETTLED,  // after them
    FLYI_ON_STEP_END, // the step's last tick is over, or the game has started

    // A scene
    FLYI_ON_SCENE_ENTERED, // another one, or none, is current; drawing does this too
    FLYI_BEFORE_SCENE_INIT,
    FLYI_AFTER_SCENE_INIT,
    FLYI_ON_SCENE_PAUSED,
    FLYI_BEFORE_SCENE_END,
    FLYI_AFTER_SCENE_END,

    FLYI_ON_RESTORED, // the state was overwritten

    // A frame. The state must not change.
    FLYI_ON_FRAME,
    FLYI_ON_DRAW, // for each scene that shows, after its `draw`
    FLYI_ON_DRAW_FRONT,
    FLYI_ON_DRAW_OVER, // once, over every scene and its `draw_ui`

    FLYI_MOMENT_COUNT,
} flyi_moment;

typedef struct flyi_feature {
    const char *name; // of its part of the state, for messages

    // Logs what is wrong with its side of a game's description, if anything.
    bool (*check)(const fly_game *game, const fly_logger *logger);

    // Lays it out, as flyi_world_take does. What it takes from `state` is its part.
    void (*take)(fly_engine *fly, flyi_arena *state, flyi_arena *scratch);

    // Hashes what is alive in its part, and gives 0 if nothing is. By default that is the words
    // that are not zero.
    uint32_t (*hash)(const fly_engine *fly);

    // For a part whose bytes differ between builds, these write and read a form that does not.
    // The first gives its size, and only measures if `bytes` is null.
    size_t (*export_part)(const fly_engine *fly, uint8_t *bytes);
    void (*import_part)(fly_engine *fly, const uint8_t *bytes);

    void (*on[FLYI_MOMENT_COUNT])(fly_engine *fly);
} flyi_feature;

#define FLYI_FEATURE_COUNT 17

// In the order in which they run and lie in the state. One that is not linked is null.
extern const flyi_feature *const flyi_features[FLYI_FEATURE_COUNT];

// Gives each feature its turn.
void flyi_run_features(fly_engine *fly, flyi_moment moment);

#endif
