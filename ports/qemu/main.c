// Plays the file "recording" on an emulated chip, through semihosting, and prints the stats.
//
// It paints every strip and mixes every sample as a board would, and throws them away. The last
// argument is "large" if the board has a megabyte of RAM above the 16 KB that it is linked for.
#include <flywheel/flywheel.h>

#include <semihost.h>
#include <string.h>

#define STACK_BYTES 3072
#define LARGE_BYTES (1U << 20)
#define SAMPLE_RATE 22050
#define UNTOUCHED 0xA5

enum { EXIT_FAILED = 1, EXIT_NEEDS_LARGE = 3 };

// From the linker script: all between the two is free, and the stack grows down from the second.
extern uint8_t free_start[] __asm__("__heap_start");
extern uint8_t stack_top[] __asm__("__stack");

typedef struct machine {
    uint64_t now_us, mixed;
    int file;
    fly_game game;
} machine;

static void print(void *user, fly_log_level level, const char *line) {
    (void)user;
    (void)level;
    sys_semihost_write0(line);
    sys_semihost_write0("\n");
}

static uint64_t now_us(void *user) {
    return ((machine *)user)->now_us;
}

static void sleep_us(void *user, uint32_t duration_us) {
    ((machine *)user)->now_us += duration_us;
}

static fly_result discard(void *user, const fly_strip *strip) {
    (void)user;
    (void)strip;
    return FLY_OK;
}

static void mix(void *user, fly_engine *fly) {
    machine *self = user;
    int16_t samples[64];
    for (; self->mixed * 1000000 < self->now_us * SAMPLE_RATE; self->mixed += FLY_COUNT(samples)) {
        fly_audio_mix(fly_engine_audio(fly), samples, FLY_COUNT(samples));
    }
}

static size_t read_file(void *user, size_t offset, void *bytes, size_t size) {
    const machine *self = user;
    if (sys_semihost_seek(self->file, offset) != 0) {
        return 0;
    }
    size_t unread = sys_semihost_read(self->file, bytes, size);
    return unread < size ? size - unread : 0;
}

// A Cortex-M3 would forgive the unaligned accesses on which an M0 faults.
static void trap_unaligned_accesses(void) {
#ifdef __arm__
    *(volatile uint32_t *)0xE000ED14 |= 1U << 3; // NOLINT(performance-no-int-to-ptr): a register
#endif
}

static fly_port describe_port(machine *self) {
    const fly_game *game = &self->game;
    bool small = game->width <= 128 && game->height <= 64;
    return (fly_port){
        .clock = {self, now_us, sleep_us},
        .display = {.format = small ? FLY_MONO_PAGES : FLY_RGB565_BE, .write = discard},
        .logger.write = print,
        .sample_rate = SAMPLE_RATE,
        .user = self,
        .present = mix};
}

static void print_stats(fly_engine *fly) {
    char line[384];
    fly_engine_format_stats(fly, line, sizeof line);
    print(NULL, FLY_LOG_INFO, line);
}

static int play(machine *self, const fly_port *port, uint8_t *memory, size_t size) {
    fly_engine *fly;
    if (fly_engine_init(&fly, &self->game, port, memory, size) != FLY_OK ||
        fly_replay_start(fly, (fly_source){self, read_file}) != FLY_OK) {
        return EXIT_FAILED;
    }
    fly_loop_set_quality(fly_engine_loop(fly), FLY_QUALITY_MAX);
    fly_result result = fly_engine_run(fly);
    print_stats(fly);
    return result == FLY_OK ? 0 : EXIT_FAILED;
}

int main(int argc, char **argv) {
    static machine self;
    bool large = strcmp(argv[argc - 1], "large") == 0;
    self.file = sys_semihost_open("recording", SH_OPEN_R_B);
    fly_recording_info info = {0};
    (void)fly_recording_inspect((fly_source){&self, read_file}, &info, NULL); // the replay explains
    self.game = fly_game_resized(&fly_main_game, info.width, info.height);
    fly_port port = describe_port(&self);
    uint8_t *stack_floor = (uint8_t *)((uintptr_t)stack_top - STACK_BYTES); // NOLINT: not an array
    uint8_t *memory = large ? stack_top : free_start + -(uintptr_t)free_start % 8;
    size_t size = large ? LARGE_BYTES : memory < stack_floor ? (size_t)(stack_floor - memory) : 0;
    if (!large && fly_engine_size(&self.game, &port) > size) {
        return EXIT_NEEDS_LARGE;
    }
    trap_unaligned_accesses();
    memset(stack_floor, UNTOUCHED, 64);
    int status = play(&self, &port, memory, size);
    for (size_t i = 0; !large && i < 64; i++) {
        if (stack_floor[i] != UNTOUCHED) {
            print(NULL, FLY_LOG_ERROR, "the stack overflowed: raise STACK_BYTES");
            return EXIT_FAILED;
        }
    }
    return status;
}
