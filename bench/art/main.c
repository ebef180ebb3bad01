// Plays each art scene for 70 whole frames without sound, and counts the last 60. The hash covers
// what the panel holds after every tenth.
#include <stdio.h>
#include <string.h>

#include "render/meter.h"
#include "scenes.h"

#define FRAME_COUNT 70
#define FIRST_MEASURED_FRAME 10

static uint64_t memory[512 * 1024 / sizeof(uint64_t)];

static struct {
    fly_display display;
    uint16_t pixels[320 * 240];
    uint32_t bytes, windows;
    int32_t offset; // by which all of its width has scrolled
} panel;

static uint16_t decode(const fly_strip *strip, int x, int row) {
    const int at = row * strip->window.width + x;
    const uint8_t *bytes = strip->pixels;
    switch (panel.display.format) {
    case FLY_MONO_PAGES:
        return bytes[row / 8 * strip->window.width + x] >> row % 8 & 1;
    case FLY_RGB444:
        bytes += at * 3 / 2;
        return (bytes[0] << 8 | bytes[1]) >> (at % 2 ? 0 : 4) & 0xFFF;
    default:
        return ((const uint16_t *)strip->pixels)[at];
    }
}

static __attribute__((noinline)) void keep(const fly_strip *strip) {
    for (int row = 0; row < strip->height; row++) {
        uint16_t *to = &panel.pixels[(strip->y + row) * panel.display.width + strip->window.x];
        for (int x = 0; x < strip->window.width; x++) {
            to[x] = decode(strip, x, row);
        }
    }
    panel.bytes += bytes_on_bus(strip);
    panel.windows += strip->y == strip->window.y;
}

// The panel's own work is not counted.
static fly_result write_strip(void *user, const fly_strip *strip) {
    (void)user;
    meter_stop();
    keep(strip);
    meter_start();
    return FLY_OK;
}

static fly_result scroll(void *user, int32_t start, int32_t length, int32_t offset) {
    (void)user, (void)start, (void)length;
    panel.offset = offset;
    panel.bytes += SCROLL_BYTES;
    return FLY_OK;
}

// With this the renderer alternates between two strips, as it does with DMA.
static fly_result finish_strip(void *user) {
    (void)user;
    return FLY_OK;
}

static void refuse_warnings(void *user, fly_log_level level, const char *line) {
    (void)user;
    require(level == FLY_LOG_INFO, line);
}

static uint32_t hash_panel(uint32_t hash) {
    const int width = panel.display.width;
    for (int at = 0; at < width * panel.display.height; at++) {
        const uint32_t pixel = panel.pixels[at - at % width + (at + panel.offset) % width];
        hash = ((hash ^ pixel % 256) * 16777619 ^ pixel / 256) * 16777619;
    }
    return hash;
}

static fly_engine *start(const art_scene *scene, const fly_game *game) {
    panel.display =
        (fly_display){.width = scene->panel_width ? scene->panel_width : game->width,
                      .height = scene->panel_height ? scene->panel_height : game->height,
                      .format = scene->format,
                      .window_cost = scene->window_cost,
                      .write = write_strip,
                      .wait = finish_strip,
                      .scrolling = scene->glass_scrolls ? &fly_hardware_scrolling : NULL,
                      .scrolls_sideways = true,
                      .scroll = scroll};
    panel.offset = 0;
    memset(panel.pixels, 0x55, sizeof panel.pixels);
    const fly_port port = {.display = panel.display,
                           .logger.write = refuse_warnings,
                           .seed = 1,
                           .scaling = scene->scaling,
                           .quarter_turns = scene->quarter_turns};
    fly_engine *fly;
    require(fly_engine_init(&fly, game, &port, memory, sizeof memory) == FLY_OK, "no engine");
    return fly;
}

static void play(const art_scene *scene) {
    const uint32_t frames = FRAME_COUNT - FIRST_MEASURED_FRAME;
    const fly_game game = art_game(scene);
    fly_engine *fly = start(scene, &game);
    uint32_t worst = 0, hash = 2166136261U;
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        if (frame == FIRST_MEASURED_FRAME) {
            meter.instructions = panel.bytes = panel.windows = worst = 0;
            profile_begin();
        }
        art_prepare_frame(frame);
        const uint32_t before = meter.instructions;
        meter_start();
        fly_engine_frame(fly, (uint32_t)frame * 50000 / 3);
        meter_stop();
        worst = meter.instructions - before > worst ? meter.instructions - before : worst;
        hash = frame % 10 == 9 ? hash_panel(hash) : hash;
    }
    require(fly_engine_ticks(fly) == FRAME_COUNT, "a frame did not have one tick");
    report(scene->name, "instructions", meter.instructions / frames);
    report(scene->name, "worst", worst);
    report(scene->name, "bytes", panel.bytes / frames);
    report(scene->name, "windows", panel.windows / frames);
    printf("%s\thash\t%08lx\n", scene->name, (unsigned long)hash);
    profile_report(scene->name, frames);
}

int main(void) {
    for (const art_scene *scene = art_scenes; scene->name; scene++) {
        if (scene_is_chosen(scene->name)) {
            play(scene);
        }
    }
    return 0;
}
