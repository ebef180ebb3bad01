// Takes the input for a save file, and then for the contents of a flash chip.
#include <flywheel/save.h>

#include <stdlib.h>
#include <string.h>

enum { SECTOR = 256, CHIP = 4 * SECTOR };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static fly_result read_chip(void *chip, uint32_t offset, void *bytes, size_t size) {
    memcpy(bytes, (uint8_t *)chip + offset, size);
    return FLY_OK;
}

static fly_result program_chip(void *chip, uint32_t offset, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)chip)[offset + i] &= ((const uint8_t *)bytes)[i];
    }
    return FLY_OK;
}

static fly_result erase_chip(void *chip, uint32_t offset) {
    memset((uint8_t *)chip + offset, 0xFF, SECTOR);
    return FLY_OK;
}

// What cannot be loaded is not overwritten, and what is written loads.
static fly_result exercise(const fly_storage *storage) {
    static const fly_record record = {"score", 2, 4};
    uint8_t data[16];
    fly_result loaded = fly_save_load(storage, &record, data, sizeof data, NULL, NULL);
    fly_result written = fly_save_write(storage, &record, "next", NULL);
    if (loaded == FLY_ERROR_DAMAGED || loaded == FLY_ERROR_NEWER || loaded == FLY_ERROR_MISMATCH) {
        require(written == loaded);
    }
    fly_result again = fly_save_load(storage, &record, data, sizeof data, NULL, NULL);
    require(written == FLY_OK ? again == FLY_OK && !memcmp(data, "next", 4) : again == loaded);
    require(fly_save_remove(storage, record.name, NULL) == FLY_OK);
    return loaded;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    size = size < CHIP ? size : CHIP;
    fly_storage storage;

    uint8_t memory[FLY_MEMORY_STORAGE_SIZE(1, CHIP)];
    require(fly_storage_in_memory(&storage, memory, sizeof memory) == FLY_OK);
    require(storage.write(storage.user, "score", &(fly_storage_part){data, size}, 1) == FLY_OK);
    bool damaged = fly_save_inspect(data, size, NULL) == FLY_ERROR_DAMAGED;
    require((exercise(&storage) == FLY_ERROR_DAMAGED) == damaged);

    uint8_t chip[CHIP];
    memset(chip, 0xFF, sizeof chip);
    program_chip(chip, 0, data, size);
    fly_flash flash = {chip, CHIP, SECTOR, SECTOR, read_chip, program_chip, erase_chip};
    require(fly_storage_on_flash(&storage, &flash, NULL) == FLY_OK);
    exercise(&storage);
    return 0;
}
