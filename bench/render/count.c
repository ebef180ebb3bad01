// Prints each scene's instructions and bytes a frame, and the hash of what the panel ends up with.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/counter.h"
#include "render.h"
#include "scenes.h"

#define WINDOW_BYTES 11

static uint64_t memory[32768 / sizeof(uint64_t)];
static uint16_t panel[SCREEN_SIDE * SCREEN_SIDE];
static uint32_t bus_bytes;
static stage current;

static fly_result count_strip(void *user, const fly_strip *strip) {
    (void)user;
    bus_bytes += (uint32_t)strip->size + (strip->y == strip->window.y ? WINDOW_BYTES : 0);
    return FLY_OK;
}

static fly_result keep_strip(void *user, const fly_strip *strip) {
    const uint8_t *bytes = strip->pixels;
    (void)user;
    for (int y = strip->y; y < strip->y + strip->height; y++) {
        for (int x = 0; x < strip->window.width; x++, bytes += 2) {
            panel[y * SCREEN_SIDE + strip->window.x + x] = (uint16_t)(bytes[0] << 8 | bytes[1]);
        }
    }
    return FLY_OK;
}

// With this the renderer alternates between two strips, as it does with DMA.
static fly_result wait_for_nothing(void *user) {
    (void)user;
    return FLY_OK;
}

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "render benchmark: %s\n", what);
        exit(1);
    }
}

// Gives the instructions that the measured frames took.
static uint32_t play(const scene *chosen, bool counting) {
    fly_renderer_desc desc = {.display = {.width = SCREEN_SIDE,
                                          .height = SCREEN_SIDE,
                                          .write = counting ? count_strip : keep_strip,
                                          .wait = wait_for_nothing},
                              .pack = render_pack,
                              .draw_list_bytes = DRAW_LIST_BYTES};
    fly_renderer *renderer;
    require(fly_renderer_init(&renderer, &desc, memory, sizeof memory) == FLY_OK, "no renderer");
    uint32_t instructions = 0;
    stage_start(&current, chosen);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        if (frame == FIRST_MEASURED_FRAME) {
            instructions = bus_bytes = 0;
        }
        stage_advance(&current);
        uint32_t before = bench_instructions();
        fly_result result = stage_render(&current, renderer, counting);
        instructions += bench_instructions() - before;
        require(result == FLY_OK, "a frame failed");
    }
    const fly_renderer_stats *stats = fly_renderer_get_stats(renderer);
    require(stats->dropped_commands == 0 && stats->invalid_commands == 0, "drawing was left out");
    return instructions;
}

int main(void) {
    const uint32_t frames = FRAME_COUNT - FIRST_MEASURED_FRAME;
    require(fly_pack_check(render_pack, fly_pack_size(render_pack), NULL) == FLY_OK, "bad pack");
    for (const scene *chosen = scenes; chosen != scenes + SCENE_COUNT; chosen++) {
        uint32_t instructions = play(chosen, true);
        printf("%s\tinstructions\t%lu\n", chosen->name, (unsigned long)(instructions / frames));
        printf("%s\tbytes\t%lu\n", chosen->name, (unsigned long)(bus_bytes / frames));
        memset(panel, 0x55, sizeof panel);
        play(chosen, false);
        printf("%s\thash\t%08lx\n", chosen->name, (unsigned long)hash_screen(panel));
    }
    return 0;
}
