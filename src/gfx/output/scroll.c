#include "gfx/renderer.h"

struct fly_scrolling {
    void (*find_damage)(fly_renderer *renderer);
};

const fly_scrolling fly_hardware_scrolling = {flyi_find_damage};
