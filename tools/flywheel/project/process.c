#include "project/process.h"

#include <string.h>

#include "support/report.h"

#ifdef __linux__
#include <signal.h>
#include <sys/prctl.h>

static void end_with_parent(void *user) {
    (void)user;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
}
#endif

GSubprocessLauncher *new_launcher(GSubprocessFlags flags) {
    GSubprocessLauncher *launcher = g_subprocess_launcher_new(flags);
#ifdef __linux__
    g_subprocess_launcher_set_child_setup(launcher, end_with_parent, NULL, NULL);
#endif
    return launcher;
}

static void add_words(buffer *list, const char *const *words) {
    for (; words && *words; words++) {
        buffer_add(list, (const void *)words, sizeof *words);
    }
}

const char **join_words(region *memory, const char *const *first, const char *const *second) {
    buffer list = {0};
    add_words(&list, first);
    add_words(&list, second);
    buffer_add(&list, NULL, sizeof(char *));
    return (const char **)buffer_keep(&list, memory);
}

static GSubprocess *start(const process *program, GError **error) {
    GSubprocessFlags flags = program->output ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : 0;
    if (program->errors) {
        flags |= program->errors == program->output ? G_SUBPROCESS_FLAGS_STDERR_MERGE
                                                    : G_SUBPROCESS_FLAGS_STDERR_PIPE;
    }
    g_autoptr(GSubprocessLauncher) launcher = new_launcher(flags);
    g_subprocess_launcher_set_cwd(launcher, program->folder);
    for (const char *const *name = program->unset; name && *name; name++) {
        g_subprocess_launcher_unsetenv(launcher, *name);
    }
    fflush(NULL); // so that what was said before comes first
    return g_subprocess_launcher_spawnv(launcher, program->words, error);
}

static void keep_text(region *memory, GBytes *bytes, char **text) {
    size_t size = bytes ? g_bytes_get_size(bytes) : 0;
    if (text) {
        *text = region_copy(memory, size ? g_bytes_get_data(bytes, NULL) : "", size);
    }
}

int run_process(region *memory, process program) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) output = NULL;
    g_autoptr(GBytes) errors = NULL;
    g_autoptr(GSubprocess) child = start(&program, &error);
    bool ran = child && g_subprocess_communicate(child, NULL, NULL, &output, &errors, &error);
    keep_text(memory, errors, program.errors);
    keep_text(memory, output, program.output);
    if (!ran) {
        bool missing = g_error_matches(error, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT);
        report_error(at_file(NULL), "cannot run %s: %s", program.words[0],
                     missing ? "it is not installed, or not on the PATH" : error->message);
        return -1;
    }
    return g_subprocess_get_if_exited(child) ? g_subprocess_get_exit_status(child)
                                             : 128 + g_subprocess_get_term_sig(child);
}

const char *for_shell(region *memory, const char *word) {
    if (!strpbrk(word, "\"#$%*:;<=>?[\\]`| !&'(){}~^\t\n")) {
        return word;
    }
    char *quoted = g_shell_quote(word);
    region_adopt(memory, quoted, g_free);
    return quoted;
}
