// `flywheel run`: builds a project and plays it.
#include "project/project.h"

int run_run(arguments *given) {
    project game;
    project_build build = {.name = "run"};
    if (!open_project(&game, given) || !build_project(&game, &build)) {
        return STATUS_FAILED;
    }
    const char **words = join_words(game.memory, WORDS(build.program), given->rest);
    return run_process(game.memory, (process){.words = words}) == 0 ? STATUS_OK : STATUS_FAILED;
}
