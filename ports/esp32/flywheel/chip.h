// The parts of the ESP32 port.
#ifndef FLY_PORTS_ESP32_CHIP_H
#define FLY_PORTS_ESP32_CHIP_H

#include "board/device.h"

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

void flyi_esp32_forget_buses(void);
fly_result flyi_esp32_open_bus(void *user, const fly_wiring *wiring, fly_bus *bus);

// Gives the port a storage in NVS. It logs if it cannot, or if the game's saves may not fit.
void flyi_esp32_open_storage(fly_port *port, const fly_game *game);

// The output is opened before the engine, which needs to know whether there is one.
fly_result flyi_esp32_open_sound(const fly_board_sound *desc);
fly_result flyi_esp32_play_sound(fly_audio *mixer, const fly_logger *logger);

#endif
