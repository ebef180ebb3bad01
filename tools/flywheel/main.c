#include "commands/cli.h"

// The locale is never set, so numbers and letters are read the same way on every host.
#ifdef __SANITIZE_ADDRESS__
// libgettextpo never frees the file names that it keeps with each message.
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libgettextpo";
}
#endif

int main(int argc, char **argv) {
    int status = run_command_line(argv[0], (const char *const *)argv + 1, (size_t)argc - 1, stdout);
    if (fflush(stdout) != 0) {
        report_error(at_file(NULL), "cannot write to standard output");
        return STATUS_FAILED;
    }
    return status;
}
