#include "chip.h"

#include <flywheel/esp32.h>

#include <esp_heap_caps.h>
#include <esp_log.h>
#include <esp_random.h>

static void write_log(void *user, fly_log_level level, const char *line) {
    (void)user;
    static const esp_log_level_t levels[] = {[FLY_LOG_INFO] = ESP_LOG_INFO,
                                             [FLY_LOG_WARNING] = ESP_LOG_WARN,
                                             [FLY_LOG_ERROR] = ESP_LOG_ERROR};
    ESP_LOG_LEVEL(levels[level], "flywheel", "%s", line);
}

// The SPI driver would allocate and copy for each transfer from anywhere but internal RAM. The
// engine goes to external RAM, which is slow, only if it must.
static void *allocate(size_t size, bool for_dma) {
    uint32_t internal = MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT;
    void *memory = heap_caps_aligned_alloc(8, size, for_dma ? internal | MALLOC_CAP_DMA : internal);
    return memory || for_dma ? memory : heap_caps_aligned_alloc(8, size, MALLOC_CAP_8BIT);
}

static size_t free_heap(void *user) {
    (void)user;
    return heap_caps_get_free_size(MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT);
}

static void open_extras(fly_port *port, const fly_board *board, const fly_game *game) {
    if (!port->storage.read && game->saves.count) {
        flyi_esp32_open_storage(port, game);
    }
    if (board->sound.output && flyi_makes_sound(game)) {
        fly_result result = flyi_esp32_open_sound(&board->sound);
        port->sample_rate = result == FLY_OK ? flyi_sound_rate(&board->sound) : 0;
        if (result != FLY_OK) {
            fly_log_to(&port->logger, FLY_LOG_ERROR,
                       "sound: this chip cannot use that output on those pins (%s)",
                       fly_result_string(result));
        }
    }
}

fly_result fly_esp32_start(fly_device **device, const fly_board *board, const fly_game *game,
                           const fly_port *port) {
    static fly_hardware hardware;
    if (!device || !board || !game) {
        return FLY_ERROR_ARGUMENT;
    }
    fly_device_desc desc = {
        .game = game, .board = board, .hardware = &hardware, .allocate = allocate};
    if (port) {
        desc.port = *port;
    }
    fly_port *filled = &desc.port;
    filled->logger.write = filled->logger.write ? filled->logger.write : write_log;
    filled->seed = filled->seed ? filled->seed : esp_random();
    filled->free_memory = filled->free_memory ? filled->free_memory : free_heap;
    FLYI_TRY(flyi_esp32_check_pins(board, &filled->logger));
    if (flyi_esp32_open_hardware(&hardware) != FLY_OK) {
        fly_log_to(&filled->logger, FLY_LOG_ERROR, "no room for a timer");
        return FLY_ERROR_MEMORY;
    }
    open_extras(filled, board, game);
    FLYI_TRY(fly_device_start(device, &desc));
    if (board->sound.output && fly_engine_audio((*device)->engine)) {
        return flyi_esp32_play_sound(fly_engine_audio((*device)->engine), &(*device)->given.logger);
    }
    return FLY_OK;
}

fly_result fly_esp32_run(const fly_board *board, const fly_game *game) {
    fly_device *device = NULL;
    FLYI_TRY(fly_esp32_start(&device, board, game, NULL));
    return fly_engine_run(device->engine);
}
