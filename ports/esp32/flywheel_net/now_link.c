// ESP-NOW. An address is a board's six-byte MAC address.
//
// Its callbacks run in the Wi-Fi task, so they only queue and signal. A send should wait for the
// last one's callback, so a small task does the sending, and a frame never waits for the air.
#include "radio.h"

#include "board/device.h"

#include <esp_now.h>
#include <esp_wifi.h>
#include <freertos/FreeRTOS.h>
#include <freertos/queue.h>
#include <freertos/semphr.h>
#include <freertos/task.h>

#include <stdatomic.h>
#include <string.h>

enum { QUEUE_LENGTH = 16, SENDER_STACK = 3072, LONGEST_SEND_MS = 100, LAST_CHANNEL = 13 };

typedef struct air_packet {
    uint8_t peer[ESP_NOW_ETH_ALEN];
    uint8_t size;
    uint8_t bytes[FLY_MAX_PACKET];
} air_packet;

static struct now_link {
    const fly_logger *logger;
    uint8_t channel;
    QueueHandle_t incoming, outgoing; // these and the task are made once, and kept
    SemaphoreHandle_t sent;
    bool has_sender, open, told;
    atomic_int trouble; // an esp_err_t, from whichever task met it
} now;

static void on_received(const esp_now_recv_info_t *info, const uint8_t *bytes, int size) {
    if (size > 0 && size <= FLY_MAX_PACKET) {
        air_packet packet = {.size = (uint8_t)size};
        memcpy(packet.peer, info->src_addr, sizeof packet.peer);
        memcpy(packet.bytes, bytes, packet.size);
        if (xQueueSend(now.incoming, &packet, 0) != pdTRUE) {
            atomic_store(&now.trouble, ESP_ERR_NO_MEM);
        }
    }
}

// The status says only whether a radio acknowledged it. The engine has its own receipts.
static void on_sent(const esp_now_send_info_t *info, esp_now_send_status_t status) {
    (void)info;
    (void)status;
    xSemaphoreGive(now.sent);
}

// The list of peers is short. One that is dropped from it is added again by its next packet.
static esp_err_t know_peer(const uint8_t *address) {
    if (esp_now_is_peer_exist(address)) {
        return ESP_OK;
    }
    esp_now_peer_info_t peer = {.ifidx = WIFI_IF_STA};
    memcpy(peer.peer_addr, address, ESP_NOW_ETH_ALEN);
    esp_err_t error = esp_now_add_peer(&peer);
    if (error != ESP_ERR_ESPNOW_FULL) {
        return error;
    }
    esp_now_peer_info_t other;
    FLYI_TRY_IDF(esp_now_fetch_peer(true, &other));
    FLYI_TRY_IDF(esp_now_del_peer(other.peer_addr));
    return esp_now_add_peer(&peer);
}

static esp_err_t transmit(const air_packet *packet) {
    FLYI_TRY_IDF(know_peer(packet->peer));
    xSemaphoreTake(now.sent, 0); // from a callback that came after its time
    FLYI_TRY_IDF(esp_now_send(packet->peer, packet->bytes, packet->size));
    return xSemaphoreTake(now.sent, pdMS_TO_TICKS(LONGEST_SEND_MS)) ? ESP_OK : ESP_ERR_TIMEOUT;
}

static void run_sender(void *user) {
    (void)user;
    for (air_packet packet;;) {
        esp_err_t error =
            xQueueReceive(now.outgoing, &packet, portMAX_DELAY) ? transmit(&packet) : ESP_OK;
        if (error != ESP_OK) {
            atomic_store(&now.trouble, error);
        }
    }
}

static esp_err_t make_sender(void) {
    now.incoming = now.incoming ? now.incoming : xQueueCreate(QUEUE_LENGTH, sizeof(air_packet));
    now.outgoing = now.outgoing ? now.outgoing : xQueueCreate(QUEUE_LENGTH, sizeof(air_packet));
    now.sent = now.sent ? now.sent : xSemaphoreCreateBinary();
    if (now.incoming && now.outgoing && now.sent && !now.has_sender) {
        now.has_sender = xTaskCreate(run_sender, "flywheel_now", SENDER_STACK, NULL,
                                     uxTaskPriorityGet(NULL) + 1, NULL) == pdPASS;
    }
    return now.has_sender ? ESP_OK : ESP_ERR_NO_MEM;
}

static esp_err_t open_now(bool ours) {
    FLYI_TRY_IDF(make_sender());
    FLYI_TRY_IDF(ours ? esp_wifi_set_channel(now.channel, WIFI_SECOND_CHAN_NONE) : ESP_OK);
    xQueueReset(now.incoming);
    atomic_store(&now.trouble, ESP_OK);
    now.told = false;
    FLYI_TRY_IDF(esp_now_init());
    now.open = true;
    FLYI_TRY_IDF(esp_now_register_send_cb(on_sent));
    return esp_now_register_recv_cb(on_received);
}

static void close_now(void) {
    if (now.open) {
        xQueueReset(now.outgoing);
        esp_now_deinit();
    }
    now.open = false;
}

static void send_now(const fly_address *to, const void *bytes, size_t size) {
    air_packet packet = {.size = (uint8_t)size};
    memcpy(packet.peer, to->bytes, sizeof packet.peer);
    if (!memcmp(to, &(fly_address){{0}}, sizeof *to)) {
        memset(packet.peer, 0xFF, sizeof packet.peer);
    }
    memcpy(packet.bytes, bytes, size);
    if (xQueueSend(now.outgoing, &packet, 0) != pdTRUE) {
        atomic_store(&now.trouble, ESP_ERR_NO_MEM);
    }
}

static size_t receive_now(fly_address *from, void *bytes, size_t capacity) {
    esp_err_t trouble = atomic_load(&now.trouble);
    if (trouble != ESP_OK && !now.told) {
        now.told = true;
        fly_log_to(now.logger, FLY_LOG_WARNING, "ESP-NOW lost a packet (%s); play goes on",
                   esp_err_to_name(trouble));
    }
    air_packet packet;
    if (!xQueueReceive(now.incoming, &packet, 0)) {
        return 0;
    }
    size_t size = packet.size < capacity ? packet.size : capacity;
    *from = (fly_address){{0}};
    memcpy(from->bytes, packet.peer, sizeof packet.peer);
    memcpy(bytes, packet.bytes, size);
    return size;
}

fly_result fly_esp32_use_now(fly_device *device, const fly_esp32_link_desc *desc) {
    static const flyi_carrier carrier = {"ESP-NOW", NULL,     open_now,
                                         close_now, send_now, receive_now};
    const fly_esp32_link_desc given = desc ? *desc : (fly_esp32_link_desc){0};
    if (!device) {
        return FLY_ERROR_ARGUMENT;
    }
    now.logger = &device->given.logger;
    if (given.channel > LAST_CHANNEL) {
        fly_log_to(now.logger, FLY_LOG_ERROR, "ESP-NOW needs a channel from 1 to 13");
        return FLY_ERROR_ARGUMENT;
    }
    now.channel = given.channel ? given.channel : 1;
    return flyi_use_radio(device, &carrier, given.net);
}
