// Where the socket calls of POSIX and of Windows differ. Only socket.c includes this.
#ifndef PORTS_DESKTOP_SOCKET_CALLS_H
#define PORTS_DESKTOP_SOCKET_CALLS_H

#include <flywheel/base.h>

#ifdef _WIN32

#include <winsock2.h>
#include <ws2tcpip.h>

typedef SOCKET flyi_descriptor;
typedef int flyi_io_size;
typedef void flyi_any_function(void);

// Winsock is loaded on first use, so that a game links with no library but Flywheel's.
static inline flyi_any_function *flyi_winsock(const char *name) {
    static HMODULE library;
    if (!library) {
        library = LoadLibraryExW(L"ws2_32.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
        WSADATA unused;
        flyi_any_function *start = (flyi_any_function *)GetProcAddress(library, "WSAStartup");
        ((__typeof__(WSAStartup) *)start)(MAKEWORD(2, 2), &unused);
    }
    return (flyi_any_function *)GetProcAddress(library, name);
}

#define FLYI_CALL(name) ((__typeof__(name) *)flyi_winsock(#name))

static inline bool flyi_never_wait(flyi_descriptor descriptor) {
    u_long on = 1;
    return FLYI_CALL(ioctlsocket)(descriptor, (long)FIONBIO, &on) == 0;
}

static inline void flyi_close_descriptor(flyi_descriptor descriptor) {
    FLYI_CALL(closesocket)(descriptor);
}

static inline int flyi_last_error(void) {
    return (int)GetLastError();
}

// Windows fails a read for a datagram that is too long, and for an earlier send that bounced.
static inline bool flyi_spoils_one_datagram(int error) {
    return error == WSAEMSGSIZE || error == WSAECONNRESET || error == WSAENETRESET;
}

static inline const char *flyi_describe_error(int error) {
    static char text[256];
    DWORD flags =
        FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK;
    return FormatMessageA(flags, NULL, (DWORD)error, 0, text, sizeof text, NULL) ? text : "unknown";
}

#else

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

typedef int flyi_descriptor;
typedef size_t flyi_io_size;

#define FLYI_CALL(name) name

static inline bool flyi_never_wait(flyi_descriptor descriptor) {
    return fcntl(descriptor, F_SETFL, O_NONBLOCK) == 0 &&
           fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0;
}

static inline void flyi_close_descriptor(flyi_descriptor descriptor) {
    close(descriptor);
}

static inline int flyi_last_error(void) {
    return errno;
}

static inline bool flyi_spoils_one_datagram(int error) {
    return error == ECONNREFUSED;
}

static inline const char *flyi_describe_error(int error) {
    return strerror(error);
}

#endif

#endif
