// ESP-NOW: Wi-Fi comes first, a peer is added before it is sent to, there are 20 at most, a packet
// has 250 bytes at most, and a send waits for the last one's callback.
#include "fake_radio.h"

static struct now_state {
    esp_now_recv_cb_t received;
    esp_now_send_cb_t sent;
    esp_now_peer_info_t peers[20];
    int peer_count;
    bool sending;
} now;

esp_err_t esp_now_init(void) {
    assert_true(radio_chip.started && !radio_chip.now_on);
    radio_chip.now_on = true;
    now = (struct now_state){0};
    return ESP_OK;
}

esp_err_t esp_now_deinit(void) {
    assert_true(radio_chip.now_on);
    radio_chip.now_on = false;
    return ESP_OK;
}

esp_err_t esp_now_register_recv_cb(esp_now_recv_cb_t callback) {
    assert_true(radio_chip.now_on);
    now.received = callback;
    return ESP_OK;
}

esp_err_t esp_now_register_send_cb(esp_now_send_cb_t callback) {
    assert_true(radio_chip.now_on);
    now.sent = callback;
    return ESP_OK;
}

static esp_now_peer_info_t *find_peer(const uint8_t *address) {
    assert_true(radio_chip.now_on);
    for (int i = 0; i < now.peer_count; i++) {
        if (!memcmp(now.peers[i].peer_addr, address, ESP_NOW_ETH_ALEN)) {
            return &now.peers[i];
        }
    }
    return NULL;
}

bool esp_now_is_peer_exist(const uint8_t *peer) {
    return find_peer(peer);
}

esp_err_t esp_now_add_peer(const esp_now_peer_info_t *peer) {
    assert_null(find_peer(peer->peer_addr));
    assert_true(peer->ifidx == WIFI_IF_STA && !peer->encrypt);
    assert_true(!peer->channel || peer->channel == radio_chip.channel);
    if (now.peer_count == (int)FLY_COUNT(now.peers)) {
        return ESP_ERR_ESPNOW_FULL;
    }
    now.peers[now.peer_count++] = *peer;
    return ESP_OK;
}

esp_err_t esp_now_del_peer(const uint8_t *peer) {
    esp_now_peer_info_t *found = find_peer(peer);
    assert_non_null(found);
    memmove(found, &now.peers[--now.peer_count], sizeof *found);
    return ESP_OK;
}

// It passes over the broadcast address.
esp_err_t esp_now_fetch_peer(bool from_head, esp_now_peer_info_t *peer) {
    assert_true(from_head && now.peer_count > 1);
    *peer = now.peers[now.peers[0].peer_addr[0] & 1];
    return ESP_OK;
}

esp_err_t esp_now_send(const uint8_t *peer, const uint8_t *bytes, size_t size) {
    assert_non_null(find_peer(peer));
    assert_true(size > 0 && size <= 250 && !now.sending);
    if (radio_chip.out_of_memory) {
        return ESP_ERR_ESPNOW_NO_MEM;
    }
    fake_packet packet = {.size = size};
    memcpy(packet.peer, peer, sizeof packet.peer);
    memcpy(packet.bytes, bytes, size);
    now.sending = true;
    xQueueSend(radio_chip.sent, &packet, 0);
    return ESP_OK;
}

void fake_now_finish_send(void) {
    if (now.sending) {
        now.sending = false;
        now.sent(NULL, ESP_NOW_SEND_FAIL); // a lost acknowledgement, though the packet arrived
    }
}

// What the callback is given lasts only while it runs.
void fake_now_deliver(const fake_packet *packet) {
    fake_packet copy = *packet;
    now.received(&(esp_now_recv_info_t){copy.peer}, copy.bytes, (int)copy.size);
}
