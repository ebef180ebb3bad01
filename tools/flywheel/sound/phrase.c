// Lines of notes in the notation: one word, chord or group to a step.
#include "sound/notation.h"

#include <string.h>

#define MAX_GROUP 16

typedef struct phrase {
    notation *song;
    words *text;
    track *line;
} phrase;

// Reads a pitch such as c, f#5 or bb2, or a hit, x; then ! for loud or ? for soft.
static bool parse_note(const char *word, int *octave, written_note *note) {
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7};
    char letter = *word++;
    if (letter >= 'a' && letter <= 'g') {
        int accidental = (*word == '#') - (*word == 'b');
        word += accidental != 0;
        *octave = *word >= '0' && *word <= '8' ? *word++ - '0' : *octave;
        note->key = (int16_t)(12 * (*octave + 1) + semitones[letter - 'a'] + accidental);
    } else if (letter == 'x') {
        note->key = -1;
    } else {
        return false;
    }
    note->velocity = *word == '!' ? FLYI_MAX_VELOCITY : *word == '?' ? 56 : 96;
    return !word[*word == '!' || *word == '?'];
}

static bool read_note(phrase *p, uint32_t ticks, const char *wanted) {
    track *line = p->line;
    written_note note = {.start = line->ticks,
                         .end = line->ticks + ticks,
                         .last_step = ticks,
                         .line = p->text->line};
    if (!parse_note(p->text->word, &line->octave, &note)) {
        return words_expected(p->text, wanted);
    }
    if (++p->song->note_count > MAX_SCORE_EVENTS || ++line->held > FLYI_LANES) {
        return refuse(words_place(p->text), "more notes than the limit of %d, or %d in a chord",
                      MAX_SCORE_EVENTS, FLYI_LANES);
    }
    buffer_add(&line->notes, &note, sizeof note);
    words_next(p->text);
    return true;
}

static bool hold(phrase *p, uint32_t ticks) {
    track *line = p->line;
    if (!line->ticks) {
        return refuse(words_place(p->text), "there is no note yet in this section for - to hold");
    }
    for (size_t i = 1; i <= line->held; i++) {
        written_note *note = (written_note *)(void *)(line->notes.bytes + line->notes.size) - i;
        note->end += ticks;
        note->last_step = ticks;
    }
    return true;
}

// A note, chord, hold or rest.
static bool read_item(phrase *p, uint32_t ticks) {
    bool read = true;
    if (words_take(p->text, "-")) {
        read = hold(p, ticks);
    } else if (words_take(p->text, ".")) {
        p->line->held = 0;
    } else if (words_take(p->text, "[")) {
        p->line->held = 0;
        do {
            read = read_note(p, ticks, "a note or ]");
        } while (read && !words_take(p->text, "]"));
    } else {
        p->line->held = 0;
        read = read_note(p, ticks, "a note such as c4, f#, bb2 or x, or one of - . [ ( |");
    }
    p->line->ticks += ticks;
    return read;
}

// The items before the closing bracket, which is not passed; 0 if there is none on this line.
static uint32_t count_group(words ahead) {
    uint32_t count = 0;
    for (bool in_chord = false; !words_is(&ahead, ")"); words_next(&ahead)) {
        if (!*ahead.word) {
            return 0;
        }
        count += !in_chord;
        in_chord = words_is(&ahead, "[") || (in_chord && !words_is(&ahead, "]"));
    }
    return count;
}

static bool read_group(phrase *p) {
    uint32_t count = count_group(*p->text);
    if (!count || count > MAX_GROUP) {
        return refuse(words_place(p->text), "( needs 1 to %d notes and then ) on the same line",
                      MAX_GROUP);
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!read_item(p, STEP * (i + 1) / count - STEP * i / count)) {
            return false;
        }
    }
    words_next(p->text);
    return true;
}

bool read_phrase(notation *song, const section *part, track *line) {
    phrase p = {song, &song->text, line};
    line->line = song->text.line;
    while (*p.text->word) {
        long steps = line->ticks / STEP;
        long bar = part->time.bar;
        if (words_take(p.text, "|")) {
            if (bar && steps % bar) {
                return refuse(words_place(p.text), "| comes after step %ld of %ld in bar %ld",
                              steps % bar, bar, steps / bar + 1);
            }
        } else if (steps == MAX_STEPS) {
            return refuse(words_place(p.text), "more steps than the limit of %d", MAX_STEPS);
        } else if (!(words_take(p.text, "(") ? read_group(&p) : read_item(&p, STEP))) {
            return false;
        }
    }
    return true;
}
