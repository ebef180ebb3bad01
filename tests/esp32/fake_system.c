// The heap, the timer and FreeRTOS.
#include "fake.h"
#include "fake_nvs.h"

// A shorter block may be spent in switching tasks, and feed no watchdog.
#define IDLE_US 500
#define TICK_US 10000

fake_chip fake;

static _Alignas(8) uint8_t internal[400000], external[200000];

static struct system {
    bool semaphores[4];
    int semaphore_count;
    void (*timer)(void *);
    uint64_t timer_due_us;
} sys;

void fake_boot(sim_circuit *circuit, bool erase_flash) {
    fake = (fake_chip){.circuit = circuit, .internal_size = sizeof internal};
    sys = (struct system){0};
    fake_boot_nvs(erase_flash);
    fake_boot_spi();
    fake_boot_buses();
    fake_boot_peripherals();
}

void fake_log(esp_log_level_t level, const char *line) {
    test_log_write(&fake.log, FLY_LOG_INFO, line);
    fake.errors += level == ESP_LOG_ERROR;
}

// With PSRAM fitted, that is where a block goes unless it asks not to.
void *heap_caps_aligned_alloc(size_t alignment, size_t size, uint32_t caps) {
    assert_true(alignment <= 8 && caps & MALLOC_CAP_8BIT);
    bool inside = caps & (MALLOC_CAP_INTERNAL | MALLOC_CAP_DMA);
    size_t *used = inside ? &fake.internal_used : &fake.external_used;
    if (*used + size > (inside ? fake.internal_size : sizeof external)) {
        return NULL;
    }
    uint8_t *memory = (inside ? internal : external) + *used;
    *used += (size + 7) & ~(size_t)7;
    fake.allocations++;
    return memset(memory, 0xA5, size);
}

void *heap_caps_realloc(void *memory, size_t size, uint32_t caps) {
    uint8_t *moved = heap_caps_aligned_alloc(4, size, caps);
    return memory && moved ? memmove(moved, memory, size) : moved;
}

size_t heap_caps_get_free_size(uint32_t caps) {
    fake.free_size_calls++;
    return fake.internal_size - fake.internal_used;
}

size_t heap_caps_get_total_size(uint32_t caps) {
    return caps == MALLOC_CAP_SPIRAM && fake.has_psram ? sizeof external : 0;
}

bool fake_dma_can_read(const void *bytes) {
    return (uintptr_t)bytes - (uintptr_t)internal < sizeof internal && (uintptr_t)bytes % 4 == 0;
}

uint32_t esp_random(void) {
    return 12345;
}

void esp_rom_delay_us(uint32_t us) {
    fake.circuit->now_us += us;
}

int64_t esp_timer_get_time(void) {
    return (int64_t)fake.circuit->now_us;
}

esp_err_t esp_timer_create(const esp_timer_create_args_t *args, esp_timer_handle_t *timer) {
    fake.allocations++;
    sys.timer = args->callback;
    *timer = &sys;
    return ESP_OK;
}

esp_err_t esp_timer_start_once(esp_timer_handle_t timer, uint64_t us) {
    assert_true(timer == &sys && !sys.timer_due_us);
    sys.timer_due_us = fake.circuit->now_us + us;
    return ESP_OK;
}

SemaphoreHandle_t xSemaphoreCreateBinary(void) {
    fake.allocations++;
    return &sys.semaphores[sys.semaphore_count++];
}

void fake_block_since(uint64_t before_us) {
    fake.blocked_us += fake.circuit->now_us - before_us;
    if (fake.circuit->now_us - before_us >= IDLE_US) {
        uint64_t busy_us = before_us - fake.idled_at_us;
        fake.longest_busy_us = busy_us > fake.longest_busy_us ? busy_us : fake.longest_busy_us;
        fake.idled_at_us = fake.circuit->now_us;
    }
}

BaseType_t xSemaphoreTake(SemaphoreHandle_t semaphore, uint32_t ticks) {
    assert_false(fake.in_interrupt);
    uint64_t before_us = fake.circuit->now_us;
    if (!*semaphore && sys.timer_due_us) {
        fake.circuit->now_us = sys.timer_due_us + 30; // the timer's own task runs the callback
        sys.timer_due_us = 0;
        sys.timer(NULL);
    } else if (!*semaphore && fake_finish_parallel_write() && !fake.yielded) {
        fake.circuit->now_us += TICK_US - fake.circuit->now_us % TICK_US;
    }
    if (!*semaphore) {
        assert_int_not_equal(ticks, portMAX_DELAY);
        fake.circuit->now_us += (uint64_t)ticks * TICK_US;
    }
    fake_block_since(before_us);
    bool taken = *semaphore;
    *semaphore = false;
    return taken;
}

BaseType_t xSemaphoreGive(SemaphoreHandle_t semaphore) {
    assert_false(fake.in_interrupt);
    return *semaphore = true;
}

BaseType_t xSemaphoreGiveFromISR(SemaphoreHandle_t semaphore, BaseType_t *woken) {
    assert_true(fake.in_interrupt);
    return *woken = *semaphore = true;
}

void vTaskDelay(uint32_t ticks) {
    fake.task_delays += ticks > 0;
}

unsigned uxTaskPriorityGet(void *task) {
    return 1;
}

BaseType_t xTaskCreatePinnedToCore(void (*run)(void *), const char *name, uint32_t stack,
                                   void *user, unsigned priority, void *task, BaseType_t core) {
    assert_true(strlen(name) < 16 && priority > 1 && core < portNUM_PROCESSORS);
    fake.task = run;
    return heap_caps_aligned_alloc(4, stack, MALLOC_CAP_INTERNAL | MALLOC_CAP_8BIT) != NULL;
}

void fake_run_task(void) {
    if (!setjmp(fake.task_exit)) {
        fake.task(NULL);
        fail_msg("a task must never return");
    }
}
