// Times scene R3 on the emulated RP2040: drawing and sending, with no cap on the frame rate.
#include "base/hash.h"
#include "render.h"
#include "render/scenes.h"
#include "rp2040/emulator/runtime.h"

static uint64_t panel_memory[64];
static uint64_t renderer_memory[32768 / sizeof(uint64_t)];
static stage current;

static fly_result play(fly_renderer *renderer, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        stage_advance(&current);
        FLYI_TRY(stage_render(&current, renderer, true));
    }
    return fly_renderer_wait(renderer);
}

static fly_result hash_frame(fly_renderer *renderer, uint32_t *hash) {
    *hash = FLYI_FNV_START;
    for (int y = 0; y < SCREEN_SIDE; y++) {
        uint16_t row[SCREEN_SIDE];
        FLYI_TRY(fly_renderer_read(renderer, (fly_area){0, y, SCREEN_SIDE, 1}, row));
        for (int x = 0; x < SCREEN_SIDE; x++) {
            *hash = flyi_fnv(*hash, (const uint8_t[]){(uint8_t)(row[x] >> 8), (uint8_t)row[x]}, 2);
        }
    }
    return FLY_OK;
}

static fly_result measure(void) {
    fly_panel_desc glass = emulator_board(SCREEN_SIDE, SCREEN_SIDE).panel;
    glass.logger = emulator_logger;
    fly_panel *panel = NULL;
    FLYI_TRY(
        fly_panel_init(&panel, &glass, flyi_rp2040_hardware(), panel_memory, sizeof panel_memory));
    fly_renderer_desc desc = {.display = fly_panel_display(panel),
                              .pack = render_pack,
                              .draw_list_bytes = DRAW_LIST_BYTES,
                              .logger = emulator_logger};
    fly_renderer *renderer = NULL;
    FLYI_TRY(fly_renderer_init(&renderer, &desc, renderer_memory, sizeof renderer_memory));

    const uint32_t frames = FRAME_COUNT - FIRST_MEASURED_FRAME;
    stage_start(&current, &scenes[R3]);
    FLYI_TRY(play(renderer, FIRST_MEASURED_FRAME));
    uint32_t start_us = flyi_rp2040_micros();
    FLYI_TRY(play(renderer, (int)frames));
    uint32_t frame_us = (flyi_rp2040_micros() - start_us + frames / 2) / frames;
    uint32_t hash = 0;
    FLYI_TRY(hash_frame(renderer, &hash));
    fly_log_to(&emulator_logger, FLY_LOG_INFO, "{\"frame_us\":%u,\"frame_hash\":\"%08x\"}",
               (unsigned)frame_us, (unsigned)hash);
    return fly_renderer_get_stats(renderer)->dropped_commands ? FLY_ERROR_FULL : FLY_OK;
}

int emulator_main(void) {
    return measure() != FLY_OK;
}
