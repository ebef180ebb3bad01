// The heap, and FreeRTOS with one task beside the game's.
#include "fake_radio.h"

struct fake_queue {
    unsigned length, item_size, first, count;
    uint8_t items[64 * sizeof(fake_packet)];
};

static void (*sender)(void *);
static bool in_sender;
static jmp_buf sender_blocked;

void *heap_caps_aligned_alloc(size_t alignment, size_t size, uint32_t caps) {
    static _Alignas(8) uint8_t heap[65536];
    return size <= sizeof heap ? memset(heap, 0xA5, size) : NULL;
}

void heap_caps_free(void *memory) {}

uint32_t esp_random(void) {
    return 12345;
}

const char *esp_err_to_name(esp_err_t error) {
    return error == ESP_ERR_NO_MEM || error == ESP_ERR_ESPNOW_NO_MEM ? "NO_MEM" : "another error";
}

QueueHandle_t xQueueCreate(unsigned length, unsigned item_size) {
    static struct fake_queue queues[8];
    static size_t count;
    assert_true(count < FLY_COUNT(queues) && (size_t)length * item_size <= sizeof queues->items);
    queues[count] = (struct fake_queue){.length = length, .item_size = item_size};
    return &queues[count++];
}

static uint8_t *item_at(QueueHandle_t queue, unsigned index) {
    return queue->items + (size_t)((queue->first + index) % queue->length) * queue->item_size;
}

// Neither a frame nor the Wi-Fi task may wait.
BaseType_t xQueueSend(QueueHandle_t queue, const void *item, uint32_t ticks) {
    assert_int_equal(ticks, 0);
    if (queue->count == queue->length) {
        return pdFALSE;
    }
    memcpy(item_at(queue, queue->count++), item ? item : "", queue->item_size);
    return pdTRUE;
}

BaseType_t xQueueReceive(QueueHandle_t queue, void *item, uint32_t ticks) {
    assert_true(in_sender || !ticks);
    if (!queue->count && ticks == portMAX_DELAY) {
        longjmp(sender_blocked, 1);
    }
    if (!queue->count && ticks) {
        fake_now_finish_send();
    }
    if (!queue->count) {
        return pdFALSE;
    }
    if (item) {
        memcpy(item, item_at(queue, 0), queue->item_size);
    }
    queue->first++;
    queue->count--;
    return pdTRUE;
}

BaseType_t xQueueReset(QueueHandle_t queue) {
    queue->count = 0;
    return pdPASS;
}

unsigned uxTaskPriorityGet(void *task) {
    return 1;
}

BaseType_t xTaskCreate(void (*run)(void *), const char *name, uint32_t stack, void *user,
                       unsigned priority, void *task) {
    assert_null(sender);
    sender = run;
    return pdPASS;
}

// The task keeps nothing from one packet to the next, so it can start afresh each time.
void fake_run_sender(void) {
    if (sender && !setjmp(sender_blocked)) {
        in_sender = true;
        sender(NULL);
    }
    in_sender = false;
}
