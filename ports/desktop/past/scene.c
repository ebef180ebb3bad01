#include "desktop/lines.h"
#include "desktop/report.h"
#include "state.h"

#include <stdlib.h>
#include <string.h>

static bool refuse_scene(const fly_game *game, const char *name) {
    fly_buffer names = {0};
    for (size_t i = 0; i < game->scenes.count; i++) {
        const char *each = flyi_scene_type_at(game, i)->name;
        if (each) {
            flyi_append(&names, each, strlen(each));
            flyi_append(&names, ", ", 2);
        }
    }
    flyi_append(&names, NULL, 1);
    flyi_tell("there is no scene \"%s\"; --scene takes a scene's .name or number: %s0 to %zu", name,
              (const char *)names.bytes, game->scenes.count - 1);
    free(names.bytes);
    return false;
}

bool flyi_find_scene(const fly_game *game, const char *name, uint8_t *scene) {
    for (size_t i = 0; i < game->scenes.count; i++) {
        const char *each = flyi_scene_type_at(game, i)->name;
        if (each && strcmp(each, name) == 0) {
            *scene = (uint8_t)(i + 1);
            return true;
        }
    }
    int64_t number;
    if (!flyi_parse_number(name, 0, (int64_t)game->scenes.count - 1, &number)) {
        return refuse_scene(game, name);
    }
    *scene = (uint8_t)(number + 1);
    return true;
}
