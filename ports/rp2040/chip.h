// The parts of the RP2040 and RP2350 port that call nothing in the SDK.
#ifndef FLY_PORTS_RP2040_CHIP_H
#define FLY_PORTS_RP2040_CHIP_H

#include "board/device.h"
#include "registers.h"

// What the SDK's start-up, or the emulator's, has set aside for the port.
typedef struct flyi_rp2040_resources {
    uint32_t system_hz, peripheral_hz;
    uint32_t panel_channel, sound_channel, sound_pacer; // of the DMA
    uint32_t sleep_alarm, sound_alarm;
} flyi_rp2040_resources;

extern flyi_rp2040_resources flyi_rp2040;

// The handlers of the two alarms' interrupts, to be installed first.
void flyi_rp2040_on_sleep_alarm(void);
void flyi_rp2040_on_sound_alarm(void);

// Wakes the peripherals. `flyi_rp2040` must have been filled in.
fly_hardware *flyi_rp2040_hardware(void);

// fly_device_start on that hardware, with the board's sound.
fly_result flyi_rp2040_start(fly_device **device, fly_device_desc desc);

// Holds the speaker still until the mixer's interrupt can next run.
void flyi_rp2040_hush(void);

static inline uint32_t flyi_rp2040_micros(void) {
    return REG(RP_TIMER_LOW);
}

static inline bool flyi_rp2040_passed(uint32_t time_us) {
    return (int32_t)(flyi_rp2040_micros() - time_us) >= 0;
}

void flyi_rp2040_enable_alarm(uint32_t alarm);
void flyi_rp2040_sleep_until(uint32_t time_us);
void flyi_rp2040_wake(uint32_t blocks);

// Gives a pin to a peripheral. False if there is no such pin.
bool flyi_rp2040_assign(fly_pin pin, uint32_t function, uint32_t pad);
fly_result flyi_rp2040_set_pin(void *user, fly_pin pin, fly_pin_mode mode);

// For a pin that is an output. Does nothing for no pin.
static inline void flyi_rp2040_put(fly_pin pin, bool high) {
    uint32_t gpio = FLY_GPIO_NUMBER(pin);
    REG_OF_GPIO(high ? RP_GPIO_HIGH : RP_GPIO_LOW, gpio) = pin ? RP_GPIO_BIT(gpio) : 0;
}

// Starts the PWM of a pin, which counts from 0 to `top` at the system clock over `divider`.
bool flyi_rp2040_start_pwm(fly_pin pin, uint32_t divider, uint32_t top);

fly_result flyi_rp2040_open_spi(const fly_wiring *wiring, fly_bus *bus);
fly_result flyi_rp2040_open_i2c(const fly_wiring *wiring, fly_bus *bus);

#endif
