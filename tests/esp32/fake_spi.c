// The SPI master driver, and the units beneath it.
#include "fake.h"

#define SOURCE_HZ 80000000

typedef struct spi_device {
    fly_bus bus;
    spi_host_device_t host;
    spi_transaction_t *queued;
} spi_device;

static struct spi {
    fly_wiring hosts[3];
    size_t max_transfer[3]; // zero without DMA
    spi_device devices[2];
    spi_device *holder;
    int device_count;
} spi;

spi_dev_t fake_spi_units[3];

const spi_signal_conn_t spi_periph_signal[3] = {
    [SPI2_HOST] = {FAKE_CHIP(14, 12, 6), FAKE_CHIP(13, 11, 7), FAKE_CHIP(12, 13, 2)},
    [SPI3_HOST] = {FAKE_CHIP(18, -1, -1), FAKE_CHIP(23, -1, -1), FAKE_CHIP(19, -1, -1)}};

// What some transfer of the driver's, to some device, may leave behind.
static void unsettle(spi_host_device_t host) {
    fake_spi_units[host] = (spi_dev_t){{1}, true, true, true, false, true, true, true, 8, 8, 8, 4};
}

void fake_boot_spi(void) {
    spi = (struct spi){0};
}

esp_err_t spi_bus_initialize(spi_host_device_t host, const spi_bus_config_t *config, int dma) {
    assert_in_range(host, SPI2_HOST, SOC_SPI_PERIPH_NUM - 1);
    assert_int_equal(spi.hosts[host].clock, 0);
    assert_true(config->quadwp_io_num == -1 && config->quadhd_io_num == -1); // or they take GPIO 0
    spi.hosts[host] = (fly_wiring){.clock = fake_pin(config->sclk_io_num),
                                   .data = fake_pin(config->mosi_io_num),
                                   .data_in = fake_pin(config->miso_io_num)};
    size_t size = config->max_transfer_sz ? (size_t)config->max_transfer_sz : 4092;
    spi.max_transfer[host] = dma ? size : 0;
    unsettle(host);
    return ESP_OK;
}

// The driver takes the nearest that it can make, and the whole source from three quarters of it.
static int nearest_clock(int hz) {
    int best = SOURCE_HZ / 2;
    for (int steps = 2; steps <= 64; steps++) {
        int made = SOURCE_HZ / (steps * fly_clamp((SOURCE_HZ / steps + hz / 2) / hz, 1, 8192));
        best = abs(made - hz) <= abs(best - hz) ? made : best;
    }
    return hz > SOURCE_HZ / 4 * 3 ? SOURCE_HZ : best;
}

static bool is_direct(spi_host_device_t host) {
    const fly_wiring *pins = &spi.hosts[host];
    const spi_signal_conn_t *own = &spi_periph_signal[host];
    return pins->clock == FLY_GPIO(own->spiclk_iomux_pin) &&
           pins->data == FLY_GPIO(own->spid_iomux_pin) &&
           (!pins->data_in || pins->data_in == FLY_GPIO(own->spiq_iomux_pin));
}

esp_err_t spi_bus_add_device(spi_host_device_t host, const spi_device_interface_config_t *config,
                             spi_device_handle_t *handle) {
    assert_true(config->queue_size > 0 && spi.device_count < 2);
    fly_wiring wiring = spi.hosts[host];
    wiring.hz = (uint32_t)nearest_clock(config->clock_speed_hz);
    assert_true(is_direct(host) || wiring.hz <= 40000000);
    wiring.spi_mode = (uint8_t)config->mode;
    wiring.select = fake_pin(config->spics_io_num);
    if (config->flags == (SPI_DEVICE_HALFDUPLEX | SPI_DEVICE_NO_DUMMY)) {
        wiring.data_command = fake.circuit->schematic.data_command;
    } else if (wiring.hz > 26666666) {
        return ESP_ERR_NOT_SUPPORTED; // too fast to read
    }
    spi_device *device = *handle = &spi.devices[spi.device_count++];
    device->host = host;
    return fake_connect(&wiring, &device->bus);
}

