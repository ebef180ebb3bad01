// Writes flash as release 1 did, in pairs of slots. A test holds it to an image that release 1
// made.
#ifndef TESTS_SAVE_PAIRED_H
#define TESTS_SAVE_PAIRED_H

#include "nor.h"

// A storage of pairs, in the last 32 slots of the chip.
fly_storage paired_storage(nor *chip, uint32_t sector_size, uint32_t slot_sectors);

#endif
