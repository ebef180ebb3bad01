// The game that `flywheel new` makes: fewer gems left are better, and then a shorter way to one.
#include "game.c" // NOLINT(bugprone-suspicious-include): it has no header

#include "finder.h"

static verdict judge_play(fly_engine *fly) {
    static const verdict_kind kinds[] = {
        [TITLE] = VERDICT_WAITING, [WON] = VERDICT_WON, [LOST] = VERDICT_LOST};
    if (fly_current_scene(fly) != PLAY) {
        return (verdict){.kind = kinds[fly_current_scene(fly)]};
    }
    if (!fly_count(fly, SHIP) || !fly_count(fly, GEM)) {
        return (verdict){.kind = VERDICT_WAITING};
    }
    fly_vec2 at = fly_position(fly, fly_next(fly, SHIP, 0));
    int32_t nearest = 9999;
    FLY_EACH (fly, GEM, gem) {
        nearest = fly_min(nearest, walking_distance(fly, at, fly_position(fly, gem), NULL, 0));
    }
    int32_t gems = fly_count(fly, GEM);
    return (verdict){VERDICT_PLAYING, -10000 * gems - nearest, place_of(at, (uint32_t)gems)};
}

static const fly_buttons moves[] = {0, EIGHT_WAYS(0)};

const finder the_finder = {"Wins the game that `flywheel new` makes.", 10, FLY_LIST(moves),
                           judge_play};
