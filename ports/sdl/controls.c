#include "controls.h"

#include <string.h>

#include "desktop/board.h"
#include "desktop/script.h"
#include "pads.h"

typedef enum pointer_action { LAND, MOVE, LIFT } pointer_action;

void flyi_controls_open(flyi_controls *controls, fly_engine *fly, const fly_game *game,
                        const flyi_window *window, const flyi_keymap *keymap) {
    *controls = (flyi_controls){
        .latch = fly_engine_player_latch(fly, 0), .keymap = keymap, .window = window};
    flyi_seats_open(&controls->seats, fly, game);
    for (int32_t i = 0; i < controls->seats.count; i++) {
        fly_latch_bind(fly_engine_player_latch(fly, i), keymap->bindings,
                       FLY_COUNT(keymap->bindings));
    }
    // Each of these would make a second touch of every real one.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_StopTextInput(); // or an input method would take the keys
    flyi_pads_open(&controls->seats);
}

void flyi_controls_follow(flyi_controls *controls, fly_engine *fly) {
    controls->latch = fly_engine_player_latch(fly, 0);
    controls->seats.fly = fly;
    flyi_pads_take_rumble(&controls->seats);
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
    flyi_board_touch_to_game(controls->board, &at.x, &at.y);
    fly_latch_touch(controls->latch, id, at.x, at.y);
    if (action == LIFT) {
        fly_latch_lift(controls->latch, id);
    }
}

static void handle_mouse(flyi_controls *controls, const SDL_Event *event) {
    flyi_pointer mouse = {.device = SDL_MOUSE_TOUCHID};
    bool moves = event->type == SDL_MOUSEMOTION;
    bool down = event->type == SDL_MOUSEBUTTONDOWN;
    SDL_Point at = moves ? (SDL_Point){event->motion.x, event->motion.y}
                         : (SDL_Point){event->button.x, event->button.y};
    if (moves || event->button.button == SDL_BUTTON_LEFT) {
        point(controls, mouse, moves ? MOVE : down ? LAND : LIFT, at);
    } else if (event->button.button == SDL_BUTTON_RIGHT) {
        fly_latch_buttons(controls->latch, FLYI_FROM_WINDOW, down ? FLY_BUTTON_MOUSE_RIGHT : 0);
    }
    flyi_window_to_game(controls->window, &at);
    fly_latch_mouse(controls->latch, at.x, at.y);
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

// A key that both people have, such as an arrow, is the first player's until the second joins.
static void press_key(flyi_controls *controls, SDL_Scancode key) {
    flyi_seats *seats = &controls->seats;
    uint16_t second_code = (uint16_t)(FLYI_SECOND_KEYS + key);
    bool for_first = controls->keymap->bindings[key].buttons;
    bool for_second = seats->count > 1 && controls->keymap->bindings[second_code].buttons;
    if (for_second && (!for_first || flyi_seats_keyboard_shared(seats))) {
        flyi_seats_claim(seats, FLYI_SECOND_TYPIST);
        fly_latch *latch = flyi_seats_latch(seats, FLYI_SECOND_TYPIST.device);
        if (latch) {
            fly_latch_key(latch, FLYI_SECOND_TYPIST.device, second_code, true);
        }
    } else if (for_first) {
        fly_latch_key(controls->latch, FLYI_FROM_WINDOW, (uint16_t)key, true);
    } else if (key == SDL_SCANCODE_BACKSPACE && flyi_seats_keyboard_shared(seats)) {
        flyi_seats_unplug(seats, FLYI_SECOND_TYPIST.device);
    }
}

// The key may have changed hands while it was down.
static void release_key(const flyi_controls *controls, SDL_Scancode key) {
    fly_latch_key(controls->latch, FLYI_FROM_WINDOW, (uint16_t)key, false);
    fly_latch *latch = flyi_seats_latch(&controls->seats, FLYI_SECOND_TYPIST.device);
    if (latch) {
        fly_latch_key(latch, FLYI_SECOND_TYPIST.device, (uint16_t)(FLYI_SECOND_KEYS + key), false);
    }
}

// Alt+Enter and Alt+Tab are meant for the window, and must not press start or select.
static void handle_key(flyi_controls *controls, const SDL_KeyboardEvent *event) {
    SDL_Scancode key = event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    bool shortcut = event->keysym.mod & (KMOD_ALT | KMOD_GUI) &&
                    (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_TAB);
    if (!down) {
        release_key(controls, key);
    } else if (!event->repeat && !shortcut && key < SDL_NUM_SCANCODES) {
        press_key(controls, key);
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
    case SDL_MOUSEWHEEL:
        fly_latch_wheel(controls->latch, event->wheel.y);
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        handle_finger(controls, &event->tfinger);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            flyi_seats_lose_focus(&controls->seats);
            memset(controls->pointers, 0, sizeof controls->pointers);
        }
        break;
    default:
        flyi_pads_handle(&controls->seats, event);
    }
}
