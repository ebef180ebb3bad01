// The SPI hosts, and a touch controller on one.
#include "chip.h"

#include <driver/spi_master.h>
#include <soc/soc_caps.h>
#include <soc/spi_periph.h>

#include <string.h>

// The most that ESP-IDF promises of signals that pass through the GPIO matrix.
#define MATRIX_HZ 40000000

#define HOSTS (SOC_SPI_PERIPH_NUM - SPI2_HOST) // SPI1 is the flash's

static fly_pin clocks[HOSTS]; // of the hosts that have been started

void flyi_esp32_forget_spi(void) {
    memset(clocks, 0, sizeof clocks);
}

// Whether these are the host's own pins, which it reaches without the matrix.
static bool is_direct(const fly_wiring *wiring, int host) {
    const spi_signal_conn_t *own = &spi_periph_signal[host];
    return flyi_esp32_gpio(wiring->clock) == own->spiclk_iomux_pin &&
           flyi_esp32_gpio(wiring->data) == own->spid_iomux_pin &&
           (!wiring->data_in || flyi_esp32_gpio(wiring->data_in) == own->spiq_iomux_pin);
}

// The host that already drives this clock pin, or else a free one, best of all the pins' own.
static int choose_host(const fly_wiring *wiring) {
    int chosen = -1;
    for (int host = SPI2_HOST; host < SPI2_HOST + HOSTS; host++) {
        fly_pin clock = clocks[host - SPI2_HOST];
        if (clock == wiring->clock) {
            return host;
        }
        chosen = !clock && (chosen < 0 || is_direct(wiring, host)) ? host : chosen;
    }
    return chosen;
}

fly_result flyi_esp32_add_spi_device(const fly_wiring *wiring, flyi_spi_device *device) {
    int host = choose_host(wiring);
    if (host < 0) {
        return FLY_ERROR_ARGUMENT;
    }
    bool is_panel = wiring->data_command;
    uint32_t limit = is_direct(wiring, host) ? UINT32_MAX : MATRIX_HZ;
    *device = (flyi_spi_device){.host = (spi_host_device_t)host,
                                .hz = flyi_esp32_clock(wiring->hz < limit ? wiring->hz : limit)};
    if (!clocks[host - SPI2_HOST]) {
        const spi_bus_config_t pins = {.sclk_io_num = flyi_esp32_gpio(wiring->clock),
                                       .mosi_io_num = flyi_esp32_gpio(wiring->data),
                                       .miso_io_num = flyi_esp32_gpio(wiring->data_in),
                                       .quadwp_io_num = -1,
                                       .quadhd_io_num = -1,
                                       .max_transfer_sz = is_panel ? FLYI_SPI_MAX_WRITE : 0};
        FLYI_TRY_ESP(
            spi_bus_initialize(device->host, &pins, is_panel ? SPI_DMA_CH_AUTO : SPI_DMA_DISABLED));
        clocks[host - SPI2_HOST] = wiring->clock;
    }
    // A panel is never read, so the driver's limit on the speed of reading does not apply.
    const spi_device_interface_config_t config = {
        .mode = wiring->spi_mode,
        .clock_speed_hz = (int)device->hz,
        .spics_io_num = flyi_esp32_gpio(wiring->select),
        .flags = is_panel ? SPI_DEVICE_HALFDUPLEX | SPI_DEVICE_NO_DUMMY : 0,
        .queue_size = 1};
    return flyi_esp32_result(spi_bus_add_device(device->host, &config, &device->handle));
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

fly_result flyi_esp32_open_spi(const fly_wiring *wiring, fly_bus *bus) {
    flyi_spi_device device;
    FLYI_TRY(flyi_esp32_add_spi_device(wiring, &device));
    *bus = (fly_bus){.user = device.handle, .transfer = transfer_spi, .hz = device.hz};
    return FLY_OK;
}
