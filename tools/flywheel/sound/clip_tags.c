// The tags that mark a loop: LOOPSTART, with LOOPLENGTH or LOOPEND, as RPG Maker began.
#include "sound/clip.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/bytes.h"

#define LONGEST_TAG 64

// A count of samples, or a time such as 1.5 or 1:02.5.
static bool read_place(const char *text, loop_mark *mark) {
    text += strspn(text, " ");
    size_t length = strspn(text, "0123456789:.");
    *mark = (loop_mark){.given = true, .in_seconds = strspn(text, "0123456789") < length};
    if (length > 20 || text[length + strspn(text + length, " \r\n")]) {
        return false;
    }
    for (char *end;; text = end + 1) {
        mark->value = mark->value * 60 + strtod(text, &end);
        if (end == text || *end != ':') {
            return end != text && *end != '.';
        }
    }
}

void clip_read_tag(clip_reader *r, const char *name, const char *value) {
    static const char *const endings[] = {
        [LOOP_START] = "START", [LOOP_END] = "END", [LOOP_LENGTH] = "LENGTH"};
    if (strncasecmp(name, "LOOP", 4) != 0) {
        return;
    }
    const char *ending = name + 4 + strspn(name + 4, "_- ");
    for (size_t i = 0; i < FLY_COUNT(endings); i++) {
        if (!strcasecmp(ending, endings[i]) && !read_place(value, &r->loop[i])) {
            r->loop[i] = (loop_mark){0};
            warning(at_file(r->in->file.path),
                    "ignored the tag LOOP%s: it is not a count of samples or a time", endings[i]);
        }
    }
}

// Each string has its length before it. The first names the encoder, and a count follows that.
void clip_read_comments(clip_reader *r, const uint8_t *bytes, size_t size) {
    size_t at = size < 8 ? size : flyi_get32(bytes) + (size_t)8;
    for (uint32_t left = at < size ? flyi_get32(bytes + at - 4) : 0; left && size - at >= 4;
         left--) {
        size_t length = flyi_get32(bytes + at);
        at += 4;
        if (length > size - at) {
            return;
        }
        char tag[LONGEST_TAG + 1] = "";
        memcpy(tag, bytes + at, length < LONGEST_TAG ? length : LONGEST_TAG);
        char *equals = strchr(tag, '=');
        if (equals) {
            *equals = '\0';
            clip_read_tag(r, tag, equals + 1);
        }
        at += length;
    }
}

void clip_read_flac_tags(clip_reader *r, source file) {
    enum { COMMENTS = 4, LAST = 0x80 };
    bool more = file.size >= 4 && !memcmp(file.bytes, "fLaC", 4);
    for (size_t at = 4, size; more && at + 4 <= file.size; at += 4 + size) {
        const uint8_t *block = file.bytes + at;
        size = (size_t)(block[1] << 16 | block[2] << 8 | block[3]);
        more = block[0] < LAST;
        if (block[0] % LAST == COMMENTS && size <= file.size - at - 4) {
            clip_read_comments(r, block + 4, size);
        }
    }
}
