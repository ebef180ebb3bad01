// What tests can see and set of the fake ESP-IDF, whose pins lead to a simulated circuit.
#ifndef TESTS_ESP32_FAKE_H
#define TESTS_ESP32_FAKE_H

#include "idf.h"
#include "rigs.h"

#define FAKE_SAMPLES 4096

typedef struct fake_chip {
    sim_circuit *circuit;
    test_log log;
    int errors; // lines logged at that level

    int allocations; // by the port, and by the drivers on its behalf
    size_t internal_used, internal_size, external_used;
    int free_size_calls;

    uint64_t idled_at_us, longest_busy_us; // the idle task feeds the watchdog
    uint64_t blocked_us;
    bool in_interrupt, yielded;
    bool dma_stuck, has_psram;
    bool levels[GPIO_NUM_MAX]; // of the outputs
    int driver_calls;          // to send something to the panel

    bool nvs_refuses, nvs_full;

    void (*task)(void *);
    int sound_pin, sound_failures, task_delays;
    uint32_t sample_rate;
    int16_t samples[FAKE_SAMPLES];
    size_t sample_count;
    jmp_buf task_exit;
} fake_chip;

extern fake_chip fake;

// Powers the chip up. NVS keeps what was committed, unless `erase_flash`.
void fake_boot(sim_circuit *circuit, bool erase_flash);

// Runs the task that the port created until it has played FAKE_SAMPLES.
void fake_run_task(void);

bool fake_spi_is_held(void);

// Between the fakes.
void fake_boot_spi(void);
void fake_boot_buses(void);
void fake_boot_peripherals(void);
bool fake_dma_can_read(const void *bytes);
bool fake_finish_parallel_write(void);
esp_err_t fake_connect(const fly_wiring *wiring, fly_bus *bus);

// Lets time pass in a task that is blocked.
void fake_block_since(uint64_t before_us);

static inline fly_pin fake_pin(int gpio) {
    // Taking a pin of the flash ends the program without a word.
    assert_false(gpio >= FAKE_CHIP(6, 26, 11) && gpio <= FAKE_CHIP(11, 32, 17));
    return gpio < 0 ? 0 : FLY_GPIO(gpio);
}

#endif
