// Starts a device, with sound: DMA plays a ring of PWM levels, and an alarm mixes in behind it.
#include "chip.h"

#include "drivers/speaker.h"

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
    uint32_t piezo_rate; // zero for an amplifier
    flyi_speaker piezo;
} sound;

static void start_dma(void) {
    uint32_t channel = flyi_rp2040.sound_channel;
    REG(RP_DMA(channel) + RP_DMA_TO) = sound.levels;
    REG(RP_DMA(channel) + RP_DMA_COUNT) = RP_DMA_LONGEST;
    REG(RP_DMA(channel) + RP_DMA_START) = RP_DMA_ON | RP_DMA_HALFWORDS | RP_DMA_STEP_FROM |
                                          RING_BITS << RP_DMA_RING_AT | RP_DMA_QUIET |
                                          channel << RP_DMA_CHAIN_AT |
                                          RP_PACE_TIMER(flyi_rp2040.sound_pacer) << RP_DMA_PACE_AT;
}

void flyi_rp2040_hush(void) {
    for (size_t i = 0; i < RING_SAMPLES; i++) {
        ring[i] = sound.piezo_rate ? 0 : 1 << (LEVEL_BITS - 1);
    }
}

void flyi_rp2040_on_sound_alarm(void) {
    uint32_t dma = RP_DMA(flyi_rp2040.sound_channel);
    REG(RP_TIMER_RAISED) = 1U << flyi_rp2040.sound_alarm;
    if (!(REG(dma + RP_DMA_START) & RP_DMA_BUSY)) {
        start_dma(); // an RP2040's count runs out about once a day
    }
    uint32_t playing = REG(dma + RP_DMA_FROM) / 2 % RING_SAMPLES / BLOCK * BLOCK;
    for (; sound.next != playing; sound.next = (sound.next + BLOCK) % RING_SAMPLES) {
        int16_t *block = ring + sound.next;
        fly_audio_mix(sound.mixer, block, BLOCK);
        for (size_t i = 0; i < BLOCK; i++) {
            int32_t level = sound.piezo_rate
                                ? flyi_piezo_level(&sound.piezo, block[i], sound.piezo_rate)
                                : block[i] + 32768;
            block[i] = (int16_t)(level >> (16 - LEVEL_BITS));
        }
    }
    REG(RP_TIMER_ALARM(flyi_rp2040.sound_alarm)) = flyi_rp2040_micros() + sound.interval_us;
}

static void start_sound(const fly_board_sound *desc, fly_audio *mixer) {
    fly_pin pin = desc->data;
    uint32_t rate = flyi_sound_rate(desc);
    sound.piezo_rate = desc->output == FLY_SOUND_PIEZO ? rate : 0;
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

static bool can_play(const fly_board_sound *desc, const fly_logger *logger) {
    if ((desc->output == FLY_SOUND_PWM || desc->output == FLY_SOUND_PIEZO) &&
        desc->data >= FLY_GPIO(0) && desc->data < FLY_GPIO(RP_GPIO_COUNT)) {
        return true;
    }
    fly_log_to(logger, FLY_LOG_ERROR,
               "sound: this chip has FLY_SOUND_PWM and FLY_SOUND_PIEZO, on a FLY_GPIO below %d",
               (int)RP_GPIO_COUNT);
    return false;
}

static bool share_a_slice(fly_pin a, fly_pin b) {
    return FLY_GPIO_NUMBER(b) < RP_GPIO_COUNT &&
           RP_PWM(FLY_GPIO_NUMBER(a)) == RP_PWM(FLY_GPIO_NUMBER(b));
}

fly_result flyi_rp2040_start(fly_device **device, fly_device_desc desc) {
    fly_hardware *hardware = flyi_rp2040_hardware();
    desc.hardware = hardware;
    const fly_board_sound *wanted = &desc.board->sound;
    bool plays =
        wanted->output && flyi_makes_sound(desc.game) && can_play(wanted, &desc.port.logger);
    if (plays) {
        desc.port.sample_rate = flyi_sound_rate(wanted);
    }
    // The sound's DMA writes both levels of its slice, so a backlight there is only on or off.
    if (plays && share_a_slice(wanted->data, desc.board->panel.backlight)) {
        hardware->dim_pin = NULL;
    }
    FLYI_TRY(fly_device_start(device, &desc));
    if (plays) {
        start_sound(wanted, fly_engine_audio((*device)->engine));
    }
    return FLY_OK;
}
