// The debug overlay. Each view is a few commands, laid out to fit 128×64.
#include "engine/overlay.h"

#include <flywheel/net.h>
#include <flywheel/text.h>

#include <string.h>

#include "gfx/damage/debug.h"

#define PANEL_WIDTH 124
#define LINE 9
#define BAR_WIDTH 2
#define GRAPH_HEIGHT 24
#define TICK_HEIGHT 16 // one tick's time, in the graph
#define GRAPH_FRAMES 30

typedef struct flyi_overlay {
    fly_overlay view;
    fly_phase phase;
    uint32_t phase_start_us, frame_us[FLY_PHASE_COUNT];
    uint8_t graph[GRAPH_FRAMES][FLY_PHASE_PACE]; // oldest first: each phase's top, in pixels
} flyi_overlay;

static const fly_color phase_colors[FLY_PHASE_PACE] = {
    FLY_RGB(255, 255, 255), FLY_RGB(96, 232, 96),   FLY_RGB(96, 200, 255),
    FLY_RGB(255, 224, 64),  FLY_RGB(255, 144, 176),
};

static void end_frame(flyi_overlay *overlay, uint32_t tick_rate) {
    memmove(overlay->graph, overlay->graph + 1, sizeof overlay->graph - sizeof overlay->graph[0]);
    uint32_t pixel_us = 1000000 / tick_rate / TICK_HEIGHT;
    uint32_t total_us = 0;
    for (int phase = 0; phase < FLY_PHASE_PACE; phase++) {
        total_us += overlay->frame_us[phase];
        uint32_t top = total_us / pixel_us + (phase == FLY_PHASE_PRESENT);
        overlay->graph[GRAPH_FRAMES - 1][phase] = top < UINT8_MAX ? (uint8_t)top : UINT8_MAX;
    }
    memset(overlay->frame_us, 0, sizeof overlay->frame_us);
}

static void time_phase(flyi_host *host) {
    flyi_overlay *overlay = host->overlay;
    if (overlay->view != FLY_OVERLAY_STATS) {
        return;
    }
    const fly_clock *clock = &host->port.clock;
    uint32_t now_us = clock->now_us ? (uint32_t)clock->now_us(clock->user) : 0;
    overlay->frame_us[overlay->phase] += now_us - overlay->phase_start_us;
    overlay->phase = host->phase;
    overlay->phase_start_us = now_us;
    if (host->phase == FLY_PHASE_PACE) {
        end_frame(overlay, fly_tick_rate(host->world));
    }
}

typedef struct graph {
    const flyi_overlay *overlay;
    uint32_t frame; // so that it is painted anew
    int16_t left, bottom;
} graph;

static void paint_graph(uint16_t *pixels, int32_t x, int32_t y, int32_t count, const void *data) {
    const graph *self = data;
    int32_t height = self->bottom - 1 - y;
    for (int32_t i = 0; i < count; i++) {
        const uint8_t *tops = self->overlay->graph[(x + i - self->left) / BAR_WIDTH];
        int phase = 0;
        while (phase < FLY_PHASE_PACE && height >= tops[phase]) {
            phase++;
        }
        if (phase < FLY_PHASE_PACE) {
            pixels[i] = fly_rgb565(phase_colors[phase]);
        } else if (height == TICK_HEIGHT && (x + i) % 2) {
            pixels[i] = fly_rgb565(FLY_WHITE);
        }
    }
}

// The legend is the phases' initials in their colours: input, update, physics, draw, send.
static void paint_legend(uint16_t *pixels, int32_t x, int32_t y, int32_t count, const void *data) {
    const int32_t *left = data;
    (void)y;
    for (int32_t i = 0; i < count; i++) {
        pixels[i] = pixels[i] ? fly_rgb565(phase_colors[(x + i - *left) / 6]) : 0;
    }
}

static void draw_panel(fly_canvas *canvas, int32_t height) {
    fly_fill_rect(canvas, fly_xywh(0, 0, PANEL_WIDTH, height + 3), FLY_BLACK);
}

