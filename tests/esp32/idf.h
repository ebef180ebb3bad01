// As much of ESP-IDF's interface as the port uses, for the ESP32, or for the chip that FAKE_S3 or
// FAKE_C3 names. The fakes behind it fail a test when a documented contract is broken.
#ifndef TESTS_ESP32_IDF_H
#define TESTS_ESP32_IDF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(FAKE_S3)
#define CONFIG_IDF_TARGET "esp32s3"
#define CONFIG_SPIRAM_MODE_OCT 1
#define FAKE_CHIP(esp32, s3, c3) (s3)
#elif defined(FAKE_C3)
#define CONFIG_IDF_TARGET "esp32c3"
#define FAKE_CHIP(esp32, s3, c3) (c3)
#else
#define CONFIG_IDF_TARGET "esp32"
#define FAKE_CHIP(esp32, s3, c3) (esp32)
#endif

#define CONFIG_IDF_TARGET_ESP32 FAKE_CHIP(1, 0, 0)
#define CONFIG_IDF_TARGET_ESP32S3 FAKE_CHIP(0, 1, 0)
#define CONFIG_IDF_TARGET_ESP32C3 FAKE_CHIP(0, 0, 1)
#define CONFIG_ESP_CONSOLE_UART 1
#if !CONFIG_IDF_TARGET_ESP32
#define CONFIG_ESP_CONSOLE_USB_SERIAL_JTAG_ENABLED 1
#endif
#define UART_NUM_0_TXD_DIRECT_GPIO_NUM FAKE_CHIP(1, 43, 21)
#define UART_NUM_0_RXD_DIRECT_GPIO_NUM FAKE_CHIP(3, 44, 20)
#define SOC_DAC_SUPPORTED FAKE_CHIP(1, 0, 0)
#define SOC_SPI_PERIPH_NUM FAKE_CHIP(3, 3, 2)
#define SOC_SPI_MAXIMUM_BUFFER_SIZE 64
#define IRAM_ATTR

typedef int esp_err_t;
enum {
    ESP_FAIL = -1,
    ESP_OK,
    ESP_ERR_NO_MEM,
    ESP_ERR_INVALID_ARG,
    ESP_ERR_INVALID_STATE,
    ESP_ERR_NOT_FOUND,
    ESP_ERR_NOT_SUPPORTED,
    ESP_ERR_TIMEOUT,
    ESP_ERR_NVS_NOT_FOUND,
    ESP_ERR_NVS_NOT_ENOUGH_SPACE,
    ESP_ERR_NVS_VALUE_TOO_LONG,
    ESP_ERR_NVS_NO_FREE_PAGES,
};

// The system

typedef enum esp_log_level_t { ESP_LOG_ERROR = 1, ESP_LOG_WARN, ESP_LOG_INFO } esp_log_level_t;
#define ESP_LOG_LEVEL(level, tag, format, line) fake_log(level, line)
void fake_log(esp_log_level_t level, const char *line);

enum { MALLOC_CAP_8BIT = 1, MALLOC_CAP_DMA = 2, MALLOC_CAP_INTERNAL = 4, MALLOC_CAP_SPIRAM = 8 };
void *heap_caps_aligned_alloc(size_t alignment, size_t size, uint32_t caps);
void *heap_caps_realloc(void *memory, size_t size, uint32_t caps);
size_t heap_caps_get_free_size(uint32_t caps);
size_t heap_caps_get_total_size(uint32_t caps);
uint32_t esp_random(void);
void esp_rom_delay_us(uint32_t us);

typedef struct {
    void (*callback)(void *);
    const char *name;
} esp_timer_create_args_t;
typedef void *esp_timer_handle_t;
esp_err_t esp_timer_create(const esp_timer_create_args_t *args, esp_timer_handle_t *timer);
esp_err_t esp_timer_start_once(esp_timer_handle_t timer, uint64_t us);
int64_t esp_timer_get_time(void);

typedef int BaseType_t;
typedef bool *SemaphoreHandle_t;
enum { pdFALSE, pdTRUE, pdPASS = 1, portNUM_PROCESSORS = FAKE_CHIP(2, 2, 1) };
#define portMAX_DELAY UINT32_MAX
#define pdMS_TO_TICKS(ms) ((ms) / 10)
SemaphoreHandle_t xSemaphoreCreateBinary(void);
BaseType_t xSemaphoreTake(SemaphoreHandle_t semaphore, uint32_t ticks);
BaseType_t xSemaphoreGive(SemaphoreHandle_t semaphore);
BaseType_t xSemaphoreGiveFromISR(SemaphoreHandle_t semaphore, BaseType_t *woken);
void vTaskDelay(uint32_t ticks);
unsigned uxTaskPriorityGet(void *task);
BaseType_t xTaskCreatePinnedToCore(void (*run)(void *), const char *name, uint32_t stack,
                                   void *user, unsigned priority, void *task, BaseType_t core);

