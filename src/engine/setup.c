// Laying an engine out in a port's memory, and handing out its parts.
#include "assets/pack.h"
#include "engine/host.h"

typedef struct module {
    void *memory;
    size_t size;
} module;

// Each module's description and its share of the memory.
typedef struct plan {
    fly_loop_desc loop;
    fly_renderer_desc renderer;
    fly_audio_desc audio;
    module loop_memory, latch_memory, renderer_memory, audio_memory;
    size_t size;
} plan;

// Commands hold a pointer or two. A desktop's list should fill up when a board's would.
static size_t list_bytes(size_t asked) {
    size_t bytes = asked + (FLY_WITH_OVERLAY ? FLYI_OVERLAY_LIST_BYTES : 0);
    return bytes / 32 * (24 + 2 * sizeof(void *));
}

static fly_renderer_desc describe_renderer(const fly_engine *fly, const fly_port *port) {
    const fly_capacity *capacity = &fly->game->capacity;
    size_t usual = (int64_t)fly->width * fly->height <= 128 * 64 ? 1536 : 4096;
    size_t list = capacity->draw_list_bytes ? capacity->draw_list_bytes : usual;
    size_t top = capacity->top_layer_bytes ? capacity->top_layer_bytes : list / 8;
    return (fly_renderer_desc){.display = port->display,
                               .width = fly->width,
                               .height = fly->height,
                               .scaling = port->scaling,
                               .quarter_turns = port->quarter_turns,
                               .pack = fly->pack,
                               .draw_list_bytes = list_bytes(list),
                               .top_layer_bytes = list_bytes(top),
                               .strip_rows = port->strip_rows,
                               .dma_memory = port->dma_memory,
                               .dma_size = port->dma_size,
                               .logger = port->logger};
}

static void describe_modules(plan *planned, const fly_engine *fly, const fly_port *port) {
    const fly_game *game = fly->game;
    planned->renderer = describe_renderer(fly, port);
    planned->loop = (fly_loop_desc){.tick_rate = fly->tick_rate,
                                    .max_ticks = game->max_ticks,
                                    .frame_rate = port->frame_rate,
                                    .vsync = port->vsync,
                                    .strict_time = game->strict_time,
                                    .clock = port->clock,
                                    .logger = port->logger};
    flyi_describe_phases(game, &planned->loop);
    planned->audio =
        (fly_audio_desc){.sample_rate = game->capacity.voices == FLY_NONE ? 0 : port->sample_rate,
                         .voices = game->capacity.voices,
                         .pack = fly->pack,
                         .logger = port->logger};
}

static module take(flyi_arena *arena, size_t size) {
    return (module){flyi_arena_take(arena, 1, size), size};
}

// Measures if `memory` is null. Either way `host` and `planned` are filled in.
static void lay_out(flyi_host *host, plan *planned, const fly_game *game, const fly_port *port,
                    uint8_t *memory) {
    flyi_arena state = {0};
    flyi_arena rest = {memory, 0};
    flyi_world_take(&host->world, game, &port->logger, &state, &(flyi_arena){0});
    flyi_arena_take(&rest, 1, sizeof *host);
    host->tape = flyi_arena_take(&rest, 1, sizeof(flyi_tape));
    state = (flyi_arena){flyi_arena_take(&rest, 1, state.used), 0};
    flyi_world_take(&host->world, game, &port->logger, &state, &rest);
    host->port = *port;
    if (FLY_WITH_TOUCH && game->pad_buttons) {
        host->pad = flyi_arena_take(&rest, 1, sizeof(flyi_pad));
    }
    if (FLY_WITH_OVERLAY) {
        host->overlay = flyi_arena_take(&rest, 1, sizeof(flyi_overlay));
    }
    describe_modules(planned, &host->world, port);
    planned->loop_memory = take(&rest, fly_loop_size(&planned->loop));
    planned->latch_memory = take(&rest, fly_latch_size(NULL));
    planned->renderer_memory = take(&rest, fly_renderer_size(&planned->renderer));
    if (FLY_WITH_AUDIO && planned->audio.sample_rate) {
        planned->audio_memory = take(&rest, fly_audio_size(&planned->audio));
    }
    planned->size = rest.used;
}

static fly_result measure(plan *planned, const fly_game *game, const fly_port *port,
                          const fly_logger *logger) {
    *planned = (plan){0};
    fly_result result = game && port ? flyi_game_check(game, logger) : FLY_ERROR_ARGUMENT;
    if (result == FLY_OK) {
        flyi_host unused;
        lay_out(&unused, planned, game, port, NULL);
    }
    return result;
}

size_t fly_engine_size(const fly_game *game, const fly_port *port) {
    plan planned;
    measure(&planned, game, port, NULL);
    return planned.renderer_memory.size ? planned.size : 0;
}

size_t fly_engine_dma_size(const fly_game *game, const fly_port *port) {
    plan planned;
    return measure(&planned, game, port, NULL) ? 0 : fly_renderer_dma_size(&planned.renderer);
}

static fly_result start_modules(flyi_host *host, plan *planned) {
    planned->loop.user = host;
    fly_result result = fly_loop_init(&host->loop, &planned->loop, planned->loop_memory.memory,
                                      planned->loop_memory.size);
    if (result == FLY_OK) {
        result = fly_latch_init(&host->latch, &(fly_latch_desc){host->port.logger},
                                planned->latch_memory.memory, planned->latch_memory.size);
    }
    if (result == FLY_OK) {
        result = fly_renderer_init(&host->renderer, &planned->renderer,
                                   planned->renderer_memory.memory, planned->renderer_memory.size);
    }
    if (result == FLY_OK && FLY_WITH_AUDIO && planned->audio.sample_rate) {
        result = fly_audio_init(&host->world.audio, &planned->audio, planned->audio_memory.memory,
                                planned->audio_memory.size);
    }
    return result;
}

fly_result fly_engine_init(fly_engine **fly, const fly_game *game, const fly_port *port,
                           void *memory, size_t size) {
    *fly = NULL;
    plan planned;
    const fly_logger *logger = port ? &port->logger : NULL;
    fly_result result = measure(&planned, game, port, logger);
    if (result == FLY_OK && !planned.renderer_memory.size) {
        fly_renderer *none; // its start-up says which setting is wrong
        result = fly_renderer_init(&none, &planned.renderer, NULL, 0);
    }
    if (result == FLY_OK && game->pack) {
        result = flyi_check_intact(game->pack, fly_pack_size(game->pack), logger);
    }
    result = result ? result : flyi_check_memory(memory, size, planned.size, "the game", logger);
    if (result) {
        return result;
    }
    flyi_host *host = memory;
    lay_out(host, &planned, game, port, memory);
    host->stop_at = UINT32_MAX;
    host->ram_bytes =
        planned.size + (port->dma_memory ? fly_renderer_dma_size(&planned.renderer) : 0);
    result = start_modules(host, &planned);
    if (result == FLY_OK) {
        fly_random_seed(&host->world.core->random, port->seed);
        if (game->saves.count) { // a constant, so that link-time optimisation can drop the code
            flyi_load_saves(host);
        }
        *fly = &host->world;
    }
    return result;
}

fly_loop *fly_engine_loop(fly_engine *fly) {
    return flyi_host_of(fly)->loop;
}

fly_latch *fly_engine_latch(fly_engine *fly) {
    return flyi_host_of(fly)->latch;
}

fly_renderer *fly_engine_renderer(fly_engine *fly) {
    return flyi_host_of(fly)->renderer;
}

fly_audio *fly_engine_audio(fly_engine *fly) {
    return fly->audio;
}
