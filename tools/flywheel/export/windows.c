// For Windows: the program, with SDL2's DLL beside it.
#include "export/platform.h"
#include "support/files.h"

static bool gather(bundle *files, const project *game, const project_build *build) {
    region *memory = files->memory;
    files->top = build->game_name;
    files->mark = "licences/flywheel.txt";
    const char *start =
        region_format(memory, "Unpack the whole folder, then open %s.", path_name(build->program));
    bundle_add_text(files, "README.txt", players_notes(memory, build->game_name, start));
    return add_installed_game(files, "", build) && add_engine_licence(files, "licences", game);
}

const platform windows_platform = {
    .name = "windows",
    .toolchain = "windows.cmake",
    .programs = {{"x86_64-w64-mingw32-gcc", "gcc-mingw-w64-x86-64-win32"}},
    .gather = gather,
};
