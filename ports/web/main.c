// The browser port's own half: the open loop, a canvas's pixels, and calls for the page to make.
#include "base/link.h"
#include "common/match.h"
#include "web.h"

#define PAGE_BYTES 65536
#define MIX_SAMPLES 1024

IMPORT(log) void host_log(fly_log_level level, const char *line);
IMPORT(now) double host_now_ms(void);

// RGBA bytes for the whole screen, and the part of them that has changed.
IMPORT(paint) void host_paint(const uint32_t *pixels, int32_t x, int32_t y, int32_t w, int32_t h);

EXPORT(title) const char *web_title(void);
EXPORT(start) fly_result web_start(uint32_t seed, uint32_t sample_rate);
EXPORT(width) int32_t web_width(void);
EXPORT(height) int32_t web_height(void);
EXPORT(tickRate) uint32_t web_tick_rate(void);
EXPORT(ticks) uint32_t web_ticks(void);
EXPORT(scene) int32_t web_scene(void);
EXPORT(padButtons) uint32_t web_pad_buttons(void);
EXPORT(frame) bool web_frame(double now_ms);
EXPORT(finish) fly_result web_finish(void);
EXPORT(mix) const int16_t *web_mix(size_t count);
EXPORT(stats) const char *web_stats(void);
EXPORT(players) uint32_t web_players(void);
EXPORT(stopAt) void web_stop_at(uint32_t ticks);
EXPORT(nextOverlay) void web_next_overlay(void);

FLYI_OPTIONAL extern const flyi_web_networking flyi_web_network;

fly_engine *flyi_web_engine;

static const flyi_web_networking *const network = &flyi_web_network;
static uint32_t *canvas;
static fly_area changed;

// Each request takes fresh pages.
void *web_allocate(size_t size) {
    size_t first = __builtin_wasm_memory_grow(0, size / PAGE_BYTES + 1);
    return first == SIZE_MAX ? NULL : (void *)(first * PAGE_BYTES); // NOLINT: pages are addresses
}

static void log_line(void *user, fly_log_level level, const char *line) {
    (void)user;
    host_log(level, line);
}

static uint64_t now_us(void *user) {
    (void)user;
    return (uint64_t)(host_now_ms() * 1000);
}

static uint32_t to_rgba(uint32_t pixel) {
    uint32_t red = pixel >> 11;
    uint32_t green = pixel >> 5 & 63;
    uint32_t blue = pixel & 31;
    return (red << 3 | red >> 2) | (green << 2 | green >> 4) << 8 | (blue << 3 | blue >> 2) << 16 |
           0xFF000000U;
}

static void note_change(fly_area window) {
    fly_area old = changed.width ? changed : window;
    changed.x = fly_min(old.x, window.x);
    changed.y = fly_min(old.y, window.y);
    changed.width = fly_max(old.x + old.width, window.x + window.width) - changed.x;
    changed.height = fly_max(old.y + old.height, window.y + window.height) - changed.y;
}

static fly_result write_strip(void *user, const fly_strip *strip) {
    (void)user;
    const uint8_t *from = strip->pixels;
    int32_t stride = web_width();
    for (int32_t y = strip->y; y < strip->y + strip->height; y++) {
        uint32_t *to = canvas + y * stride + strip->window.x;
        for (int32_t x = 0; x < strip->window.width; x++, from += 2) {
            to[x] = to_rgba((uint32_t)from[0] << 8 | from[1]);
        }
    }
    note_change(strip->window);
    return FLY_OK;
}

static void present(void *user, fly_engine *fly) {
    (void)user;
    (void)fly;
    if (changed.width) {
        host_paint(canvas, changed.x, changed.y, changed.width, changed.height);
    }
    changed = (fly_area){0};
}

const char *web_title(void) {
    return fly_main_game.title ? fly_main_game.title : "Flywheel";
}

fly_result web_start(uint32_t seed, uint32_t sample_rate) {
    static fly_game game;
    game = flyi_web_sized_game();
    fly_port port = {.clock.now_us = now_us,
                     .display.write = write_strip,
                     .storage = flyi_web_storage(),
                     .logger.write = log_line,
                     .seed = seed,
                     .sample_rate = sample_rate,
                     .before_update = flyi_web_feed_typing,
                     .after_update = network ? network->after_update : NULL,
                     .present = present};
    size_t size = fly_engine_size(&game, &port);
    fly_result result = fly_engine_init(&flyi_web_engine, &game, &port, web_allocate(size), size);
    if (result == FLY_OK) {
        flyi_web_open_input(flyi_web_engine);
        flyi_web_report_saves(flyi_web_engine);
        if (network) {
            network->open(flyi_web_engine, &port.logger);
        }
        canvas = web_allocate((size_t)(web_width() * web_height()) * sizeof *canvas);
        result = canvas ? FLY_OK : FLY_ERROR_MEMORY;
    }
    return result;
}

int32_t web_width(void) {
    return fly_fix_floor(fly_screen_size(flyi_web_engine).x);
}

int32_t web_height(void) {
    return fly_fix_floor(fly_screen_size(flyi_web_engine).y);
}

uint32_t web_tick_rate(void) {
    return fly_tick_rate(flyi_web_engine);
}

uint32_t web_ticks(void) {
    return fly_engine_ticks(flyi_web_engine);
}

int32_t web_scene(void) {
    return fly_current_scene(flyi_web_engine);
}

uint32_t web_pad_buttons(void) {
    return fly_main_game.pad_buttons;
}

bool web_frame(double now_ms) {
    return fly_engine_frame(flyi_web_engine, (uint64_t)(now_ms * 1000 + 0.5));
}

fly_result web_finish(void) {
    return fly_engine_finish(flyi_web_engine);
}

const int16_t *web_mix(size_t count) {
    static int16_t samples[MIX_SAMPLES];
    fly_audio_mix(fly_engine_audio(flyi_web_engine), samples,
                  count < MIX_SAMPLES ? count : MIX_SAMPLES);
    return samples;
}

const char *web_stats(void) {
    static char line[FLYI_STATS_BYTES];
    if (network) {
        network->format_stats(flyi_web_engine, line);
    } else {
        fly_engine_format_stats(flyi_web_engine, line, sizeof line);
    }
    return line;
}

uint32_t web_players(void) {
    return fly_main_game.players;
}

void web_stop_at(uint32_t ticks) {
    fly_engine_stop_at(flyi_web_engine, ticks);
}

void web_next_overlay(void) {
    fly_set_overlay(flyi_web_engine,
                    (fly_overlay)((fly_get_overlay(flyi_web_engine) + 1) % FLY_OVERLAY_COUNT));
}
