// UTF-16, as Notepad and PowerShell save it, through the system's own converter.
#ifndef PORTS_DESKTOP_UTF16_H
#define PORTS_DESKTOP_UTF16_H

#include <flywheel/base.h>

// Converts text that starts with a byte order mark to UTF-8, and returns the length; SIZE_MAX if it
// is damaged. `to` has room for three bytes for each two of `from`, which may be changed.
size_t flyi_from_utf16(char *from, size_t size, char *to);

#endif
