// What a preset does not say about its board: the chip, and how much memory a game may have.
#ifndef PORTS_VIRTUAL_CHIPS_H
#define PORTS_VIRTUAL_CHIPS_H

#include <flywheel/board.h>

typedef enum flyi_chip_family { FLYI_ESP32_FAMILY, FLYI_PICO_FAMILY } flyi_chip_family;

typedef struct flyi_chip {
    const char *name;
    flyi_chip_family family;
    uint32_t mhz;
    bool mixes_on_second_core;

    // Estimates of what the maker's SDK leaves, in KB: of RAM in all, and of the stretch that the
    // statics share with the largest block.
    uint32_t ram_kb, stretch_kb;
    uint32_t spare_block_kb; // a second stretch, which holds no statics
    uint32_t sdk_flash_kb;   // what the SDK and the port's drivers take
    uint32_t mapped_kb;      // the most flash that a program can read in place
} flyi_chip;

typedef struct flyi_preset {
    const char *name;
    const fly_board *board;
    const flyi_chip *chip;
    uint32_t flash_kb;
} flyi_preset;

// How the chip's port drives the panel. The first two are as in fly_bus.
typedef struct flyi_panel_link {
    uint32_t hz, window_cost;
    uint32_t clocks_a_byte;
    uint32_t command_ns, write_ns; // what each call takes, beyond its bytes' time
    uint32_t small_write;          // up to so many bytes follow a command with no `write_ns`
} flyi_panel_link;

// False if there is no preset of that name.
bool flyi_find_preset(const char *name, flyi_preset *preset);

// Writes every preset's name, with commas between, as fly_format would. 512 bytes suffice.
void flyi_list_presets(char *text, size_t size);

flyi_panel_link flyi_link_of(const flyi_preset *preset);

#endif
