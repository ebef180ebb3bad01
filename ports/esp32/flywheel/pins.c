// Refuses a board that would take a pin without which the chip cannot run, or cannot say why not.
#include "chip.h"

#include <esp_heap_caps.h>
#include <sdkconfig.h>
#include <soc/uart_channel.h>

#define PINS(first, last) ((2ULL << (last)) - (1ULL << (first)))

#if CONFIG_IDF_TARGET_ESP32
#define FLASH_PINS PINS(6, 11)
#define PSRAM_PINS PINS(16, 17)
#define USB_PINS 0
#elif CONFIG_IDF_TARGET_ESP32S3
#ifdef CONFIG_ESPTOOLPY_OCT_FLASH
#define FLASH_PINS PINS(26, 37)
#else
#define FLASH_PINS PINS(26, 32)
#endif
#ifdef CONFIG_SPIRAM_MODE_OCT
#define PSRAM_PINS PINS(33, 37)
#else
#define PSRAM_PINS 0
#endif
#define USB_PINS PINS(19, 20)
#elif CONFIG_IDF_TARGET_ESP32C3
#define FLASH_PINS PINS(11, 17) // the first is its supply
#define PSRAM_PINS 0
#define USB_PINS PINS(18, 19)
#else
#error "Flywheel runs on the ESP32, the ESP32-S3 and the ESP32-C3"
#endif

#if defined(CONFIG_ESP_CONSOLE_UART_CUSTOM)
#define UART_PIN(given, usual) (1ULL << ((given) < 0 ? (usual) : (given)))
#define CONSOLE_UART                                                                               \
    (UART_PIN(CONFIG_ESP_CONSOLE_UART_TX_GPIO, UART_NUM_0_TXD_DIRECT_GPIO_NUM) |                   \
     UART_PIN(CONFIG_ESP_CONSOLE_UART_RX_GPIO, UART_NUM_0_RXD_DIRECT_GPIO_NUM))
#elif defined(CONFIG_ESP_CONSOLE_UART)
#define CONSOLE_UART                                                                               \
    (1ULL << UART_NUM_0_TXD_DIRECT_GPIO_NUM | 1ULL << UART_NUM_0_RXD_DIRECT_GPIO_NUM)
#else
#define CONSOLE_UART 0
#endif

#if defined(CONFIG_ESP_CONSOLE_USB_SERIAL_JTAG_ENABLED) || defined(CONFIG_ESP_CONSOLE_USB_CDC)
#define CONSOLE_USB USB_PINS
#else
#define CONSOLE_USB 0
#endif

typedef struct pin_check {
    const fly_logger *logger;
    uint64_t psram, uart, usb; // in use; a console is left out once the board has taken a pin of it
} pin_check;

static fly_result refuse(const pin_check *check, const char *setting, int gpio, const char *owner,
                         const char *advice) {
    fly_log_to(check->logger, FLY_LOG_ERROR,
               "%s: on an " CONFIG_IDF_TARGET ", GPIO %d is the %s's; %s", setting, gpio, owner,
               advice);
    return FLY_ERROR_ARGUMENT;
}

// The S3 and the C3 log to a UART and to USB, and can do without either one.
static fly_result check_pin(void *user, const char *setting, fly_pin pin) {
    pin_check *check = user;
    int gpio = FLY_GPIO_NUMBER(pin);
    uint64_t bit = gpio < 64 && pin == FLY_GPIO(gpio) ? 1ULL << gpio : 0;
    if (bit & (FLASH_PINS | check->psram)) {
        return refuse(check, setting, gpio, bit & FLASH_PINS ? "flash" : "PSRAM",
                      "is this board for another chip?");
    }
    if (!(bit & (check->uart | check->usb))) {
        return FLY_OK;
    }
    if (!check->uart || !check->usb) {
        return refuse(check, setting, gpio, "console", "see CONFIG_ESP_CONSOLE_NONE");
    }
    bool of_uart = bit & check->uart;
    fly_log_to(check->logger, FLY_LOG_WARNING,
               "%s: GPIO %d is a console's; the log goes on over %s only", setting, gpio,
               of_uart ? "USB" : "the UART");
    *(of_uart ? &check->uart : &check->usb) = 0;
    return FLY_OK;
}

fly_result flyi_esp32_check_pins(const fly_board *board, const fly_logger *logger) {
    pin_check check = {.logger = logger, .uart = CONSOLE_UART, .usb = CONSOLE_USB};
    if (heap_caps_get_total_size(MALLOC_CAP_SPIRAM)) {
        check.psram = PSRAM_PINS;
    }
    return flyi_visit_pins(board, check_pin, &check);
}
