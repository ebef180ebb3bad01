// The statements of the text notation, one to a line.
#include "sound/notation.h"

#include <stdlib.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

typedef struct parser {
    import *in;
    notation song;
    words *text;
    timing time;   // for the sections to come
    section *part; // the one being written, or null
    bool looped;
} parser;

static bool read_name(words *text, char name[MAX_WORD + 1]) {
    size_t length = strspn(text->word, NAME_LETTERS);
    if (!length || text->word[length]) {
        return words_expected(text, "a name of up to 31 letters, digits and _");
    }
    memcpy(name, text->word, length + 1);
    words_next(text);
    return true;
}

static bool read_instrument(parser *p) {
    notation *song = &p->song;
    char name[MAX_WORD + 1];
    patch instrument;
    if (!read_name(p->text, name) || !read_patch(song, false, &instrument)) {
        return false;
    }
    if (find_patch(song, name)) {
        return refuse(words_place(p->text), "there is already an instrument %s", name);
    }
    if (song->patch_count == MAX_INSTRUMENTS) {
        return refuse(words_place(p->text), "more instruments than the limit of %d",
                      MAX_INSTRUMENTS);
    }
    memcpy(instrument.name, name, sizeof name);
    song->patches[song->patch_count++] = instrument;
    return true;
}

static bool read_tone(parser *p) {
    notation *song = &p->song;
    patch sound;
    if (!read_patch(song, true, &sound)) {
        return false;
    }
    const fly_tone *tone = &sound.tone;
    int instrument = score_instrument(&song->piece, tone);
    if (instrument < 0 || score_count(&song->piece) >= MAX_SCORE_EVENTS) {
        return refuse(words_place(p->text), "more tones than the limit of %d, or %d different",
                      MAX_SCORE_EVENTS, MAX_INSTRUMENTS);
    }
    score_event note = {.ms = (uint32_t)sound.at_ms,
                        .length_ms = flyi_tone_ms(tone),
                        .value = FLYI_MAX_VELOCITY,
                        .kind = FLYI_EVENT_NOTE,
                        .instrument = (uint8_t)instrument,
                        .key = FLYI_CONCERT_KEY};
    score_add(&song->piece, note);
    uint32_t end = note.ms + note.length_ms;
    song->tones_ms = end > song->tones_ms ? end : song->tones_ms;
    return true;
}

static section *find_section(const notation *song, const char *name, size_t length) {
    for (size_t i = 0; i < song->section_count; i++) {
        if (!strncmp(song->sections[i]->name, name, length) && !song->sections[i]->name[length]) {
            return song->sections[i];
        }
    }
    return NULL;
}

static bool begin_section(parser *p, const char *name) {
    notation *song = &p->song;
    if (find_section(song, name, strlen(name)) || !strcmp(name, "loop")) {
        return refuse(words_place(p->text), "the name %s is taken", name);
    }
    if (song->section_count == MAX_SECTIONS) {
        return refuse(words_place(p->text), "more sections than the limit of %d", MAX_SECTIONS);
    }
    p->part = song->sections[song->section_count++] =
        region_alloc(&p->in->memory, 1, sizeof(section));
    snprintf(p->part->name, sizeof p->part->name, "%s", name);
    p->part->line = p->text->line;
    return true;
}

static bool read_section(parser *p) {
    char name[MAX_WORD + 1];
    return read_name(p->text, name) && begin_section(p, name);
}

// A section takes the timing that is in force at its first line of notes.
static bool read_track(parser *p, const char *name) {
    const patch *instrument = find_patch(&p->song, name);
    if (!instrument) {
        return refuse(words_place(p->text), "no instrument %s has been declared", name);
    }
    if (!p->part && !begin_section(p, "main")) {
        return false;
    }
    section *part = p->part;
    if (!part->track_count) {
        part->time = p->time;
    } else if (memcmp(&part->time, &p->time, sizeof p->time) != 0) {
        return refuse(words_place(p->text), "a change of tempo, steps or bar needs a new section");
    }
    size_t index = 0;
    while (index < part->track_count && part->tracks[index].instrument != instrument) {
        index++;
    }
    if (index == MAX_TRACKS) {
        return refuse(words_place(p->text), "more instruments in a section than the limit of %d",
                      MAX_TRACKS);
    }
    if (index == part->track_count) {
        part->tracks[part->track_count++] = (track){.instrument = instrument, .octave = 4};
    }
    return read_phrase(&p->song, part, &part->tracks[index]);
}