static void draw_stats(const flyi_host *host, fly_canvas *canvas) {
    fly_loop_stats loop = fly_loop_get_stats(host->loop);
    draw_panel(canvas, 3 * LINE + GRAPH_HEIGHT);
    fly_draw_text(canvas, fly_xy(2, 2), NULL, "%3d fps   cpu %d%%\n%2u.%u ms   %lu B\ndropped %lu",
                  (int)fly_fix_round(loop.fps), (int)fly_fix_round(loop.load * 100),
                  (unsigned)(loop.cost_us / 1000), (unsigned)(loop.cost_us / 100 % 10),
                  (unsigned long)fly_renderer_get_stats(host->renderer)->bytes_sent,
                  (unsigned long)loop.dropped_ticks);
    graph bars = {host->overlay, (uint32_t)loop.frames, 2, 3 * LINE + GRAPH_HEIGHT + 1};
    fly_draw_effect(
        canvas,
        fly_xywh(bars.left, bars.bottom - GRAPH_HEIGHT, GRAPH_FRAMES * BAR_WIDTH, GRAPH_HEIGHT),
        paint_graph, &bars, sizeof bars);
    int32_t left = 68;
    fly_draw_text(canvas, fly_xy(left, bars.bottom - 2 * LINE), NULL, "quality %d\nIUPDS",
                  (int)loop.quality);
    fly_draw_effect(canvas, fly_xywh(left, bars.bottom - LINE, FLY_PHASE_PACE * 6, LINE),
                    paint_legend, &left, sizeof left);
}

// Only a game with a match can ask for it.
// NOLINTNEXTLINE(readability-redundant-declaration)
FLYI_OPTIONAL fly_net_status fly_net_get_status(const fly_engine *fly);

static void draw_link(const flyi_host *host, fly_canvas *canvas) {
    fly_net_status link = fly_net_get_status(host->world);
    draw_panel(canvas, 6 * LINE);
    fly_draw_text(canvas, fly_xy(2, 2), NULL,
                  "match %d, %d in\nping %lu ms, %lu ahead\nrollbacks %lu\nstalls %lu\ndropped "
                  "%lu\nsent %lu KB",
                  link.code, (int)link.players, (unsigned long)link.round_trip_ms,
                  (unsigned long)link.predicted, (unsigned long)link.rollbacks,
                  (unsigned long)link.stalls, (unsigned long)link.dropped_packets,
                  (unsigned long)link.bytes_sent / 1024);
}

static void draw_memory(const flyi_host *host, fly_canvas *canvas) {
    static const fly_text_style tight = {.line_spacing = -1};
    char text[8 * 28];
    size_t length = fly_format(text, sizeof text, "%zuK used", (host->ram_bytes + 1023) / 1024);
    if (host->port.free_memory) {
        length += fly_format(text + length, sizeof text - length, ", %zuK free",
                             host->port.free_memory(host->port.user) / 1024);
    }
    int32_t lines = 1;
    fly_usage pool;
    for (int32_t i = 0; length < sizeof text && (pool = fly_engine_usage(host->world, i)).name;
         i++) {
        if (pool.capacity) {
            length += fly_format(text + length, sizeof text - length, "\n%-9.9s%c%4lu/%lu",
                                 pool.name, pool.refused ? '!' : ' ',
                                 (unsigned long)pool.high_water, (unsigned long)pool.capacity);
            lines++;
        }
    }
    draw_panel(canvas, lines * (LINE - 1));
    fly_draw_text(canvas, fly_xy(2, 1), &tight, "%s", text);
}

static void draw(flyi_host *host) {
    if (host->overlay->view == FLY_OVERLAY_STATS) {
        draw_stats(host, host->canvas);
    } else if (host->overlay->view == FLY_OVERLAY_MEMORY && host->in_match) {
        draw_link(host, host->canvas);
    } else if (host->overlay->view == FLY_OVERLAY_MEMORY) {
        draw_memory(host, host->canvas);
    } else if (host->overlay->view == FLY_OVERLAY_SHAPES) {
        flyi_draw_shapes(host);
    }
}

void fly_set_overlay(const fly_engine *fly, fly_overlay overlay) {
    flyi_host *host = flyi_host_of(fly);
    if ((unsigned)overlay >= (FLY_WITH_OVERLAY ? FLY_OVERLAY_COUNT : 1)) {
        fly_log_to(fly_logger_of(fly), FLY_LOG_WARNING, "this build has no overlay %d",
                   (int)overlay);
    } else if (FLY_WITH_OVERLAY && host->overlay && // the sync test's twin has none
               overlay != host->overlay->view) {
        *host->overlay = (flyi_overlay){.view = overlay, .phase = FLY_PHASE_PACE};
        flyi_renderer_show_damage(host->renderer, overlay == FLY_OVERLAY_CELLS);
    }
}

fly_overlay fly_get_overlay(const fly_engine *fly) {
    const flyi_overlay *overlay = flyi_host_of(fly)->overlay;
    return overlay ? overlay->view : FLY_OVERLAY_OFF;
}

static void take(flyi_host *host, flyi_arena *memory) {
    host->overlay = flyi_arena_take(memory, 1, sizeof(flyi_overlay));
}

const flyi_service flyi_overlay_service = {
    .take = FLY_WITH_OVERLAY ? take : NULL,
    .on = {[FLYI_AT_PHASE] = FLY_WITH_OVERLAY ? time_phase : NULL,
           [FLYI_AT_DRAW] = FLY_WITH_OVERLAY ? draw : NULL},
};
