// Starts a device, with sound: DMA plays a ring of PWM levels, and an alarm mixes in behind it.
#include "chip.h"

#define RING_BITS 10 // of its size in bytes
#define RING_SAMPLES ((1U << RING_BITS) / 2)
#define BLOCK 64

// Ten bits, on a carrier of 122 kHz.
#define LEVEL_BITS 10

static _Alignas(1 << RING_BITS) int16_t ring[RING_SAMPLES];

static struct {
    fly_audio *mixer;
    uint32_t levels; // the PWM's register
    uint32_t next;   // the block to mix, as its first sample
    uint32_t interval_us;
} sound;

static void start_dma(void) {
    uint32_t channel = flyi_rp2040.sound_channel;
    REG(RP_DMA(channel) + RP_DMA_TO) = sound.levels;
    REG(RP_DMA(channel) + RP_DMA_COUNT) = INT32_MAX;
    REG(RP_DMA(channel) + RP_DMA_START) = RP_DMA_ON | RP_DMA_HALFWORDS | RP_DMA_STEP_FROM |
                                          RING_BITS << RP_DMA_RING_AT | RP_DMA_QUIET |
                                          channel << RP_DMA_CHAIN_AT |
                                          RP_PACE_TIMER(flyi_rp2040.sound_pacer) << RP_DMA_PACE_AT;
}

void flyi_rp2040_hush(void) {
    for (size_t i = 0; i < RING_SAMPLES; i++) {
        ring[i] = 1 << (LEVEL_BITS - 1);
    }
}

void flyi_rp2040_on_sound_alarm(void) {
    uint32_t dma = RP_DMA(flyi_rp2040.sound_channel);
    REG(RP_TIMER_RAISED) = 1U << flyi_rp2040.sound_alarm;
    if (!(REG(dma + RP_DMA_START) & RP_DMA_BUSY)) {
        start_dma(); // its count runs out about once a day
    }
    uint32_t playing = REG(dma + RP_DMA_FROM) / 2 % RING_SAMPLES / BLOCK * BLOCK;
    for (; sound.next != playing; sound.next = (sound.next + BLOCK) % RING_SAMPLES) {
        int16_t *block = ring + sound.next;
        fly_audio_mix(sound.mixer, block, BLOCK);
        for (size_t i = 0; i < BLOCK; i++) {
            block[i] = (int16_t)((block[i] + 32768) >> (16 - LEVEL_BITS));
        }
    }
    REG(RP_TIMER_ALARM(flyi_rp2040.sound_alarm)) = flyi_rp2040_micros() + sound.interval_us;
}

static void start_sound(fly_pin pin, uint32_t rate, fly_audio *mixer) {
    sound.mixer = mixer;
    sound.levels = RP_PWM(FLY_GPIO_NUMBER(pin)) + RP_PWM_LEVELS;
    sound.interval_us = BLOCK * 1000000 / rate;
    flyi_rp2040_hush();
    flyi_rp2040_start_pwm(pin, 1, (1 << LEVEL_BITS) - 1);
    REG(RP_DMA_TIMER(flyi_rp2040.sound_pacer)) =
        1U << 16 | (flyi_rp2040.system_hz + rate / 2) / rate;
    REG(RP_DMA(flyi_rp2040.sound_channel) + RP_DMA_FROM) = (uint32_t)(uintptr_t)ring;
    flyi_rp2040_on_sound_alarm();
    flyi_rp2040_enable_alarm(flyi_rp2040.sound_alarm);
}

// What is wrong with a board's sound, or null.
static const char *check_sound(const fly_board *board) {
    fly_pin pin = board->sound.data;
    fly_pin backlight = board->panel.backlight;
    if (board->sound.output == FLY_SOUND_DAC || board->sound.output == FLY_SOUND_I2S ||
        pin < FLY_GPIO(0) || pin >= FLY_GPIO(RP_GPIO_COUNT)) {
        return "this chip has only FLY_SOUND_PWM, on a FLY_GPIO from 0 to 29";
    }
    if (backlight && RP_PWM(FLY_GPIO_NUMBER(pin)) == RP_PWM(FLY_GPIO_NUMBER(backlight))) {
        return "its pin shares a PWM slice with the backlight's";
    }
    return NULL;
}

fly_result flyi_rp2040_start(fly_device **device, fly_device_desc desc) {
    const fly_board_sound *wanted = &desc.board->sound;
    const char *problem = wanted->output ? check_sound(desc.board) : NULL;
    if (problem) {
        fly_log_to(&desc.port.logger, FLY_LOG_ERROR, "sound: %s", problem);
    }
    bool plays = wanted->output && !problem;
    desc.port.sample_rate = plays ? flyi_sound_rate(wanted) : desc.port.sample_rate;
    desc.hardware = flyi_rp2040_hardware();
    FLYI_TRY(fly_device_start(device, &desc));
    if (plays) {
        start_sound(wanted->data, desc.port.sample_rate, fly_engine_audio((*device)->engine));
    }
    return FLY_OK;
}
