// Reading a recording's bytes, and checking them whole.
#include "engine/recording.h"

#include <string.h>

#include "base/bytes.h"
#include "base/hash.h"
#include "base/text.h"

#define MAX_TICKS_A_STEP 1000

void flyi_pack_step(const flyi_step *step, uint8_t bytes[FLYI_STEP_BYTES]) {
    flyi_put16(bytes, step->input.buttons);
    bytes[2] = step->input.touching;
    bytes[3] = step->input.cancelled;
    for (size_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        flyi_put16(bytes + 4 + 4 * i, (uint16_t)step->input.points[i].x);
        flyi_put16(bytes + 6 + 4 * i, (uint16_t)step->input.points[i].y);
    }
    memcpy(bytes + 24, step->save_results, FLY_MAX_SAVES);
    flyi_put32(bytes + 32, (uint32_t)step->delta);
    flyi_put32(bytes + 36, step->ticks | (uint32_t)step->typed << 16);
    for (size_t i = 0; i < FLY_MAX_PLAYERS; i++) {
        flyi_put16(bytes + 40 + 6 * i, step->pads[i].buttons);
        memcpy(bytes + 42 + 6 * i, step->pads[i].sticks, 4);
    }
    flyi_put16(bytes + 64, (uint16_t)step->mouse.at.x);
    flyi_put16(bytes + 66, (uint16_t)step->mouse.at.y);
    flyi_put32(bytes + 68, (uint16_t)step->mouse.wheel | (uint32_t)step->scene << 16);
}

void flyi_unpack_step(const uint8_t bytes[FLYI_STEP_BYTES], flyi_step *step) {
    step->input.buttons = flyi_get16(bytes);
    step->input.touching = bytes[2];
    step->input.cancelled = bytes[3];
    for (size_t i = 0; i < FLY_MAX_TOUCHES; i++) {
        step->input.points[i].x = (int16_t)flyi_get16(bytes + 4 + 4 * i);
        step->input.points[i].y = (int16_t)flyi_get16(bytes + 6 + 4 * i);
    }
    memcpy(step->save_results, bytes + 24, FLY_MAX_SAVES);
    step->delta = (fly_fix)flyi_get32(bytes + 32);
    step->ticks = flyi_get16(bytes + 36);
    step->typed = flyi_get16(bytes + 38);
    for (size_t i = 0; i < FLY_MAX_PLAYERS; i++) {
        step->pads[i].buttons = flyi_get16(bytes + 40 + 6 * i);
        memcpy(step->pads[i].sticks, bytes + 42 + 6 * i, 4);
    }
    step->mouse.at.x = (int16_t)flyi_get16(bytes + 64);
    step->mouse.at.y = (int16_t)flyi_get16(bytes + 66);
    step->mouse.wheel = (int16_t)flyi_get16(bytes + 68);
    step->scene = bytes[70];
}

uint32_t flyi_title_hash(const char *title) {
    return flyi_fnv(FLYI_FNV_START, title, flyi_length(title, SIZE_MAX));
}

static bool read_exactly(fly_source source, size_t offset, void *bytes, size_t size) {
    return source.read(source.user, offset, bytes, size) == size;
}

static bool take_items(const uint8_t *item, const uint8_t *end, flyi_entry_read *entry) {
    while (item < end) {
        if (*item == FLYI_ITEM_END) {
            entry->end = true;
            item++;
        } else if (*item == FLYI_ITEM_HASH && end - item >= 5) {
            entry->has_hash = true;
            entry->hash = flyi_get32(item + 1);
            item += 5;
        } else if (*item < FLYI_STEP_BYTES && end - item >= 2) {
            entry->after.step[item[0]] = item[1];
            item += 2;
        } else {
            return false;
        }
    }
    flyi_step step;
    flyi_unpack_step(entry->after.step, &step);
    return step.ticks <= MAX_TICKS_A_STEP && step.delta >= 0;
}

