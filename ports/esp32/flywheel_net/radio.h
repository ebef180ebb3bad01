// What both links share: a radio that is on only while the game is online.
#ifndef FLY_PORTS_ESP32_RADIO_H
#define FLY_PORTS_ESP32_RADIO_H

#include <flywheel/esp32_net.h>

#include <esp_err.h>

// Returns from the calling function if ESP-IDF fails.
#define FLYI_TRY_IDF(call)                                                                         \
    do {                                                                                           \
        esp_err_t error_ = (call);                                                                 \
        if (error_ != ESP_OK) {                                                                    \
            return error_;                                                                         \
        }                                                                                          \
    } while (0)

// A way to carry packets. `ours` is false if Wi-Fi is the program's own.
typedef struct flyi_carrier {
    const char *name;
    esp_err_t (*prepare)(bool ours); // optional; before Wi-Fi starts
    esp_err_t (*open)(bool ours);
    void (*close)(void); // also after an open that failed, or never came
    void (*send)(const fly_address *to, const void *bytes, size_t size);
    size_t (*receive)(fly_address *from, void *bytes, size_t capacity);
} flyi_carrier;

fly_result flyi_use_radio(fly_device *device, const flyi_carrier *carrier, fly_net_desc desc);

#endif
