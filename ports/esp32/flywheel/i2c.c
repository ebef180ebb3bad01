// Devices on I2C, through ESP-IDF's master driver.
#include "chip.h"

#include <driver/i2c_master.h>

#include <string.h>

#define I2C_TIMEOUT_MS 100

typedef struct i2c_link {
    i2c_master_bus_handle_t bus;
    i2c_master_dev_handle_t device;
    uint32_t hz;
    fly_pin clock;
    uint8_t address;
} i2c_link;

static i2c_link links[4]; // a power chip's, an OLED's, a keyboard's and a touch controller's

void flyi_esp32_forget_i2c(void) {
    memset(links, 0, sizeof links);
}

// The address changes, and so allocates, only while the board starts.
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
    if (!out_size) {
        return flyi_esp32_result(i2c_master_receive(link->device, in, in_size, I2C_TIMEOUT_MS));
    }
    return flyi_esp32_result(
        in_size
            ? i2c_master_transmit_receive(link->device, out, out_size, in, in_size, I2C_TIMEOUT_MS)
            : i2c_master_transmit(link->device, out, out_size, I2C_TIMEOUT_MS));
}

fly_result flyi_esp32_open_i2c(const fly_wiring *wiring, fly_bus *bus) {
    i2c_master_bus_handle_t shared = NULL;
    i2c_link *link = links;
    for (; link->bus; link++) {
        shared = link->clock == wiring->clock ? link->bus : shared;
        if (link + 1 == links + FLY_COUNT(links)) {
            return FLY_ERROR_FULL;
        }
    }
    *link = (i2c_link){.bus = shared, .clock = wiring->clock, .hz = wiring->hz};
    *bus = (fly_bus){.user = link, .transfer = transfer_i2c};
    if (shared) {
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