// A section's name, then perhaps +N or -N semitones, then perhaps *N times.
static bool parse_turn(const notation *song, char *word, turn *entry) {
    size_t length = strspn(word, NAME_LETTERS);
    char *rest = word + length;
    entry->part = find_section(song, word, length);
    if (*rest == '+' || *rest == '-') {
        entry->semitones = strtol(rest, &rest, 10);
    }
    if (*rest == '*') {
        entry->times = strtol(rest + 1, &rest, 10);
    }
    return entry->part && !*rest && entry->semitones >= -96 && entry->semitones <= 96 &&
           entry->times >= 1 && entry->times <= 999;
}

static bool read_play(parser *p) {
    do {
        turn entry = {.times = 1, .line = p->text->line};
        if (words_is(p->text, "loop") && !p->looped) {
            p->looped = true;
        } else if (!parse_turn(&p->song, p->text->word, &entry)) {
            return words_expected(p->text, "a section from above, as in verse, verse*2 or "
                                           "verse+5*2, or loop once");
        }
        if (p->song.turns.size / sizeof entry == MAX_SCORE_EVENTS) {
            return refuse(words_place(p->text), "more entries than the limit of %d",
                          MAX_SCORE_EVENTS);
        }
        buffer_add(&p->song.turns, &entry, sizeof entry);
        words_next(p->text);
    } while (*p->text->word);
    return true;
}

static bool read_statement(parser *p) {
    words *text = p->text;
    words first = *text;
    words_next(text);
    if (words_take(text, ":")) {
        return read_track(p, first.word);
    }
    if (words_is(&first, "tempo")) {
        return words_int(text, "tempo", 10, 1000, &p->time.tempo);
    }
    if (words_is(&first, "steps")) {
        return words_int(text, "steps", 1, 16, &p->time.steps);
    }
    if (words_is(&first, "bar")) {
        return words_int(text, "bar", 0, 256, &p->time.bar);
    }
    if (words_is(&first, "length_ms")) {
        p->song.length_line = text->line;
        return words_int(text, "length_ms", 1, MAX_SOUND_MS, &p->song.length_ms);
    }
    return words_is(&first, "instrument") ? read_instrument(p)
           : words_is(&first, "tone")     ? read_tone(p)
           : words_is(&first, "section")  ? read_section(p)
           : words_is(&first, "play")
               ? read_play(p)
               : words_expected(&first, "instrument, tone, section, play, tempo, steps, bar, "
                                        "length_ms, or an instrument's name and a colon");
}

static bool import_notation(import *in, fly_asset_kind kind) {
    parser *p = region_alloc(&in->memory, 1, sizeof *p);
    notation *song = &p->song;
    p->in = in;
    p->text = &song->text;
    p->time = (timing){.tempo = 120, .steps = 2};
    bool done = words_open(in, p->text);
    while (done && words_next_line(p->text)) {
        done = read_statement(p) &&
               (!*p->text->word || words_expected(p->text, "the end of the line"));
    }
    done = done && arrange(song) && score_store(in, &song->piece, kind);
    for (size_t i = 0; i < song->section_count; i++) {
        for (size_t t = 0; t < MAX_TRACKS; t++) {
            buffer_free(&song->sections[i]->tracks[t].notes);
        }
    }
    buffer_free(&song->turns);
    buffer_free(&song->piece.events);
    return done;
}

bool import_song(import *in) {
    return import_notation(in, FLY_ASSET_MUSIC);
}

bool import_effect(import *in) {
    return import_notation(in, FLY_ASSET_SOUND);
}
