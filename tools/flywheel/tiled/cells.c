// A tile layer's data, in every encoding and compression.
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base/bytes.h"
#include "reader.h"

#define SPACE " \t\r\n"
#define MAX_COORDINATE (1 << 24) // of a chunk, in cells

// The line on which a byte of an element's text stands.
static place place_in(const node *element, const char *byte) {
    place at = element->at;
    for (const char *text = element->text; text < byte; text++) {
        at.line += *text == '\n';
    }
    return at;
}

uint8_t *decode_base64(map_reader *map, const node *element, size_t *size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t *bytes = region_alloc(map->memory, strlen(element->text) / 4 + 1, 3);
    uint32_t bits = 0;
    int count = 0;
    bool padded = false;
    *size = 0;
    for (const char *text = element->text; *text; text++) {
        const char *digit = strchr(digits, *text);
        padded |= *text == '=';
        if (digit && !padded) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            count += 6;
        } else if (!strchr(SPACE "=", *text)) {
            map_error(map, place_in(element, text), "bad base64 at \"%.12s\"", text);
            return NULL;
        }
        if (count >= 8) {
            count -= 8;
            bytes[(*size)++] = (uint8_t)(bits >> count);
        }
    }
    return bytes;
}

// Each decoder gives the number of bytes or ids, or more than `room` if there are too many. It
// never writes more than that, so a small file cannot take much memory.
static size_t inflate_zlib(map_reader *map, place at, source packed, uint8_t *to, size_t room) {
    z_stream stream = {
        .next_in = packed.bytes,
        .avail_in = (uInt)packed.size,
        .next_out = to,
        .avail_out = (uInt)room + 1,
    };
    int status = inflateInit2(&stream, MAX_WBITS + 32); // zlib or gzip, by its header
    status = status == Z_OK ? inflate(&stream, Z_FINISH) : status;
    if (status != Z_STREAM_END && stream.avail_out) {
        map_error(map, at, "the compressed data is damaged: %s",
                  stream.msg ? stream.msg : "it is cut short");
    }
    inflateEnd(&stream);
    return stream.total_out;
}

static size_t inflate_zstd(map_reader *map, place at, source packed, uint8_t *to, size_t room) {
    size_t size = ZSTD_decompress(to, room, packed.bytes, packed.size);
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return room + 1;
    }
    if (ZSTD_isError(size)) {
        map_error(map, at, "the compressed data is damaged: %s", ZSTD_getErrorName(size));
    }
    return size;
}

static size_t decode_binary(map_reader *map, const node *data, const chunk *part, size_t room) {
    static const char *const methods[] = {"none", "zlib", "gzip", "zstd", NULL};
    int method = choice_of(map, data, "compression", methods);
    source packed = {0};
    packed.bytes = decode_base64(map, part->element, &packed.size);
    if (!packed.bytes) {
        return 0;
    }
    const uint8_t *bytes = packed.bytes;
    size_t size = packed.size;
    if (method) {
        bytes = (const uint8_t *)part->gids;
        size = (method == 3 ? inflate_zstd : inflate_zlib)(map, part->element->at, packed,
                                                           (uint8_t *)part->gids, 4 * room);
    }
    if (size > 4 * room) {
        return room + 1;
    }
    for (size_t i = 0; i < size / 4; i++) {
        part->gids[i] = flyi_get32(bytes + 4 * i);
    }
    return size / 4;
}

static size_t decode_csv(map_reader *map, const chunk *part, size_t room) {
    size_t count = 0;
    const char *text = part->element->text;
    for (text += strspn(text, SPACE); *text && count <= room; count++) {
        const char *start = text;
        // Tools that hold ids in signed integers write a mirrored tile as a negative number.
        bool negative = *text == '-';
        uint64_t gid = 0;
        for (text += negative; *text >= '0' && *text <= '9' && gid <= UINT32_MAX; text++) {
            gid = gid * 10 + (uint64_t)(*text - '0');
        }
        bool has_digits = text > start + negative;
        text += strspn(text, SPACE);
        if (!has_digits || gid > UINT32_MAX || (*text && *text != ',')) {
            map_error(map, place_in(part->element, start), "cell %zu is \"%.*s\", not a tile id",
                      count + 1, fly_min(20, (int)strcspn(start, ",")), start);
            break;
        }
        part->gids[count] = (uint32_t)(negative ? -gid : gid);
        text += *text ? 1 + strspn(text + 1, SPACE) : 0;
    }
    return count;
}

// Reads the cells in `holder`, whose place and size `sized` gives.
static chunk *read_chunk(map_reader *map, const node *data, const node *holder, const node *sized) {
    static const char *const encodings[] = {"csv", "base64", NULL};
    chunk *part = region_alloc(map->memory, 1, sizeof *part);
    part->element = holder;
    part->area.x = (int32_t)integer_of(map, sized, "x", -MAX_COORDINATE, MAX_COORDINATE, 0);
    part->area.y = (int32_t)integer_of(map, sized, "y", -MAX_COORDINATE, MAX_COORDINATE, 0);
    part->area.width =
        (int32_t)integer_of(map, sized, "width", 0, MAX_COORDINATE, map->extent.width);
    part->area.height =
        (int32_t)integer_of(map, sized, "height", 0, MAX_COORDINATE, map->extent.height);
    long long count = (long long)part->area.width * part->area.height;
    bool binary = choice_of(map, data, "encoding", encodings);
    if (!spend(map, sized->at, &map->cells, count, MAX_MAP_CELLS, "cells in all its layers")) {
        return NULL;
    }
    size_t room = (size_t)count;
    part->gids = region_alloc(map->memory, room + 1, sizeof *part->gids);
    size_t found = binary ? decode_binary(map, data, part, room) : decode_csv(map, part, room);
    if (found != room) {
        map_error(map, holder->at, "the %s is %dx%d, which is %zu cells, but its data has %s",
                  sized->name, part->area.width, part->area.height, room,
                  found > room ? "more" : region_format(map->memory, "%zu", found));
    }
    return map->out.failed ? NULL : part;
}

chunk *read_chunks(map_reader *map, const node *element) {
    const node *data = first_child(element, "data");
    if (!data || (!data->child && !data->text[strspn(data->text, SPACE)])) {
        if (!map->infinite) {
            warning(element->at, "layer \"%s\" has no data; it is empty",
                    text_of(element, "name", ""));
        }
        return NULL;
    }
    if (!data->child) {
        return read_chunk(map, data, data, element);
    }
    chunk *first = NULL;
    chunk **link = &first;
    for (const node *holder = data->child; holder && !map->out.failed; holder = holder->next) {
        *link = read_chunk(map, data, holder, holder);
        link = *link ? &(*link)->next : link;
    }
    return first;
}
