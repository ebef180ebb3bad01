// A panel on an 8-bit bus, through esp_lcd. The original ESP32's driver cannot continue a write
// without a command, and the C3 has none.
#include "chip.h"

#include <sdkconfig.h>

#if CONFIG_IDF_TARGET_ESP32S3

#include <esp_attr.h>
#include <esp_lcd_panel_io.h>
#include <freertos/FreeRTOS.h>
#include <freertos/semphr.h>

#include <string.h>

#define MAX_WRITE (480 * 320 * 2)
#define MAX_PARAMETERS 32 // with more, esp_lcd_panel_io_tx_param aborts
#define WINDOW_US 100     // an estimate of esp_lcd's overhead for three commands and a write
#define NO_COMMAND (-1)

static struct parallel_panel {
    _Alignas(4) uint8_t parameters[256]; // DMA cannot read them from flash
    esp_lcd_panel_io_handle_t io;
    SemaphoreHandle_t write_ended;
    bool writing;
} panel;

static bool IRAM_ATTR on_write_ended(esp_lcd_panel_io_handle_t io,
                                     esp_lcd_panel_io_event_data_t *event, void *user) {
    (void)io, (void)event, (void)user;
    BaseType_t woken = pdFALSE;
    xSemaphoreGiveFromISR(panel.write_ended, &woken);
    return woken; // esp_lcd then yields, or the game would wake a tick late
}

// esp_lcd's own waits have no time limit, so it is never entered while a write is under way.
static fly_result wait_for_write(void *user) {
    (void)user;
    if (panel.writing && !xSemaphoreTake(panel.write_ended, pdMS_TO_TICKS(FLYI_WRITE_TIMEOUT_MS))) {
        return FLY_ERROR_TIMEOUT;
    }
    panel.writing = false;
    return FLY_OK;
}

static fly_result start_transfer(int command, const uint8_t *bytes, size_t size) {
    FLYI_TRY_ESP(esp_lcd_panel_io_tx_color(panel.io, command, bytes, size));
    panel.writing = true;
    return FLY_OK;
}

static fly_result send_command(void *user, uint8_t code, const uint8_t *parameters, size_t size) {
    FLYI_TRY(size <= sizeof panel.parameters ? wait_for_write(user) : FLY_ERROR_ARGUMENT);
    if (size <= MAX_PARAMETERS) {
        return flyi_esp32_result(esp_lcd_panel_io_tx_param(panel.io, code, parameters, size));
    }
    memcpy(panel.parameters, parameters, size);
    FLYI_TRY(start_transfer(code, panel.parameters, size));
    return wait_for_write(user);
}

static fly_result start_write(void *user, const uint8_t *bytes, size_t size) {
    FLYI_TRY(size <= MAX_WRITE ? wait_for_write(user) : FLY_ERROR_ARGUMENT);
    return start_transfer(NO_COMMAND, bytes, size);
}

fly_result flyi_esp32_open_parallel(const fly_wiring *wiring, fly_bus *bus) {
    panel = (struct parallel_panel){.write_ended = xSemaphoreCreateBinary()};
    if (!panel.write_ended) {
        return FLY_ERROR_MEMORY;
    }
    uint32_t hz = flyi_esp32_clock(wiring->hz);
    *bus = (fly_bus){.command = send_command,
                     .write = start_write,
                     .wait = wait_for_write,
                     .window_cost = hz / (1000000 / WINDOW_US),
                     .hz = hz};
    esp_lcd_i80_bus_config_t bus_config = {.dc_gpio_num = flyi_esp32_gpio(wiring->data_command),
                                           .wr_gpio_num = flyi_esp32_gpio(wiring->clock),
                                           .clk_src = LCD_CLK_SRC_DEFAULT,
                                           .bus_width = 8,
                                           .max_transfer_bytes = MAX_WRITE};
    for (size_t i = 0; i < FLY_COUNT(wiring->parallel); i++) {
        bus_config.data_gpio_nums[i] = flyi_esp32_gpio(wiring->parallel[i]);
    }
    esp_lcd_i80_bus_handle_t wires = NULL;
    FLYI_TRY_ESP(esp_lcd_new_i80_bus(&bus_config, &wires));
    const esp_lcd_panel_io_i80_config_t config = {.cs_gpio_num = flyi_esp32_gpio(wiring->select),
                                                  .pclk_hz = hz,
                                                  .trans_queue_depth = 2,
                                                  .on_color_trans_done = on_write_ended,
                                                  .lcd_cmd_bits = 8,
                                                  .lcd_param_bits = 8,
                                                  .dc_levels = {.dc_data_level = 1}};
    return flyi_esp32_result(esp_lcd_new_panel_io_i80(wires, &config, &panel.io));
}

#else

fly_result flyi_esp32_open_parallel(const fly_wiring *wiring, fly_bus *bus) {
    (void)wiring, (void)bus;
    return FLY_ERROR_ARGUMENT;
}

#endif
