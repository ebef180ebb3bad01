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

static fly_renderer_desc describe_renderer(const fly_game *game, const fly_port *port) {
    const fly_capacity *capacity = &game->capacity;
    return (fly_renderer_desc){.display = port->display,
                               .width = flyi_game_width(game),
                               .height = flyi_game_height(game),
                               .scaling = port->scaling,
                               .quarter_turns = port->quarter_turns,
                               .pack = game->pack,
                               .draw_list_bytes = capacity->draw_list_bytes,
                               .top_layer_bytes = capacity->top_layer_bytes,
                               .extra_top_bytes = FLY_WITH_OVERLAY ? FLYI_OVERLAY_LIST_BYTES : 0,
                               .strip_rows = port->strip_rows,
                               .dma_memory = port->dma_memory,
                               .dma_size = port->dma_size,
                               .logger = port->logger};
}

static bool has_sound(const fly_game *game) {
    const flyi_mixer_calls *mixer = FLY_WITH_AUDIO ? &flyi_mixer : NULL;
    return mixer && game->capacity.voices != FLY_NONE;
}

static void describe_modules(plan *planned, const fly_game *game, const fly_port *port) {
    planned->renderer = describe_renderer(game, port);
    planned->loop = (fly_loop_desc){.tick_rate = flyi_game_tick_rate(game),
                                    .max_ticks = game->max_ticks,
                                    .frame_rate = port->frame_rate,
                                    .vsync = port->vsync,
                                    .strict_time = game->strict_time,
                                    .clock = port->clock,
                                    .logger = port->logger};
    flyi_describe_phases(game, &planned->loop);
    planned->audio = (fly_audio_desc){.sample_rate = has_sound(game) ? port->sample_rate : 0,
                                      .voices = game->capacity.voices,
                                      .pack = game->pack,
                                      .logger = port->logger};
}

static module take(flyi_arena *arena, size_t size) {
    return (module){flyi_arena_take(arena, 1, size), size};
}

// Measures if `memory` is null, and then gives null. Either way `planned` is filled in.
static flyi_host *lay_out(plan *planned, const fly_game *game, const fly_port *port,
                          uint8_t *memory) {
    flyi_arena state = {0};
    flyi_arena rest = {0};
    flyi_world_take(&state, &rest, game, &port->logger);
    // The world comes first, so that the engine's address is that of the port's memory.
    flyi_arena scratch = {memory, 0};
    rest.memory = memory;
    flyi_host measured;
    flyi_host *taken = flyi_arena_take(&rest, 1, sizeof *taken);
    flyi_host *host = taken ? taken : &measured;
    *host = (flyi_host){.game = game, .port = *port, .stop_at = UINT32_MAX};
    host->tape = flyi_arena_take(&rest, 1, sizeof(flyi_tape));
    state = (flyi_arena){flyi_arena_take(&rest, 1, state.used), 0};
    host->world = flyi_world_take(&state, &scratch, game, &port->logger);
    flyi_take_services(host, &rest);
    describe_modules(planned, game, port);
    planned->loop_memory = take(&rest, fly_loop_size(&planned->loop));
    planned->latch_memory = take(&rest, fly_latch_size(NULL));
    planned->renderer_memory = take(&rest, fly_renderer_size(&planned->renderer));
    if (FLY_WITH_AUDIO && planned->audio.sample_rate) {
        planned->audio_memory = take(&rest, flyi_mixer.size(&planned->audio));
    }
    planned->size = rest.used;
    return taken;
}

static fly_result measure(plan *planned, const fly_game *game, const fly_port *port,
                          const fly_logger *logger) {
    *planned = (plan){0};
    fly_result result = game && port ? flyi_game_check(game, logger) : FLY_ERROR_ARGUMENT;
    if (result == FLY_OK) {
        lay_out(planned, game, port, NULL);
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
        result = flyi_mixer.init(&host->audio, &planned->audio, planned->audio_memory.memory,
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
    flyi_host *host = lay_out(&planned, game, port, memory);
    host->shown = host->world;
    host->progress = flyi_world_progress(host->world);
    flyi_world_set_host(host->world, host);
    host->ram_bytes =
        planned.size + (port->dma_memory ? fly_renderer_dma_size(&planned.renderer) : 0);
    result = start_modules(host, &planned);
    if (result == FLY_OK) {
        flyi_world_set_mixer(host->world, host->audio);
        flyi_world_seed(host->world, port->seed);
        flyi_run_services(host, FLYI_AT_LOAD);
        *fly = host->world;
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
    return flyi_host_of(fly)->audio;
}
