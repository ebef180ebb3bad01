// The two builds of a trial: for the desktop, and for the board's kind of processor.
#include <glib.h>
#include <string.h>

#include "fit/fit.h"

static const char *const virt[] = {"qemu-system-riscv32",
                                   "-M",
                                   "virt",
                                   "-cpu",
                                   "rv32,a=false,f=false,d=false",
                                   "-bios",
                                   "none",
                                   "-icount",
                                   "shift=0,sleep=off",
                                   NULL};
static const char *const mps2[] = {"qemu-system-arm",   "-M", "mps2-an385", "-icount",
                                   "shift=3,sleep=off", NULL};

static const processor rv32 = {
    "RV32IMC", "rv32", "riscv64-unknown-elf-",
    "gcc-riscv64-unknown-elf picolibc-riscv64-unknown-elf qemu-system-misc", virt};
static const processor armv6m = {"ARMv6-M", "cortex-m0", "arm-none-eabi-",
                                 "gcc-arm-none-eabi picolibc-arm-none-eabi qemu-system-arm", mps2};

// Only the RP2040's figure has been measured, against an emulator that counts cycles.
static const struct {
    const char *chip;
    const processor *processor;
    uint32_t cycles_a_hundred;
    const char *note;
} stand_ins[] = {
    {"ESP32", &rv32, 150, "RV32IMC stands in for its Xtensa core"},
    {"ESP32-S3", &rv32, 150, "RV32IMC stands in for its Xtensa core"},
    {"ESP32-C3", &rv32, 150, "that is a guess for this core"},
    {"RP2040", &armv6m, 150, "that is the mean in a cycle-counting emulator"},
    {"RP2350", &armv6m, 130, "ARMv6-M stands in for its Cortex-M33, which needs fewer"},
};

static bool choose_processor(trial *run) {
    for (size_t i = 0; i < FLY_COUNT(stand_ins); i++) {
        if (strcmp(stand_ins[i].chip, run->preset.chip->name) == 0) {
            run->processor = stand_ins[i].processor;
            run->cycles_a_hundred = stand_ins[i].cycles_a_hundred;
            run->cycles_note = stand_ins[i].note;
            return true;
        }
    }
    return refuse(at_file(NULL), "no emulator stands in for the %s", run->preset.chip->name);
}

static bool is_installed(const char *program) {
    g_autofree char *path = g_find_program_in_path(program);
    return path != NULL;
}

// A compiler that cannot find a file prints its bare name.
static bool has_picolibc(region *memory, const char *compiler) {
    char *path;
    process query = {WORDS(compiler, "-print-file-name=picolibc.specs"), .output = &path};
    return run_process(memory, query) == 0 && strchr(path, '/');
}

static bool check_tools(const trial *run) {
    const processor *wanted = run->processor;
    const char *compiler = region_format(run->memory, "%sgcc", wanted->tool_prefix);
    const char *missing = !is_installed(compiler)                ? compiler
                          : !has_picolibc(run->memory, compiler) ? "picolibc"
                          : !is_installed(wanted->emulator[0])   ? wanted->emulator[0]
                                                                 : NULL;
    return !missing || refuse(at_file(NULL),
                              "%s needs %s, which is not installed; on Debian or Ubuntu, run: "
                              "sudo apt install --no-install-recommends %s",
                              run->preset.name, missing, wanted->packages);
}

bool build_for_trial(trial *run) {
    if (!choose_processor(run) || !check_tools(run)) {
        return false;
    }
    region *memory = run->memory;
    const char *toolchain = run->processor->toolchain;
    project_build desktop = {.name = "fit-desktop", .options = WORDS("-DFLYWHEEL_PORT=headless")};
    // The toolchain has the boards' flags; this build type adds only the lines of the source.
    project_build cross = {
        .name = region_format(memory, "fit-%s", toolchain),
        .options = WORDS(
            "--toolchain",
            region_format(memory, "%s/cmake/toolchains/%s.cmake", run->game.engine, toolchain),
            "-DCMAKE_BUILD_TYPE=Fit", "-DCMAKE_C_FLAGS_FIT=-g1",
            "-DCMAKE_EXE_LINKER_FLAGS=", "-DFLYWHEEL_PORT=fit",
            region_format(memory, "-DFLYWHEEL_FIT_BOARD=%s", run->preset.name)),
        .cross = true};
    fprintf(stderr, "Building for the desktop and for %s...\n", run->processor->name);
    if (!build_project(&run->game, &desktop) || !build_project(&run->game, &cross)) {
        return false;
    }
    run->name = cross.game_name;
    run->folder = cross.folder;
    run->desktop_program = desktop.program;
    run->image.path = cross.program;
    return true;
}
