// The Wi-Fi driver, its events, and one UDP socket.
#include "fake_radio.h"

fake_radio radio_chip;

static bool has_event_loop, has_stack, has_interface, may_broadcast;
static esp_event_handler_t on_disconnected;

static esp_err_t only_if(bool allowed) {
    assert_true(allowed);
    return ESP_OK;
}

esp_err_t nvs_flash_init(void) {
    return ESP_OK;
}

esp_err_t esp_event_loop_create_default(void) {
    esp_err_t result = has_event_loop ? ESP_ERR_INVALID_STATE : ESP_OK;
    has_event_loop = true;
    return result;
}

esp_err_t esp_event_handler_register(esp_event_base_t base, int32_t id, esp_event_handler_t handler,
                                     void *user) {
    on_disconnected = handler;
    return only_if(has_event_loop && id == WIFI_EVENT_STA_DISCONNECTED);
}

esp_err_t esp_event_handler_unregister(esp_event_base_t base, int32_t id,
                                       esp_event_handler_t handler) {
    assert_true(on_disconnected == handler);
    on_disconnected = NULL;
    return ESP_OK;
}

esp_err_t esp_netif_init(void) {
    has_stack = true;
    return ESP_OK;
}

// A second one aborts the program.
void *esp_netif_create_default_wifi_sta(void) {
    assert_true(has_stack && has_event_loop && !has_interface && !radio_chip.started);
    has_interface = true;
    return &has_interface;
}

esp_err_t esp_wifi_init(const wifi_init_config_t *config) {
    assert_false(config->nvs_enable || radio_chip.initialised);
    radio_chip.initialised = !radio_chip.out_of_memory;
    return radio_chip.initialised ? ESP_OK : ESP_ERR_NO_MEM;
}

esp_err_t esp_wifi_deinit(void) {
    radio_chip.initialised = false;
    return only_if(!radio_chip.started);
}

esp_err_t esp_wifi_get_mode(wifi_mode_t *mode) {
    *mode = WIFI_MODE_STA;
    return radio_chip.initialised ? ESP_OK : ESP_ERR_WIFI_NOT_INIT;
}

esp_err_t esp_wifi_set_mode(wifi_mode_t mode) {
    return only_if(radio_chip.initialised);
}

esp_err_t esp_wifi_set_storage(int storage) {
    return only_if(radio_chip.initialised);
}

esp_err_t esp_wifi_set_ps(int type) {
    radio_chip.awake = type == WIFI_PS_NONE;
    return only_if(radio_chip.initialised);
}

esp_err_t esp_wifi_set_channel(uint8_t primary, int second) {
    radio_chip.channel = primary;
    return only_if(radio_chip.started && !radio_chip.connected && primary >= 1 && primary <= 13);
}

esp_err_t esp_wifi_set_config(wifi_interface_t interface, wifi_config_t *config) {
    radio_chip.config = *config;
    return only_if(radio_chip.initialised && interface == WIFI_IF_STA);
}

esp_err_t esp_wifi_start(void) {
    radio_chip.started = true;
    return only_if(radio_chip.initialised);
}

esp_err_t esp_wifi_stop(void) {
    radio_chip.started = radio_chip.connected = false;
    return only_if(!radio_chip.now_on);
}

esp_err_t esp_wifi_connect(void) {
    assert_true(radio_chip.started && has_interface && !radio_chip.connected);
    radio_chip.connected = true;
    radio_chip.connects++;
    return only_if(radio_chip.config.sta.ssid[0]);
}

void fake_lose_network(uint8_t reason) {
    radio_chip.connected = false;
    on_disconnected(NULL, WIFI_EVENT, WIFI_EVENT_STA_DISCONNECTED,
                    &(wifi_event_sta_disconnected_t){reason});
}

int lwip_socket(int domain, int type, int protocol) {
    assert_true(has_stack && !radio_chip.socket_open && domain == AF_INET && type == SOCK_DGRAM);
    radio_chip.socket_open = true;
    may_broadcast = false;
    return 54;
}

int lwip_setsockopt(int socket, int level, int name, const void *value, socklen_t size) {
    may_broadcast = level == SOL_SOCKET && name == SO_BROADCAST && *(const int *)value;
    return 0;
}

int lwip_bind(int socket, const struct sockaddr *local, socklen_t size) {
    return only_if(((const struct sockaddr_in *)local)->sin_port == htons(47460));
}

int lwip_close(int socket) {
    assert_true(radio_chip.socket_open);
    radio_chip.socket_open = false;
    return 0;
}

ssize_t lwip_sendto(int socket, const void *bytes, size_t size, int flags,
                    const struct sockaddr *to, socklen_t to_size) {
    const struct sockaddr_in *endpoint = (const struct sockaddr_in *)to;
    assert_true(radio_chip.socket_open && flags == MSG_DONTWAIT);
    assert_true(may_broadcast || endpoint->sin_addr.s_addr != INADDR_BROADCAST);
    fake_packet packet = {.size = size};
    memcpy(packet.peer, &endpoint->sin_addr, 4);
    memcpy(packet.peer + 4, &endpoint->sin_port, 2);
    memcpy(packet.bytes, bytes, size);
    return radio_chip.connected && xQueueSend(radio_chip.sent, &packet, 0) ? (ssize_t)size : -1;
}

ssize_t lwip_recvfrom(int socket, void *bytes, size_t capacity, int flags, struct sockaddr *from,
                      socklen_t *from_size) {
    assert_true(radio_chip.socket_open && flags == MSG_DONTWAIT);
    fake_packet packet;
    if (!xQueueReceive(radio_chip.socket_inbox, &packet, 0)) {
        return -1;
    }
    struct sockaddr_in *endpoint = (struct sockaddr_in *)from;
    memcpy(&endpoint->sin_addr, packet.peer, 4);
    memcpy(&endpoint->sin_port, packet.peer + 4, 2);
    size_t size = packet.size < capacity ? packet.size : capacity;
    memcpy(bytes, packet.bytes, size);
    return (ssize_t)size;
}

void fake_deliver(const fake_packet *packet) {
    if (radio_chip.now_on) {
        fake_now_deliver(packet);
    } else if (radio_chip.socket_open && radio_chip.connected) {
        xQueueSend(radio_chip.socket_inbox, packet, 0);
    }
}
