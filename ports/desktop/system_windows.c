#define _CRT_RAND_S // NOLINT: the name by which <stdlib.h> is asked for rand_s
#include "system.h"

#include <errno.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct wide_text {
    wchar_t text[4096];
} wide_text;

static volatile sig_atomic_t stop_requests;

// SDL gives paths in UTF-8, but `main` gets them in the user's code page.
static wide_text widen(const char *path) {
    wide_text wide;
    int room = (int)FLY_COUNT(wide.text);
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide.text, room) &&
        !MultiByteToWideChar(CP_ACP, 0, path, -1, wide.text, room)) {
        wide.text[0] = 0;
    }
    return wide;
}

static bool set_errno(void) {
    DWORD error = GetLastError();
    errno = error == ERROR_DISK_FULL ? ENOSPC : error == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
    return false;
}

uint64_t flyi_now_ns(void) {
    LARGE_INTEGER counter, frequency;
    QueryPerformanceCounter(&counter);
    QueryPerformanceFrequency(&frequency);
    uint64_t count = (uint64_t)counter.QuadPart;
    uint64_t rate = (uint64_t)frequency.QuadPart;
    return count / rate * 1000000000 + count % rate * 1000000000 / rate;
}

void flyi_sleep_us(uint32_t duration_us) {
    Sleep(duration_us / 1000 + (duration_us % 1000 != 0));
}

// Windows puts the default handler back before each call.
static void request_stop(int number) {
    if (++stop_requests < 2) {
        signal(number, request_stop);
    }
}

void flyi_catch_signals(void) {
    signal(SIGINT, request_stop);
    signal(SIGTERM, request_stop);
}

bool flyi_stop_requested(void) {
    return stop_requests;
}

unsigned long flyi_process_id(void) {
    return GetCurrentProcessId();
}

bool flyi_process_exists(unsigned long id) {
    HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, id);
    if (!process) {
        return GetLastError() != ERROR_INVALID_PARAMETER;
    }
    bool running = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return running;
}

bool flyi_system_random(uint32_t *number) {
    return rand_s(number) == 0;
}

FILE *flyi_open(const char *path, const char *mode) {
    return _wfopen(widen(path).text, widen(mode).text);
}

bool flyi_remove(const char *path) {
    return _wremove(widen(path).text) == 0;
}

bool flyi_make_folder(const char *path) {
    wide_text wide = widen(path);
    DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return CreateDirectoryW(wide.text, NULL) || set_errno();
    }
    errno = ENOTDIR;
    return attributes & FILE_ATTRIBUTE_DIRECTORY;
}

void flyi_each_file(const char *folder, void (*visit)(const char *folder, const char *name)) {
    char text[4096];
    fly_format(text, sizeof text, "%s/*", folder);
    WIN32_FIND_DATAW found;
    HANDLE listing = FindFirstFileW(widen(text).text, &found);
    if (listing == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        if (WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, text, sizeof text, NULL, NULL)) {
            visit(folder, text);
        }
    } while (FindNextFileW(listing, &found));
    FindClose(listing);
}

bool flyi_commit(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool flyi_replace(const char *from, const char *to, const char *folder) {
    (void)folder;
    DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    // Windows refuses while another copy of the game, or a virus scanner, is reading the old file.
    for (int tries = 1; !MoveFileExW(widen(from).text, widen(to).text, flags); tries++) {
        DWORD error = GetLastError();
        if (tries == 50 || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION)) {
            return set_errno();
        }
        Sleep(5);
    }
    return true;
}

bool flyi_means_full(int error) {
    return error == ENOSPC || error == EFBIG;
}

uint64_t flyi_file_stamp(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExW(widen(path).text, GetFileExInfoStandard, &data)) {
        return 0;
    }
    FILETIME written = data.ftLastWriteTime;
    uint64_t time = (uint64_t)written.dwHighDateTime << 32 | written.dwLowDateTime;
    return (time + (uint64_t)data.nFileSizeLow * 1000003) << 1 | 1;
}
