// `flywheel fit`: the order of a trial, and its verdict.
#include "fit/fit.h"

#include "drivers/panel.h"
#include "support/files.h"

static bool choose_board(trial *run, const char *name) {
    if (name && flyi_find_preset(name, &run->preset)) {
        return true;
    }
    char names[512];
    flyi_list_presets(names, sizeof names);
    return name ? refuse(at_file(NULL), "there is no board \"%s\"; the presets are %s", name, names)
                : refuse(at_file(NULL), "fit needs --board NAME; the presets are %s", names);
}

static void print_heading(const trial *run, FILE *out) {
    const flyi_preset *preset = &run->preset;
    int32_t width;
    int32_t height;
    flyi_panel_measure(&preset->board->panel, &width, &height);
    fprintf(out, "\n%s on %s: %s at %lu MHz, and a %dx%d panel at %.4g MHz\n", run->name,
            preset->name, preset->chip->name, (unsigned long)preset->chip->mhz, width, height,
            flyi_link_of(preset).hz / 1e6);
    if (!run->ran) {
        fputs("It was not played: it is too big even for the emulator.\n", out);
        return;
    }
    fprintf(out, "Played as %s code: %.1f s of %s, at %dx%d\n", run->processor->name,
            (double)run->outcome.ticks / run->recording.tick_rate,
            run->replay ? run->replay : "random input",
            run->recording.width ? run->recording.width : run->outcome.own_width,
            run->recording.width ? run->recording.height : run->outcome.own_height);
    if (run->recording.width && (run->recording.width != run->outcome.own_width ||
                                 run->recording.height != run->outcome.own_height)) {
        warning(at_file(run->replay),
                "on this board the game would be %dx%d, which is not the size that it was "
                "recorded at; record with --board %s",
                run->outcome.own_width, run->outcome.own_height, preset->name);
    }
}

static bool states_match(const trial *run) {
    return run->outcome.ending == FLYI_FIT_PLAYED &&
           run->outcome.state_hash == run->desktop_state_hash;
}

static bool hashes_match(const trial *run) {
    return states_match(run) && run->outcome.frame_hash == run->desktop_frame_hash;
}

static void print_hashes(const trial *run, FILE *out) {
    if (hashes_match(run)) {
        fprintf(out, "The hashes match the desktop's: state %08x, picture %08x.\n",
                run->outcome.state_hash, run->outcome.frame_hash);
        return;
    }
    fprintf(out,
            "The %s DIFFERS from the desktop's by tick %lu. Look for floats, long, size_t, plain "
            "char, enums\nor pointers in what it depends on, and for two random calls in one "
            "expression.\n",
            states_match(run) ? "picture" : "state", (unsigned long)run->outcome.ticks);
}

static bool print_play(const trial *run, FILE *out) {
    const char *stem =
        region_format(run->memory, "%s/build/fit-%s", run->game.folder, run->preset.name);
    const char *svg = region_format(run->memory, "%s.svg", stem);
    print_frames(run, out);
    print_capacities(run, out);
    if (!write_plot(run, svg, region_format(run->memory, "%s.csv", stem))) {
        return false;
    }
    fprintf(out, "\nEvery frame is plotted in %s, and listed in the .csv beside it.\n", svg);
    print_hashes(run, out);
    return true;
}

static void print_verdict(const trial *run, bool fits, FILE *out) {
    fprintf(out, "%s%s %s %s", run->ran ? "" : "\n", run->name, fits ? "fits" : "DOES NOT FIT",
            run->preset.name);
    unsigned long rate = run->recording.tick_rate;
    if (run->ran && run->late_frames) {
        fprintf(out, ". At %lu frames a second, %s of %s would be late", rate,
                grouped(run->memory, run->late_frames), grouped(run->memory, run->frame_count));
    } else if (run->ran) {
        fprintf(out, ". It holds %lu frames a second", rate);
    }
    fputs(".\n", out);
}

static void print_stats(const trial *run, bool fits, size_t float_lines, FILE *out) {
    fprintf(out,
            "{\"fits\":%s,\"board\":\"%s\",\"ram_bytes\":%llu,\"ram_room\":%llu,"
            "\"flash_bytes\":%llu,\"flash_room\":%llu,\"float_lines\":%zu,",
            fits ? "true" : "false", run->preset.name, (unsigned long long)run->ram.used,
            (unsigned long long)run->ram.room, (unsigned long long)run->flash.used,
            (unsigned long long)run->flash.room, float_lines);
    if (!run->ran) {
        fputs("\"frames\":0,\"worst_frame_us\":null,\"late_frames\":null}\n", out);
        return;
    }
    uint32_t mean_us;
    uint32_t worst_us;
    sum_up_frames(run, offsetof(frame_cost, time.total_us), &mean_us, &worst_us);
    fprintf(out,
            "\"frames\":%zu,\"mean_frame_us\":%u,\"worst_frame_us\":%u,\"late_frames\":%zu,"
            "\"state_hash\":\"%08x\",\"frame_hash\":\"%08x\",\"hashes_match\":%s}\n",
            run->frame_count, mean_us, worst_us, run->late_frames, run->outcome.state_hash,
            run->outcome.frame_hash, hashes_match(run) ? "true" : "false");
}

int run_fit(arguments *given) {
    trial run = {.memory = &given->memory, .replay = given->replay};
    if (!choose_board(&run, given->board)) {
        return STATUS_USAGE;
    }
    if (!open_project(&run.game, given) || (run.replay && !read_recording(&run, run.replay)) ||
        !build_for_trial(&run) || !read_image(&run)) {
        return STATUS_FAILED;
    }
    size_t float_lines = warn_of_floats(&run);
    if (!play_on_desktop(&run) || !play_in_emulator(&run) || (run.ran && !time_frames(&run))) {
        return STATUS_FAILED;
    }
    bool fits = judge_memory(&run);
    print_heading(&run, given->out);
    print_memory(&run, given->out);
    if (run.ran && !print_play(&run, given->out)) {
        return STATUS_FAILED;
    }
    print_verdict(&run, fits, given->out);
    if (given->stats) {
        print_stats(&run, fits, float_lines, given->out);
    }
    return fits && hashes_match(&run) ? STATUS_OK : STATUS_FAILED;
}
