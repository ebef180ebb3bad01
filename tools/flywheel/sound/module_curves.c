// Finds the curves that notes' volumes and pitches follow.
//
// The longest notes come first. Each uses the start of an earlier curve if that is near enough, and
// otherwise adds its own, as straight runs and a loop.
#include "sound/module.h"

#include <stdlib.h>
#include <string.h>

#define CANDIDATES 512 // the latest curves, which are all that a note is tried against
#define LONGEST_RUN (0xFF - FLYI_CURVE_RUN + 2)
#define LONGEST_PERIOD 8192

typedef struct known_curve {
    uint32_t at;
    const int16_t *values; // as the player will have them
} known_curve;

// The curves of one kind.
typedef struct curve_set {
    buffer known;
    buffer *bytes;
    region *memory;
    bool swells;
    int coarseness;
} curve_set;

// How far a value may be off: in cents, or in 128ths of the note's loudness.
static int tolerance(const curve_set *set, int value) {
    return (set->swells ? 32 + value : 64) * (1 << set->coarseness) / 32;
}

static bool is_near(const curve_set *set, int value, int wanted) {
    return abs(value - wanted) <= tolerance(set, wanted) &&
           (!set->swells || (value >= 0 && value <= FLYI_FULL_SWELL && (wanted || !value)));
}

static void add_run(buffer *bytes, int change, uint32_t ticks) {
    if (ticks > 1) {
        buffer_add8(bytes, FLYI_CURVE_RUN + ticks - 2);
    }
    if (change >= -FLYI_CURVE_CHANGE && change < FLYI_CURVE_CHANGE) {
        buffer_add8(bytes, (uint32_t)(FLYI_CURVE_CHANGE + change));
    } else if (change % 100 == 0 && abs(change) <= 2400) {
        buffer_add8(bytes, (uint32_t)(FLYI_CURVE_SEMITONES + change / 100));
    } else {
        buffer_add8(bytes, FLYI_CURVE_LEAP);
        buffer_add16(bytes, (uint16_t)change);
    }
}

// For how many of `count` values a steady change stays near. With `exact`, the last must be hit.
static uint32_t reach(const curve_set *set, const int16_t *values, uint32_t count, int from,
                      int change, bool exact) {
    uint32_t ticks = 0;
    for (int value = from + change; ticks < count && ticks < LONGEST_RUN;
         value += change, ticks++) {
        if (exact && ticks + 1 == count ? value != values[ticks]
                                        : !is_near(set, value, values[ticks])) {
            break;
        }
    }
    return ticks;
}

// Encodes values, and changes them to what the encoding gives.
static void add_runs(const curve_set *set, int16_t *values, uint32_t count, int value, bool exact) {
    while (count) {
        int wanted = values[0] - value;
        const int changes[] = {0, (wanted + (wanted < 0 ? -50 : 50)) / 100 * 100, wanted,
                               wanted - 1, wanted + 1};
        int change = wanted;
        uint32_t ticks = 0;
        for (size_t i = 0; i < FLY_COUNT(changes); i++) {
            uint32_t tried = reach(set, values, count, value, changes[i], exact);
            change = tried > ticks ? changes[i] : change;
            ticks = tried > ticks ? tried : ticks;
        }
        add_run(set->bytes, change, ticks);
        for (count -= ticks; ticks; ticks--) {
            *values++ = (int16_t)(value += change);
        }
    }
}

// Finds the fewest values, `*head` and then a period, from which the rest follow by repeating.
// This is the failure function of Knuth, Morris and Pratt, on the values read backwards.
static uint32_t find_period(const int16_t *values, uint32_t count, uint32_t *head) {
    buffer room = {0};
    uint32_t *borders = buffer_add(&room, NULL, count * sizeof *borders);
    const int16_t *last = values + count - 1;
    uint32_t period = 0;
    *head = count;
    for (uint32_t i = 1, border = 0; i < count; i++) {
        while (border && *(last - i) != *(last - border)) {
            border = borders[border - 1];
        }
        borders[i] = border += *(last - i) == *(last - border);
        uint32_t tried = i + 1 - border;
        if (border > 4 && tried <= LONGEST_PERIOD && count - border < *head + period) {
            *head = count - i - 1;
            period = tried;
        }
    }
    buffer_free(&room);
    return period;
}

