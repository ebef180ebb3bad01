// What a program links if it describes its game without FLY_GAME: all that a description can need.
// It is alone in its file, so that the linker takes it only then.
#include "base/link.h"

#include <flywheel/game.h>

#if FLY_LINK_BY_USE
__attribute__((weak)) void fly_main_game_needs_(const char **needs) {
    fly_needs_all_(needs);
}
#endif

void fly_needs_all_(const char **needs) {
    needs[0] = &fly_entities_linked_;
    needs[1] = &fly_physics_linked_;
    needs[2] = &fly_map_linked_;
    needs[3] = &fly_saves_linked_;
    needs[4] = &fly_players_linked_;
    needs[5] = &fly_walls_linked_;
    needs[6] = &fly_rigid_linked_;
    needs[7] = &fly_platforms_linked_;
    needs[8] = &fly_touch_pad_linked_;
}
