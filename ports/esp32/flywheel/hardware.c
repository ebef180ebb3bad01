// The clock and the pins.
#include "chip.h"

#include <driver/gpio.h>
#include <driver/ledc.h>
#include <esp_adc/adc_oneshot.h>
#include <esp_rom_sys.h>
#include <esp_timer.h>
#include <freertos/FreeRTOS.h>
#include <freertos/semphr.h>

// A shorter wait than this costs less to spin through than two task switches do.
#define SPIN_US 100

// The last of each, which a program's own PWM is least likely to be using.
#define BACKLIGHT_TIMER LEDC_TIMER_3
#define BACKLIGHT_CHANNEL LEDC_CHANNEL_5

static struct chip {
    esp_timer_handle_t alarm;
    SemaphoreHandle_t alarm_rang;
    adc_oneshot_unit_handle_t converters[2];
    uint64_t analog_pins, plain_pins; // the second are set up as GPIO
    fly_pin dimmed;
} chip;

static uint64_t now_us(void *user) {
    (void)user;
    return (uint64_t)esp_timer_get_time();
}

static void ring(void *user) {
    (void)user;
    xSemaphoreGive(chip.alarm_rang);
}

// vTaskDelay counts in ticks of 10 ms, and usleep spins for less than one. This blocks, so the idle
// task runs and feeds the watchdog, and it wakes on time.
static void delay_us(void *user, uint32_t duration_us) {
    (void)user;
    if (duration_us >= SPIN_US && esp_timer_start_once(chip.alarm, duration_us) == ESP_OK) {
        xSemaphoreTake(chip.alarm_rang, portMAX_DELAY);
    } else {
        esp_rom_delay_us(duration_us);
    }
}

static fly_result make_analog(int gpio) {
    adc_unit_t unit = ADC_UNIT_1;
    adc_channel_t channel = ADC_CHANNEL_0;
    if (adc_oneshot_io_to_channel(gpio, &unit, &channel) != ESP_OK) {
        return FLY_ERROR_ARGUMENT;
    }
    if (!chip.converters[unit]) {
        FLYI_TRY_ESP(adc_oneshot_new_unit(&(adc_oneshot_unit_init_cfg_t){.unit_id = unit},
                                          &chip.converters[unit]));
    }
    const adc_oneshot_chan_cfg_t config = {.atten = ADC_ATTEN_DB_12, .bitwidth = ADC_BITWIDTH_12};
    FLYI_TRY_ESP(adc_oneshot_config_channel(chip.converters[unit], channel, &config));
    chip.analog_pins |= 1ULL << gpio;
    chip.plain_pins &= ~(1ULL << gpio);
    return FLY_OK;
}

fly_result flyi_esp32_set_pin(void *user, fly_pin pin, fly_pin_mode mode) {
    (void)user;
    int gpio = FLY_GPIO_NUMBER(pin);
    if (gpio >= GPIO_NUM_MAX || !GPIO_IS_VALID_GPIO(gpio)) {
        return FLY_ERROR_ARGUMENT;
    }
    if (mode == FLY_PIN_ANALOG) {
        return make_analog(gpio);
    }
    bool output = mode == FLY_PIN_LOW || mode == FLY_PIN_HIGH;
    bool has_pulls = GPIO_IS_VALID_OUTPUT_GPIO(gpio); // the input-only pins have none
    if (output) {
        FLYI_TRY_ESP(gpio_set_level(gpio, mode == FLY_PIN_HIGH)); // first, so that it cannot glitch
    }
    gpio_mode_t direction = output ? GPIO_MODE_OUTPUT : GPIO_MODE_INPUT;
    // A keyboard's lines change many times a frame, for which gpio_config is too slow.
    if (!(chip.plain_pins >> gpio & 1)) {
        FLYI_TRY_ESP(
            gpio_config(&(gpio_config_t){.pin_bit_mask = 1ULL << gpio, .mode = direction}));
        chip.plain_pins |= 1ULL << gpio;
        chip.analog_pins &= ~(1ULL << gpio);
    }
    if (has_pulls && !output) {
        FLYI_TRY_ESP(gpio_set_pull_mode(gpio, mode == FLY_PIN_PULL_UP     ? GPIO_PULLUP_ONLY
                                              : mode == FLY_PIN_PULL_DOWN ? GPIO_PULLDOWN_ONLY
                                                                          : GPIO_FLOATING));
    }
    return flyi_esp32_result(gpio_set_direction(gpio, direction));
}

