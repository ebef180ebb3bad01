#include "keymap.h"

#include <string.h>

#include "desktop/lines.h"

#define PAD(name) (FLYI_PAD_CODES + SDL_CONTROLLER_BUTTON_##name)
#define TRIGGER(side) (FLYI_PAD_AXES + SDL_CONTROLLER_AXIS_TRIGGER##side)
#define SECOND(key) (FLYI_SECOND_KEYS + SDL_SCANCODE_##key)

static const fly_binding defaults[] = {
    {SDL_SCANCODE_UP, FLY_BUTTON_UP},
    {SDL_SCANCODE_W, FLY_BUTTON_UP},
    {PAD(DPAD_UP), FLY_BUTTON_UP},
    {SDL_SCANCODE_DOWN, FLY_BUTTON_DOWN},
    {SDL_SCANCODE_S, FLY_BUTTON_DOWN},
    {PAD(DPAD_DOWN), FLY_BUTTON_DOWN},
    {SDL_SCANCODE_LEFT, FLY_BUTTON_LEFT},
    {SDL_SCANCODE_A, FLY_BUTTON_LEFT},
    {PAD(DPAD_LEFT), FLY_BUTTON_LEFT},
    {SDL_SCANCODE_RIGHT, FLY_BUTTON_RIGHT},
    {SDL_SCANCODE_D, FLY_BUTTON_RIGHT},
    {PAD(DPAD_RIGHT), FLY_BUTTON_RIGHT},
    {SDL_SCANCODE_Z, FLY_BUTTON_A},
    {SDL_SCANCODE_SPACE, FLY_BUTTON_A},
    {PAD(A), FLY_BUTTON_A},
    {SDL_SCANCODE_X, FLY_BUTTON_B},
    {PAD(B), FLY_BUTTON_B},
    {SDL_SCANCODE_C, FLY_BUTTON_X},
    {PAD(X), FLY_BUTTON_X},
    {SDL_SCANCODE_V, FLY_BUTTON_Y},
    {PAD(Y), FLY_BUTTON_Y},
    {SDL_SCANCODE_RETURN, FLY_BUTTON_START},
    {SDL_SCANCODE_KP_ENTER, FLY_BUTTON_START},
    {PAD(START), FLY_BUTTON_START},
    {SDL_SCANCODE_TAB, FLY_BUTTON_SELECT},
    {PAD(BACK), FLY_BUTTON_SELECT},
    {SDL_SCANCODE_Q, FLY_BUTTON_L},
    {PAD(LEFTSHOULDER), FLY_BUTTON_L},
    {TRIGGER(LEFT), FLY_BUTTON_L},
    {SDL_SCANCODE_E, FLY_BUTTON_R},
    {PAD(RIGHTSHOULDER), FLY_BUTTON_R},
    {TRIGGER(RIGHT), FLY_BUTTON_R},

    {SECOND(UP), FLY_BUTTON_UP},
    {SECOND(DOWN), FLY_BUTTON_DOWN},
    {SECOND(LEFT), FLY_BUTTON_LEFT},
    {SECOND(RIGHT), FLY_BUTTON_RIGHT},
    {SECOND(PERIOD), FLY_BUTTON_A},
    {SECOND(SLASH), FLY_BUTTON_B},
    {SECOND(SEMICOLON), FLY_BUTTON_X},
    {SECOND(APOSTROPHE), FLY_BUTTON_Y},
    {SECOND(LEFTBRACKET), FLY_BUTTON_L},
    {SECOND(RIGHTBRACKET), FLY_BUTTON_R},
    {SECOND(BACKSLASH), FLY_BUTTON_START},
};

enum { ON_KEYS, ON_SECOND_KEYS, ON_PADS, PLACES };

static int place_of(int code) {
    return code < FLYI_SECOND_KEYS ? ON_KEYS : code < FLYI_PAD_CODES ? ON_SECOND_KEYS : ON_PADS;
}

typedef struct remapping {
    flyi_keymap *keymap;
    fly_buttons given[PLACES]; // the buttons that the file has bound
} remapping;

// These two give 0 for a name that means nothing.
static int key_code(const char *name) {
    SDL_Scancode key = SDL_GetScancodeFromName(strcmp(name, "enter") ? name : "return");
    return key >= SDL_SCANCODE_F1 && key <= SDL_SCANCODE_F12 ? 0 : (int)key;
}

static int pad_code(const char *name) {
    SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
    SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name);
    if (button != SDL_CONTROLLER_BUTTON_INVALID) {
        return FLYI_PAD_CODES + button;
    }
    return axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? FLYI_PAD_AXES + axis : 0;
}

static bool read_binding(void *user, flyi_words *line) {
    remapping *changes = user;
    fly_buttons button = flyi_next_button(line);
    if (!button) {
        return false;
    }
    const char *kind = flyi_next_word(line);
    bool on_pad = !strcmp(kind, "pad");
    bool second = !strcmp(kind, "key2");
    if (!on_pad && !second && strcmp(kind, "key") != 0) {
        return flyi_expected(line, "key, key2 or pad", kind);
    }
    int code = on_pad ? pad_code(line->rest) : key_code(line->rest);
    if (!code) {
        return flyi_expected(line,
                             on_pad ? "a pad's button, such as a, dpup, back or lefttrigger"
                                    : "a key other than F1 to F12, such as K, Space or Left Shift",
                             line->rest);
    }
    code += second ? FLYI_SECOND_KEYS : 0;
    changes->given[place_of(code)] |= button;
    changes->keymap->bindings[code].buttons |= button;
    return true;
}

bool flyi_keymap_load(flyi_keymap *keymap, const char *path) {
    for (int code = 0; code < FLYI_CODE_COUNT; code++) {
        keymap->bindings[code] = (fly_binding){.code = (uint16_t)code};
    }
    remapping changes = {.keymap = keymap};
    if (path && !flyi_read_lines(path, read_binding, &changes)) {
        return false;
    }
    for (size_t i = 0; i < FLY_COUNT(defaults); i++) {
        fly_binding *binding = &keymap->bindings[defaults[i].code];
        fly_buttons replaced = changes.given[place_of(binding->code)];
        if (!binding->buttons && !(replaced & defaults[i].buttons)) {
            *binding = defaults[i];
        }
    }
    return true;
}