esp_err_t spi_device_polling_transmit(spi_device_handle_t handle, spi_transaction_t *transaction) {
    spi_device *device = handle;
    assert_true(!spi.holder || spi.holder->host != device->host); // it would wait for ever
    assert_int_equal(transaction->flags, SPI_TRANS_USE_TXDATA | SPI_TRANS_USE_RXDATA);
    assert_memory_equal(transaction->tx_data + 1, "\0\0\0", 3);
    fake.allocations += transaction->length != 32; // DMA receives whole words
    unsettle(device->host);
    fly_result result = device->bus.transfer(device->bus.user, 0, transaction->tx_data, 1,
                                             transaction->rx_data + 1, 3);
    return result ? ESP_FAIL : ESP_OK;
}

static bool dc_is_high(void) {
    return fake.circuit->modes[FLY_GPIO_NUMBER(fake.circuit->schematic.data_command)] ==
           FLY_PIN_HIGH;
}

esp_err_t spi_device_queue_trans(spi_device_handle_t handle, spi_transaction_t *transaction,
                                 uint32_t ticks) {
    spi_device *device = handle;
    size_t size = transaction->length / 8;
    assert_true(!device->queued && dc_is_high());
    assert_true(fake_spi_units[device->host].done); // it is what raises the driver's interrupt
    if (size > spi.max_transfer[device->host] || size > FAKE_CHIP(1U << 21, 32768, 32768)) {
        return ESP_ERR_INVALID_ARG;
    }
    fake.driver_calls++;
    fake.allocations += !fake_dma_can_read(transaction->tx_buffer); // the driver copies it
    unsettle(device->host);
    device->queued =
        device->bus.write(device->bus.user, transaction->tx_buffer, size) ? NULL : transaction;
    return device->queued ? ESP_OK : ESP_FAIL;
}

esp_err_t spi_device_get_trans_result(spi_device_handle_t handle, spi_transaction_t **transaction,
                                      uint32_t ticks) {
    spi_device *device = handle;
    uint64_t before_us = fake.circuit->now_us;
    assert_true(device->queued && ticks != portMAX_DELAY && dc_is_high());
    if (fake.dma_stuck) {
        fake.circuit->now_us += ticks * 10000ULL;
        return ESP_ERR_TIMEOUT;
    }
    device->bus.wait(device->bus.user);
    fake_block_since(before_us);
    *transaction = device->queued;
    device->queued = NULL;
    return ESP_OK;
}

esp_err_t spi_device_acquire_bus(spi_device_handle_t handle, uint32_t ticks) {
    assert_true(!spi.holder && ticks == portMAX_DELAY);
    spi.holder = handle;
    assert_null(spi.holder->queued); // it would wait without limit
    return ESP_OK;
}

bool fake_spi_is_held(void) {
    return spi.holder;
}

void spi_device_release_bus(spi_device_handle_t handle) {
    assert_ptr_equal(spi.holder, handle);
    spi.holder = NULL;
}

void spi_ll_write_buffer(spi_dev_t *unit, const uint8_t *bytes, size_t bits) {
    memcpy(unit->buffer, bytes, (bits + 31) / 32 * 4);
}

void spi_ll_user_start(spi_dev_t *unit) {
    assert_true(spi.holder && unit == &fake_spi_units[spi.holder->host]);
    assert_true(unit->applied && unit->sends && unit->lines == 1 && !unit->done);
    assert_false(FAKE_CHIP(unit->dma_out_link.val, unit->dma_out || unit->dma_in,
                           unit->dma_out || unit->dma_in));
    assert_false(unit->receives || unit->keep_select || unit->dummy_bits || unit->command_bits ||
                 unit->address_bits);
    for (size_t i = 0; i < unit->bits / 8; i++) {
        sim_circuit_send(fake.circuit, dc_is_high(), unit->buffer[i]);
    }
    unit->done = true;
}
