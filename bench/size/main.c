// A small port, with a display, buttons, a log and sound. It runs its game for a while, and reports
// the memory and the stack that were used; with HASH_ONLY, the picture's hash instead.
#include <flywheel/flywheel.h>

#include <semihost.h>

#define FRAME_COUNT 70
#define STACK_BYTES 8192
#define UNTOUCHED 0xA5

static fly_result discard(void *user, const fly_strip *strip) {
    (void)user;
    (void)strip;
    return FLY_OK;
}

static void print(void *user, fly_log_level level, const char *line) {
    (void)user;
    (void)level;
    sys_semihost_write0(line);
    sys_semihost_write0("\n");
}

// A display that can be waited for gets two strips.
static fly_result await(void *user) {
    (void)user;
    return FLY_OK;
}

// What a board would read from its pins, and the samples that it would hand to its DMA.
volatile fly_buttons pins;
int16_t samples[64];

static void poll(void *user, fly_engine *fly) {
    (void)user;
    fly_latch_buttons(fly_engine_latch(fly), 0, pins);
    fly_audio_mix(fly_engine_audio(fly), samples, FLY_COUNT(samples));
}

static const fly_port port = {.display = {.write = discard, .wait = await},
                              .logger.write = print,
                              .sample_rate = 22050,
                              .poll = poll};

// The script takes this off the image's statics, and adds the part of it that is needed.
_Alignas(8) uint8_t block[65536];

// The linker script's name for the top of RAM, where the stack starts.
extern uint8_t stack_top[] __asm__("__stack");

int main(void) {
    uint8_t *in_use;
    __asm__ volatile("mv %0, sp" : "=r"(in_use));
    volatile uint8_t *floor = in_use - STACK_BYTES;
    for (size_t i = 0; i < STACK_BYTES; i++) {
        floor[i] = UNTOUCHED;
    }
    size_t size = fly_engine_size(&fly_main_game, &port);
    fly_engine *fly;
    if (size > sizeof block || fly_engine_init(&fly, &fly_main_game, &port, block, size)) {
        sys_semihost_exit(ADP_Stopped_RunTimeErrorUnknown, 0);
    }
    for (uint32_t frame = 0; frame < FRAME_COUNT; frame++) {
        fly_engine_frame(fly, frame * 50000 / 3);
    }
    while (*floor == UNTOUCHED) {
        floor++;
    }
    if (HASH_ONLY) {
        fly_log(fly, "%08lx", (unsigned long)fly_engine_frame_hash(fly));
    } else {
        fly_log_to(&port.logger, FLY_LOG_INFO, "%zu %zu %zu", size, (size_t)(stack_top - floor),
                   fly_pack_size(fly_main_game.pack));
    }
    sys_semihost_exit(ADP_Stopped_ApplicationExit, 0);
}
