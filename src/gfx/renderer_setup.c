// Checking a renderer's description, and laying it out in memory.
#include <flywheel/config.h>

#include "gfx/renderer.h"

#define DEAREST_WINDOW (1U << 24)
#define DEFAULT_STRIP_ROWS 8
#define DEFAULT_LIST_BYTES 4096
#define SMALL_SCREEN_PIXELS (128 * 64)
#define SMALL_SCREEN_LIST_BYTES 1536

static bool is_side(int32_t pixels) {
    return pixels >= 1 && pixels <= FLY_SCREEN_MAX_SIDE;
}

static const char *check_display(const fly_renderer_desc *desc) {
    const fly_display *display = &desc->display;
    if (!FLY_WITH_CONVERSION) {
        bool plain = display->format == FLY_RGB565_BE && desc->quarter_turns % 4 == 0 &&
                     display->width == desc->width && display->height == desc->height &&
                     desc->width % 2 == 0;
        return plain ? NULL : "this display needs FLY_WITH_CONVERSION";
    }
    if ((uint32_t)display->format > FLY_MONO_PAGES || (uint32_t)desc->scaling > FLY_SCALE_FIT) {
        return "unknown format or scaling";
    }
    if ((display->format == FLY_MONO_PAGES && display->height % 8 != 0) ||
        (display->format == FLY_RGB444 && display->width < 2)) {
        return "the display's size does not suit its format";
    }
    return NULL;
}

// Fills in a description's defaults. Returns what is wrong with it, or null.
static const char *complete(fly_renderer_desc *desc) {
    fly_display *display = &desc->display;
    int32_t *across = desc->quarter_turns & 1 ? &display->height : &display->width;
    int32_t *down = desc->quarter_turns & 1 ? &display->width : &display->height;
    desc->width = desc->width ? desc->width : *across;
    desc->height = desc->height ? desc->height : *down;
    *across = *across ? *across : desc->width;
    *down = *down ? *down : desc->height;
    if (!is_side(desc->width) || !is_side(desc->height) || !is_side(*across) || !is_side(*down)) {
        return "width and height must be from 1 to 16384";
    }
    const char *fault = check_display(desc);
    if (fault) {
        return fault;
    }
    if (!desc->draw_list_bytes) {
        bool small = desc->width * desc->height <= SMALL_SCREEN_PIXELS;
        desc->draw_list_bytes = small ? SMALL_SCREEN_LIST_BYTES : DEFAULT_LIST_BYTES;
    }
    if (desc->extra_top_bytes > FLY_DRAW_LIST_MAX ||
        desc->draw_list_bytes > FLY_DRAW_LIST_MAX - desc->extra_top_bytes ||
        desc->top_layer_bytes > desc->draw_list_bytes) {
        return "draw_list_bytes must be from top_layer_bytes to 262136";
    }
    // Beyond this limit any two windows are merged anyway.
    display->window_cost = !display->window_cost                   ? FLYI_WINDOW_BYTES
                           : display->window_cost < DEAREST_WINDOW ? display->window_cost
                                                                   : DEAREST_WINDOW;
    desc->strip_rows = desc->strip_rows ? desc->strip_rows : DEFAULT_STRIP_ROWS;
    return desc->strip_rows < 0 ? "strip_rows is negative" : NULL;
}

// Carves up the arenas. While measuring, `self` is a stand-in.
static void lay_out(fly_renderer *self, const fly_renderer_desc *desc, flyi_arena *arena,
                    flyi_arena *dma_arena) {
    self->canvas = (fly_canvas){.width = desc->width,
                                .height = desc->height,
                                .pack = desc->pack,
                                .logger = desc->logger,
                                .renderer = self,
                                .layer_memory = self->layer_memory};
    flyi_budget_take(&self->budget, &self->canvas, desc, arena);
    flyi_budget_renew(&self->budget, &self->canvas);
    self->stats.list_capacity = self->canvas.capacity;
    self->find_damage = flyi_find_damage;
    self->invalid = true;
    flyi_output_take(&self->output, desc, arena, dma_arena);
    int32_t width = desc->width, height = desc->height;
    if (desc->display.scrolling) {
        self->scroller = desc->display.scrolling->take(&self->output, arena, &width, &height);
    }
    flyi_cells_take(&self->cells, arena, width, height);
    self->cells.cell_bytes = flyi_output_cell_bytes(&self->output);
    self->cells.window_cost = desc->display.window_cost;
}

// The bytes that the strips need, and those that the rest does.
static const char *measure(fly_renderer_desc *desc, size_t *size, size_t *dma_size) {
    flyi_arena arena = {0}, dma_arena = {0};
    const char *fault = complete(desc);
    if (!fault) {
        fly_renderer stand_in;
        flyi_arena_take(&arena, 1, sizeof stand_in);
        lay_out(&stand_in, desc, &arena, &dma_arena);
    }
    *size = arena.used + (desc->dma_memory ? 0 : dma_arena.used);
    *dma_size = dma_arena.used;
    return fault;
}

size_t fly_renderer_size(const fly_renderer_desc *desc) {
    size_t size, dma_size;
    fly_renderer_desc whole = desc ? *desc : (fly_renderer_desc){0};
    measure(&whole, &size, &dma_size);
    return size;
}

size_t fly_renderer_dma_size(const fly_renderer_desc *desc) {
    size_t size, dma_size;
    fly_renderer_desc whole = desc ? *desc : (fly_renderer_desc){0};
    measure(&whole, &size, &dma_size);
    return dma_size;
}

fly_result fly_renderer_init(fly_renderer **renderer, const fly_renderer_desc *desc, void *memory,
                             size_t size) {
    if (!renderer || !desc) {
        return FLY_ERROR_ARGUMENT;
    }
    *renderer = NULL;
    size_t needed, dma_needed;
    fly_renderer_desc whole = *desc;
    const char *fault = measure(&whole, &needed, &dma_needed);
    if (fault) {
        fly_log_to(&desc->logger, FLY_LOG_ERROR, "renderer: %s", fault);
        return FLY_ERROR_ARGUMENT;
    }
    fly_result result = flyi_check_memory(memory, size, needed, "the renderer", &desc->logger);
    if (result == FLY_OK && desc->dma_memory) {
        result = flyi_check_memory(desc->dma_memory, desc->dma_size, dma_needed,
                                   "the renderer's dma_memory", &desc->logger);
    }
    if (result == FLY_OK) {
        flyi_arena arena = {memory, 0}, dma_arena = {desc->dma_memory, 0};
        *renderer = flyi_arena_take(&arena, 1, sizeof **renderer);
        lay_out(*renderer, &whole, &arena, desc->dma_memory ? &dma_arena : &arena);
    }
    return result;
}
