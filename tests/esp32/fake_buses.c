// esp_lcd, and the SPI and I2C masters.
#include "fake.h"

typedef struct i2c_device {
    fly_bus bus;
    uint8_t address;
} i2c_device;

static struct buses {
    fly_wiring hosts[3], parallel, i2c;
    size_t max_transfer;
    fly_bus panel, touch;
    fake_lcd_callback *on_done;
    bool writing;
    i2c_device devices[4];
    int device_count;
} buses;

void fake_boot_buses(void) {
    buses = (struct buses){0};
}

static esp_err_t connect(const fly_wiring *wiring, fly_bus *bus) {
    fake.allocations++;
    bool wired = fake.circuit->hardware.open_bus(fake.circuit, wiring, bus) == FLY_OK;
    return wired ? ESP_OK : ESP_ERR_INVALID_ARG;
}

esp_err_t spi_bus_initialize(spi_host_device_t host, const spi_bus_config_t *config, int dma) {
    assert_in_range(host, SPI2_HOST, SPI3_HOST);
    assert_int_equal(buses.hosts[host].clock, 0);
    assert_true(config->quadwp_io_num == -1 && config->quadhd_io_num == -1); // or they take GPIO 0
    buses.hosts[host] = (fly_wiring){.clock = fake_pin(config->sclk_io_num),
                                     .data = fake_pin(config->mosi_io_num),
                                     .data_in = fake_pin(config->miso_io_num)};
    if (dma) {
        buses.max_transfer = config->max_transfer_sz ? (size_t)config->max_transfer_sz : 4092;
    }
    return ESP_OK;
}

static esp_err_t connect_panel(fly_wiring wiring, const esp_lcd_panel_io_spi_config_t *config,
                               esp_lcd_panel_io_handle_t *io) {
    assert_true(config->lcd_cmd_bits == 8 && config->lcd_param_bits == 8);
    assert_true((size_t)config->trans_queue_depth * 32768 >= buses.max_transfer);
    wiring.hz = config->pclk_hz;
    wiring.select = fake_pin(config->cs_gpio_num);
    buses.on_done = config->on_color_trans_done;
    *io = &buses.panel;
    return connect(&wiring, &buses.panel);
}

esp_err_t esp_lcd_new_panel_io_spi(esp_lcd_spi_bus_handle_t host,
                                   const esp_lcd_panel_io_spi_config_t *config,
                                   esp_lcd_panel_io_handle_t *io) {
    fly_wiring wiring = buses.hosts[host];
    wiring.data_command = fake_pin(config->dc_gpio_num);
    return connect_panel(wiring, config, io);
}

esp_err_t esp_lcd_new_i80_bus(const esp_lcd_i80_bus_config_t *config,
                              esp_lcd_i80_bus_handle_t *bus) {
    static const int t_display_s3[] = {39, 40, 41, 42, 45, 46, 47, 48};
    assert_true(config->bus_width == 8 && config->clk_src);
    assert_memory_equal(config->data_gpio_nums, t_display_s3, sizeof t_display_s3);
    buses.parallel = (fly_wiring){FLY_BUS_PARALLEL, .clock = fake_pin(config->wr_gpio_num),
                                  .data_command = fake_pin(config->dc_gpio_num)};
    buses.max_transfer = config->max_transfer_bytes;
    *bus = &buses.parallel;
    return ESP_OK;
}

esp_err_t esp_lcd_new_panel_io_i80(esp_lcd_i80_bus_handle_t bus,
                                   const esp_lcd_panel_io_i80_config_t *config,
                                   esp_lcd_panel_io_handle_t *io) {
    assert_true(config->dc_levels.dc_data_level && !config->dc_levels.dc_cmd_level);
    return connect_panel(*(fly_wiring *)bus, config, io);
}

bool fake_finish_dma(void) {
    if (!buses.writing || fake.dma_stuck) {
        return false;
    }
    buses.writing = false;
    buses.panel.wait(buses.panel.user);
    fake.in_interrupt = true;
    fake.yielded = false;
    buses.on_done(&buses.panel, NULL, NULL);
    fake.in_interrupt = false;
    return true;
}

