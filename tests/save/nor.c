#include "nor.h"

// Spends the power for one byte. False if that is the byte at which it goes.
static bool survives(nor *chip) {
    chip->dead = chip->power-- == 0;
    return !chip->dead;
}

static uint8_t noise(nor *chip) {
    return (uint8_t)fly_random_bits(&chip->random);
}

static fly_result read_bytes(void *user, uint32_t offset, void *bytes, size_t size) {
    nor *chip = user;
    assert_true(offset + size <= NOR_SIZE);
    if (chip->dead || chip->reads_left-- == 0) {
        return FLY_ERROR_IO;
    }
    memcpy(bytes, chip->bytes + offset, size);
    return FLY_OK;
}

static fly_result program(void *user, uint32_t offset, const void *bytes, size_t size) {
    nor *chip = user;
    assert_true(offset + size <= NOR_SIZE && offset % 256 + size <= 256);
    for (size_t i = 0; i < size && !chip->dead; i++) {
        assert_int_equal(chip->bytes[offset + i], 0xFF);
        if (offset + i != (size_t)chip->stuck) {
            chip->bytes[offset + i] &=
                ((const uint8_t *)bytes)[i] | (survives(chip) ? 0 : noise(chip));
        }
    }
    return chip->dead ? FLY_ERROR_IO : FLY_OK;
}

static fly_result erase(void *user, uint32_t offset) {
    nor *chip = user;
    assert_true(offset % NOR_SECTOR == 0 && offset < NOR_SIZE);
    chip->erases[offset / NOR_SECTOR]++;
    for (size_t i = 0; i < NOR_SECTOR && !chip->dead; i++) {
        if (survives(chip)) {
            size_t at = chip->scattered ? (i * 77 + 200) % NOR_SECTOR : i;
            chip->bytes[offset + at] = 0xFF;
        } else {
            chip->bytes[offset + noise(chip)] |= noise(chip);
        }
    }
    return chip->dead ? FLY_ERROR_IO : FLY_OK;
}

void nor_start(nor *chip, uint8_t fill) {
    *chip = (nor){.power = -1, .reads_left = -1, .stuck = -1};
    memset(chip->bytes, fill, sizeof chip->bytes);
    chip->flash = (fly_flash){chip, NOR_SIZE, NOR_SECTOR, NOR_SLOT, read_bytes, program, erase};
    assert_int_equal(fly_storage_on_flash(&chip->storage, &chip->flash, NULL), FLY_OK);
}

void nor_power(nor *chip, long power) {
    chip->power = power;
    chip->dead = false;
}