typedef uint32_t nvs_handle_t;
enum { NVS_READWRITE = 1 };
typedef struct {
    size_t used_entries, free_entries, available_entries, total_entries, namespace_count;
} nvs_stats_t;
esp_err_t nvs_flash_init(void);
esp_err_t nvs_get_stats(const char *partition, nvs_stats_t *stats);
esp_err_t nvs_open(const char *name, int mode, nvs_handle_t *handle);
esp_err_t nvs_get_blob(nvs_handle_t handle, const char *key, void *blob, size_t *size);
esp_err_t nvs_set_blob(nvs_handle_t handle, const char *key, const void *blob, size_t size);
esp_err_t nvs_erase_key(nvs_handle_t handle, const char *key);
esp_err_t nvs_commit(nvs_handle_t handle);

// Pins

#define GPIO_NUM_MAX FAKE_CHIP(40, 49, 22)
#define GPIO_IS_VALID_GPIO(gpio)                                                                   \
    ((FAKE_CHIP(0xFF0EFFFFFFULL, 0x1FFFFFC3FFFFFULL, 0x3FFFFFULL) >> (gpio)) & 1)
#define GPIO_IS_VALID_OUTPUT_GPIO(gpio) (GPIO_IS_VALID_GPIO(gpio) && (gpio) < FAKE_CHIP(34, 49, 22))
typedef enum gpio_mode_t { GPIO_MODE_INPUT = 1, GPIO_MODE_OUTPUT } gpio_mode_t;
enum { GPIO_FLOATING, GPIO_PULLUP_ONLY, GPIO_PULLDOWN_ONLY };
typedef struct {
    uint64_t pin_bit_mask;
    gpio_mode_t mode;
} gpio_config_t;
esp_err_t gpio_config(const gpio_config_t *config);
esp_err_t gpio_set_level(int gpio, uint32_t level);
esp_err_t gpio_set_direction(int gpio, gpio_mode_t mode);
esp_err_t gpio_set_pull_mode(int gpio, int pull);
int gpio_get_level(int gpio);

typedef enum adc_unit_t { ADC_UNIT_1, ADC_UNIT_2 } adc_unit_t;
typedef int adc_channel_t;
typedef void *adc_oneshot_unit_handle_t;
enum { ADC_CHANNEL_0, ADC_ATTEN_DB_12 = 3, ADC_BITWIDTH_12 = 12 };
typedef struct {
    adc_unit_t unit_id;
} adc_oneshot_unit_init_cfg_t;
typedef struct {
    int atten, bitwidth;
} adc_oneshot_chan_cfg_t;
esp_err_t adc_oneshot_io_to_channel(int gpio, adc_unit_t *unit, adc_channel_t *channel);
esp_err_t adc_oneshot_new_unit(const adc_oneshot_unit_init_cfg_t *config,
                               adc_oneshot_unit_handle_t *unit);
esp_err_t adc_oneshot_config_channel(adc_oneshot_unit_handle_t unit, adc_channel_t channel,
                                     const adc_oneshot_chan_cfg_t *config);
esp_err_t adc_oneshot_read(adc_oneshot_unit_handle_t unit, adc_channel_t channel, int *level);

enum {
    LEDC_LOW_SPEED_MODE,
    LEDC_AUTO_CLK,
    LEDC_TIMER_3 = 3,
    LEDC_CHANNEL_5 = 5,
    LEDC_TIMER_8_BIT = 8
};
typedef struct {
    int speed_mode, duty_resolution, timer_num, freq_hz, clk_cfg;
} ledc_timer_config_t;
typedef struct {
    int gpio_num, speed_mode, channel, timer_sel;
    uint32_t duty;
} ledc_channel_config_t;
esp_err_t ledc_timer_config(const ledc_timer_config_t *config);
esp_err_t ledc_channel_config(const ledc_channel_config_t *config);
esp_err_t ledc_set_duty(int mode, int channel, uint32_t duty);
esp_err_t ledc_update_duty(int mode, int channel);

// Buses

