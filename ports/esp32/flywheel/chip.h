// The parts of the ESP32 port.
#ifndef FLY_PORTS_ESP32_CHIP_H
#define FLY_PORTS_ESP32_CHIP_H

#include "board/device.h"

#include <driver/spi_master.h>
#include <esp_err.h>

// Returns from the calling function if ESP-IDF fails, which has logged why.
#define FLYI_TRY_ESP(call) FLYI_TRY(flyi_esp32_result(call))

static inline fly_result flyi_esp32_result(esp_err_t error) {
    switch (error) {
    case ESP_OK:
        return FLY_OK;
    case ESP_ERR_INVALID_ARG:
    case ESP_ERR_NOT_SUPPORTED:
        return FLY_ERROR_ARGUMENT;
    case ESP_ERR_NO_MEM:
        return FLY_ERROR_MEMORY;
    case ESP_ERR_TIMEOUT:
        return FLY_ERROR_TIMEOUT;
    default:
        return FLY_ERROR_IO;
    }
}

// A pin as ESP-IDF numbers it: -1 for none.
static inline int flyi_esp32_gpio(fly_pin pin) {
    return pin ? FLY_GPIO_NUMBER(pin) : -1;
}

fly_result flyi_esp32_open_hardware(fly_hardware *hardware);

fly_result flyi_esp32_set_pin(void *user, fly_pin pin, fly_pin_mode mode);

// Logs and refuses a board that names a pin of the flash, the PSRAM or the last console.
fly_result flyi_esp32_check_pins(const fly_board *board, const fly_logger *logger);

// The fastest clock up to `hz` that SPI and the parallel bus can make. ESP-IDF would take the
// nearest, which may be faster. A divider above 64 must have two factors.
static inline uint32_t flyi_esp32_clock(uint32_t hz) {
    const uint32_t source_hz = 80000000;
    uint32_t divider = (source_hz - 1) / hz + 1;
    return source_hz / (divider > 64 ? divider + divider % 2 : divider);
}

#define FLYI_WRITE_TIMEOUT_MS 3000 // the largest screen at 1 MHz takes 2.5 s
#define FLYI_SPI_MAX_WRITE 32768   // the most that every chip sends in one transfer

typedef struct flyi_spi_device {
    spi_host_device_t host;
    spi_device_handle_t handle;
    uint32_t hz;
} flyi_spi_device;

// Starts the pins' host if need be.
fly_result flyi_esp32_add_spi_device(const fly_wiring *wiring, flyi_spi_device *device);

void flyi_esp32_forget_spi(void);
void flyi_esp32_forget_i2c(void);
fly_result flyi_esp32_open_spi(const fly_wiring *wiring, fly_bus *bus);
fly_result flyi_esp32_open_spi_panel(const fly_wiring *wiring, fly_bus *bus);
fly_result flyi_esp32_open_parallel(const fly_wiring *wiring, fly_bus *bus);
fly_result flyi_esp32_open_i2c(const fly_wiring *wiring, fly_bus *bus);

// Gives the port a storage in NVS. It logs if it cannot, or if the game's saves may not fit.
void flyi_esp32_open_storage(fly_port *port, const fly_game *game);

// The output is opened before the engine, which needs to know whether there is one.
fly_result flyi_esp32_open_sound(const fly_board_sound *desc);
fly_result flyi_esp32_play_sound(fly_audio *mixer, const fly_logger *logger);

#endif
