#include "nor.h"

// Spends the power for one byte. False if that is the byte at which it goes.
static bool survives(nor *chip) {
    chip->dead = chip->power-- == 0;
    return !chip->dead;
}

static uint8_t noise(nor *chip) {
    return (uint8_t)fly_random_bits(&chip->random);
}

uint8_t *nor_bytes(nor *chip) {
    return chip->chip + NOR_CHIP - chip->flash.size;
}

static fly_result read_bytes(void *user, uint32_t offset, void *bytes, size_t size) {
    nor *chip = user;
    assert_true(offset + size <= chip->flash.size);
    chip->reads++;
    if (chip->dead || chip->reads_left-- == 0) {
        return FLY_ERROR_IO;
    }
    memcpy(bytes, nor_bytes(chip) + offset, size);
    return FLY_OK;
}

static fly_result program(void *user, uint32_t offset, const void *bytes, size_t size) {
    nor *chip = user;
    assert_true(offset + size <= chip->flash.size && offset % 256 + size <= 256);
    for (size_t i = 0; i < size && !chip->dead; i++) {
        assert_int_equal(nor_bytes(chip)[offset + i], 0xFF);
        if (offset + i != (size_t)chip->stuck) {
            nor_bytes(chip)[offset + i] &=
                ((const uint8_t *)bytes)[i] | (survives(chip) ? 0 : noise(chip));
        }
    }
    return chip->dead ? FLY_ERROR_IO : FLY_OK;
}

static fly_result erase(void *user, uint32_t offset) {
    nor *chip = user;
    uint32_t sector = chip->flash.sector_size;
    assert_true(offset % sector == 0 && offset < chip->flash.size);
    chip->erases[(chip->flash.size - offset) / sector - 1]++;
    for (size_t i = 0; i < sector && !chip->dead; i++) {
        if (survives(chip)) {
            size_t at = chip->scattered ? (i * 77 + 200) % sector : i;
            nor_bytes(chip)[offset + at] = 0xFF;
        } else {
            nor_bytes(chip)[offset + noise(chip)] |= noise(chip);
        }
    }
    return chip->dead ? FLY_ERROR_IO : FLY_OK;
}

void nor_start(nor *chip, uint8_t fill) {
    memset(chip, 0, sizeof *chip);
    chip->power = chip->reads_left = chip->stuck = -1;
    memset(chip->chip, fill, sizeof chip->chip);
    nor_reshape(chip, NOR_SIZE, NOR_SECTOR, NOR_SLOT);
}

void nor_reshape(nor *chip, uint32_t size, uint32_t sector_size, uint32_t slot_size) {
    chip->flash = (fly_flash){chip, size, sector_size, slot_size, read_bytes, program, erase};
    assert_int_equal(fly_storage_on_flash(&chip->storage, &chip->flash, NULL), FLY_OK);
}

void nor_power(nor *chip, long power) {
    chip->power = power;
    chip->dead = false;
}
