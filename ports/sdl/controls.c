#include "controls.h"

#include <string.h>

#include "desktop/report.h"
#include "desktop/script.h"

enum { TRIGGER_DOWN = SDL_JOYSTICK_AXIS_MAX / 2, TRIGGER_UP = SDL_JOYSTICK_AXIS_MAX / 4 };

typedef enum pointer_action { LAND, MOVE, LIFT } pointer_action;

void flyi_controls_open(flyi_controls *controls, fly_latch *latch, const flyi_window *window,
                        const flyi_keymap *keymap) {
    *controls = (flyi_controls){.latch = latch, .window = window};
    fly_latch_bind(latch, keymap->bindings, FLY_COUNT(keymap->bindings));
    // Each of these would make a second touch of every real one.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_StopTextInput(); // or an input method would take the keys
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        flyi_tell("game pads will not work: %s", SDL_GetError());
    }
}

// The entry of a finger that is down; else a free one, if it is landing; else null.
static flyi_pointer *find_pointer(flyi_controls *controls, flyi_pointer which, bool landing) {
    flyi_pointer *unused = NULL;
    for (size_t i = 0; i < FLY_COUNT(controls->pointers); i++) {
        flyi_pointer *pointer = &controls->pointers[i];
        if (!pointer->down) {
            unused = pointer;
        } else if (pointer->device == which.device && pointer->finger == which.finger) {
            return pointer;
        }
    }
    return landing ? unused : NULL;
}

// A touch starts only on the game, and is kept at its edge if it then strays.
static void point(flyi_controls *controls, flyi_pointer which, pointer_action action,
                  SDL_Point at) {
    bool inside = flyi_window_to_game(controls->window, &at);
    flyi_pointer *pointer = find_pointer(controls, which, action == LAND && inside);
    if (!pointer) {
        return;
    }
    uint32_t id = FLYI_FROM_WINDOW * FLY_MAX_TOUCHES + (uint32_t)(pointer - controls->pointers);
    *pointer = (flyi_pointer){which.device, which.finger, action != LIFT};
    fly_latch_touch(controls->latch, id, at.x, at.y);
    if (action == LIFT) {
        fly_latch_lift(controls->latch, id);
    }
}

static void handle_mouse(flyi_controls *controls, const SDL_Event *event) {
    flyi_pointer mouse = {.device = SDL_MOUSE_TOUCHID};
    if (event->type == SDL_MOUSEMOTION) {
        point(controls, mouse, MOVE, (SDL_Point){event->motion.x, event->motion.y});
    } else if (event->button.button == SDL_BUTTON_LEFT) {
        point(controls, mouse, event->button.state == SDL_PRESSED ? LAND : LIFT,
              (SDL_Point){event->button.x, event->button.y});
    }
}

static void handle_finger(flyi_controls *controls, const SDL_TouchFingerEvent *event) {
    // A laptop's touch pad already moves the mouse.
    if (SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return;
    }
    SDL_Point size;
    SDL_GetWindowSize(controls->window->handle, &size.x, &size.y);
    SDL_Point at = {(int)(event->x * (float)size.x), (int)(event->y * (float)size.y)};
    pointer_action action = event->type == SDL_FINGERDOWN ? LAND
                            : event->type == SDL_FINGERUP ? LIFT
                                                          : MOVE;
    point(controls, (flyi_pointer){event->touchId, event->fingerId, true}, action, at);
}

static uint32_t pad_device(SDL_JoystickID pad) {
    return FLYI_FROM_FIRST_PAD + (uint32_t)pad;
}

static void handle_axis(flyi_controls *controls, const SDL_ControllerAxisEvent *event) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(event->which);
    if (pad && event->axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        fly_vec2 tilt = {2 * SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX),
                         2 * SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY)};
        fly_latch_stick(controls->latch, pad_device(event->which), tilt);
    } else if (event->value > TRIGGER_DOWN || event->value < TRIGGER_UP) {
        fly_latch_key(controls->latch, pad_device(event->which),
                      (uint16_t)(FLYI_PAD_AXES + event->axis), event->value > TRIGGER_DOWN);
    }
}

static void handle_pad(flyi_controls *controls, const SDL_Event *event) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        if (!SDL_GameControllerOpen(event->cdevice.which)) {
            flyi_tell("cannot open a game pad: %s", SDL_GetError());
        }
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        fly_latch_unplug(controls->latch, pad_device(event->cdevice.which));
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        handle_axis(controls, &event->caxis);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        // A later SDL may know more buttons than the map does.
        if (event->cbutton.button < SDL_CONTROLLER_BUTTON_MAX) {
            fly_latch_key(controls->latch, pad_device(event->cbutton.which),
                          (uint16_t)(FLYI_PAD_BUTTONS + event->cbutton.button),
                          event->cbutton.state == SDL_PRESSED);
        }
    }
}

// Alt+Enter and Alt+Tab are meant for the window, and must not press start or select.
static void handle_key(flyi_controls *controls, const SDL_KeyboardEvent *event) {
    SDL_Scancode key = event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    bool shortcut = event->keysym.mod & (KMOD_ALT | KMOD_GUI) &&
                    (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_TAB);
    if (!event->repeat && !(down && shortcut)) {
        fly_latch_key(controls->latch, FLYI_FROM_WINDOW, (uint16_t)key, down);
    }
}

void flyi_controls_handle(flyi_controls *controls, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(controls, &event->key);
        break;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_mouse(controls, event);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        handle_finger(controls, &event->tfinger);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            fly_latch_lose_focus(controls->latch);
            memset(controls->pointers, 0, sizeof controls->pointers);
        }
        break;
    default:
        handle_pad(controls, event);
    }
}
