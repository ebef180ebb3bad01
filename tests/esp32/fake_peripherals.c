// GPIO, the ADC, LEDC, I2S and the DAC.
#include "fake.h"

static struct peripherals {
    bool configured[GPIO_NUM_MAX], drives[GPIO_NUM_MAX];
    int pulls[GPIO_NUM_MAX];
    bool has_converter, has_led_timer, sound_ready, sound_on;
    bool one_pin;
    int led_gpio;
    uint32_t led_duty;
} chip;

void fake_boot_peripherals(void) {
    chip = (struct peripherals){0};
}

static esp_err_t set_mode(int gpio, fly_pin_mode mode) {
    return fake.circuit->hardware.set_pin(fake.circuit, fake_pin(gpio), mode) ? ESP_FAIL : ESP_OK;
}

esp_err_t gpio_set_level(int gpio, uint32_t level) {
    if (!GPIO_IS_VALID_OUTPUT_GPIO(gpio)) {
        return ESP_ERR_INVALID_ARG;
    }
    fake.levels[gpio] = level;
    return chip.drives[gpio] ? gpio_set_direction(gpio, GPIO_MODE_OUTPUT) : ESP_OK;
}

// The only call that takes a pin from whatever else it was doing.
esp_err_t gpio_config(const gpio_config_t *config) {
    int gpio = __builtin_ctzll(config->pin_bit_mask);
    chip.configured[gpio] = true;
    chip.pulls[gpio] = GPIO_FLOATING;
    fake.allocations++; // it allocates nothing, but is as unfit for a frame
    return gpio_set_direction(gpio, config->mode);
}

esp_err_t gpio_set_pull_mode(int gpio, int pull) {
    assert_true(GPIO_IS_VALID_OUTPUT_GPIO(gpio));
    chip.pulls[gpio] = pull;
    return ESP_OK;
}

esp_err_t gpio_set_direction(int gpio, gpio_mode_t mode) {
    assert_true(chip.configured[gpio] &&
                (mode == GPIO_MODE_INPUT || GPIO_IS_VALID_OUTPUT_GPIO(gpio)));
    chip.drives[gpio] = mode == GPIO_MODE_OUTPUT;
    if (chip.drives[gpio]) {
        return set_mode(gpio, fake.levels[gpio] ? FLY_PIN_HIGH : FLY_PIN_LOW);
    }
    // Boards have resistors of their own on the pins that lack them.
    static const fly_pin_mode modes[] = {FLY_PIN_INPUT, FLY_PIN_PULL_UP, FLY_PIN_PULL_DOWN};
    return set_mode(gpio,
                    GPIO_IS_VALID_OUTPUT_GPIO(gpio) ? modes[chip.pulls[gpio]] : FLY_PIN_PULL_UP);
}

int gpio_get_level(int gpio) {
    return fake.circuit->hardware.read_pin(fake.circuit, FLY_GPIO(gpio)) != 0;
}

esp_err_t adc_oneshot_io_to_channel(int gpio, adc_unit_t *unit, adc_channel_t *channel) {
    *unit = ADC_UNIT_1;
    *channel = gpio - 28;
    return gpio >= 32 && gpio <= 35 ? ESP_OK : ESP_ERR_NOT_FOUND;
}

esp_err_t adc_oneshot_new_unit(const adc_oneshot_unit_init_cfg_t *config,
                               adc_oneshot_unit_handle_t *unit) {
    assert_false(chip.has_converter);
    chip.has_converter = true;
    fake.allocations++;
    *unit = &chip;
    return ESP_OK;
}

esp_err_t adc_oneshot_config_channel(adc_oneshot_unit_handle_t unit, adc_channel_t channel,
                                     const adc_oneshot_chan_cfg_t *config) {
    assert_true(unit == &chip && config->atten == ADC_ATTEN_DB_12);
    return set_mode(channel + 28, FLY_PIN_ANALOG);
}

esp_err_t adc_oneshot_read(adc_oneshot_unit_handle_t unit, adc_channel_t channel, int *level) {
    assert_int_equal(fake.circuit->modes[channel + 28], FLY_PIN_ANALOG);
    *level = fake.circuit->hardware.read_pin(fake.circuit, FLY_GPIO(channel + 28));
    return ESP_OK;
}

