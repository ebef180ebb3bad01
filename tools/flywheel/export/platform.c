#include "export/platform.h"

#include "support/files.h"

bool add_installed_game(bundle *files, const char *name, const project_build *build) {
    region *memory = files->memory;
    const char *stage = path_join(memory, build->folder, "flywheel-export");
    process clear = {.words = WORDS("cmake", "-E", "rm", "-rf", stage)};
    char *progress;
    process install = {.words = WORDS("cmake", "--install", build->folder, "--strip", "--prefix",
                                      stage, "--component", "flywheel-export"),
                       .unset = WORDS("DESTDIR", "CMAKE_INSTALL_MODE"),
                       .output = &progress};
    if (run_process(memory, clear) != 0 || run_process(memory, install) != 0) {
        return refuse(at_file(stage), "the game could not be copied here");
    }
    return bundle_add_folder(files, name, stage);
}

bool add_engine_licence(bundle *files, const char *name, const project *game) {
    return bundle_add_file(files, path_join(files->memory, name, "flywheel.txt"),
                           path_join(files->memory, game->engine, "LICENSE"));
}

const char *players_notes(region *memory, const char *name, const char *how_to_start) {
    return region_format(memory,
                         "%s\n\n%s\n\n"
                         "Play with a game pad, or with these keys:\n\n"
                         "  Arrows or W A S D   move\n"
                         "  Z or Space          button A\n"
                         "  X, C, V             buttons B, X, Y\n"
                         "  Enter, Tab          Start, Select\n"
                         "  F11                 full screen\n",
                         name, how_to_start);
}
