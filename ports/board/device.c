#include "device.h"

#include "drivers/panel.h"

#include <flywheel/config.h>

// The latch's number for the board's own buttons, out of the way of a port's.
#define BUTTONS_DEVICE UINT32_MAX

static void poll_touch(fly_device *device, fly_engine *fly) {
    fly_latch *latch = fly_engine_latch(fly);
    flyi_finger fingers[FLYI_MAX_FINGERS];
    size_t count = flyi_digitizer_read(&device->digitizer, fingers);
    // Lifts come first, to make room.
    for (size_t was = 0; was < device->finger_count; was++) {
        size_t now = 0;
        while (now < count && fingers[now].id != device->fingers[was].id) {
            now++;
        }
        if (now == count) {
            fly_latch_lift(latch, device->fingers[was].id);
        }
    }
    for (size_t i = 0; i < count; i++) {
        flyi_finger *finger = &device->fingers[i];
        *finger = fingers[i];
        fly_renderer_to_logical(fly_engine_renderer(fly), &finger->x, &finger->y);
        fly_latch_touch(latch, finger->id, finger->x, finger->y);
    }
    device->finger_count = count;
}

static void poll_input(void *user, fly_engine *fly) {
    fly_device *device = user;
    fly_latch_buttons(fly_engine_latch(fly), BUTTONS_DEVICE,
                      (fly_buttons)flyi_buttons_read(&device->buttons));
    if (FLY_WITH_TOUCH && device->has_touch) {
        poll_touch(device, fly);
    }
    if (device->given.poll) {
        device->given.poll(device->given.user, fly);
    }
}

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

static void present(void *user, fly_engine *fly) {
    given(user)->present(given(user)->user, fly);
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
    port.poll = poll_input;
    port.before_update = port.before_update ? before_update : NULL;
    port.after_update = port.after_update ? after_update : NULL;
    port.present = port.present ? present : NULL;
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
    if (FLY_WITH_TOUCH && board->touch.controller) {
        fly_result result = flyi_digitizer_init(&device->digitizer, &board->touch, device->panel);
        if (result == FLY_ERROR_ARGUMENT) {
            return result;
        }
        device->has_touch = result == FLY_OK;
    }
    return flyi_buttons_init(&device->buttons, &board->buttons, desc->hardware, logger);
}

static fly_result start_engine(fly_device *device, const fly_device_desc *desc) {
    fly_port port = make_port(device, desc->hardware);
    port.dma_size = fly_engine_dma_size(desc->game, &port);
    port.dma_memory = take(desc, port.dma_size, true, "the strips; lower strip_rows");
    size_t size = fly_engine_size(desc->game, &port);
    void *memory =
        port.dma_memory ? take(desc, size, false, "the engine; lower the game's capacity") : NULL;
    FLYI_TRY(memory ? fly_engine_init(&device->engine, desc->game, &port, memory, size)
                    : FLY_ERROR_MEMORY);
    fly_log_to(&port.logger, FLY_LOG_INFO, "%s: %dx%d, in %zu bytes",
               desc->board->name ? desc->board->name : "board", (int)port.display.width,
               (int)port.display.height, size + port.dma_size);
    return FLY_OK;
}

static bool lacks_buttons(const fly_device *device) {
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        if (device->game->pad_buttons >> i & 1 && !device->buttons.wiring[i].pin) {
            return true;
        }
    }
    return false;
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
    *made = (fly_device){.given = desc->port, .game = desc->game};
    FLYI_TRY(start_drivers(made, desc));
    FLYI_TRY(start_engine(made, desc));
    if (made->has_touch && lacks_buttons(made)) {
        fly_engine_show_pad(made->engine, true);
    }
    *device = made;
    return FLY_OK;
}

fly_game fly_game_sized_for(const fly_game *game, const fly_board *board) {
    fly_game sized = *game;
    flyi_panel_measure(&board->panel, &sized.width, &sized.height);
    return sized;
}

fly_engine *fly_device_engine(fly_device *device) {
    return device ? device->engine : NULL;
}

fly_panel *fly_device_panel(fly_device *device) {
    return device ? device->panel : NULL;
}
