// The timer and the pins.
#include "chip.h"

// Waking takes about this long, so the end of a sleep is spun through.
#define WAKE_US 3
#define PAD_USUAL (RP_PAD_INPUT | RP_PAD_SCHMITT | RP_PAD_4MA)

flyi_rp2040_resources flyi_rp2040;

void flyi_rp2040_wake(uint32_t blocks) {
    REG_CLEAR(RP_RESETS) = blocks;
    while ((REG(RP_RESETS_DONE) & blocks) != blocks) {
    }
}

static uint64_t now_us(void *user) {
    (void)user;
    for (;;) {
        uint32_t high = REG(RP_TIMER_HIGH);
        uint32_t low = REG(RP_TIMER_LOW);
        if (high == REG(RP_TIMER_HIGH)) {
            return (uint64_t)high << 32 | low;
        }
    }
}

void flyi_rp2040_enable_alarm(uint32_t alarm) {
    REG_SET(RP_TIMER_ENABLED) = 1U << alarm;
    RP_ENABLE_ALARM_INTERRUPT(alarm);
}

// The event ends a wfe even if the alarm rang just before it.
void flyi_rp2040_on_sleep_alarm(void) {
    REG(RP_TIMER_RAISED) = 1U << flyi_rp2040.sleep_alarm;
    RP_SEND_EVENT();
}

void flyi_rp2040_sleep_until(uint32_t time_us) {
    uint32_t alarm_us = time_us - WAKE_US;
    if (!flyi_rp2040_passed(alarm_us - WAKE_US)) {
        // One later, so that the time has surely passed when it rings.
        REG(RP_TIMER_ALARM(flyi_rp2040.sleep_alarm)) = alarm_us + 1;
        while (!flyi_rp2040_passed(alarm_us)) {
            RP_AWAIT_EVENT();
        }
    }
    while (!flyi_rp2040_passed(time_us)) {
    }
}

static void delay_us(void *user, uint32_t duration_us) {
    (void)user;
    // In halves, as times are compared within 2³¹; and one more, as this microsecond has begun.
    uint32_t end_us = flyi_rp2040_micros() + duration_us + 1;
    if (duration_us >> 30) {
        flyi_rp2040_sleep_until(end_us - duration_us / 2);
    }
    flyi_rp2040_sleep_until(end_us);
}

bool flyi_rp2040_assign(fly_pin pin, uint32_t function, uint32_t pad) {
    uint32_t gpio = FLY_GPIO_NUMBER(pin);
    if (!pin || gpio >= RP_GPIO_COUNT) {
        return false;
    }
    REG(RP_GPIO_FUNCTION(gpio)) = function;
    REG(RP_PAD(gpio)) = pad; // last, since on an RP2350 it ends the pad's isolation
    return true;
}

fly_result flyi_rp2040_set_pin(void *user, fly_pin pin, fly_pin_mode mode) {
    (void)user;
    uint32_t gpio = FLY_GPIO_NUMBER(pin);
    if (gpio >= RP_GPIO_COUNT || (mode == FLY_PIN_ANALOG && gpio < RP_FIRST_ANALOG_GPIO)) {
        return FLY_ERROR_ARGUMENT;
    }
    if (mode == FLY_PIN_ANALOG) {
        flyi_rp2040_wake(RP_BLOCK_ADC);
        REG(RP_ADC_CONTROL) = RP_ADC_ON;
        flyi_rp2040_assign(pin, RP_AS_NOTHING, 0);
        return FLY_OK;
    }
    bool output = mode == FLY_PIN_HIGH || mode == FLY_PIN_LOW;
    flyi_rp2040_put(pin, mode == FLY_PIN_HIGH);
    REG_OF_GPIO(output ? RP_GPIO_DRIVE : RP_GPIO_RELEASE, gpio) = RP_GPIO_BIT(gpio);
    flyi_rp2040_assign(pin, RP_AS_SIO,
                       PAD_USUAL | (mode == FLY_PIN_PULL_UP ? RP_PAD_PULL_UP : 0) |
                           (mode == FLY_PIN_PULL_DOWN ? RP_PAD_PULL_DOWN : 0));
    return FLY_OK;
}

// A conversion takes 2 µs.
static bool converter_is_ready(void) {
    uint32_t deadline_us = flyi_rp2040_micros() + 100;
    for (bool late = false; !late;) {
        late = flyi_rp2040_passed(deadline_us);
        if (REG(RP_ADC_CONTROL) & RP_ADC_READY) {
            return true;
        }
    }
    return false;
}

static int32_t read_pin(void *user, fly_pin pin) {
    (void)user;
    uint32_t gpio = FLY_GPIO_NUMBER(pin);
    if (REG(RP_PAD(gpio)) & RP_PAD_INPUT) {
        return (REG_OF_GPIO(RP_GPIO_IN, gpio) & RP_GPIO_BIT(gpio)) != 0;
    }
    if (!converter_is_ready()) {
        return -1;
    }
    REG(RP_ADC_CONTROL) = RP_ADC_ON | (gpio - RP_FIRST_ANALOG_GPIO) << RP_ADC_INPUT_AT;
    REG_SET(RP_ADC_CONTROL) = RP_ADC_START;
    return converter_is_ready() ? (int32_t)REG(RP_ADC_RESULT) : -1;
}

bool flyi_rp2040_start_pwm(fly_pin pin, uint32_t divider, uint32_t top) {
    uint32_t slice = RP_PWM(FLY_GPIO_NUMBER(pin));
    if (!flyi_rp2040_assign(pin, RP_AS_PWM, PAD_USUAL)) {
        return false;
    }
    REG(slice + RP_PWM_DIVIDER) = divider << 4;
    REG(slice + RP_PWM_TOP) = top;
    REG(slice + RP_PWM_CONTROL) = 1;
    return true;
}

// About 24 kHz, which is beyond hearing.
static fly_result dim_pin(void *user, fly_pin pin, uint8_t duty) {
    (void)user;
    uint32_t levels = RP_PWM(FLY_GPIO_NUMBER(pin)) + RP_PWM_LEVELS;
    uint32_t shift = pin & 1 ? 16 : 0;
    REG(levels) = (REG(levels) & ~(0xFFFFU << shift)) | (uint32_t)duty << shift;
    return flyi_rp2040_start_pwm(pin, 20, 254) ? FLY_OK : FLY_ERROR_ARGUMENT;
}

static fly_result open_bus(void *user, const fly_wiring *wiring, fly_bus *bus) {
    (void)user;
    if (wiring->kind == FLY_BUS_I2C) {
        return flyi_rp2040_open_i2c(wiring, bus);
    }
    return wiring->kind == FLY_BUS_SPI ? flyi_rp2040_open_spi(wiring, bus) : FLY_ERROR_ARGUMENT;
}

fly_hardware *flyi_rp2040_hardware(void) {
    static fly_hardware hardware = {NULL,     now_us,  delay_us, flyi_rp2040_set_pin,
                                    read_pin, dim_pin, open_bus};
    flyi_rp2040_wake(RP_BLOCK_DMA | RP_BLOCK_IO | RP_BLOCK_PADS | RP_BLOCK_PWM | RP_BLOCK_TIMER);
    flyi_rp2040_enable_alarm(flyi_rp2040.sleep_alarm);
    return &hardware;
}
