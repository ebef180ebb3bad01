// A simulated NOR flash whose power can be cut at any byte.
#ifndef TESTS_SAVE_NOR_H
#define TESTS_SAVE_NOR_H

#include "support/test.h"

#include <flywheel/random.h>
#include <flywheel/save.h>

enum { NOR_SECTOR = 256, NOR_SLOT = 2 * NOR_SECTOR, NOR_SIZE = 4 * NOR_SLOT };
enum { NOR_CHIP = 1024 * 1024 };

// Its region is the last `flash.size` bytes of the chip, as on the RP2040.
typedef struct nor {
    uint8_t chip[NOR_CHIP];
    long power;      // bytes that can be erased or programmed before the cut; negative for no cut
    long reads_left; // before one fails; negative for none
    bool dead;       // the power has gone
    bool scattered;  // an erase that is cut short leaves bits set all over its sector
    int stuck;       // a byte of the region that stays 0xFF; negative for none
    int erases[NOR_CHIP / NOR_SECTOR]; // by sector, from the end
    long reads;
    fly_random random;
    fly_flash flash;
    fly_storage storage;
} nor;

// A chip full of `fill`, with room for two records.
void nor_start(nor *chip, uint8_t fill);

// Makes the storage anew, on a region of another shape.
void nor_reshape(nor *chip, uint32_t size, uint32_t sector_size, uint32_t slot_size);

// The region's first byte.
uint8_t *nor_bytes(nor *chip);

// Restores the power, to be cut after `power` more bytes.
void nor_power(nor *chip, long power);

#endif
