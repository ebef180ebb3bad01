#include "radio.h"

#include "board/device.h"

#include <esp_event.h>
#include <esp_heap_caps.h>
#include <esp_random.h>
#include <esp_wifi.h>
#include <nvs_flash.h>

// Long enough for the farewells to go out, and for a lobby to change its mind.
enum { IDLE_FRAMES = 60 };

static struct radio {
    const flyi_carrier *carrier;
    fly_device *device;
    void (*poll)(void *user, fly_engine *fly); // the program's own
    bool on, ours;
    uint32_t idle_frames;
} radio;

static esp_err_t start_wifi(void) {
    wifi_init_config_t config = WIFI_INIT_CONFIG_DEFAULT();
    config.nvs_enable = false; // the room there is for saves
    FLYI_TRY_IDF(esp_wifi_init(&config));
    FLYI_TRY_IDF(esp_wifi_set_storage(WIFI_STORAGE_RAM));
    FLYI_TRY_IDF(esp_wifi_set_mode(WIFI_MODE_STA));
    FLYI_TRY_IDF(esp_wifi_start());
    return esp_wifi_set_ps(WIFI_PS_NONE); // asleep, it hears only at each beacon
}

static esp_err_t start(void) {
    wifi_mode_t mode;
    radio.ours = esp_wifi_get_mode(&mode) == ESP_ERR_WIFI_NOT_INIT;
    if (radio.ours) {
        (void)nvs_flash_init(); // without it the radio calibrates itself afresh, which is only slow
        esp_err_t error = esp_event_loop_create_default();
        FLYI_TRY_IDF(error == ESP_ERR_INVALID_STATE ? ESP_OK : error);
    }
    FLYI_TRY_IDF(radio.carrier->prepare ? radio.carrier->prepare(radio.ours) : ESP_OK);
    FLYI_TRY_IDF(radio.ours ? start_wifi() : ESP_OK);
    return radio.carrier->open(radio.ours);
}

static void stop(void) {
    radio.carrier->close();
    if (radio.ours) {
        esp_wifi_stop();
        esp_wifi_deinit();
    }
    radio.on = false;
}

static void send_packet(void *user, const fly_address *to, const void *bytes, size_t size) {
    (void)user;
    if (radio.on) {
        radio.carrier->send(to, bytes, size);
    }
}

// The engine reads before it sends, so this is the first use.
static size_t receive_packet(void *user, fly_address *from, void *bytes, size_t capacity) {
    (void)user;
    radio.idle_frames = 0;
    esp_err_t error = radio.on ? ESP_OK : start();
    radio.on = true;
    if (error != ESP_OK) {
        fly_log_to(&radio.device->given.logger, FLY_LOG_ERROR, "%s cannot start: %s",
                   radio.carrier->name, esp_err_to_name(error));
        stop();
        fly_net_leave(radio.device->engine);
        return 0;
    }
    return radio.carrier->receive(from, bytes, capacity);
}

static void poll_radio(void *user, fly_engine *fly) {
    if (radio.on && fly_net_get_status(fly).phase == FLY_NET_IDLE &&
        ++radio.idle_frames > IDLE_FRAMES) {
        stop();
    }
    if (radio.poll) {
        radio.poll(user, fly);
    }
}

fly_result flyi_use_radio(fly_device *device, const flyi_carrier *carrier, fly_net_desc desc) {
    size_t size = fly_net_size(device->engine);
    void *memory = size ? heap_caps_aligned_alloc(8, size, MALLOC_CAP_8BIT) : NULL;
    desc.link = (fly_link){NULL, send_packet, receive_packet};
    desc.secret = esp_random();
    fly_result result = fly_net_attach(device->engine, &desc, memory, size);
    if (result != FLY_OK) {
        heap_caps_free(memory);
        return result;
    }
    radio = (struct radio){.carrier = carrier, .device = device, .poll = device->given.poll};
    device->given.poll = poll_radio;
    return FLY_OK;
}
