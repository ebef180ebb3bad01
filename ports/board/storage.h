// Saves on a board, which keeps them when another game is put on it.
#ifndef FLY_PORTS_BOARD_STORAGE_H
#define FLY_PORTS_BOARD_STORAGE_H

#include <flywheel/port.h>

// The bytes that a save takes in a storage, with its header.
static inline size_t flyi_stored_size(const fly_save_type *save) {
    return FLY_SAVE_HEADER_SIZE + (size_t)save->size;
}

// The bytes that the board's storage holds under a game's save now, or 0.
size_t flyi_stored_now(const fly_storage *storage, const fly_game *game, const fly_save_type *save);

// Gives the port a storage at the end of a flash chip, and logs if the game's saves may not fit.
// `spare` comes as all that lies after the program, and is cut to what saves need. Its functions
// must therefore take offset 0 to be `spare->size` bytes from the chip's end, whatever that is.
void flyi_keep_saves_in_flash(fly_port *port, const fly_game *game, fly_flash *spare);

#endif
