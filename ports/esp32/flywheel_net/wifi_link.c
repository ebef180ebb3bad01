// UDP over Wi-Fi. An address is four bytes of IPv4 and two of the port, as they are on the wire.
#include "radio.h"

#include "board/device.h"
#include "common/match.h"

#include <esp_event.h>
#include <esp_netif.h>
#include <esp_wifi.h>
#include <lwip/sockets.h>

#include <stdatomic.h>
#include <string.h>

static struct wifi_link {
    const fly_logger *logger;
    wifi_config_t config;
    bool has_interface; // which is made once, and kept
    bool open, joining, told;
    int socket;
    atomic_int dropped; // why the station lost its network, if it has since the last tick
} wifi;

// It runs in the event loop's task.
static void on_disconnected(void *user, esp_event_base_t base, int32_t id, void *data) {
    (void)user;
    (void)base;
    (void)id;
    const wifi_event_sta_disconnected_t *event = data;
    atomic_store(&wifi.dropped, event->reason ? event->reason : -1);
}

// The interface must be there to hear that the station has started.
static esp_err_t prepare_wifi(bool ours) {
    if (ours && !wifi.config.sta.ssid[0]) {
        fly_log_to(wifi.logger, FLY_LOG_ERROR, "Wi-Fi needs the name of a `network`");
        return ESP_ERR_INVALID_ARG;
    }
    FLYI_TRY_IDF(esp_netif_init());
    if (ours && !wifi.has_interface) {
        wifi.has_interface = esp_netif_create_default_wifi_sta();
    }
    return ESP_OK;
}

static esp_err_t join_network(void) {
    atomic_store(&wifi.dropped, 0);
    FLYI_TRY_IDF(
        esp_event_handler_register(WIFI_EVENT, WIFI_EVENT_STA_DISCONNECTED, on_disconnected, NULL));
    wifi.joining = true;
    FLYI_TRY_IDF(esp_wifi_set_config(WIFI_IF_STA, &wifi.config));
    return esp_wifi_connect();
}

static struct sockaddr_in to_endpoint(fly_address address) {
    struct sockaddr_in endpoint = {.sin_family = AF_INET};
    memcpy(&endpoint.sin_addr, address.bytes, 4);
    memcpy(&endpoint.sin_port, address.bytes + 4, 2);
    return endpoint;
}

static esp_err_t open_wifi(bool ours) {
    FLYI_TRY_IDF(ours ? join_network() : ESP_OK);
    const int on = 1;
    struct sockaddr_in local = to_endpoint(fly_esp32_wifi_address(0, 0, 0, 0, FLYI_LOBBY_PORT));
    wifi.told = false;
    wifi.socket = lwip_socket(AF_INET, SOCK_DGRAM, 0);
    wifi.open = wifi.socket >= 0;
    bool ok = wifi.open &&
              lwip_setsockopt(wifi.socket, SOL_SOCKET, SO_BROADCAST, &on, sizeof on) == 0 &&
              lwip_bind(wifi.socket, (const struct sockaddr *)&local, sizeof local) == 0;
    return ok ? ESP_OK : ESP_FAIL;
}

static void close_wifi(void) {
    if (wifi.open) {
        lwip_close(wifi.socket);
    }
    if (wifi.joining) {
        esp_event_handler_unregister(WIFI_EVENT, WIFI_EVENT_STA_DISCONNECTED, on_disconnected);
    }
    wifi.open = wifi.joining = false;
}

// A send fails until the network has given an address, and the engine repeats what matters.
static void send_wifi(const fly_address *to, const void *bytes, size_t size) {
    bool to_everyone = !memcmp(to, &(fly_address){{0}}, sizeof *to);
    struct sockaddr_in endpoint = to_endpoint(
        to_everyone ? fly_esp32_wifi_address(255, 255, 255, 255, FLYI_LOBBY_PORT) : *to);
    lwip_sendto(wifi.socket, bytes, size, MSG_DONTWAIT, (const struct sockaddr *)&endpoint,
                sizeof endpoint);
}

// ESP-IDF tries a network only once.
static void stay_joined(void) {
    int reason = atomic_exchange(&wifi.dropped, 0);
    if (!reason || !wifi.joining) {
        return;
    }
    if (!wifi.told) {
        wifi.told = true;
        fly_log_to(wifi.logger, FLY_LOG_WARNING,
                   "Wi-Fi is not connected (reason %d), and will keep trying: check `network` and "
                   "`password`",
                   reason);
    }
    if (esp_wifi_connect() != ESP_OK) {
        atomic_store(&wifi.dropped, reason);
    }
}

static size_t receive_wifi(fly_address *from, void *bytes, size_t capacity) {
    stay_joined();
    struct sockaddr_in endpoint;
    socklen_t endpoint_size = sizeof endpoint;
    ssize_t size = lwip_recvfrom(wifi.socket, bytes, capacity, MSG_DONTWAIT,
                                 (struct sockaddr *)&endpoint, &endpoint_size);
    if (size <= 0) {
        return 0;
    }
    *from = (fly_address){{0}};
    memcpy(from->bytes, &endpoint.sin_addr, 4);
    memcpy(from->bytes + 4, &endpoint.sin_port, 2);
    return (size_t)size;
}

fly_address fly_esp32_wifi_address(uint8_t a, uint8_t b, uint8_t c, uint8_t d, uint16_t port) {
    return (fly_address){{a, b, c, d, (uint8_t)(port >> 8), (uint8_t)port}};
}

// ESP-IDF's fields need no zero at the end when they are full.
static bool copy_text(uint8_t *field, size_t room, const char *text) {
    size_t length = text ? strlen(text) : 0;
    memset(field, 0, room);
    if (length && length <= room) {
        memcpy(field, text, length); // NOLINT(bugprone-not-null-terminated-result)
    }
    return length <= room;
}

fly_result fly_esp32_use_wifi(fly_device *device, const fly_esp32_link_desc *desc) {
    static const flyi_carrier carrier = {"Wi-Fi",    prepare_wifi, open_wifi,
                                         close_wifi, send_wifi,    receive_wifi};
    const fly_esp32_link_desc given = desc ? *desc : (fly_esp32_link_desc){0};
    if (!device) {
        return FLY_ERROR_ARGUMENT;
    }
    wifi.logger = &device->given.logger;
    if (!copy_text(wifi.config.sta.ssid, sizeof wifi.config.sta.ssid, given.network) ||
        !copy_text(wifi.config.sta.password, sizeof wifi.config.sta.password, given.password)) {
        fly_log_to(wifi.logger, FLY_LOG_ERROR,
                   "Wi-Fi needs a `network` of at most 32 bytes and a `password` of 64");
        return FLY_ERROR_ARGUMENT;
    }
    return flyi_use_radio(device, &carrier, given.net);
}
