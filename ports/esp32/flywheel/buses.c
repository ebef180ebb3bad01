// A panel goes through esp_lcd's IO layer, and a touch controller through the SPI or I2C master.
#include "chip.h"

#include <driver/i2c_master.h>
#include <driver/spi_master.h>
#include <esp_attr.h>
#include <esp_lcd_panel_io.h>
#include <freertos/FreeRTOS.h>
#include <freertos/semphr.h>
#include <sdkconfig.h>
#include <soc/soc_caps.h>

#include <string.h>

#define MAX_WRITE (320 * 240 * 2)
#define WRITE_TIMEOUT_MS 2000 // a whole screen at 1 MHz takes 1.2 s
#define I2C_TIMEOUT_MS 100
#define QUEUE_DEPTH 6 // esp_lcd cuts a write into pieces of 32 KB
#define WINDOW_US 100 // an estimate of esp_lcd's overhead for three commands
#define NO_COMMAND (-1)

typedef struct i2c_link {
    i2c_master_bus_handle_t bus;
    i2c_master_dev_handle_t device;
    fly_pin clock;
    uint32_t hz;
    uint8_t address;
} i2c_link;

static struct buses {
    _Alignas(4) uint8_t parameters[256]; // DMA cannot read them from flash
    esp_lcd_panel_io_handle_t panel;
    SemaphoreHandle_t write_ended;
    bool writing;
    fly_pin spi_clocks[SOC_SPI_PERIPH_NUM - 1]; // of SPI2 and up; SPI1 is the flash's
    i2c_link links[2];                          // an OLED's and a touch controller's
} buses;

void flyi_esp32_forget_buses(void) {
    buses = (struct buses){0};
}

// esp_lcd's SPI layer ignores the result, so without the yield the game would wake a tick late.
static bool IRAM_ATTR on_write_ended(esp_lcd_panel_io_handle_t panel,
                                     esp_lcd_panel_io_event_data_t *event, void *user) {
    (void)panel, (void)event, (void)user;
    BaseType_t woken = pdFALSE;
    xSemaphoreGiveFromISR(buses.write_ended, &woken);
    if (woken) {
        portYIELD_FROM_ISR();
    }
    return false;
}

// esp_lcd's own waits have no time limit, so it is never entered while a write is under way.
static fly_result wait_for_write(void *user) {
    (void)user;
    if (buses.writing && !xSemaphoreTake(buses.write_ended, pdMS_TO_TICKS(WRITE_TIMEOUT_MS))) {
        return FLY_ERROR_TIMEOUT;
    }
    buses.writing = false;
    return FLY_OK;
}

static fly_result send_command(void *user, uint8_t code, const uint8_t *parameters, size_t size) {
    FLYI_TRY(size <= sizeof buses.parameters ? wait_for_write(user) : FLY_ERROR_ARGUMENT);
    if (size) {
        memcpy(buses.parameters, parameters, size);
    }
    return flyi_esp32_result(
        esp_lcd_panel_io_tx_param(buses.panel, code, size ? buses.parameters : NULL, size));
}

static fly_result start_write(void *user, const uint8_t *bytes, size_t size) {
    FLYI_TRY(size <= MAX_WRITE ? wait_for_write(user) : FLY_ERROR_ARGUMENT);
    FLYI_TRY_ESP(esp_lcd_panel_io_tx_color(buses.panel, NO_COMMAND, bytes, size));
    buses.writing = true;
    return FLY_OK;
}

// Finds the host that drives this clock pin, or starts the next one.
static fly_result find_spi_host(const fly_wiring *wiring, spi_host_device_t *host) {
    size_t i = 0;
    while (buses.spi_clocks[i] && buses.spi_clocks[i] != wiring->clock) {
        if (++i == FLY_COUNT(buses.spi_clocks)) {
            return FLY_ERROR_ARGUMENT;
        }
    }
    *host = (spi_host_device_t)(SPI2_HOST + i);
    if (!buses.spi_clocks[i]) {
        const spi_bus_config_t config = {.sclk_io_num = flyi_esp32_gpio(wiring->clock),
                                         .mosi_io_num = flyi_esp32_gpio(wiring->data),
                                         .miso_io_num = flyi_esp32_gpio(wiring->data_in),
                                         .quadwp_io_num = -1,
                                         .quadhd_io_num = -1,
                                         .max_transfer_sz = wiring->data_command ? MAX_WRITE : 0};
        FLYI_TRY_ESP(spi_bus_initialize(*host, &config,
                                        wiring->data_command ? SPI_DMA_CH_AUTO : SPI_DMA_DISABLED));
        buses.spi_clocks[i] = wiring->clock;
    }
    return FLY_OK;
}

static fly_result open_spi_panel(const fly_wiring *wiring) {
    spi_host_device_t host = SPI2_HOST;
    FLYI_TRY(find_spi_host(wiring, &host));
    const esp_lcd_panel_io_spi_config_t config = {
        .cs_gpio_num = flyi_esp32_gpio(wiring->select),
        .dc_gpio_num = flyi_esp32_gpio(wiring->data_command),
        .spi_mode = wiring->spi_mode,
        .pclk_hz = wiring->hz,
        .trans_queue_depth = QUEUE_DEPTH,
        .on_color_trans_done = on_write_ended,
        .lcd_cmd_bits = 8,
        .lcd_param_bits = 8,
    };
    return flyi_esp32_result(
        esp_lcd_new_panel_io_spi((esp_lcd_spi_bus_handle_t)host, &config, &buses.panel));
}

