// Further to the right is better, and so is higher up a ladder.
#include "ledge.h"

#include "finder.h"

static verdict judge(fly_engine *fly) {
    const journey *progress = fly_game_state(fly);
    if (fly_current_scene(fly) != LEVEL) {
        return (verdict){.kind = fly_current_scene(fly) == VICTORY ? VERDICT_WON : VERDICT_WAITING};
    }
    if (!fly_count(fly, HERO)) {
        return (verdict){.kind = VERDICT_LOST};
    }
    if (((const level *)fly_scene_state(fly))->cleared) {
        return (verdict){.kind = VERDICT_WAITING};
    }
    fly_vec2 at = fly_position(fly, fly_next(fly, HERO, 0));
    return (verdict){VERDICT_PLAYING, 100000 * progress->level + fly_fix_round(at.x - at.y / 4),
                     place_of(at, progress->level)};
}

static const fly_buttons moves[] = {
    FLY_BUTTON_RIGHT, FLY_BUTTON_RIGHT | FLY_BUTTON_A, 0, FLY_BUTTON_UP, FLY_BUTTON_A,
    FLY_BUTTON_LEFT};

const finder the_finder = {"Wins: runs all three levels without losing a life.", 10,
                           FLY_LIST(moves), judge};