static int32_t read_pin(void *user, fly_pin pin) {
    (void)user;
    int gpio = FLY_GPIO_NUMBER(pin);
    if (!(chip.analog_pins >> gpio & 1)) {
        return gpio_get_level(gpio);
    }
    adc_unit_t unit = ADC_UNIT_1;
    adc_channel_t channel = ADC_CHANNEL_0;
    int level = 0;
    bool read = adc_oneshot_io_to_channel(gpio, &unit, &channel) == ESP_OK &&
                adc_oneshot_read(chip.converters[unit], channel, &level) == ESP_OK;
    return read ? level : -1; // Wi-Fi borrows the second converter
}

static fly_result dim_pin(void *user, fly_pin pin, uint8_t duty) {
    (void)user;
    uint32_t of_256 = duty == 255 ? 256 : duty;
    if (chip.dimmed == pin) {
        FLYI_TRY_ESP(ledc_set_duty(LEDC_LOW_SPEED_MODE, BACKLIGHT_CHANNEL, of_256));
        return flyi_esp32_result(ledc_update_duty(LEDC_LOW_SPEED_MODE, BACKLIGHT_CHANNEL));
    }
    FLYI_TRY_ESP(ledc_timer_config(&(ledc_timer_config_t){.speed_mode = LEDC_LOW_SPEED_MODE,
                                                          .duty_resolution = LEDC_TIMER_8_BIT,
                                                          .timer_num = BACKLIGHT_TIMER,
                                                          .freq_hz = 20000, // beyond hearing
                                                          .clk_cfg = LEDC_AUTO_CLK}));
    FLYI_TRY_ESP(ledc_channel_config(&(ledc_channel_config_t){.gpio_num = FLY_GPIO_NUMBER(pin),
                                                              .speed_mode = LEDC_LOW_SPEED_MODE,
                                                              .channel = BACKLIGHT_CHANNEL,
                                                              .timer_sel = BACKLIGHT_TIMER,
                                                              .duty = of_256}));
    chip.dimmed = pin;
    chip.plain_pins &= ~(1ULL << FLY_GPIO_NUMBER(pin));
    return FLY_OK;
}

static fly_result open_bus(void *user, const fly_wiring *wiring, fly_bus *bus) {
    (void)user;
    if (wiring->kind == FLY_BUS_SPI) {
        return wiring->data_command ? flyi_esp32_open_spi_panel(wiring, bus)
                                    : flyi_esp32_open_spi(wiring, bus);
    }
    return wiring->kind == FLY_BUS_I2C ? flyi_esp32_open_i2c(wiring, bus)
                                       : flyi_esp32_open_parallel(wiring, bus);
}

fly_result flyi_esp32_open_hardware(fly_hardware *hardware) {
    flyi_esp32_forget_spi();
    flyi_esp32_forget_i2c();
    chip = (struct chip){.alarm_rang = xSemaphoreCreateBinary()};
    if (!chip.alarm_rang) {
        return FLY_ERROR_MEMORY;
    }
    *hardware =
        (fly_hardware){NULL, now_us, delay_us, flyi_esp32_set_pin, read_pin, dim_pin, open_bus};
    return flyi_esp32_result(esp_timer_create(
        &(esp_timer_create_args_t){.callback = ring, .name = "flywheel"}, &chip.alarm));
}
