// From a board's buttons, stick and touch to the engine's latch.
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
        flyi_touch_to_logical(device, &finger->x, &finger->y);
        fly_latch_touch(latch, finger->id, finger->x, finger->y);
    }
    device->finger_count = count;
}

void flyi_poll_input(void *user, fly_engine *fly) {
    fly_device *device = user;
    fly_latch *latch = fly_engine_latch(fly);
    if (FLY_WITH_TOUCH && device->has_touch) {
        poll_touch(device, fly);
    }
    uint32_t held = flyi_buttons_read(&device->buttons, device->digitizer.printed);
    fly_latch_buttons(latch, BUTTONS_DEVICE, (fly_buttons)held);
    if (device->stick.x.pin || device->stick.y.pin) {
        flyi_stick_read(&device->stick);
        fly_latch_stick(latch, BUTTONS_DEVICE, device->stick.tilt);
    }
    if (device->given.poll) {
        device->given.poll(device->given.user, fly);
    }
}

static fly_result start_touch(fly_device *device, const fly_board *board) {
    fly_result result = flyi_digitizer_init(&device->digitizer, &board->touch, device->panel);
    device->has_touch = result == FLY_OK;
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        device->digitizer.has_printed_keys |= device->buttons.wiring[i].printed != 0;
    }
    return result == FLY_ERROR_ARGUMENT ? result : FLY_OK;
}

fly_result flyi_start_input(fly_device *device, const fly_board *board) {
    const fly_hardware *hardware = device->panel->hardware;
    const fly_logger *logger = &device->given.logger;
    FLYI_TRY(flyi_buttons_init(&device->buttons, board, hardware, logger));
    FLYI_TRY(flyi_stick_init(&device->stick, &board->stick, hardware, logger));
    return FLY_WITH_TOUCH && board->touch.controller ? start_touch(device, board) : FLY_OK;
}

fly_buttons flyi_lacked_buttons(const fly_device *device, fly_buttons wanted) {
    uint32_t given = (device->stick.x.pin ? FLY_BUTTON_LEFT | FLY_BUTTON_RIGHT : 0) |
                     (device->stick.y.pin ? FLY_BUTTON_UP | FLY_BUTTON_DOWN : 0);
    for (int i = 0; i < FLYI_BOARD_BUTTONS; i++) {
        const fly_board_button *button = &device->buttons.wiring[i];
        given |= button->pin || button->key || (button->printed && device->has_touch) ? 1U << i : 0;
    }
    return wanted & FLY_BUTTON_ANY & (fly_buttons)~given;
}

void flyi_report_missing_buttons(const fly_device *device, const char *board_name) {
    // Neither a board nor the on-screen pad has shoulder buttons.
    uint32_t missing = device->game->pad_buttons & (FLY_BUTTON_L | FLY_BUTTON_R);
    missing |= device->has_touch ? 0 : flyi_missing_buttons(device);
    char names[64] = "";
    size_t used = 0;
    for (int i = 0; missing >> i; i++) {
        if (missing >> i & 1) {
            used += fly_format(names + used, sizeof names - used, "%s%s", used ? ", " : "",
                               fly_button_name((fly_buttons)(1U << i)));
        }
    }
    if (missing) {
        fly_log_to(&device->given.logger, FLY_LOG_WARNING,
                   "%s lacks buttons that the game uses: %s", board_name, names);
    }
}