// The original ESP32's parallel driver cannot continue a write without a command, and the C3 has
// none.
static fly_result open_parallel_panel(const fly_wiring *wiring) {
#if CONFIG_IDF_TARGET_ESP32S3
    esp_lcd_i80_bus_config_t bus_config = {.dc_gpio_num = flyi_esp32_gpio(wiring->data_command),
                                           .wr_gpio_num = flyi_esp32_gpio(wiring->clock),
                                           .clk_src = LCD_CLK_SRC_DEFAULT,
                                           .bus_width = 8,
                                           .max_transfer_bytes = MAX_WRITE};
    for (size_t i = 0; i < FLY_COUNT(wiring->parallel); i++) {
        bus_config.data_gpio_nums[i] = flyi_esp32_gpio(wiring->parallel[i]);
    }
    esp_lcd_i80_bus_handle_t bus = NULL;
    FLYI_TRY_ESP(esp_lcd_new_i80_bus(&bus_config, &bus));
    const esp_lcd_panel_io_i80_config_t config = {.cs_gpio_num = flyi_esp32_gpio(wiring->select),
                                                  .pclk_hz = wiring->hz,
                                                  .trans_queue_depth = QUEUE_DEPTH,
                                                  .on_color_trans_done = on_write_ended,
                                                  .lcd_cmd_bits = 8,
                                                  .lcd_param_bits = 8,
                                                  .dc_levels = {.dc_data_level = 1}};
    return flyi_esp32_result(esp_lcd_new_panel_io_i80(bus, &config, &buses.panel));
#else
    (void)wiring;
    return FLY_ERROR_ARGUMENT;
#endif
}

static fly_result open_panel(const fly_wiring *wiring, fly_bus *bus) {
    bool spi = wiring->kind == FLY_BUS_SPI;
    buses.write_ended = xSemaphoreCreateBinary();
    if (!buses.write_ended) {
        return FLY_ERROR_MEMORY;
    }
    *bus = (fly_bus){.command = send_command,
                     .write = start_write,
                     .wait = wait_for_write,
                     .window_cost = wiring->hz / (1000000 / WINDOW_US) / (spi ? 8 : 1)};
    return spi ? open_spi_panel(wiring) : open_parallel_panel(wiring);
}

// Always a whole word, for which the driver needs no buffer of its own even on a bus with DMA.
static fly_result transfer_spi(void *user, uint8_t address, const uint8_t *out, size_t out_size,
                               uint8_t *in, size_t in_size) {
    (void)address;
    spi_transaction_t word = {.flags = SPI_TRANS_USE_TXDATA | SPI_TRANS_USE_RXDATA, .length = 32};
    if (out_size + in_size > sizeof word.tx_data) {
        return FLY_ERROR_ARGUMENT;
    }
    memcpy(word.tx_data, out, out_size);
    FLYI_TRY_ESP(spi_device_polling_transmit(user, &word));
    memcpy(in, word.rx_data + out_size, in_size);
    return FLY_OK;
}

static fly_result open_spi_device(const fly_wiring *wiring, fly_bus *bus) {
    spi_host_device_t host = SPI2_HOST;
    FLYI_TRY(find_spi_host(wiring, &host));
    const spi_device_interface_config_t config = {.mode = wiring->spi_mode,
                                                  .clock_speed_hz = (int)wiring->hz,
                                                  .spics_io_num = flyi_esp32_gpio(wiring->select),
                                                  .queue_size = 1};
    spi_device_handle_t device = NULL;
    FLYI_TRY_ESP(spi_bus_add_device(host, &config, &device));
    *bus = (fly_bus){.user = device, .transfer = transfer_spi};
    return FLY_OK;
}

// The address changes, and so allocates, only while a driver is looking for its device.
static fly_result transfer_i2c(void *user, uint8_t address, const uint8_t *out, size_t out_size,
                               uint8_t *in, size_t in_size) {
    i2c_link *link = user;
    if (link->device && link->address != address) {
        FLYI_TRY_ESP(i2c_master_bus_rm_device(link->device));
        link->device = NULL;
    }
    if (!link->device) {
        const i2c_device_config_t config = {.device_address = address, .scl_speed_hz = link->hz};
        FLYI_TRY_ESP(i2c_master_bus_add_device(link->bus, &config, &link->device));
        link->address = address;
    }
    return flyi_esp32_result(
        in_size
            ? i2c_master_transmit_receive(link->device, out, out_size, in, in_size, I2C_TIMEOUT_MS)
            : i2c_master_transmit(link->device, out, out_size, I2C_TIMEOUT_MS));
}

static fly_result open_i2c(const fly_wiring *wiring, fly_bus *bus) {
    i2c_link *link = &buses.links[buses.links[0].bus != NULL];
    *link = (i2c_link){.clock = wiring->clock, .hz = wiring->hz};
    *bus = (fly_bus){.user = link, .transfer = transfer_i2c};
    if (link != buses.links && buses.links[0].clock == wiring->clock) {
        link->bus = buses.links[0].bus;
        return FLY_OK;
    }
    const i2c_master_bus_config_t config = {.i2c_port = -1, // any that is free
                                            .sda_io_num = flyi_esp32_gpio(wiring->data),
                                            .scl_io_num = flyi_esp32_gpio(wiring->clock),
                                            .clk_source = I2C_CLK_SRC_DEFAULT,
                                            .glitch_ignore_cnt = 7,
                                            .flags.enable_internal_pullup = true};
    return flyi_esp32_result(i2c_new_master_bus(&config, &link->bus));
}

fly_result flyi_esp32_open_bus(void *user, const fly_wiring *wiring, fly_bus *bus) {
    (void)user;
    if (wiring->kind == FLY_BUS_I2C) {
        return open_i2c(wiring, bus);
    }
    return wiring->data_command ? open_panel(wiring, bus) : open_spi_device(wiring, bus);
}
