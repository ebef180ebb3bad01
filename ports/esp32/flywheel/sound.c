// A task mixes a block and hands it to the I2S or DAC driver, which blocks until it has room.
#include "chip.h"

#include "drivers/speaker.h"

#include <driver/i2s_std.h>
#include <freertos/FreeRTOS.h>
#include <freertos/task.h>
#include <soc/soc_caps.h>
#if SOC_DAC_SUPPORTED
#include <driver/dac_continuous.h>
#endif

// Four blocks are 23 ms at 22,050 Hz.
#define BLOCK 128
#define BLOCKS 4
#define WRITE_TIMEOUT_MS 1000

static struct speaker {
    esp_err_t (*write)(void *output, const int16_t samples[BLOCK]);
    void *output;
    fly_audio *mixer;
    const fly_logger *logger;
    flyi_speaker shape;
    uint32_t piezo_rate; // zero for a buzzer
    uint32_t owed;       // of a high bit, in 65,536ths
} sound;

// In stereo: amplifiers differ in which side they play, and the original ESP32 swaps mono samples.
static esp_err_t write_i2s(void *output, const int16_t samples[BLOCK]) {
    int16_t pairs[BLOCK][2];
    for (size_t i = 0; i < BLOCK; i++) {
        pairs[i][0] = pairs[i][1] = samples[i];
    }
    size_t written = 0;
    return i2s_channel_write(output, pairs, sizeof pairs, &written, WRITE_TIMEOUT_MS);
}

// With no amplifier, I2S's data line is the sound itself: each sample becomes 32 bits, of which the
// right share are high, evenly spread.
static esp_err_t write_bits(void *output, const int16_t samples[BLOCK]) {
    uint32_t words[BLOCK];
    for (size_t i = 0; i < BLOCK; i++) {
        uint32_t level = sound.piezo_rate
                             ? flyi_piezo_level(&sound.shape, samples[i], sound.piezo_rate)
                             : flyi_buzzer_level(&sound.shape, samples[i]);
        words[i] = 0;
        for (int bit = 0; level && bit < 32; bit++) {
            sound.owed = (sound.owed & 0xFFFF) + level;
            words[i] = words[i] << 1 | sound.owed >> 16;
        }
    }
    size_t written = 0;
    return i2s_channel_write(output, words, sizeof words, &written, WRITE_TIMEOUT_MS);
}

static fly_result open_i2s(const fly_board_sound *desc) {
    bool amplified = desc->output == FLY_SOUND_I2S;
    if (!desc->data || (amplified && (!desc->bit_clock || !desc->word_clock))) {
        return FLY_ERROR_ARGUMENT;
    }
    i2s_chan_config_t buffers = I2S_CHANNEL_DEFAULT_CONFIG(I2S_NUM_AUTO, I2S_ROLE_MASTER);
    buffers.dma_desc_num = BLOCKS;
    buffers.dma_frame_num = BLOCK;
    buffers.auto_clear = true; // silence, not a buzz, while a save holds the task up
    const i2s_std_config_t format = {.clk_cfg = I2S_STD_CLK_DEFAULT_CONFIG(flyi_sound_rate(desc)),
                                     .slot_cfg = I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(
                                         I2S_DATA_BIT_WIDTH_16BIT, I2S_SLOT_MODE_STEREO),
                                     .gpio_cfg = {.mclk = I2S_GPIO_UNUSED,
                                                  .bclk = flyi_esp32_gpio(desc->bit_clock),
                                                  .ws = flyi_esp32_gpio(desc->word_clock),
                                                  .dout = flyi_esp32_gpio(desc->data),
                                                  .din = I2S_GPIO_UNUSED}};
    i2s_chan_handle_t channel = NULL;
    FLYI_TRY_ESP(i2s_new_channel(&buffers, &channel, NULL));
    FLYI_TRY_ESP(i2s_channel_init_std_mode(channel, &format));
    sound =
        (struct speaker){.write = amplified ? write_i2s : write_bits,
                         .output = channel,
                         .piezo_rate = desc->output == FLY_SOUND_PIEZO ? flyi_sound_rate(desc) : 0};
    return flyi_esp32_result(i2s_channel_enable(channel));
}

#if SOC_DAC_SUPPORTED
static esp_err_t write_dac(void *output, const int16_t samples[BLOCK]) {
    uint8_t levels[BLOCK];
    for (size_t i = 0; i < BLOCK; i++) {
        levels[i] = (uint8_t)((samples[i] + 32768) >> 8);
    }
    return dac_continuous_write(output, levels, sizeof levels, NULL, WRITE_TIMEOUT_MS);
}

static fly_result open_dac(const fly_board_sound *desc) {
    if (desc->data != FLY_GPIO(25) && desc->data != FLY_GPIO(26)) {
        return FLY_ERROR_ARGUMENT;
    }
    uint32_t rate = flyi_sound_rate(desc);
    const dac_continuous_config_t config = {
        .chan_mask = desc->data == FLY_GPIO(25) ? DAC_CHANNEL_MASK_CH0 : DAC_CHANNEL_MASK_CH1,
        .desc_num = BLOCKS * 2, // the driver splits each block between two
        .buf_size = BLOCK * 2,  // and widens each sample to 16 bits
        .freq_hz = rate,
        // The default clock cannot be divided down below 19.6 kHz.
        .clk_src = rate < 20000 ? DAC_DIGI_CLK_SRC_APLL : DAC_DIGI_CLK_SRC_DEFAULT,
        .chan_mode = DAC_CHANNEL_MODE_SIMUL};
    dac_continuous_handle_t dac = NULL;
    FLYI_TRY_ESP(dac_continuous_new_channels(&config, &dac));
    sound = (struct speaker){.write = write_dac, .output = dac};
    return flyi_esp32_result(dac_continuous_enable(dac));
}
#endif

fly_result flyi_esp32_open_sound(const fly_board_sound *desc) {
#if SOC_DAC_SUPPORTED
    if (desc->output == FLY_SOUND_DAC) {
        return open_dac(desc);
    }
#endif
    return desc->output == FLY_SOUND_DAC || desc->output > FLY_SOUND_PIEZO ? FLY_ERROR_ARGUMENT
                                                                           : open_i2s(desc);
}

static void play(void *user) {
    (void)user;
    for (bool logged = false;;) {
        int16_t samples[BLOCK];
        fly_audio_mix(sound.mixer, samples, BLOCK);
        if (sound.write(sound.output, samples) != ESP_OK) {
            if (!logged) {
                fly_log_to(sound.logger, FLY_LOG_ERROR, "sound: the output takes no samples");
            }
            logged = true;
            vTaskDelay(1); // or this task would starve the game
        }
    }
}

// Above the game's priority, and on the other core where there are two.
fly_result flyi_esp32_play_sound(fly_audio *mixer, const fly_logger *logger) {
    sound.mixer = mixer;
    sound.logger = logger;
    if (xTaskCreatePinnedToCore(play, "flywheel sound", 4096, NULL, uxTaskPriorityGet(NULL) + 4,
                                NULL, portNUM_PROCESSORS - 1) != pdPASS) {
        fly_log_to(logger, FLY_LOG_ERROR, "no room for the 4096 bytes of the sound task");
        return FLY_ERROR_MEMORY;
    }
    return FLY_OK;
}
