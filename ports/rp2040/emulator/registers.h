// What ../registers.h takes from the pico-sdk, for the emulator's build, which has no SDK. From the
// RP2040 datasheet.
#ifndef FLY_PORTS_RP2040_EMULATOR_REGISTERS_H
#define FLY_PORTS_RP2040_EMULATOR_REGISTERS_H

#define RP_SET_ALIAS 0x2000U
#define RP_CLEAR_ALIAS 0x3000U

#define RP_SEND_EVENT() __asm__ volatile("sev")
#define RP_AWAIT_EVENT() __asm__ volatile("wfe" ::: "memory")
#define RP_BARRIER() __asm__ volatile("dmb" ::: "memory")

#define RP_RESETS 0x4000C000U
#define RP_RESETS_DONE 0x4000C008U
enum {
    RP_BLOCK_ADC = 1 << 0,
    RP_BLOCK_DMA = 1 << 2,
    RP_BLOCK_I2C0 = 1 << 3,
    RP_BLOCK_IO = 1 << 5,
    RP_BLOCK_PADS = 1 << 8,
    RP_BLOCK_PWM = 1 << 14,
    RP_BLOCK_SPI0 = 1 << 16,
    RP_BLOCK_TIMER = 1 << 21,
};

#define RP_GPIO_COUNT 30
#define RP_GPIO_FUNCTION(gpio) (0x40014004U + 8U * (gpio))
enum { RP_AS_SPI = 1, RP_AS_I2C = 3, RP_AS_PWM = 4, RP_AS_SIO = 5, RP_AS_NOTHING = 31 };

#define RP_PAD(gpio) (0x4001C004U + 4U * (gpio))
enum {
    RP_PAD_FAST = 1 << 0,
    RP_PAD_SCHMITT = 1 << 1,
    RP_PAD_PULL_DOWN = 1 << 2,
    RP_PAD_PULL_UP = 1 << 3,
    RP_PAD_4MA = 1 << 4,
    RP_PAD_8MA = 2 << 4,
    RP_PAD_INPUT = 1 << 6,
};

#define RP_GPIO_IN 0xD0000004U
#define RP_GPIO_HIGH 0xD0000014U
#define RP_GPIO_LOW 0xD0000018U
#define RP_GPIO_DRIVE 0xD0000024U
#define RP_GPIO_RELEASE 0xD0000028U

#define RP_TIMER_ALARM(alarm) (0x40054010U + 4U * (alarm))
#define RP_TIMER_HIGH 0x40054024U
#define RP_TIMER_LOW 0x40054028U
#define RP_TIMER_RAISED 0x40054034U
#define RP_TIMER_ENABLED 0x40054038U
#define RP_ENABLE_ALARM_INTERRUPT(alarm) (REG(0xE000E100U) = 1U << (alarm))

#define RP_ADC_CONTROL 0x4004C000U
#define RP_ADC_RESULT 0x4004C004U
enum { RP_ADC_ON = 1 << 0, RP_ADC_START = 1 << 2, RP_ADC_READY = 1 << 8, RP_ADC_INPUT_AT = 12 };
#define RP_FIRST_ANALOG_GPIO 26

#define RP_PWM(gpio) (0x40050000U + 0x14U * ((gpio) >> 1 & 7U))
enum { RP_PWM_CONTROL = 0x00, RP_PWM_DIVIDER = 0x04, RP_PWM_LEVELS = 0x0C, RP_PWM_TOP = 0x10 };

#define RP_SPI(unit) (0x4003C000U + 0x4000U * (unit))
enum {
    RP_SPI_FORMAT = 0x00,
    RP_SPI_CONTROL = 0x04,
    RP_SPI_DATA = 0x08,
    RP_SPI_STATUS = 0x0C,
    RP_SPI_PRESCALE = 0x10,
    RP_SPI_DMA = 0x24,
};
enum { RP_SPI_POLARITY = 1 << 6, RP_SPI_PHASE = 1 << 7, RP_SPI_DIVIDER_AT = 8 };
enum { RP_SPI_ON = 1 << 1, RP_SPI_DMA_OUT = 1 << 1 };
enum { RP_SPI_HAS_ROOM = 1 << 1, RP_SPI_HAS_INPUT = 1 << 2, RP_SPI_BUSY = 1 << 4 };

#define RP_I2C(unit) (0x40044000U + 0x4000U * (unit))
enum {
    RP_I2C_CONTROL = 0x00,
    RP_I2C_TARGET = 0x04,
    RP_I2C_DATA = 0x10,
    RP_I2C_HIGH_TIME = 0x1C,
    RP_I2C_LOW_TIME = 0x20,
    RP_I2C_EVENTS = 0x34,
    RP_I2C_CLEAR_ABORT = 0x54,
    RP_I2C_CLEAR_STOP = 0x60,
    RP_I2C_ENABLE = 0x6C,
    RP_I2C_STATUS = 0x70,
    RP_I2C_HOLD_TIME = 0x7C,
    RP_I2C_SPIKE_TIME = 0xA0,
};
enum { RP_I2C_FAST_MASTER = 0x65 }; // with restarts, and no slave
enum { RP_I2C_READ = 1 << 8, RP_I2C_STOP = 1 << 9, RP_I2C_RESTART = 1 << 10 };
enum { RP_I2C_ABORTED = 1 << 6, RP_I2C_STOPPED = 1 << 9 };
enum { RP_I2C_HAS_ROOM = 1 << 1, RP_I2C_HAS_INPUT = 1 << 3 };

#define RP_DMA(channel) (0x50000000U + 0x40U * (channel))
#define RP_DMA_TIMER(timer) (0x50000420U + 4U * (timer))
#define RP_DMA_ABORT 0x50000444U
enum {
    RP_DMA_FROM = 0x00,
    RP_DMA_TO = 0x04,
    RP_DMA_COUNT = 0x08,
    RP_DMA_START = 0x0C,
    RP_DMA_CONTROL = 0x10
};
enum {
    RP_DMA_ON = 1 << 0,
    RP_DMA_HALFWORDS = 1 << 2,
    RP_DMA_STEP_FROM = 1 << 4,
    RP_DMA_RING_AT = 6,
    RP_DMA_CHAIN_AT = 11, // a channel that names itself starts no other
    RP_DMA_PACE_AT = 15,
    RP_DMA_QUIET = 1 << 21,
    RP_DMA_SWAP = 1 << 22,
    RP_DMA_BUSY = 1 << 24,
};
#define RP_DMA_LONGEST 0x7FFFFFFFU // a count
#define RP_PACE_SPI(unit) (16U + 2U * (unit))
#define RP_PACE_TIMER(timer) (0x3BU + (timer))

#endif
