#include "support/text.h"

#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

static bool from_utf16(region *memory, source *file) {
    size_t left = file->size;
    size_t room = left / 2 * 3;
    char *in = (char *)file->bytes;
    char *text = region_alloc(memory, room + 1, 1);
    char *out = text;
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1) {
        return refuse(at_file(file->path), "this system cannot read UTF-16; save it as UTF-8");
    }
    iconv(converter, &in, &left, &out, &room);
    iconv_close(converter);
    if (left) {
        return refuse(at_byte(file->path, file->size - left), "the UTF-16 text is damaged");
    }
    *file = (source){file->path, (const uint8_t *)text, (size_t)(out - text)};
    return true;
}

static bool starts_with(source file, const char *mark) {
    return file.size >= strlen(mark) && memcmp(file.bytes, mark, strlen(mark)) == 0;
}

bool decode_text(region *memory, source file, source *text) {
    bool wide = starts_with(file, "\xFF\xFE") || starts_with(file, "\xFE\xFF");
    if (wide && !from_utf16(memory, &file)) {
        return false;
    }
    uint8_t *clean = region_alloc(memory, file.size + 1, 1);
    size_t size = 0;
    for (size_t at = starts_with(file, "\xEF\xBB\xBF") ? 3 : 0; at < file.size; at++) {
        uint8_t byte = file.bytes[at];
        if (byte == 0) {
            return refuse(wide ? at_file(file.path) : at_byte(file.path, at),
                          "a zero byte, so this is not a text file; save it as UTF-8");
        }
        if (byte != '\r' || at + 1 == file.size || file.bytes[at + 1] != '\n') {
            clean[size++] = byte == '\r' ? '\n' : byte;
        }
    }
    *text = (source){file.path, clean, size};
    return true;
}

long line_at(source text, const char *at) {
    long line = 1;
    for (const char *before = (const char *)text.bytes; before < at; before++) {
        line += *before == '\n';
    }
    return line;
}

uint32_t next_character(const char **text) {
    const uint8_t *bytes = (const uint8_t *)*text;
    int32_t code;
    utf8proc_ssize_t size = utf8proc_iterate(bytes, (utf8proc_ssize_t)strnlen(*text, 4), &code);
    *text += size > 0 ? size : 1;
    return size > 0 ? (uint32_t)code : bytes[0];
}
