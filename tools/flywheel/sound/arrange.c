// Lays the notation's sections out in time.
#include "sound/notation.h"

#include <math.h>

// One playing of a section. Times are rounded only as notes are added, so errors never build up.
typedef struct playing {
    notation *song;
    const turn *entry;
    double start_ms, tick_ms;
} playing;

static place place_of(const notation *song, long line) {
    return at_line(song->text.path, line);
}

static bool add_note(const playing *p, const track *line, const written_note *note, uint32_t offset,
                     int instrument) {
    long key = note->key < 0 ? FLYI_CONCERT_KEY : note->key + p->entry->semitones;
    if (key < 0 || key > 127) {
        return refuse(place_of(p->song, p->entry->line),
                      "transposing takes the note on line %ld out of range", note->line);
    }
    if (score_count(&p->song->piece) >= MAX_SCORE_EVENTS) {
        return refuse(place_of(p->song, p->entry->line), "more notes than the limit of %d",
                      MAX_SCORE_EVENTS);
    }
    const fly_tone *tone = &line->instrument->tone;
    double gap = note->last_step * (1 - (double)line->instrument->gate / 100);
    double ms = (note->end - note->start - gap) * p->tick_ms;
    if (note->key < 0 && (tone->ms || (tone->decay_ms && !tone->sustain))) {
        ms = flyi_tone_ms(tone); // a hit rings on, whatever its step
    }
    score_add(&p->song->piece, (score_event){.ms = (uint32_t)lround(
                                                 p->start_ms + (offset + note->start) * p->tick_ms),
                                             .length_ms = (uint32_t)fmin(MAX_NOTE_MS + 1, ceil(ms)),
                                             .value = note->velocity,
                                             .kind = FLYI_EVENT_NOTE,
                                             .instrument = (uint8_t)instrument,
                                             .key = (uint8_t)key});
    return true;
}

// A track that is shorter than its section repeats to fill it.
static bool add_track(const playing *p, const track *line, uint32_t ticks) {
    const written_note *notes = (const void *)line->notes.bytes;
    size_t count = line->notes.size / sizeof *notes;
    int instrument = count ? score_instrument(&p->song->piece, &line->instrument->tone) : 0;
    if (instrument < 0) {
        return refuse(place_of(p->song, line->line),
                      "more instruments and tones than the limit of %d", MAX_INSTRUMENTS);
    }
    for (uint32_t offset = 0; count && offset < ticks; offset += line->ticks) {
        for (size_t i = 0; i < count; i++) {
            if (!add_note(p, line, &notes[i], offset, instrument)) {
                return false;
            }
        }
    }
    return true;
}

// The ticks of a section's longest track; 0, and an error, if the others do not fit it.
static uint32_t measure(const notation *song, const section *part) {
    uint32_t ticks = 0;
    for (size_t i = 0; i < part->track_count; i++) {
        ticks = part->tracks[i].ticks > ticks ? part->tracks[i].ticks : ticks;
    }
    for (const track *line = part->tracks; line < part->tracks + part->track_count; line++) {
        if (!line->ticks || ticks % line->ticks) {
            report_error(place_of(song, line->line),
                         "%s has %u steps, which do not repeat evenly in the section's %u",
                         line->instrument->name, line->ticks / STEP, ticks / STEP);
            return 0;
        }
    }
    if (!ticks) {
        report_error(place_of(song, part->line), "section %s has no notes", part->name);
    }
    return ticks;
}

static bool add_turn(notation *song, const turn *entry, double *now_ms) {
    section *part = entry->part;
    uint32_t ticks = measure(song, part);
    playing p = {song, entry, *now_ms,
                 60000.0 / (double)(part->time.tempo * part->time.steps * STEP)};
    part->played = true;
    for (long i = 0; ticks && i < entry->times; i++) {
        *now_ms += ticks * p.tick_ms;
        if (*now_ms > MAX_SOUND_MS) {
            return refuse(place_of(song, entry->line), "the piece is over the limit of two hours");
        }
        for (size_t t = 0; t < part->track_count; t++) {
            if (!add_track(&p, &part->tracks[t], ticks)) {
                return false;
            }
        }
        p.start_ms = *now_ms;
    }
    return ticks;
}

static bool set_length(notation *song, double sections_ms) {
    score *piece = &song->piece;
    if (!score_count(piece)) {
        return refuse(place_of(song, song->text.line), "the file has no notes or tones to play");
    }
    piece->loop_end_ms =
        song->length_ms ? (double)song->length_ms : fmax(sections_ms, song->tones_ms);
    piece->length_ms = (uint32_t)lround(piece->loop_end_ms);
    piece->loop_ms = piece->loop_ms < piece->length_ms ? piece->loop_ms : 0;
    for (size_t i = 0; song->length_ms && i < score_count(piece); i++) {
        if (score_at(piece, i)->ms >= piece->length_ms) {
            return refuse(place_of(song, song->length_line), "a note starts later, at %u ms",
                          score_at(piece, i)->ms);
        }
    }
    return true;
}

bool arrange(notation *song) {
    bool in_file_order = !song->turns.size;
    for (size_t i = 0; in_file_order && i < song->section_count; i++) {
        turn entry = {.part = song->sections[i], .times = 1, .line = song->sections[i]->line};
        buffer_add(&song->turns, &entry, sizeof entry);
    }
    const turn *turns = (const void *)song->turns.bytes;
    size_t count = song->turns.size / sizeof *turns;
    double now_ms = 0;
    for (size_t i = 0; i < count; i++) {
        if (!turns[i].part && i + 1 == count) {
            return refuse(place_of(song, turns[i].line), "no section comes after loop");
        }
        if (!turns[i].part) {
            song->piece.loop_ms = now_ms;
        } else if (!add_turn(song, &turns[i], &now_ms)) {
            return false;
        }
    }
    for (size_t i = 0; i < song->section_count; i++) {
        if (!song->sections[i]->played) {
            warning(place_of(song, song->sections[i]->line), "section %s is never played",
                    song->sections[i]->name);
        }
    }
    return set_length(song, now_ms);
}
