// Instruments and tones in the notation. Their settings are the fields of fly_tone.
#include "sound/notation.h"

#include <flywheel/audio.h>

#include <string.h>

#define FIELD(name, low, high)                                                                     \
    { #name, offsetof(fly_tone, name), sizeof((fly_tone){0}.name), low, high }

static const struct field {
    const char *name;
    size_t offset, size;
    long low, high;
} fields[] = {
    FIELD(hz, 1, 20000),
    FIELD(ms, 1, UINT16_MAX),
    FIELD(attack_ms, 0, UINT16_MAX),
    FIELD(decay_ms, 0, UINT16_MAX),
    FIELD(sustain, 0, 100),
    FIELD(release_ms, 0, UINT16_MAX),
    FIELD(volume, 1, 200),
    FIELD(duty, 1, 99),
    FIELD(softness, 0, 100),
    FIELD(sweep, INT16_MIN, INT16_MAX),
    FIELD(jump, -96, 96),
    FIELD(jump_ms, 0, UINT16_MAX),
    FIELD(vibrato_cents, 0, 9600),
    FIELD(vibrato_ms, 10, UINT16_MAX),
};

static const char *const waves[] = {[FLY_WAVE_PULSE] = "pulse",
                                    [FLY_WAVE_TRIANGLE] = "triangle",
                                    [FLY_WAVE_SAW] = "saw",
                                    [FLY_WAVE_SINE] = "sine",
                                    [FLY_WAVE_NOISE] = "noise"};

static const struct {
    const char *name;
    const fly_tone *tone;
} effects[] = {
    {"coin", &fly_tone_coin},   {"jump", &fly_tone_jump},           {"hit", &fly_tone_hit},
    {"laser", &fly_tone_laser}, {"explosion", &fly_tone_explosion}, {"blip", &fly_tone_blip}};

const patch *find_patch(const notation *song, const char *name) {
    for (size_t i = 0; i < song->patch_count; i++) {
        if (!strcmp(song->patches[i].name, name)) {
            return &song->patches[i];
        }
    }
    return NULL;
}

static bool read_base(notation *song, patch *out) {
    const patch *earlier = find_patch(song, song->text.word);
    *out = earlier ? *earlier : (patch){.gate = 90};
    if (earlier) {
        words_next(&song->text);
        return true;
    }
    for (size_t i = 0; i < FLY_COUNT(waves); i++) {
        if (words_take(&song->text, waves[i])) {
            out->tone.wave = (uint8_t)i;
            return true;
        }
    }
    for (size_t i = 0; i < FLY_COUNT(effects); i++) {
        if (words_take(&song->text, effects[i].name)) {
            out->tone = *effects[i].tone;
            return true;
        }
    }
    return words_expected(&song->text, "pulse, triangle, saw, sine, noise, a ready effect or an "
                                       "earlier instrument");
}

static bool read_value(words *text, const char *name, long low, long high, long *value) {
    return words_take(text, "=") ? words_int(text, name, low, high, value)
                                 : words_expected(text, "= and a value");
}

static bool read_setting(words *text, bool is_tone, patch *out) {
    if (is_tone && words_take(text, "at_ms")) {
        return read_value(text, "at_ms", 0, MAX_SOUND_MS / 2, &out->at_ms);
    }
    if (!is_tone && words_take(text, "gate")) {
        return read_value(text, "gate", 1, 100, &out->gate);
    }
    char names[256];
    int used = snprintf(names, sizeof names, "one of %s", is_tone ? "at_ms" : "gate");
    for (const struct field *field = fields; field < fields + FLY_COUNT(fields); field++) {
        if (words_take(text, field->name)) {
            long value = 0;
            bool read = read_value(text, field->name, field->low, field->high, &value);
            uint8_t narrow = (uint8_t)value;
            uint16_t wide = (uint16_t)value;
            memcpy((char *)&out->tone + field->offset,
                   field->size == 1 ? (void *)&narrow : (void *)&wide, field->size);
            return read;
        }
        used += snprintf(names + used, sizeof names - (size_t)used, ", %s", field->name);
    }
    return words_expected(text, names);
}

bool read_patch(notation *song, bool is_tone, patch *out) {
    bool read = read_base(song, out);
    while (read && *song->text.word) {
        read = read_setting(&song->text, is_tone, out);
    }
    return read;
}