fly_result flyi_read_entry(fly_source source, const flyi_tape *tape, flyi_entry_read *entry) {
    uint8_t bytes[2 + FLYI_MAX_BODY + 2];
    if (!read_exactly(source, tape->offset, bytes, 2)) {
        return FLY_ERROR_NOT_FOUND;
    }
    // The length is stored twice, so that damage to it cannot pass for a cut.
    uint32_t length = bytes[0];
    if ((bytes[1] ^ length) != 0xFF || !length || length > FLYI_MAX_BODY ||
        tape->offset > UINT32_MAX - sizeof bytes) {
        return FLY_ERROR_DAMAGED;
    }
    uint8_t *body = bytes + 2;
    if (!read_exactly(source, tape->offset + 2, body, length + 2)) {
        return FLY_ERROR_NOT_FOUND;
    }
    *entry = (flyi_entry_read){.after = *tape, .gap = body[0]};
    entry->after.offset += length + 4;
    entry->after.crc = flyi_crc32(tape->crc, body, length);
    entry->after.gap = 0;
    bool sound = flyi_get16(body + length) == (entry->after.crc & 0xFFFF) &&
                 take_items(body + 1, body + length, entry);
    return sound ? FLY_OK : FLY_ERROR_DAMAGED;
}

static fly_result refuse(const fly_logger *logger, const char *why, uint32_t offset) {
    fly_log_to(logger, FLY_LOG_ERROR, "the recording is damaged at byte %lu: %s",
               (unsigned long)offset, why);
    return FLY_ERROR_DAMAGED;
}

// The magic, the version, the size and the checksum keep their places in every version.
static fly_result check_header(fly_source source, flyi_tape *start, const fly_logger *logger) {
    uint8_t bytes[64] = {0};
    bool whole = read_exactly(source, 0, bytes, FLYI_AT_SIMULATION);
    if (flyi_get32(bytes) != FLYI_RECORDING_MAGIC) {
        fly_log_to(logger, FLY_LOG_ERROR, "this is not a Flywheel recording");
        return FLY_ERROR_DAMAGED;
    }
    uint32_t format = flyi_get32(bytes + FLYI_AT_FORMAT);
    uint32_t size = flyi_get32(bytes + FLYI_AT_HEADER_SIZE);
    *start = (flyi_tape){0};
    while (whole && start->offset < size) {
        uint32_t count = size - start->offset < sizeof bytes ? size - start->offset : sizeof bytes;
        whole = read_exactly(source, start->offset, bytes, count);
        start->crc = flyi_crc32(start->crc, bytes, count);
        start->offset += count;
    }
    if (!whole || !read_exactly(source, size, bytes, 4)) {
        return refuse(logger, "it ends inside its header", start->offset);
    }
    if (flyi_get32(bytes) != start->crc || !format ||
        (format <= FLYI_RECORDING_VERSION && size < flyi_header_bytes(format))) {
        return refuse(logger, "its header fails its checksum", 0);
    }
    if (format > FLYI_RECORDING_VERSION) {
        fly_log_to(logger, FLY_LOG_ERROR, "the recording has format %lu; this build reads up to %d",
                   (unsigned long)format, FLYI_RECORDING_VERSION);
        return FLY_ERROR_NEWER;
    }
    start->offset += 4;
    return FLY_OK;
}

static fly_result check_saves(fly_source source, const fly_recording_info *info, uint32_t end,
                              const fly_logger *logger) {
    const uint32_t start = flyi_header_bytes(info->format_version);
    uint32_t count = info->saves;
    uint64_t offset = start;
    uint8_t head[FLYI_SAVE_HEAD_BYTES];
    for (; count && offset < end && read_exactly(source, (size_t)offset, head, sizeof head);
         count--) {
        offset += (uint64_t)flyi_get32(head + FLYI_AT_SIZE) + sizeof head;
    }
    return offset == end && !count ? FLY_OK : refuse(logger, "its saves do not add up", start);
}