// Both calls wait without limit for what is queued.
static void await_queue(void) {
    assert_false(buses.writing && fake.dma_stuck);
    fake_finish_dma();
}

esp_err_t esp_lcd_panel_io_tx_param(esp_lcd_panel_io_handle_t io, int command, const void *bytes,
                                    size_t size) {
    await_queue();
    fake.allocations += (uintptr_t)bytes % 4 != 0;
    return buses.panel.command(buses.panel.user, (uint8_t)command, bytes, size) ? ESP_FAIL : ESP_OK;
}

esp_err_t esp_lcd_panel_io_tx_color(esp_lcd_panel_io_handle_t io, int command, const void *bytes,
                                    size_t size) {
    assert_true(command == -1 && size <= buses.max_transfer);
    await_queue();
    fake.allocations += !fake_dma_can_read(bytes); // the driver copies it
    buses.writing = buses.panel.write(buses.panel.user, bytes, size) == FLY_OK;
    return buses.writing ? ESP_OK : ESP_FAIL;
}

esp_err_t spi_bus_add_device(spi_host_device_t host, const spi_device_interface_config_t *config,
                             spi_device_handle_t *device) {
    assert_true(config->queue_size > 0);
    fly_wiring wiring = buses.hosts[host];
    wiring.hz = (uint32_t)config->clock_speed_hz;
    wiring.spi_mode = (uint8_t)config->mode;
    wiring.select = fake_pin(config->spics_io_num);
    *device = &buses.touch;
    return connect(&wiring, &buses.touch);
}

esp_err_t spi_device_polling_transmit(spi_device_handle_t device, spi_transaction_t *transaction) {
    assert_int_equal(transaction->flags, SPI_TRANS_USE_TXDATA | SPI_TRANS_USE_RXDATA);
    assert_memory_equal(transaction->tx_data + 1, "\0\0\0", 3);
    fake.allocations += transaction->length != 32; // DMA receives whole words
    fly_result result = buses.touch.transfer(buses.touch.user, 0, transaction->tx_data, 1,
                                             transaction->rx_data + 1, 3);
    return result ? ESP_FAIL : ESP_OK;
}

esp_err_t i2c_new_master_bus(const i2c_master_bus_config_t *config, i2c_master_bus_handle_t *bus) {
    assert_true(config->clk_source && !buses.i2c.clock); // its pins can be taken only once
    buses.i2c = (fly_wiring){FLY_BUS_I2C, .clock = fake_pin(config->scl_io_num),
                             .data = fake_pin(config->sda_io_num)};
    *bus = &buses.i2c;
    return ESP_OK;
}

esp_err_t i2c_master_bus_add_device(i2c_master_bus_handle_t bus, const i2c_device_config_t *config,
                                    i2c_master_dev_handle_t *device) {
    assert_true(bus == &buses.i2c && buses.device_count < 4);
    i2c_device *added = *device = &buses.devices[buses.device_count++];
    added->address = (uint8_t)config->device_address;
    buses.i2c.hz = config->scl_speed_hz;
    return connect(&buses.i2c, &added->bus);
}

esp_err_t i2c_master_bus_rm_device(i2c_master_dev_handle_t device) {
    *(i2c_device *)device = (i2c_device){0};
    return ESP_OK;
}

static esp_err_t exchange(i2c_device *device, const uint8_t *out, size_t out_size, uint8_t *in,
                          size_t in_size) {
    return device->bus.transfer(device->bus.user, device->address, out, out_size, in, in_size)
               ? ESP_ERR_INVALID_STATE
               : ESP_OK;
}

esp_err_t i2c_master_transmit(i2c_master_dev_handle_t device, const uint8_t *out, size_t size,
                              int timeout_ms) {
    assert_true(size && timeout_ms >= 20); // less can round to no ticks at all
    return exchange(device, out, size, NULL, 0);
}

esp_err_t i2c_master_transmit_receive(i2c_master_dev_handle_t device, const uint8_t *out,
                                      size_t out_size, uint8_t *in, size_t in_size,
                                      int timeout_ms) {
    assert_true(out_size && in_size && timeout_ms >= 20);
    return exchange(device, out, out_size, in, in_size);
}
