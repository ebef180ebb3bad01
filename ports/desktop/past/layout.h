// What gives the bytes of a game's state their meaning, as text by which two builds are compared.
//
// A line is a phrase that names something, and one or more values, each after a tab. Two builds
// disagree if they name the same thing and every one of its values differs. What only one of them
// names is no obstacle, so a game can gain an asset or a type and keep its state.
#ifndef PORTS_DESKTOP_LAYOUT_H
#define PORTS_DESKTOP_LAYOUT_H

#include <flywheel/game.h>

// Gives a text for the caller to free. `types`, which may be null, is what `flywheel run` found in
// the program's debugging information: such lines, each behind the size of its struct, or 0, and a
// tab. A struct counts if it has the size of one of the game's states.
char *flyi_describe_layout(const fly_game *game, const fly_pack *pack, const char *types);

// Whether the two disagree. If so, `what` gets the phrase for the first difference.
bool flyi_layout_changed(const char *before, const char *after, char *what, size_t size);

#endif
