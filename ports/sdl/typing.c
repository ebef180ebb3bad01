#include "typing.h"

#include "base/utf8.h"
#include "input/embed.h"

// SDL follows a key that repeats with its text. The key that opened the field may still be down.
static bool repeating;

void flyi_typing_update(const fly_engine *fly) {
    bool wanted = flyi_wants_typing(fly);
    if (wanted != (bool)SDL_IsTextInputActive()) {
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

static uint32_t code_of(SDL_Keysym key) {
    bool enter = key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER;
    return enter && !(key.mod & KMOD_ALT) ? FLYI_TYPED_ENTER
           : key.sym == SDLK_BACKSPACE    ? FLYI_TYPED_BACKSPACE
           : key.sym == SDLK_ESCAPE       ? FLYI_TYPED_ESCAPE
                                          : 0;
}

// Keys that give no character, such as the arrows, stay buttons.
static bool gives_text(SDL_Keysym key) {
    return (key.sym >= ' ' && !(key.sym & SDLK_SCANCODE_MASK)) ||
           (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_0) ||
           (key.scancode >= SDL_SCANCODE_KP_DIVIDE && key.scancode <= SDL_SCANCODE_KP_PERIOD);
}

bool flyi_typing_handle(flyi_typist *typist, const fly_engine *fly, const SDL_Event *event) {
    if (!flyi_wants_typing(fly)) {
        return false;
    }
    if (event->type == SDL_TEXTINPUT) {
        for (const char *text = event->text.text; *text && !repeating;) {
            flyi_typist_add(typist, fly, flyi_next_character(&text));
        }
        repeating = false;
        return true;
    }
    if (event->type != SDL_KEYDOWN) {
        return false;
    }
    uint32_t code = code_of(event->key.keysym);
    repeating = event->key.repeat && !code;
    if (code && (!event->key.repeat || code == FLYI_TYPED_BACKSPACE)) {
        flyi_typist_add(typist, fly, code);
    }
    return code || gives_text(event->key.keysym);
}
