// A panel on SPI. Pixels go through ESP-IDF's driver, by DMA. A window's commands are five
// transfers of a few bytes, for each of which the driver would take far longer than the wire does,
// so those go straight into the SPI unit's own buffer while the bus is held. So does a tiny strip.
#include "chip.h"

#include <driver/gpio.h>
#include <esp_timer.h>
#include <freertos/FreeRTOS.h>
#include <hal/spi_ll.h>
#include <sdkconfig.h>
#include <soc/soc_caps.h>

#include <string.h>

// As measured at 240 MHz in an emulator: what a window's commands take beyond their bytes' time on
// the wire, and what the driver takes to start and end one transfer.
#define WINDOW_US 12
#define DRIVER_US 32
#define COMMAND_BYTES 11

// These three are always followed by more, so the bus is kept after them.
enum { SET_COLUMNS = 0x2A, WRITE_MEMORY = 0x2C };

static struct spi_panel {
    flyi_spi_device device;
    spi_transaction_t write;
    int data_command;
    size_t small_write; // bytes that are sooner sent than handed to the driver
    bool writing, holding;
} panel;

static void let_go(void) {
    if (panel.holding) {
        spi_device_release_bus(panel.device.handle);
        panel.holding = false;
    }
}

static fly_result await_driver(void) {
    if (!panel.writing) {
        return FLY_OK;
    }
    spi_transaction_t *ended = NULL;
    esp_err_t error = spi_device_get_trans_result(panel.device.handle, &ended,
                                                  pdMS_TO_TICKS(FLYI_WRITE_TIMEOUT_MS));
    panel.writing = error == ESP_ERR_TIMEOUT;
    return flyi_esp32_result(error);
}

static fly_result wait_for_write(void *user) {
    (void)user;
    let_go();
    return await_driver();
}

// Taking the bus sets the device's speed, mode and select. This undoes what else the driver's last
// transfer, to any device, may have set; its next one sets all of that afresh.
static void prepare_to_send(spi_dev_t *unit) {
#if CONFIG_IDF_TARGET_ESP32
    unit->dma_out_link.val = 0;
#endif
    spi_ll_dma_tx_enable(unit, false);
    spi_ll_dma_rx_enable(unit, false);
    spi_ll_master_set_line_mode(
        unit, (spi_line_mode_t){.cmd_lines = 1, .addr_lines = 1, .data_lines = 1});
    spi_ll_set_dummy(unit, 0);
    spi_ll_set_command_bitlen(unit, 0);
    spi_ll_set_addr_bitlen(unit, 0);
    spi_ll_master_keep_cs(unit, false);
    spi_ll_enable_mosi(unit, true);
    spi_ll_enable_miso(unit, false);
}

// The clock is read only once a transfer has plainly not ended at once.
static bool await_done(spi_dev_t *unit) {
    int64_t deadline_us = 0;
    for (uint32_t polls = 1; !spi_ll_usr_is_done(unit); polls++) {
        if (polls % 1024 == 0) {
            int64_t now_us = esp_timer_get_time();
            deadline_us = deadline_us ? deadline_us : now_us + FLYI_WRITE_TIMEOUT_MS * 1000LL;
            if (now_us > deadline_us) {
                return spi_ll_usr_is_done(unit);
            }
        }
    }
    return true;
}

// The driver needs the flag that ends each transfer to be left raised, as it is here.
static bool send_now(spi_dev_t *unit, bool is_data, const uint8_t *bytes, size_t size) {
    gpio_set_level(panel.data_command, is_data);
    for (size_t at = 0; at < size; at += SOC_SPI_MAXIMUM_BUFFER_SIZE) {
        uint8_t words[SOC_SPI_MAXIMUM_BUFFER_SIZE]; // they are read four bytes at a time
        size_t count = size - at < sizeof words ? size - at : sizeof words;
        memcpy(words, bytes + at, count);
        spi_ll_clear_int_stat(unit);
        spi_ll_cpu_tx_fifo_reset(unit);
        spi_ll_set_mosi_bitlen(unit, count * 8);
        spi_ll_write_buffer(unit, words, count * 8);
        spi_ll_apply_config(unit);
        spi_ll_user_start(unit);
        if (!await_done(unit)) {
            return false;
        }
    }
    return true;
}

// Leaves DC high, for whatever is written next.
static fly_result send_command(void *user, uint8_t code, const uint8_t *parameters, size_t size) {
    (void)user;
    spi_dev_t *unit = SPI_LL_GET_HW(panel.device.host);
    if (!panel.holding) {
        FLYI_TRY(await_driver());
        FLYI_TRY_ESP(spi_device_acquire_bus(panel.device.handle, portMAX_DELAY));
        panel.holding = true;
        prepare_to_send(unit);
    }
    bool sent = send_now(unit, false, &code, 1) && send_now(unit, true, parameters, size);
    if (!sent || code < SET_COLUMNS || code > WRITE_MEMORY) {
        let_go();
    }
    return sent ? FLY_OK : FLY_ERROR_TIMEOUT;
}

static fly_result start_write(void *user, const uint8_t *bytes, size_t size) {
    if (panel.holding && size <= panel.small_write) {
        bool sent = send_now(SPI_LL_GET_HW(panel.device.host), true, bytes, size);
        let_go();
        return sent ? FLY_OK : FLY_ERROR_TIMEOUT;
    }
    for (size_t at = 0; at < size; at += FLYI_SPI_MAX_WRITE) {
        FLYI_TRY(wait_for_write(user));
        size_t count = size - at < FLYI_SPI_MAX_WRITE ? size - at : FLYI_SPI_MAX_WRITE;
        panel.write = (spi_transaction_t){.length = count * 8, .tx_buffer = bytes + at};
        FLYI_TRY_ESP(spi_device_queue_trans(panel.device.handle, &panel.write, 0));
        panel.writing = true;
    }
    return FLY_OK;
}

fly_result flyi_esp32_open_spi_panel(const fly_wiring *wiring, fly_bus *bus) {
    panel = (struct spi_panel){.data_command = flyi_esp32_gpio(wiring->data_command)};
    FLYI_TRY(flyi_esp32_set_pin(NULL, wiring->data_command, FLY_PIN_HIGH));
    FLYI_TRY(flyi_esp32_add_spi_device(wiring, &panel.device));
    uint32_t bytes_a_ms = panel.device.hz / 8000;
    panel.small_write = bytes_a_ms * DRIVER_US / 1000;
    *bus = (fly_bus){.command = send_command,
                     .write = start_write,
                     .wait = wait_for_write,
                     .window_cost = COMMAND_BYTES + bytes_a_ms * (WINDOW_US + DRIVER_US) / 1000,
                     .hz = panel.device.hz};
    return FLY_OK;
}