typedef enum spi_host_device_t { SPI1_HOST, SPI2_HOST, SPI3_HOST } spi_host_device_t;
typedef void *spi_device_handle_t;
enum { SPI_DMA_DISABLED, SPI_DMA_CH_AUTO = 3, SPI_TRANS_USE_RXDATA = 4, SPI_TRANS_USE_TXDATA = 8 };
enum { SPI_DEVICE_HALFDUPLEX = 16, SPI_DEVICE_NO_DUMMY = 64 };
typedef struct {
    int spiclk_iomux_pin, spid_iomux_pin, spiq_iomux_pin;
} spi_signal_conn_t;
extern const spi_signal_conn_t spi_periph_signal[3];
typedef struct {
    int sclk_io_num, mosi_io_num, miso_io_num, quadwp_io_num, quadhd_io_num, max_transfer_sz;
} spi_bus_config_t;
typedef struct {
    int mode, clock_speed_hz, spics_io_num, flags, queue_size;
} spi_device_interface_config_t;
typedef struct {
    uint32_t flags;
    size_t length;
    const void *tx_buffer;
    uint8_t tx_data[4], rx_data[4];
} spi_transaction_t;
esp_err_t spi_bus_initialize(spi_host_device_t host, const spi_bus_config_t *config, int dma);
esp_err_t spi_bus_add_device(spi_host_device_t host, const spi_device_interface_config_t *config,
                             spi_device_handle_t *handle);
esp_err_t spi_device_polling_transmit(spi_device_handle_t handle, spi_transaction_t *transaction);
esp_err_t spi_device_queue_trans(spi_device_handle_t handle, spi_transaction_t *transaction,
                                 uint32_t ticks);
esp_err_t spi_device_get_trans_result(spi_device_handle_t handle, spi_transaction_t **transaction,
                                      uint32_t ticks);
esp_err_t spi_device_acquire_bus(spi_device_handle_t handle, uint32_t ticks);
void spi_device_release_bus(spi_device_handle_t handle);

// An SPI unit's registers, and hal/spi_ll.h's ways to them.
typedef struct {
    int cmd_lines, addr_lines, data_lines;
} spi_line_mode_t;
typedef struct {
    struct {
        uint32_t val;
    } dma_out_link;
    bool dma_out, dma_in, keep_select, sends, receives, done, applied;
    int dummy_bits, command_bits, address_bits, lines;
    size_t bits;
    uint8_t buffer[SOC_SPI_MAXIMUM_BUFFER_SIZE];
} spi_dev_t;
extern spi_dev_t fake_spi_units[3];
#define SPI_LL_GET_HW(host) (&fake_spi_units[host])
#define FAKE_SET(unit, field, value) ((unit)->field = (value), (unit)->applied = false)
#define spi_ll_dma_tx_enable(unit, on) FAKE_SET(unit, dma_out, on)
#define spi_ll_dma_rx_enable(unit, on) FAKE_SET(unit, dma_in, on)
#define spi_ll_master_keep_cs(unit, on) FAKE_SET(unit, keep_select, on)
#define spi_ll_enable_mosi(unit, on) FAKE_SET(unit, sends, on)
#define spi_ll_enable_miso(unit, on) FAKE_SET(unit, receives, on)
#define spi_ll_set_dummy(unit, count) FAKE_SET(unit, dummy_bits, count)
#define spi_ll_set_command_bitlen(unit, count) FAKE_SET(unit, command_bits, count)
#define spi_ll_set_addr_bitlen(unit, count) FAKE_SET(unit, address_bits, count)
#define spi_ll_set_mosi_bitlen(unit, count) FAKE_SET(unit, bits, count)
#define spi_ll_master_set_line_mode(unit, ...) FAKE_SET(unit, lines, (__VA_ARGS__).data_lines)
#define spi_ll_cpu_tx_fifo_reset(unit) ((unit)->buffer[0] = 0)
#define spi_ll_clear_int_stat(unit) ((unit)->done = false)
#define spi_ll_apply_config(unit) ((unit)->applied = true)
#define spi_ll_usr_is_done(unit) ((unit)->done)
void spi_ll_write_buffer(spi_dev_t *unit, const uint8_t *bytes, size_t bits);
void spi_ll_user_start(spi_dev_t *unit);

typedef void *esp_lcd_panel_io_handle_t, *esp_lcd_i80_bus_handle_t;
typedef int esp_lcd_panel_io_event_data_t;
typedef bool fake_lcd_callback(esp_lcd_panel_io_handle_t, esp_lcd_panel_io_event_data_t *, void *);
enum { LCD_CLK_SRC_DEFAULT = 1 };
typedef struct {
    int cs_gpio_num, lcd_cmd_bits, lcd_param_bits, trans_queue_depth;
    uint32_t pclk_hz;
    fake_lcd_callback *on_color_trans_done;
    struct {
        int dc_cmd_level, dc_data_level;
    } dc_levels;
} esp_lcd_panel_io_i80_config_t;
typedef struct {
    int dc_gpio_num, wr_gpio_num, clk_src, data_gpio_nums[16];
    size_t bus_width, max_transfer_bytes;
} esp_lcd_i80_bus_config_t;
esp_err_t esp_lcd_new_i80_bus(const esp_lcd_i80_bus_config_t *config,
                              esp_lcd_i80_bus_handle_t *bus);