static uint32_t add_curve(curve_set *set, const int16_t *wanted, uint32_t count) {
    int16_t *values = region_copy(set->memory, wanted, count * sizeof *values);
    known_curve curve = {(uint32_t)set->bytes->size, values};
    uint32_t head;
    uint32_t period = find_period(values, count, &head);
    head += period != 0; // each pass starts from the value that it ends on
    add_runs(set, values, head, set->swells ? FLYI_FULL_SWELL : 0, period != 0);
    if (period > 1) {
        size_t loop = set->bytes->size;
        add_runs(set, values + head, period, values[head - 1], true);
        size_t back = set->bytes->size - loop;
        buffer_add8(set->bytes, FLYI_CURVE_BACK);
        buffer_add16(set->bytes, (uint32_t)back);
        for (uint32_t i = head + period; i < count; i++) {
            values[i] = values[i - period];
        }
    } else {
        buffer_add8(set->bytes, FLYI_CURVE_END);
    }
    buffer_add(&set->known, &curve, sizeof curve);
    return curve.at;
}

static uint32_t share_curve(curve_set *set, const int16_t *wanted, uint32_t count) {
    const known_curve *known = (const void *)set->known.bytes;
    size_t known_count = set->known.size / sizeof *known;
    for (size_t i = known_count > CANDIDATES ? known_count - CANDIDATES : 0; i < known_count; i++) {
        uint32_t near = 0;
        while (near < count && is_near(set, known[i].values[near], wanted[near])) {
            near++;
        }
        if (near == count) {
            return known[i].at;
        }
    }
    return add_curve(set, wanted, count);
}

static void fit_note(heard_note *note, curve_set *swells, curve_set *slides, int16_t *values) {
    int peak = 1;
    for (uint32_t i = 0; i < note->ticks; i++) {
        peak = fly_max(peak, note->levels[i]);
        values[i] = (int16_t)(note->cents[i] - note->cents[0]);
    }
    note->slide = share_curve(slides, values, note->ticks);
    note->loudness = (peak + 1) / 2;
    for (uint32_t i = 0; i < note->ticks; i++) {
        values[i] = (int16_t)((note->levels[i] * FLYI_FULL_SWELL + peak / 2) / peak);
    }
    note->swell = share_curve(swells, values, note->ticks);
}

static int longest_first(const void *left, const void *right) {
    const heard_note *a = *(heard_note *const *)left;
    const heard_note *b = *(heard_note *const *)right;
    return a->ticks != b->ticks ? (int)b->ticks - (int)a->ticks : (a > b) - (a < b);
}

void fit_curves(heard_module *heard, int coarseness, buffer *curves) {
    region memory = {0};
    curve_set swells = {
        .bytes = curves, .memory = &memory, .swells = true, .coarseness = coarseness};
    curve_set slides = {.bytes = curves, .memory = &memory, .coarseness = coarseness};
    heard_note **order = region_alloc(&memory, heard->note_count, sizeof(heard_note *));
    int16_t *values = region_alloc(&memory, FLYI_ENDLESS_NOTE, sizeof *values);
    for (size_t i = 0; i < heard->note_count; i++) {
        order[i] = &heard->notes[i];
    }
    qsort((void *)order, heard->note_count, sizeof(heard_note *), longest_first);
    for (size_t i = 0; i < heard->note_count; i++) {
        fit_note(order[i], &swells, &slides, values);
    }
    buffer_add(curves, NULL, FLYI_LONGEST_CURVE_PART);
    buffer_free(&swells.known);
    buffer_free(&slides.known);
    region_free(&memory);
}