esp_err_t ledc_timer_config(const ledc_timer_config_t *config) {
    chip.has_led_timer = config->freq_hz << config->duty_resolution <= 80000000;
    return ESP_OK;
}

esp_err_t ledc_channel_config(const ledc_channel_config_t *config) {
    chip.led_gpio = FLY_GPIO_NUMBER(fake_pin(config->gpio_num));
    chip.configured[chip.led_gpio] = false;
    chip.led_duty = config->duty;
    return ledc_update_duty(config->speed_mode, config->channel);
}

esp_err_t ledc_set_duty(int mode, int channel, uint32_t duty) {
    chip.led_duty = duty;
    return ESP_OK;
}

esp_err_t ledc_update_duty(int mode, int channel) {
    assert_true(chip.has_led_timer);
    fake.circuit->duties[chip.led_gpio] = (int)(chip.led_duty * 255 / 256);
    return ESP_OK;
}

static esp_err_t play(int sample) {
    assert_true(chip.sound_on);
    if (fake.sound_failures) {
        fake.sound_failures--;
        return ESP_ERR_TIMEOUT;
    }
    fake.samples[fake.sample_count++] = (int16_t)sample;
    if (fake.sample_count == FAKE_SAMPLES) {
        longjmp(fake.task_exit, 1);
    }
    return ESP_OK;
}

esp_err_t i2s_new_channel(const i2s_chan_config_t *config, i2s_chan_handle_t *out,
                          i2s_chan_handle_t *in) {
    assert_true(config->dma_desc_num >= 2 && config->dma_frame_num * 4 <= 4092);
    *out = &chip;
    return ESP_OK;
}

esp_err_t i2s_channel_init_std_mode(i2s_chan_handle_t channel, const i2s_std_config_t *config) {
    assert_true(config->slot_cfg == 32 && config->gpio_cfg.mclk < 0 && config->gpio_cfg.din < 0);
    fake.sound_pin = FLY_GPIO_NUMBER(fake_pin(config->gpio_cfg.dout));
    chip.one_pin = config->gpio_cfg.bclk < 0;
    fake.sample_rate = config->clk_cfg;
    chip.sound_ready = true;
    return ESP_OK;
}

esp_err_t i2s_channel_enable(i2s_chan_handle_t channel) {
    chip.sound_on = chip.sound_ready;
    return ESP_OK;
}

esp_err_t i2s_channel_write(i2s_chan_handle_t channel, const void *bytes, size_t size,
                            size_t *written, uint32_t timeout_ms) {
    const int16_t *samples = bytes;
    esp_err_t error = ESP_OK;
    for (size_t i = 0; i < size / 2 && !error; i += 2) {
        assert_true(chip.one_pin || samples[i] == samples[i + 1]);
        int high_bits =
            __builtin_popcount((uint16_t)samples[i]) + __builtin_popcount((uint16_t)samples[i + 1]);
        error = play(chip.one_pin ? high_bits : samples[i]);
    }
    return error;
}

esp_err_t dac_continuous_new_channels(const dac_continuous_config_t *config,
                                      dac_continuous_handle_t *dac) {
    assert_true(config->desc_num >= 2 && config->buf_size >= 32 && config->buf_size <= 4092);
    assert_true(config->freq_hz >= 19600 || config->clk_src == DAC_DIGI_CLK_SRC_APLL);
    fake.sound_pin = 24 + config->chan_mask;
    fake.sample_rate = config->freq_hz;
    chip.sound_ready = true;
    *dac = &chip;
    return ESP_OK;
}

esp_err_t dac_continuous_enable(dac_continuous_handle_t dac) {
    return i2s_channel_enable(dac);
}

esp_err_t dac_continuous_write(dac_continuous_handle_t dac, uint8_t *levels, size_t size,
                               size_t *written, int timeout_ms) {
    esp_err_t error = ESP_OK;
    for (size_t i = 0; i < size && !error; i++) {
        error = play((levels[i] - 128) * 256);
    }
    return error;
}