esp_err_t esp_lcd_new_panel_io_i80(esp_lcd_i80_bus_handle_t bus,
                                   const esp_lcd_panel_io_i80_config_t *config,
                                   esp_lcd_panel_io_handle_t *io);
esp_err_t esp_lcd_panel_io_tx_param(esp_lcd_panel_io_handle_t io, int command, const void *bytes,
                                    size_t size);
esp_err_t esp_lcd_panel_io_tx_color(esp_lcd_panel_io_handle_t io, int command, const void *bytes,
                                    size_t size);

typedef void *i2c_master_bus_handle_t, *i2c_master_dev_handle_t;
enum { I2C_CLK_SRC_DEFAULT = 1 };
typedef struct {
    int i2c_port, sda_io_num, scl_io_num, clk_source, glitch_ignore_cnt;
    struct {
        bool enable_internal_pullup;
    } flags;
} i2c_master_bus_config_t;
typedef struct {
    uint16_t device_address;
    uint32_t scl_speed_hz;
} i2c_device_config_t;
esp_err_t i2c_new_master_bus(const i2c_master_bus_config_t *config, i2c_master_bus_handle_t *bus);
esp_err_t i2c_master_bus_add_device(i2c_master_bus_handle_t bus, const i2c_device_config_t *config,
                                    i2c_master_dev_handle_t *device);
esp_err_t i2c_master_bus_rm_device(i2c_master_dev_handle_t device);
esp_err_t i2c_master_transmit(i2c_master_dev_handle_t device, const uint8_t *out, size_t size,
                              int timeout_ms);
esp_err_t i2c_master_receive(i2c_master_dev_handle_t device, uint8_t *in, size_t size,
                             int timeout_ms);
esp_err_t i2c_master_transmit_receive(i2c_master_dev_handle_t device, const uint8_t *out,
                                      size_t out_size, uint8_t *in, size_t in_size, int timeout_ms);

// Sound

typedef void *i2s_chan_handle_t, *dac_continuous_handle_t;
enum { I2S_GPIO_UNUSED = -1, I2S_SLOT_MODE_STEREO = 2, I2S_DATA_BIT_WIDTH_16BIT = 16 };
typedef struct {
    uint32_t dma_desc_num, dma_frame_num;
    bool auto_clear;
} i2s_chan_config_t;
typedef struct {
    uint32_t clk_cfg, slot_cfg; // the rate, and the bits in a frame
    struct {
        int mclk, bclk, ws, dout, din;
    } gpio_cfg;
} i2s_std_config_t;
#define I2S_CHANNEL_DEFAULT_CONFIG(port, role)                                                     \
    { 6, 240, false }
#define I2S_STD_CLK_DEFAULT_CONFIG(rate) (rate)
#define I2S_STD_PHILIPS_SLOT_DEFAULT_CONFIG(bits, slots) ((bits) * (slots))
esp_err_t i2s_new_channel(const i2s_chan_config_t *config, i2s_chan_handle_t *out,
                          i2s_chan_handle_t *in);
esp_err_t i2s_channel_init_std_mode(i2s_chan_handle_t channel, const i2s_std_config_t *config);
esp_err_t i2s_channel_enable(i2s_chan_handle_t channel);
esp_err_t i2s_channel_write(i2s_chan_handle_t channel, const void *bytes, size_t size,
                            size_t *written, uint32_t timeout_ms);

enum { DAC_CHANNEL_MASK_CH0 = 1, DAC_CHANNEL_MASK_CH1 };
enum { DAC_DIGI_CLK_SRC_DEFAULT, DAC_DIGI_CLK_SRC_APLL, DAC_CHANNEL_MODE_SIMUL = 0 };
typedef struct {
    int chan_mask, desc_num, buf_size, clk_src, chan_mode;
    uint32_t freq_hz;
} dac_continuous_config_t;
esp_err_t dac_continuous_new_channels(const dac_continuous_config_t *config,
                                      dac_continuous_handle_t *dac);
esp_err_t dac_continuous_enable(dac_continuous_handle_t dac);
esp_err_t dac_continuous_write(dac_continuous_handle_t dac, uint8_t *levels, size_t size,
                               size_t *written, int timeout_ms);

#endif