static fly_result check_entries(fly_source source, flyi_tape tape, fly_recording_info *info,
                                const fly_logger *logger) {
    flyi_entry_read entry;
    flyi_step step = {0};
    fly_result result;
    for (bool first = true; (result = flyi_read_entry(source, &tape, &entry)) == FLY_OK;
         first = false) {
        if (first != (entry.gap == 0)) {
            return refuse(logger, "an entry is out of order", tape.offset);
        }
        info->ticks += entry.gap * step.ticks;
        tape = entry.after;
        flyi_unpack_step(tape.step, &step);
        if (entry.end) {
            uint8_t more;
            info->complete = true;
            return read_exactly(source, tape.offset, &more, 1)
                       ? refuse(logger, "there is more after its end", tape.offset)
                       : FLY_OK;
        }
    }
    info->ticks += step.ticks;
    return result == FLY_ERROR_NOT_FOUND ? FLY_OK
                                         : refuse(logger, "an entry fails its check", tape.offset);
}

// The title gets printed, so it must not break a line or steer a terminal.
static void take_title(fly_recording_info *info, const uint8_t *title) {
    for (size_t i = 0; i < sizeof info->title - 1 && title[i]; i++) {
        info->title[i] = (char)(title[i] < ' ' || title[i] == 0x7F ? '?' : title[i]);
    }
}

fly_result flyi_check_recording(fly_source source, fly_recording_info *info, uint32_t *title_hash,
                                flyi_tape *start, const fly_logger *logger) {
    *info = (fly_recording_info){0};
    fly_result result = source.read ? check_header(source, start, logger) : FLY_ERROR_ARGUMENT;
    if (result) {
        return result;
    }
    uint8_t header[FLYI_HEADER_BYTES] = {0};
    read_exactly(source, 0, header, sizeof header);
    take_title(info, header + FLYI_AT_TITLE);
    info->format_version = flyi_get32(header + FLYI_AT_FORMAT);
    info->simulation_version = flyi_get32(header + FLYI_AT_SIMULATION);
    info->game_version = flyi_get32(header + FLYI_AT_GAME_VERSION);
    info->tick_rate = flyi_get32(header + FLYI_AT_TICK_RATE);
    info->seed = flyi_get32(header + FLYI_AT_SEED);
    info->saves = flyi_get32(header + FLYI_AT_SAVES);
    if (info->format_version > 1) {
        info->width = flyi_get16(header + FLYI_AT_WIDTH);
        info->height = flyi_get16(header + FLYI_AT_HEIGHT);
    }
    *title_hash = flyi_get32(header + FLYI_AT_TITLE_HASH);
    result = check_saves(source, info, start->offset - 4, logger);
    return result ? result : check_entries(source, *start, info, logger);
}

fly_result fly_recording_inspect(fly_source source, fly_recording_info *info,
                                 const fly_logger *logger) {
    uint32_t title_hash;
    flyi_tape start;
    return flyi_check_recording(source, info, &title_hash, &start, logger);
}

static fly_result append(void *user, const void *bytes, size_t size) {
    fly_buffer *buffer = user;
    if (buffer->size > buffer->capacity || size > buffer->capacity - buffer->size) {
        return FLY_ERROR_FULL;
    }
    memcpy((uint8_t *)buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    return FLY_OK;
}

static size_t copy_out(void *user, size_t offset, void *bytes, size_t size) {
    const fly_buffer *buffer = user;
    if (offset >= buffer->size) {
        return 0;
    }
    size = size < buffer->size - offset ? size : buffer->size - offset;
    memcpy(bytes, (const uint8_t *)buffer->bytes + offset, size);
    return size;
}

fly_sink fly_buffer_sink(fly_buffer *buffer) {
    return (fly_sink){buffer, append};
}

fly_source fly_buffer_source(fly_buffer *buffer) {
    return (fly_source){buffer, copy_out};
}
