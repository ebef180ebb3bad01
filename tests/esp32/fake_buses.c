// esp_lcd's parallel bus, and the I2C master.
#include "fake.h"

typedef struct i2c_device {
    fly_bus bus;
    uint8_t address;
} i2c_device;

static struct buses {
    fly_wiring parallel, i2c;
    size_t max_transfer;
    fly_bus panel;
    fake_lcd_callback *on_done;
    bool writing;
    i2c_device devices[6];
} buses;

void fake_boot_buses(void) {
    buses = (struct buses){0};
}

esp_err_t fake_connect(const fly_wiring *wiring, fly_bus *bus) {
    fake.allocations++;
    bool wired = fake.circuit->hardware.open_bus(fake.circuit, wiring, bus) == FLY_OK;
    return wired ? ESP_OK : ESP_ERR_INVALID_ARG;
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
    assert_true(config->lcd_cmd_bits == 8 && config->lcd_param_bits == 8);
    fly_wiring wiring = buses.parallel;
    wiring.hz = 80000000 / (80000000 / config->pclk_hz); // the divider is rounded down
    wiring.select = fake_pin(config->cs_gpio_num);
    buses.on_done = config->on_color_trans_done;
    *io = &buses.panel;
    return fake_connect(&wiring, &buses.panel);
}

bool fake_finish_parallel_write(void) {
    if (!buses.writing || fake.dma_stuck) {
        return false;
    }
    buses.writing = false;
    buses.panel.wait(buses.panel.user);
    fake.in_interrupt = true;
    fake.yielded = buses.on_done(&buses.panel, NULL, NULL);
    fake.in_interrupt = false;
    return true;
}

// Both calls wait without limit for what is queued.
static void await_queue(void) {
    assert_false(buses.writing && fake.dma_stuck);
    fake_finish_parallel_write();
}

esp_err_t esp_lcd_panel_io_tx_param(esp_lcd_panel_io_handle_t io, int command, const void *bytes,
                                    size_t size) {
    await_queue();
    assert_in_range(size, 0, 32); // or it aborts
    return buses.panel.command(buses.panel.user, (uint8_t)command, bytes, size) ? ESP_FAIL : ESP_OK;
}

esp_err_t esp_lcd_panel_io_tx_color(esp_lcd_panel_io_handle_t io, int command, const void *bytes,
                                    size_t size) {
    assert_true(size <= buses.max_transfer && (command >= 0 || fake_dma_can_read(bytes)));
    await_queue();
    if (command >= 0 && buses.panel.command(buses.panel.user, (uint8_t)command, NULL, 0)) {
        return ESP_FAIL;
    }
    buses.writing = buses.panel.write(buses.panel.user, bytes, size) == FLY_OK;
    return buses.writing ? ESP_OK : ESP_FAIL;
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
    i2c_device *added = buses.devices;
    while (added->address) {
        added++;
    }
    assert_true(bus == &buses.i2c && added < buses.devices + FLY_COUNT(buses.devices) - 1);
    *device = added;
    added->address = (uint8_t)config->device_address;
    buses.i2c.hz = config->scl_speed_hz;
    return fake_connect(&buses.i2c, &added->bus);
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

esp_err_t i2c_master_receive(i2c_master_dev_handle_t device, uint8_t *in, size_t size,
                             int timeout_ms) {
    assert_true(size && timeout_ms >= 20);
    return exchange(device, NULL, 0, in, size);
}

esp_err_t i2c_master_transmit_receive(i2c_master_dev_handle_t device, const uint8_t *out,
                                      size_t out_size, uint8_t *in, size_t in_size,
                                      int timeout_ms) {
    assert_true(out_size && in_size && timeout_ms >= 20);
    return exchange(device, out, out_size, in, in_size);
}
