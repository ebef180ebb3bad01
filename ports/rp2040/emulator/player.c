// Plays a game in the emulator, as the request that machine.js leaves in flash asks.
#include "runtime.h"

#include <flywheel/replay.h>

#include <stdlib.h>

// These change level as each frame begins and ends, for the emulator to time.
#define BEGIN_PIN 24
#define FRAME_PIN 25

enum {
    PACED = 1,
    WITH_TEAR = 2,
    WITH_LADDER = 4,
    WITH_GT911 = 8,
    WITH_XPT2046 = 16,
    WITH_AMPLIFIER = 32,
    WITH_KEYBOARD = 64,
    NEVER_EARLY = 128
};

typedef struct request {
    uint32_t flags;
    uint32_t ticks; // at which to stop, or 0
    uint32_t recording_size;
    uint8_t recording[];
} request;

static request *const asked = (request *)0x10800000;

static void *allocate(size_t size, bool for_dma) {
    (void)for_dma;
    return malloc(size);
}

static void mark_beginning(void *user, fly_engine *fly) {
    (void)user, (void)fly;
    static bool high;
    high = !high;
    flyi_rp2040_set_pin(NULL, FLY_GPIO(BEGIN_PIN), high ? FLY_PIN_HIGH : FLY_PIN_LOW);
}

static void mark_frame(void *user, fly_engine *fly) {
    (void)user, (void)fly;
    static bool high;
    high = !high;
    flyi_rp2040_set_pin(NULL, FLY_GPIO(FRAME_PIN), high ? FLY_PIN_HIGH : FLY_PIN_LOW);
}

static fly_board make_board(const fly_game *game) {
    fly_board board = emulator_board(game->width, game->height);
    if (asked->flags & WITH_TEAR) {
        board.panel.tear = fly_board_picosystem.panel.tear;
    }
    if (asked->flags & WITH_LADDER) {
        board.buttons.x = (fly_board_button){.pin = FLY_GPIO(27), .low = 1000, .high = 2000};
    }
    if (asked->flags & WITH_AMPLIFIER) {
        board.sound.output = FLY_SOUND_PWM;
        board.panel.backlight = FLY_GPIO(27); // the same slice and channel, as on a Thumby Color
    }
    if (asked->flags & WITH_KEYBOARD) {
        board.buttons = fly_board_picocalc.buttons;
        board.keyboard = fly_board_picocalc.keyboard;
        board.keyboard.wiring.clock = FLY_GPIO(15);
        board.keyboard.wiring.data = FLY_GPIO(14);
    }
    if (asked->flags & WITH_GT911) {
        board.touch = (fly_board_touch){.controller = FLY_GT911,
                                        .wiring = {.clock = FLY_GPIO(15), .data = FLY_GPIO(14)}};
    }
    if (asked->flags & WITH_XPT2046) {
        board.touch.controller = FLY_XPT2046;
        board.touch.wiring = (fly_wiring){.clock = board.panel.wiring.clock,
                                          .data = board.panel.wiring.data,
                                          .data_in = FLY_GPIO(0),
                                          .select = FLY_GPIO(1)};
    }
    return board;
}

// One frame a tick, however long each takes, so that the pictures are those of any other target.
// NEVER_EARLY waits out a short frame, so that the wire and the sound keep their usual pace.
static fly_result run_unpaced(fly_engine *fly) {
    uint32_t rate = fly_main_game.tick_rate ? fly_main_game.tick_rate : 60;
    fly_loop_set_quality(fly_engine_loop(fly), FLY_QUALITY_MAX);
    const fly_hardware *chip = flyi_rp2040_hardware();
    bool running = true;
    for (uint64_t frame = 0; running; frame++) {
        uint64_t due_us = chip->now_us(NULL) + 1000000 / rate;
        running = fly_engine_frame(fly, frame * 1000000 / rate);
        uint64_t now_us = chip->now_us(NULL);
        if (asked->flags & NEVER_EARLY && now_us < due_us) {
            chip->delay_us(NULL, (uint32_t)(due_us - now_us));
        }
    }
    return fly_engine_finish(fly);
}

int emulator_main(void) {
    static uint8_t saves[FLY_MEMORY_STORAGE_SIZE(FLY_MAX_SAVES, 4096)];
    fly_buffer recording = {asked->recording, asked->recording_size, asked->recording_size};
    fly_recording_info info = {0};
    (void)fly_recording_inspect(fly_buffer_source(&recording), &info, NULL); // the replay explains
    fly_game game = fly_game_resized(&fly_main_game, info.width, info.height);
    fly_board board = make_board(&game);
    fly_device_desc desc = {
        .game = &game,
        .board = &board,
        .allocate = allocate,
        .port = {
            .logger = emulator_logger, .seed = 1, .poll = mark_beginning, .present = mark_frame}};
    fly_device *device = NULL;
    if (fly_storage_in_memory(&desc.port.storage, saves, sizeof saves) != FLY_OK ||
        flyi_rp2040_start(&device, desc) != FLY_OK) {
        return 1;
    }
    fly_engine *fly = fly_device_engine(device);
    if (recording.size && fly_replay_start(fly, fly_buffer_source(&recording)) != FLY_OK) {
        return 1;
    }
    if (asked->ticks) {
        fly_engine_stop_at(fly, asked->ticks);
    }
    fly_result result = asked->flags & PACED ? fly_engine_run(fly) : run_unpaced(fly);
    char stats[320];
    fly_engine_format_stats(fly, stats, sizeof stats);
    emulator_logger.write(NULL, FLY_LOG_INFO, stats);
    return result != FLY_OK;
}
