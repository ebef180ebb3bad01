// All that comes from the pico-sdk: claims, clocks, the heap, the log, and writing to flash.
#include "board/storage.h"
#include "chip.h"

#include <flywheel/rp2040.h>

#include <hardware/clocks.h>
#include <hardware/dma.h>
#include <hardware/flash.h>
#include <hardware/irq.h>
#include <hardware/timer.h>
#include <pico/flash.h>
#include <pico/rand.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern char __flash_binary_end; // from the SDK's linker script

static fly_flash region;

typedef struct flash_job {
    uint32_t offset;     // in the chip
    const uint8_t *page; // null to erase
} flash_job;

static uint32_t in_chip(uint32_t offset) {
    return PICO_FLASH_SIZE_BYTES - region.size + offset;
}

// Runs with interrupts off and the other core held, since neither may read the flash meanwhile.
static void do_job(void *user) {
    const flash_job *job = user;
    if (job->page) {
        flash_range_program(job->offset, job->page, FLASH_PAGE_SIZE);
    } else {
        flyi_rp2040_hush(); // an erase outlasts the ring of samples
        flash_range_erase(job->offset, FLASH_SECTOR_SIZE);
    }
}

static fly_result run_job(flash_job job) {
    return flash_safe_execute(do_job, &job, 1000) == PICO_OK ? FLY_OK : FLY_ERROR_IO;
}

static fly_result read_flash(void *user, uint32_t offset, void *bytes, size_t size) {
    (void)user;
    memcpy(bytes, (const void *)(XIP_BASE + in_chip(offset)), size);
    return FLY_OK;
}

static fly_result program_flash(void *user, uint32_t offset, const void *bytes, size_t size) {
    (void)user;
    static uint8_t page[FLASH_PAGE_SIZE];
    memset(page, 0xFF, sizeof page);
    memcpy(page + offset % sizeof page, bytes, size);
    return run_job((flash_job){in_chip(offset - offset % sizeof page), page});
}

static fly_result erase_flash(void *user, uint32_t offset) {
    (void)user;
    return run_job((flash_job){in_chip(offset), NULL});
}

static void open_storage(fly_port *port, const fly_game *game) {
    region =
        (fly_flash){.size = PICO_FLASH_SIZE_BYTES - ((uintptr_t)&__flash_binary_end - XIP_BASE),
                    .read = read_flash,
                    .program = program_flash,
                    .erase = erase_flash};
    flyi_keep_saves_in_flash(port, game, &region);
}

static void write_log(void *user, fly_log_level level, const char *line) {
    (void)user, (void)level;
    puts(line);
}

// DMA reaches all of this chip's RAM.
static void *allocate(size_t size, bool for_dma) {
    (void)for_dma;
    return malloc(size);
}

// The SDK panics, with a message, if a program has already claimed them all.
static void claim_resources(void) {
    flyi_rp2040.system_hz = clock_get_hz(clk_sys);
    flyi_rp2040.peripheral_hz = clock_get_hz(clk_peri);
    flyi_rp2040.panel_channel = (uint32_t)dma_claim_unused_channel(true);
    flyi_rp2040.sound_channel = (uint32_t)dma_claim_unused_channel(true);
    flyi_rp2040.sound_pacer = (uint32_t)dma_claim_unused_timer(true);
    flyi_rp2040.sleep_alarm = (uint32_t)hardware_alarm_claim_unused(true);
    flyi_rp2040.sound_alarm = (uint32_t)hardware_alarm_claim_unused(true);
    irq_set_exclusive_handler(hardware_alarm_get_irq_num(flyi_rp2040.sleep_alarm),
                              flyi_rp2040_on_sleep_alarm);
    irq_set_exclusive_handler(hardware_alarm_get_irq_num(flyi_rp2040.sound_alarm),
                              flyi_rp2040_on_sound_alarm);
    irq_set_priority(hardware_alarm_get_irq_num(flyi_rp2040.sound_alarm), PICO_LOWEST_IRQ_PRIORITY);
}

fly_result fly_rp2040_start(fly_device **device, const fly_board *board, const fly_game *game,
                            const fly_port *port) {
    if (!device || !board || !game) {
        return FLY_ERROR_ARGUMENT;
    }
    fly_device_desc desc = {.game = game, .board = board, .allocate = allocate};
    if (port) {
        desc.port = *port;
    }
    desc.port.logger.write = desc.port.logger.write ? desc.port.logger.write : write_log;
    desc.port.seed = desc.port.seed ? desc.port.seed : get_rand_32();
    if (!desc.port.storage.read && game->saves.count) {
        open_storage(&desc.port, game);
    }
    claim_resources();
    return flyi_rp2040_start(device, desc);
}

fly_result fly_rp2040_run(const fly_board *board, const fly_game *game) {
    fly_device *device = NULL;
    FLYI_TRY(fly_rp2040_start(&device, board, game, NULL));
    return fly_engine_run(device->engine);
}
