// Prints each scene's instructions and bytes a frame, and the hash of what the panel ends up with.
#include <stdio.h>
#include <string.h>

#include "meter.h"
#include "render.h"
#include "scenes.h"
#include "st7789.h"

static uint64_t memory[32768 / sizeof(uint64_t)];
static uint16_t panel[SCREEN_SIDE * SCREEN_SIDE];
static uint32_t bus_bytes;
static stage current;

static fly_result count_strip(void *user, const fly_strip *strip) {
    (void)user;
    bus_bytes += bytes_on_bus(strip);
    return FLY_OK;
}

static fly_result count_scroll(void *user, int32_t start, int32_t length, int32_t offset) {
    (void)user, (void)start, (void)length, (void)offset;
    bus_bytes += SCROLL_BYTES;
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

static void play(const scene *chosen, bool counting) {
    fly_renderer_desc desc = {.display = {.width = SCREEN_SIDE,
                                          .height = SCREEN_SIDE,
                                          .write = counting ? count_strip : keep_strip,
                                          .wait = wait_for_nothing},
                              .pack = render_pack,
                              .draw_list_bytes = DRAW_LIST_BYTES};
    if (chosen->glass_scrolls) {
        desc.display.scrolling = &fly_hardware_scrolling;
        desc.display.scrolls_sideways = true;
        desc.display.scroll = count_scroll;
        desc.display = counting ? desc.display : st7789_start();
    }
    fly_renderer *renderer;
    require(fly_renderer_init(&renderer, &desc, memory, sizeof memory) == FLY_OK, "no renderer");
    stage_start(&current, chosen);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        if (frame == FIRST_MEASURED_FRAME) {
            meter.instructions = bus_bytes = 0;
            profile_begin();
        }
        stage_advance(&current);
        meter_start();
        fly_result result = stage_render(&current, renderer, counting);
        meter_stop();
        require(result == FLY_OK, "a frame failed");
    }
    require(fly_renderer_wait(renderer) == FLY_OK, "the last strip failed");
    const fly_renderer_stats *stats = fly_renderer_get_stats(renderer);
    require(stats->dropped_commands == 0 && stats->invalid_commands == 0, "drawing was left out");
}

int main(void) {
    const uint32_t frames = FRAME_COUNT - FIRST_MEASURED_FRAME;
    require(fly_pack_check(render_pack, fly_pack_size(render_pack), NULL) == FLY_OK, "bad pack");
    for (const scene *chosen = scenes; chosen != scenes + SCENE_COUNT; chosen++) {
        if (!scene_is_chosen(chosen->name)) {
            continue;
        }
        play(chosen, true);
        report(chosen->name, "instructions", meter.instructions / frames);
        report(chosen->name, "bytes", bus_bytes / frames);
        profile_report(chosen->name, frames);
        memset(panel, 0x55, sizeof panel);
        play(chosen, false);
        if (chosen->glass_scrolls) {
            st7789_look(panel);
        }
        printf("%s\thash\t%08lx\n", chosen->name, (unsigned long)hash_screen(panel));
    }
    return 0;
}
