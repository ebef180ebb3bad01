#include "device.h"

#include "drivers/panel.h"

// The engine has one `user`, which is the device, so the given hooks are passed on with their own.
static const fly_port *given(void *user) {
    return &((const fly_device *)user)->given;
}

static void before_update(void *user, fly_engine *fly) {
    given(user)->before_update(given(user)->user, fly);
}

static void after_update(void *user, fly_engine *fly) {
    given(user)->after_update(given(user)->user, fly);
}

static void trace(void *user, fly_phase phase) {
    given(user)->trace(given(user)->user, phase);
}

static size_t free_memory(void *user) {
    return given(user)->free_memory(given(user)->user);
}

static fly_port make_port(fly_device *device, const fly_hardware *hardware) {
    fly_port port = device->given;
    port.clock = (fly_clock){hardware->user, hardware->now_us, hardware->delay_us};
    port.display = fly_panel_display(device->panel);
    port.storage = port.storage.read ? flyi_device_storage(device) : port.storage;
    port.user = device;
    port.poll = flyi_poll_input;
    port.before_update = port.before_update ? before_update : NULL;
    port.after_update = port.after_update ? after_update : NULL;
    port.present = flyi_present;
    port.trace = port.trace ? trace : NULL;
    port.free_memory = port.free_memory ? free_memory : NULL;
    return port;
}

static void *take(const fly_device_desc *desc, size_t size, bool for_dma, const char *purpose) {
    // The size is 0 for a description that is not valid, which its init then explains.
    void *memory = desc->allocate(size ? size : 8, for_dma);
    if (!memory) {
        fly_log_to(&desc->port.logger, FLY_LOG_ERROR, "no room for the %zu bytes of %s", size,
                   purpose);
    }
    return memory;
}

static fly_result start_drivers(fly_device *device, const fly_device_desc *desc) {
    const fly_board *board = desc->board;
    const fly_logger *logger = &desc->port.logger;
    for (size_t i = 0; i < FLY_COUNT(board->hold_high); i++) {
        FLYI_TRY(
            flyi_set_pin(desc->hardware, board->hold_high[i], FLY_PIN_HIGH, "hold_high", logger));
    }
    FLYI_TRY(flyi_power_init(&device->power, &board->power, desc->hardware, logger));
    fly_panel_desc panel = board->panel;
    panel.logger = *logger;
    if (board->touch.controller == FLY_XPT2046 && board->touch.wiring.clock == panel.wiring.clock) {
        // It must not listen to the panel's start, and a bus gets all its pins when it is opened.
        FLYI_TRY(flyi_set_pin(desc->hardware, board->touch.wiring.select, FLY_PIN_HIGH,
                              "touch.wiring.select", logger));
        panel.wiring.data_in = board->touch.wiring.data_in;
    }
    size_t size = fly_panel_size(&panel);
    void *memory = take(desc, size, true, "the panel");
    FLYI_TRY(memory ? fly_panel_init(&device->panel, &panel, desc->hardware, memory, size)
                    : FLY_ERROR_MEMORY);
    if (device->power.level.address) {
        device->panel->dimmer.set = flyi_power_dim;
        device->panel->dimmer.user = &device->power;
        FLYI_TRY(fly_panel_set_brightness(device->panel, 255));
    }
    return flyi_start_input(device, board);
}

static void log_start(const fly_device *device, const fly_board *board, size_t bytes) {
    const char *name = board->name ? board->name : "board";
    uint32_t hz = device->panel->bus.hz;
    char speed[24] = "";
    if (hz) {
        fly_format(speed, sizeof speed, " at %u.%02u MHz", (unsigned)(hz / 1000000),
                   (unsigned)(hz / 10000 % 100));
    }
    fly_log_to(&device->given.logger, FLY_LOG_INFO, "%s: %dx%d%s, in %zu bytes", name,
               (int)device->panel->width, (int)device->panel->height, speed, bytes);
    flyi_report_missing_buttons(device, name);
}

static fly_result start_engine(fly_device *device, const fly_device_desc *desc) {
    fly_port port = make_port(device, desc->hardware);
    flyi_layout layout = flyi_plan_screen(device);
    if (flyi_pad_is_beside(&layout)) {
        device->border = take(desc, sizeof *device->border, true, "the pad");
        FLYI_TRY(device->border ? FLY_OK : FLY_ERROR_MEMORY);
        port.display = flyi_border_init(device->border, &port.display, &layout);
    }
    port.dma_size = fly_engine_dma_size(device->game, &port);
    port.dma_memory = take(desc, port.dma_size, true, "the strips; lower strip_rows");
    size_t size = fly_engine_size(device->game, &port);
    void *memory =
        port.dma_memory ? take(desc, size, false, "the engine; lower the game's capacity") : NULL;
    FLYI_TRY(memory ? fly_engine_init(&device->engine, device->game, &port, memory, size)
                    : FLY_ERROR_MEMORY);
    flyi_start_pad(device, &layout);
    log_start(device, desc->board, size + port.dma_size);
    return FLY_OK;
}

fly_result fly_device_start(fly_device **device, const fly_device_desc *desc) {
    if (!device || !desc || !desc->game || !desc->board || !desc->hardware || !desc->allocate) {
        return FLY_ERROR_ARGUMENT;
    }
    *device = NULL;
    fly_device *made = take(desc, sizeof *made, false, "the device");
    if (!made) {
        return FLY_ERROR_MEMORY;
    }
    *made = (fly_device){.given = desc->port, .game = &made->sized, .sized = *desc->game};
    FLYI_TRY(start_drivers(made, desc));
    FLYI_TRY(start_engine(made, desc));
    *device = made;
    return FLY_OK;
}

fly_game fly_game_sized_for(const fly_game *game, const fly_board *board) {
    fly_game sized = fly_game_resized(game, 0, 0);
    flyi_panel_measure(&board->panel, &sized.width, &sized.height);
    return sized;
}

// The engine sets memory aside for a mixer only if the game can use one.
bool flyi_makes_sound(const fly_game *game) {
    return fly_engine_size(game, &(fly_port){.sample_rate = 22050}) !=
           fly_engine_size(game, &(fly_port){0});
}

fly_engine *fly_device_engine(fly_device *device) {
    return device ? device->engine : NULL;
}

fly_panel *fly_device_panel(fly_device *device) {
    return device ? device->panel : NULL;
}
