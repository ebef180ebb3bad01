#include "desktop/report.h"
#include "gif.h"

static int save(void *user) {
    flyi_gif_saver *saver = user;
    bool saved = flyi_write_gif(&saver->clip, saver->path);
    flyi_clip_free(&saver->clip);
    SDL_AtomicSet(&saver->busy, 0);
    if (saved) {
        flyi_tell("saved %s", saver->path);
    }
    return 0;
}

void flyi_gif_start(flyi_gif_saver *saver, const flyi_clip *clip, const char *path) {
    if (SDL_AtomicGet(&saver->busy)) {
        flyi_tell("%s is still being written", saver->path);
        return;
    }
    flyi_gif_finish(saver);
    saver->clip = flyi_clip_copy(clip);
    SDL_strlcpy(saver->path, path, sizeof saver->path);
    SDL_AtomicSet(&saver->busy, 1);
    saver->thread = SDL_CreateThread(save, "gif", saver);
    if (!saver->thread) {
        save(saver);
    }
}

void flyi_gif_finish(flyi_gif_saver *saver) {
    SDL_WaitThread(saver->thread, NULL);
    saver->thread = NULL;
}
