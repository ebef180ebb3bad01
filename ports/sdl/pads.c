#include "pads.h"

#include <string.h>

#include "desktop/report.h"
#include "desktop/script.h"
#include "keymap.h"

enum { PUSHED = SDL_JOYSTICK_AXIS_MAX / 2, TRIGGER_UP = SDL_JOYSTICK_AXIS_MAX / 4 };

static uint32_t device_of(SDL_JoystickID id) {
    return FLYI_FROM_FIRST_PAD + (uint32_t)id;
}

// Two of one model are told apart by their serial numbers, if they have any.
static flyi_controller controller_of(SDL_GameController *pad) {
    SDL_Joystick *joystick = SDL_GameControllerGetJoystick(pad);
    SDL_JoystickGUID model = SDL_JoystickGetGUID(joystick);
    const char *serial = SDL_JoystickGetSerial(joystick);
    uint32_t identity = SDL_crc32(0, model.data, sizeof model.data);
    return (flyi_controller){device_of(SDL_JoystickInstanceID(joystick)),
                             serial ? SDL_crc32(identity, serial, strlen(serial)) : identity};
}

static void rumble(void *user, int32_t latch, fly_fix strength, uint32_t ms) {
    const flyi_seats *seats = user;
    Uint16 speed = (Uint16)fly_min(strength, UINT16_MAX);
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(i);
        SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
        if (pad &&
            flyi_seats_latch(seats, device_of(id)) == fly_engine_player_latch(seats->fly, latch)) {
            Uint16 now = ms ? speed : 0; // to SDL, no duration means for ever
            SDL_GameControllerRumble(pad, now, now, ms);
        }
    }
}

void flyi_pads_open(flyi_seats *seats) {
    // The bottom button is A, as in a browser, whatever a Nintendo pad has printed on it.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        flyi_tell("game pads will not work: %s", SDL_GetError());
    }
    flyi_pads_take_rumble(seats);
}

void flyi_pads_take_rumble(flyi_seats *seats) {
    fly_engine_on_rumble(seats->fly, rumble, seats);
}

// Null while the pad has no seat. A stick that only drifts does not claim one.
static fly_latch *latch_of(flyi_seats *seats, SDL_JoystickID id, bool deliberate) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (pad && deliberate) {
        flyi_seats_claim(seats, controller_of(pad));
    }
    return pad ? flyi_seats_latch(seats, device_of(id)) : NULL;
}

static fly_vec2 tilt_of(SDL_JoystickID id, SDL_GameControllerAxis x, SDL_GameControllerAxis y) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return (fly_vec2){2 * SDL_GameControllerGetAxis(pad, x), 2 * SDL_GameControllerGetAxis(pad, y)};
}

static void handle_axis(flyi_seats *seats, const SDL_ControllerAxisEvent *event) {
    SDL_JoystickID id = event->which;
    fly_latch *latch = latch_of(seats, id, SDL_abs(event->value) > PUSHED);
    if (!latch) {
        return;
    }
    if (event->axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        fly_latch_stick(latch, device_of(id),
                        tilt_of(id, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY));
    } else if (event->axis <= SDL_CONTROLLER_AXIS_RIGHTY) {
        fly_latch_right_stick(latch,
                              tilt_of(id, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY));
    } else if (event->value > PUSHED || event->value < TRIGGER_UP) {
        fly_latch_key(latch, device_of(id), (uint16_t)(FLYI_PAD_AXES + event->axis),
                      event->value > PUSHED);
    }
}

static void handle_button(flyi_seats *seats, const SDL_ControllerButtonEvent *event) {
    bool down = event->state == SDL_PRESSED;
    fly_latch *latch = latch_of(seats, event->which, down);
    // A later SDL may know more buttons than the map does.
    if (latch && event->button < SDL_CONTROLLER_BUTTON_MAX) {
        fly_latch_key(latch, device_of(event->which), (uint16_t)(FLYI_PAD_CODES + event->button),
                      down);
    }
}

void flyi_pads_handle(flyi_seats *seats, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        SDL_GameController *pad = SDL_GameControllerOpen(event->cdevice.which);
        if (pad) {
            flyi_seats_plug(seats, controller_of(pad));
        } else {
            flyi_tell("cannot open a game pad: %s", SDL_GetError());
        }
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        flyi_seats_unplug(seats, device_of(event->cdevice.which));
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        handle_axis(seats, &event->caxis);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        handle_button(seats, &event->cbutton);
    }
}
