#include "utf16.h"

#ifdef _WIN32

#include <stdlib.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

size_t flyi_from_utf16(char *from, size_t size, char *to) {
    int units = (int)(size / 2);
    if (*from == '\xFE') { // Windows reads only its own byte order
        _swab(from, from, 2 * units);
    }
    int length = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, (const wchar_t *)(void *)from,
                                     units, to, 3 * units, NULL, NULL);
    return length ? (size_t)length : SIZE_MAX;
}

#else

#include <iconv.h>

size_t flyi_from_utf16(char *from, size_t size, char *to) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return SIZE_MAX;
    }
    size_t left = size / 2 * 2;
    size_t room = size / 2 * 3;
    char *end = to;
    iconv(converter, &from, &left, &end, &room);
    iconv_close(converter);
    return left ? SIZE_MAX : (size_t)(end - to);
}

#endif
