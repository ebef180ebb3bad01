// A finder prints an input script that wins a game. search.c tries moves, going back by snapshots,
// and each game's file says which moves there are and how well things stand.
#ifndef TESTS_GAMES_FINDER_H
#define TESTS_GAMES_FINDER_H

#include <flywheel/flywheel.h>

typedef enum verdict_kind {
    VERDICT_PLAYING,
    VERDICT_WAITING, // for something that takes no input, such as a fade
    VERDICT_WON,
    VERDICT_LOST,
} verdict_kind;

typedef struct verdict {
    verdict_kind kind;
    int32_t progress; // while playing: more is better, and a pixel nearer to the goal is about 1
    uint32_t place;   // states in one place are much alike, so each is tried later than the last
} verdict;

typedef struct finder {
    const char *summary; // for the script's comment
    uint32_t move_ticks;
    struct {
        const fly_buttons *items;
        size_t count;
    } moves;
    verdict (*judge)(fly_engine *fly);
} finder;

extern const finder the_finder;

// The same number for all points of a square of 8 px, and another for each stage of the game.
uint32_t place_of(fly_vec2 point, uint32_t stage);

// The pixels to walk over the scene's map from one point to another, or -1 if there is no way.
// `shut` is a list of places that block it, besides walls.
int32_t walking_distance(const fly_engine *fly, fly_vec2 from, fly_vec2 to, const fly_rect *shut,
                         size_t shut_count);

#define EIGHT_WAYS(also)                                                                           \
    (also) | FLY_BUTTON_UP, (also) | FLY_BUTTON_DOWN, (also) | FLY_BUTTON_LEFT,                    \
        (also) | FLY_BUTTON_RIGHT, (also) | FLY_BUTTON_UP | FLY_BUTTON_LEFT,                       \
        (also) | FLY_BUTTON_UP | FLY_BUTTON_RIGHT, (also) | FLY_BUTTON_DOWN | FLY_BUTTON_LEFT,     \
        (also) | FLY_BUTTON_DOWN | FLY_BUTTON_RIGHT

#endif
