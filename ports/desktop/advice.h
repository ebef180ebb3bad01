// Slips in a game's description that compile and run, but cannot be what was meant. They are looked
// for on the desktop, where games are written, so that boards spend no flash on them.
#ifndef PORTS_DESKTOP_ADVICE_H
#define PORTS_DESKTOP_ADVICE_H

#include <flywheel/game.h>

// Prints a warning for each. The engine must have accepted the game.
void flyi_advise(const fly_game *game);

#endif
