// As much of ESP-IDF's interface as the links use. The fakes behind it fail a test when a
// documented contract is broken, and reach no real network.
#ifndef TESTS_RADIO_IDF_H
#define TESTS_RADIO_IDF_H

#include <netinet/in.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/socket.h>

typedef int esp_err_t;
enum {
    ESP_FAIL = -1,
    ESP_OK,
    ESP_ERR_NO_MEM,
    ESP_ERR_INVALID_ARG,
    ESP_ERR_INVALID_STATE,
    ESP_ERR_TIMEOUT,
    ESP_ERR_WIFI_NOT_INIT,
    ESP_ERR_ESPNOW_FULL,
    ESP_ERR_ESPNOW_NO_MEM,
};
const char *esp_err_to_name(esp_err_t error);

enum { MALLOC_CAP_8BIT = 1 };
void *heap_caps_aligned_alloc(size_t alignment, size_t size, uint32_t caps);
void heap_caps_free(void *memory);
uint32_t esp_random(void);
esp_err_t nvs_flash_init(void);

// FreeRTOS

typedef int BaseType_t;
typedef struct fake_queue *QueueHandle_t, *SemaphoreHandle_t;
enum { pdFALSE, pdTRUE, pdPASS = 1 };
#define portMAX_DELAY UINT32_MAX
#define pdMS_TO_TICKS(ms) ((ms) / 10)
QueueHandle_t xQueueCreate(unsigned length, unsigned item_size);
BaseType_t xQueueSend(QueueHandle_t queue, const void *item, uint32_t ticks);
BaseType_t xQueueReceive(QueueHandle_t queue, void *item, uint32_t ticks);
BaseType_t xQueueReset(QueueHandle_t queue);
#define xSemaphoreCreateBinary() xQueueCreate(1, 0)
#define xSemaphoreGive(semaphore) xQueueSend(semaphore, NULL, 0)
#define xSemaphoreTake(semaphore, ticks) xQueueReceive(semaphore, NULL, ticks)
unsigned uxTaskPriorityGet(void *task);
BaseType_t xTaskCreate(void (*run)(void *), const char *name, uint32_t stack, void *user,
                       unsigned priority, void *task);

// Wi-Fi

typedef const char *esp_event_base_t;
typedef void (*esp_event_handler_t)(void *user, esp_event_base_t base, int32_t id, void *data);
#define WIFI_EVENT "wifi"
enum { WIFI_EVENT_STA_DISCONNECTED = 5, WIFI_STORAGE_RAM, WIFI_PS_NONE, WIFI_SECOND_CHAN_NONE };
typedef enum { WIFI_MODE_STA = 1 } wifi_mode_t;
typedef enum { WIFI_IF_STA, WIFI_IF_AP } wifi_interface_t;
typedef struct {
    uint8_t reason;
} wifi_event_sta_disconnected_t;
typedef struct {
    int nvs_enable;
} wifi_init_config_t;
#define WIFI_INIT_CONFIG_DEFAULT()                                                                 \
    { 1 }
typedef union {
    struct {
        uint8_t ssid[32], password[64];
    } sta;
} wifi_config_t;
esp_err_t esp_event_loop_create_default(void);
esp_err_t esp_event_handler_register(esp_event_base_t base, int32_t id, esp_event_handler_t handler,
                                     void *user);
esp_err_t esp_event_handler_unregister(esp_event_base_t base, int32_t id,
                                       esp_event_handler_t handler);
esp_err_t esp_netif_init(void);
void *esp_netif_create_default_wifi_sta(void);
esp_err_t esp_wifi_init(const wifi_init_config_t *config);
esp_err_t esp_wifi_deinit(void);
esp_err_t esp_wifi_get_mode(wifi_mode_t *mode);
esp_err_t esp_wifi_set_mode(wifi_mode_t mode);
esp_err_t esp_wifi_set_storage(int storage);
esp_err_t esp_wifi_set_ps(int type);
esp_err_t esp_wifi_set_channel(uint8_t primary, int second);
esp_err_t esp_wifi_set_config(wifi_interface_t interface, wifi_config_t *config);
esp_err_t esp_wifi_start(void);
esp_err_t esp_wifi_stop(void);
esp_err_t esp_wifi_connect(void);

int lwip_socket(int domain, int type, int protocol);
int lwip_setsockopt(int socket, int level, int name, const void *value, socklen_t size);
int lwip_bind(int socket, const struct sockaddr *local, socklen_t size);
int lwip_close(int socket);
ssize_t lwip_sendto(int socket, const void *bytes, size_t size, int flags,
                    const struct sockaddr *to, socklen_t to_size);
ssize_t lwip_recvfrom(int socket, void *bytes, size_t capacity, int flags, struct sockaddr *from,
                      socklen_t *from_size);

// ESP-NOW

#define ESP_NOW_ETH_ALEN 6
typedef enum { ESP_NOW_SEND_SUCCESS, ESP_NOW_SEND_FAIL } esp_now_send_status_t;
typedef struct esp_now_send_info esp_now_send_info_t;
typedef struct {
    uint8_t *src_addr;
} esp_now_recv_info_t;
typedef struct {
    uint8_t peer_addr[ESP_NOW_ETH_ALEN], channel;
    wifi_interface_t ifidx;
    bool encrypt;
} esp_now_peer_info_t;
typedef void (*esp_now_recv_cb_t)(const esp_now_recv_info_t *info, const uint8_t *bytes, int size);
typedef void (*esp_now_send_cb_t)(const esp_now_send_info_t *info, esp_now_send_status_t status);
esp_err_t esp_now_init(void);
esp_err_t esp_now_deinit(void);
esp_err_t esp_now_register_recv_cb(esp_now_recv_cb_t callback);
esp_err_t esp_now_register_send_cb(esp_now_send_cb_t callback);
esp_err_t esp_now_send(const uint8_t *peer, const uint8_t *bytes, size_t size);
esp_err_t esp_now_add_peer(const esp_now_peer_info_t *peer);
esp_err_t esp_now_del_peer(const uint8_t *peer);
esp_err_t esp_now_fetch_peer(bool from_head, esp_now_peer_info_t *peer);
bool esp_now_is_peer_exist(const uint8_t *peer);

#endif
