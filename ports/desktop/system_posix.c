#include "system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

static volatile sig_atomic_t stop_requests;

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec;
}

uint64_t flyi_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return nanoseconds(now);
}

void flyi_sleep_us(uint32_t duration_us) {
    struct timespec duration = {(time_t)(duration_us / 1000000),
                                (long)(duration_us % 1000000) * 1000};
    nanosleep(&duration, NULL);
}

static void request_stop(int number) {
    if (++stop_requests > 2) {
        signal(number, SIG_DFL);
        raise(number);
    }
}

void flyi_catch_signals(void) {
    struct sigaction action = {.sa_handler = request_stop, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // A write then fails, and is reported, where it would have ended the program without a word.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool flyi_stop_requested(void) {
    return stop_requests;
}

unsigned long flyi_process_id(void) {
    return (unsigned long)getpid();
}

// Signal 0 is never delivered: it only asks.
bool flyi_process_exists(unsigned long id) {
    return id > 0 && id <= INT_MAX && (kill((pid_t)id, 0) == 0 || errno != ESRCH);
}

bool flyi_system_random(uint32_t *number) {
    int descriptor = open("/dev/urandom", O_RDONLY);
    if (descriptor < 0) {
        return false;
    }
    bool ok = read(descriptor, number, sizeof *number) == (ssize_t)sizeof *number;
    close(descriptor);
    return ok;
}

FILE *flyi_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

bool flyi_remove(const char *path) {
    return unlink(path) == 0;
}

bool flyi_make_folder(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return mkdir(path, 0777) == 0 || errno == EEXIST;
    }
    errno = ENOTDIR;
    return S_ISDIR(status.st_mode);
}

void flyi_each_file(const char *folder, void (*visit)(const char *folder, const char *name)) {
    DIR *listing = opendir(folder);
    if (listing) {
        for (const struct dirent *each; (each = readdir(listing));) {
            visit(folder, each->d_name);
        }
        closedir(listing);
    }
}

bool flyi_commit(FILE *file) {
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool flyi_replace(const char *from, const char *to, const char *folder) {
    if (rename(from, to) != 0) {
        return false;
    }
    // Not every file system can sync a folder, and the old file or the new is there either way.
    int descriptor = open(folder, O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    return true;
}

bool flyi_means_full(int error) {
    return error == ENOSPC || error == EDQUOT || error == EFBIG;
}

uint64_t flyi_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    uint64_t identity = (uint64_t)status.st_ino * 1000003 + (uint64_t)status.st_size;
    return (nanoseconds(status.st_mtim) + identity * 1000003) << 1 | 1;
}
