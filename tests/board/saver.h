// A scene that saves, or erases, when a test asks it to.
#ifndef TESTS_BOARD_SAVER_H
#define TESTS_BOARD_SAVER_H

#include <flywheel/flywheel.h>

#define SAVER_ERASE (-1)

// The first byte to store in save 0 on the next tick, or SAVER_ERASE.
static int saver_request;

static inline void saver_update(fly_engine *fly, void *state) {
    if (saver_request == SAVER_ERASE) {
        fly_erase_save(fly, 0);
    } else if (saver_request) {
        *(uint8_t *)fly_save_data(fly, 0) = (uint8_t)saver_request;
        fly_save(fly, 0);
    }
    saver_request = 0;
}

static inline fly_game saver_game(const char *title, const fly_save_type *save) {
    static const fly_scene_type scenes[] = {{.update = saver_update}};
    return (fly_game){.title = title, .scenes = FLY_LIST(scenes), .saves = {save, 1}};
}

#endif
