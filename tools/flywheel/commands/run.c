// `flywheel run`: builds a project, plays it, and keeps the game up to date.
//
// All that it says goes to standard error, which leaves standard output to the game.
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "desktop/live_files.h"
#include "live/builder.h"
#include "support/files.h"

#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

// A game looks for a new build, and for a signal, after every frame.
enum { STUCK_AFTER_S = 5 };

typedef struct session {
    arguments *given;
    builder maker;
    watcher files;
    GMainLoop *loop;
    GSubprocess *game; // null while there is none
    guint deadline;    // by which the game must answer
    bool stopping, replacing;
    int status;
} session;

static void end_session(session *run, int status) {
    run->status = status;
    run->stopping = true;
    g_main_loop_quit(run->loop);
}

// Someone at a terminal will mend the fault, but a script must not be kept waiting.
static void wait_for_fix(session *run) {
    if (isatty(STDERR_FILENO) && !run->stopping) {
        fputs("flywheel: save a change to go on, or press Ctrl+C to stop\n", stderr);
    } else {
        end_session(run, STATUS_FAILED);
    }
}

static void keep_recording(session *run, const char *trail) {
    region *memory = &run->maker.memory;
    const char *kept = path_join(memory, run->maker.game.folder, "build/crash.flyrec");
    if (!is_file(trail)) {
        return;
    }
    source file;
    bool was_read = read_file(memory, at_file(NULL), trail, &file);
    file.path = kept;
    if (was_read && write_files(&file, 1)) {
        fprintf(stderr,
                "flywheel: a recording plays up to that very tick. To stop there in a debugger:\n\n"
                "  gdb -ex run --args %s --headless --replay %s\n\n",
                for_shell(memory, run->maker.program), for_shell(memory, kept));
    }
}

static void report_crash(session *run, GSubprocess *game) {
    if (g_subprocess_get_if_exited(game)) {
        fprintf(stderr, "flywheel: the game crashed, with exit status %d\n",
                g_subprocess_get_exit_status(game));
    } else if (run->stopping) {
        fputs("flywheel: the game did not answer, and was ended by force\n", stderr);
    } else {
        fprintf(stderr, "flywheel: the game crashed: %s\n",
                g_strsignal(g_subprocess_get_term_sig(game)));
    }
    keep_recording(run, shared_file(&run->maker, FLYI_LIVE_TRAIL));
}

static void start_game(session *run);

// A sanitizer or a failed check may end a game with a status, but then it leaves its trail.
static void on_game_end(GObject *object, GAsyncResult *result, void *user) {
    session *run = user;
    (void)object, (void)result;
    g_autoptr(GSubprocess) game = g_steal_pointer(&run->game);
    g_clear_handle_id(&run->deadline, g_source_remove);
    int status = g_subprocess_get_if_exited(game) ? g_subprocess_get_exit_status(game) : -1;
    if (status == FLYI_LIVE_RESTART || run->replacing) {
        start_game(run);
    } else if (status == 0 || (status > 0 && !is_file(shared_file(&run->maker, FLYI_LIVE_TRAIL)))) {
        end_session(run, status);
    } else {
        report_crash(run, game);
        wait_for_fix(run);
    }
}

static void start_game(session *run) {
    builder *maker = &run->maker;
    run->replacing = false;
    if (run->stopping || !builder_introduce(maker)) {
        end_session(run, run->stopping ? STATUS_OK : STATUS_FAILED);
        return;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocessLauncher) launcher = new_launcher(G_SUBPROCESS_FLAGS_STDIN_INHERIT);
    g_subprocess_launcher_setenv(launcher, FLYI_LIVE_FOLDER, maker->shared, true);
    run->game = g_subprocess_launcher_spawnv(
        launcher, join_words(&maker->memory, WORDS(maker->program), run->given->rest), &error);
    if (run->game) {
        g_subprocess_wait_async(run->game, NULL, on_game_end, run);
    } else {
        report_error(at_file(maker->program), "cannot run the game: %s", error->message);
        wait_for_fix(run);
    }
}

static bool is_in_debugger(GSubprocess *game) {
    g_autofree char *path = g_strdup_printf("/proc/%s/status", g_subprocess_get_identifier(game));
    g_autofree char *status = NULL;
    return g_file_get_contents(path, &status, NULL, NULL) &&
           g_regex_match_simple("TracerPid:\\s*[1-9]", status, 0, 0);
}

// A game in an endless loop could never take the build that mends it.
static gboolean check_on_game(void *user) {
    session *run = user;
    run->deadline = 0;
    if (run->stopping) {
        g_subprocess_force_exit(run->game);
    } else if (is_file(shared_file(&run->maker, FLYI_LIVE_UPDATE)) && !is_in_debugger(run->game)) {
        fputs("flywheel: the game does not answer, so it starts again in the new build\n", stderr);
        run->replacing = true;
        g_subprocess_force_exit(run->game);
    }
    return G_SOURCE_REMOVE;
}

static void expect_answer(session *run) {
    g_clear_handle_id(&run->deadline, g_source_remove);
    run->deadline = g_timeout_add_seconds(STUCK_AFTER_S, check_on_game, run);
}

static gboolean rebuild(void *user) {
    session *run = user;
    builder *maker = &run->maker;
    bool had_failed = maker->failed;
    if (run->stopping) {
        return G_SOURCE_REMOVE;
    }
    bool fresh = builder_update(maker, &run->files);
    if (!run->game && fresh) {
        start_game(run);
    } else if (!run->game && (maker->failed || !maker->program)) {
        wait_for_fix(run);
    } else if (maker->failed) {
        fputs("flywheel: the last good build plays on\n", stderr);
    } else if (fresh && builder_offer(maker)) {
        expect_answer(run);
    } else if (had_failed) {
        fputs("flywheel: it builds again, and is as it was\n", stderr);
    }
    return G_SOURCE_REMOVE;
}

#ifdef G_OS_UNIX
// The game is asked to stop, so that it completes its saves and outputs.
static gboolean on_signal(void *user) {
    session *run = user;
    if (!run->game) {
        end_session(run, STATUS_FAILED);
    } else if (!run->stopping) {
        run->stopping = true;
        g_subprocess_send_signal(run->game, SIGTERM);
        expect_answer(run);
    }
    return G_SOURCE_CONTINUE;
}
#endif

static void play(session *run) {
#ifdef G_OS_UNIX
    g_unix_signal_add(SIGINT, on_signal, run);
    g_unix_signal_add(SIGTERM, on_signal, run);
    g_unix_signal_add(SIGHUP, on_signal, run);
#endif
    fprintf(stderr, "flywheel: building %s, and watching it for changes\n", run->maker.game.folder);
    run->files = (watcher){.on_change = rebuild, .user = run};
    run->loop = g_main_loop_new(NULL, false);
    g_idle_add(rebuild, run);
    g_main_loop_run(run->loop);
    while (g_source_remove_by_user_data(run)) {
    }
    g_main_loop_unref(run->loop);
    watcher_free(&run->files);
}

int run_run(arguments *given) {
    project game;
    session run = {.given = given, .status = STATUS_FAILED};
    if (open_project(&game, given) && builder_open(&run.maker, &game)) {
        play(&run);
    }
    builder_close(&run.maker);
    return run.status;
}
