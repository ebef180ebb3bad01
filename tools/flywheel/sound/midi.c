// Plays MIDI messages on a few lanes, one note in each, and writes down the result as a score.
#include "sound/midi.h"

#include <math.h>

#define DEFAULT_VOICES 6 // which leaves two of the mixer's eight for effects
#define LOUDEST 65535    // levels are kept this finely until they are scaled to velocities
#define SHORTEST_MS 20
#define CHANGE_MS 10 // bends and swells closer together than this are merged
#define NO_PARAMETER 0x3FFF

typedef struct channel {
    uint8_t program, volume, expression;
    bool drum_part, drum_bank, pedal;
    int bend;          // -8192 to 8191
    int parameter;     // the registered one that data entry sets
    int parameters[3]; // bend range, fine tuning and coarse tuning, as 14 bits each
} channel;

typedef struct lane {
    bool busy;
    bool drum;
    bool released; // and held only by the pedal
    uint8_t channel, note, velocity;
    size_t event;      // its note
    size_t changes[2]; // its last bend and velocity events, plus one
    int values[2];     // its bend and level
} lane;

typedef struct performance {
    import *in;
    score piece;
    channel channels[MIDI_CHANNELS];
    lane lanes[FLYI_LANES];
    int voices;
    uint32_t now;
    size_t notes, lost;
    bool ignored[128]; // controllers
    bool ignored_pressure;
    double peak_level, peak_sum;
} performance;

static bool plays_drums(const channel *c) {
    return c->drum_part || c->drum_bank;
}

static int cents_of(const channel *c) {
    int range = (c->parameters[0] >> 7) * 100 + (c->parameters[0] & 127);
    int tuning = (c->parameters[1] - 8192) * 100 / 8192 + ((c->parameters[2] >> 7) - 64) * 100;
    return plays_drums(c) ? 0 : c->bend * range / 8192 + tuning;
}

// General MIDI squares each of the three. A gentler curve keeps quiet parts within seven bits.
static int level_of(const channel *c, uint8_t velocity) {
    double share = velocity * c->volume * c->expression / (127.0 * 127 * 127);
    return (int)ceil(LOUDEST * share * sqrt(share));
}

static score_event *note_of(const performance *p, const lane *l) {
    return score_at(&p->piece, l->event);
}

static void end_note(performance *p, lane *l) {
    score_event *note = note_of(p, l);
    note->length_ms = p->now - note->ms > SHORTEST_MS ? p->now - note->ms : SHORTEST_MS;
    l->busy = false;
}

// How much a note would be missed. The outer voices carry the tune and the harmony; a doubled
// note adds little; and a note matters less the longer it has been heard.
static double importance(const performance *p, const lane *l, const lane *newcomer, uint32_t age) {
    bool highest = !l->drum;
    bool lowest = !l->drum;
    bool doubled = false;
    for (int i = 0; i <= p->voices; i++) {
        const lane *other = i < p->voices ? &p->lanes[i] : newcomer;
        if (other != l && other->drum == l->drum) {
            highest &= other->note <= l->note;
            lowest &= other->note >= l->note;
            doubled |= other->note == l->note;
        }
    }
    double weight = (highest ? 4 : lowest ? 3 : 1) * (doubled ? 0.2 : 1) * (l->released ? 0.3 : 1);
    return sqrt(l->values[1]) * weight / (1 + age / (l->drum ? 60.0 : 700.0));
}

// A free lane, or the one whose note matters least, ended; null if that is the newcomer.
static lane *find_lane(performance *p, const lane *newcomer) {
    for (int i = 0; i < p->voices; i++) {
        lane *l = &p->lanes[i];
        if (!l->busy || (l->drum && p->now >= note_of(p, l)->ms + note_of(p, l)->length_ms)) {
            return l;
        }
    }
    lane *least = NULL;
    double lowest = importance(p, newcomer, newcomer, 0);
    for (int i = 0; i < p->voices; i++) {
        lane *l = &p->lanes[i];
        double weight = importance(p, l, newcomer, p->now - note_of(p, l)->ms);
        if (weight <= lowest) {
            least = l;
            lowest = weight;
        }
    }
    uint32_t heard = least ? p->now - note_of(p, least)->ms : 0;
    p->lost += heard < SHORTEST_MS;
    if (least) {
        note_of(p, least)->length_ms = heard < SHORTEST_MS ? 0 : heard;
    }
    return least;
}

static void change(performance *p, lane *l, uint8_t kind, int value) {
    size_t which = kind == FLYI_EVENT_VELOCITY;
    size_t last = l->changes[which];
    if (value == l->values[which]) {
        return;
    }
    l->values[which] = value;
    if (last && p->now - score_at(&p->piece, last - 1)->ms < CHANGE_MS) {
        score_at(&p->piece, last - 1)->value = value;
        return;
    }
    score_event event = {
        .ms = p->now, .kind = kind, .lane = (uint8_t)(l - p->lanes), .value = value};
    l->changes[which] = score_add(&p->piece, event) + 1;
}

static void measure_level(performance *p) {
    double sum = 0;
    for (int i = 0; i < p->voices; i++) {
        if (p->lanes[i].busy) {
            const fly_tone *tone = &p->piece.instruments[note_of(p, &p->lanes[i])->instrument];
            sum += p->lanes[i].values[1] * (tone->volume ? tone->volume : 100) / 100.0;
            p->peak_level = fmax(p->peak_level, p->lanes[i].values[1]);
        }
    }
    p->peak_sum = fmax(p->peak_sum, sum);
}

static void note_off(performance *p, uint8_t number, uint8_t note, bool at_once) {
    for (lane *l = p->lanes; l < p->lanes + p->voices; l++) {
        if (l->busy && !l->drum && l->channel == number && l->note == note) {
            l->released = true;
            if (at_once || !p->channels[number].pedal) {
                end_note(p, l);
            }
        }
    }
}

static void note_on(performance *p, uint8_t number, uint8_t note, uint8_t velocity) {
    const channel *c = &p->channels[number];
    note_off(p, number, note, true);
    lane next = {.busy = true, .drum = plays_drums(c), .channel = number, .note = note};
    next.velocity = velocity;
    next.values[1] = level_of(c, velocity);
    p->notes++;
    lane *l = find_lane(p, &next);
    if (l) {
        uint8_t key = note;
        const fly_tone *tone =
            plays_drums(c) ? midi_drum_tone(note, &key) : midi_program_tone(c->program);
        *l = next;
        l->event = score_add(&p->piece,
                             (score_event){.ms = p->now,
                                           .length_ms = tone->ms,
                                           .value = next.values[1],
                                           .kind = FLYI_EVENT_NOTE,
                                           .lane = (uint8_t)(l - p->lanes),
                                           .instrument = (uint8_t)score_instrument(&p->piece, tone),
                                           .key = key});
        change(p, l, FLYI_EVENT_BEND, cents_of(c));
        measure_level(p);
    }
}

// Brings a channel's sounding notes into line with its controllers.
static void update_notes(performance *p, uint8_t number) {
    const channel *c = &p->channels[number];
    for (lane *l = p->lanes; l < p->lanes + p->voices; l++) {
        if (!l->busy || l->drum || l->channel != number) {
            continue;
        }
        if (l->released && !c->pedal) {
            end_note(p, l);
        } else {
            change(p, l, FLYI_EVENT_BEND, cents_of(c));
            change(p, l, FLYI_EVENT_VELOCITY, level_of(c, l->velocity));
        }
    }
    measure_level(p);
}

static void reset_controllers(channel *c) {
    c->expression = 127;
    c->pedal = false;
    c->bend = 0;
    c->parameter = NO_PARAMETER;
}

// False if the controller is not one of those that choose and set a parameter.
static bool set_parameter(channel *c, uint8_t controller, uint8_t value) {
    bool known = c->parameter < (int)FLY_COUNT(c->parameters);
    if (controller == 101 || controller == 100) {
        c->parameter =
            controller == 101 ? value << 7 | (c->parameter & 127) : (c->parameter & ~127) | value;
    } else if (controller == 99 || controller == 98) {
        c->parameter = NO_PARAMETER;
    } else if (known && (controller == 6 || controller == 38)) {
        int *parameter = &c->parameters[c->parameter];
        *parameter = controller == 6 ? value << 7 : (*parameter & ~127) | value;
    } else {
        return false;
    }
    return true;
}

static void control(performance *p, uint8_t number, uint8_t controller, uint8_t value) {
    channel *c = &p->channels[number];
    if (controller == 0) {
        // General MIDI 2 and XG choose drums by bank.
        c->drum_bank = value == 120 || value == 127;
    } else if (controller == 7) {
        c->volume = value;
    } else if (controller == 11) {
        c->expression = value;
    } else if (controller == 64) {
        c->pedal = value >= 64;
    } else if (controller == 121) {
        reset_controllers(c);
    } else if (controller == 120 || controller >= 123) {
        for (uint8_t note = 0; note < 128; note++) {
            note_off(p, number, note, controller == 120);
        }
    } else if (!set_parameter(c, controller, value) && !midi_marks_loop(controller)) {
        p->ignored[controller] = true;
    }
    update_notes(p, number);
}

static void perform(performance *p, const midi_message *message) {
    channel *c = &p->channels[message->channel];
    const uint8_t *data = message->data;
    p->now = (uint32_t)lround(message->ms);
    if (message->kind == MIDI_NOTE_ON && data[1]) {
        note_on(p, message->channel, data[0], data[1]);
    } else if (message->kind == MIDI_NOTE_ON || message->kind == MIDI_NOTE_OFF) {
        note_off(p, message->channel, data[0], false);
    } else if (message->kind == MIDI_CONTROL) {
        control(p, message->channel, data[0], data[1]);
    } else if (message->kind == MIDI_PROGRAM) {
        c->program = data[0];
    } else if (message->kind == MIDI_BEND) {
        c->bend = (data[1] << 7 | data[0]) - 8192;
        update_notes(p, message->channel);
    } else if (message->kind == MIDI_DRUM_PART) {
        c->drum_part = message->value;
    } else if (message->kind == MIDI_PRESSURE || message->kind == MIDI_KEY_PRESSURE) {
        p->ignored_pressure = true;
    }
}

// Makes the piece as loud as it can be without its fullest chord going far past full scale.
static void scale_levels(performance *p) {
    double top = fmax(1, fmax(p->peak_level, p->peak_sum / 4.5));
    for (size_t i = 0; i < score_count(&p->piece); i++) {
        score_event *event = score_at(&p->piece, i);
        if (event->kind != FLYI_EVENT_BEND) {
            event->value = (int32_t)ceil(event->value / top * FLYI_MAX_VELOCITY);
        }
    }
}

static void report_losses(const performance *p) {
    place at = at_file(p->in->file.path);
    buffer list = {0};
    for (size_t i = 0; i < FLY_COUNT(p->ignored); i++) {
        if (p->ignored[i]) {
            buffer_format(&list, "%s%zu", list.size ? ", " : "", i);
        }
    }
    if (list.size) {
        warning(at, "ignored controllers that the synthesiser lacks: %s", (const char *)list.bytes);
    }
    buffer_free(&list);
    if (p->ignored_pressure) {
        warning(at, "ignored aftertouch");
    }
    if (p->lost) {
        warning(at, "left out %zu of %zu notes to fit %d voices; set `voices` to keep more",
                p->lost, p->notes, p->voices);
    }
    if (!p->notes) {
        warning(at, "the file has no notes");
    }
}

static bool perform_all(performance *p, const midi_message *messages, size_t count) {
    for (size_t i = 0; i < MIDI_CHANNELS; i++) {
        p->channels[i] =
            (channel){.volume = 100, .drum_part = i % 16 == 9, .parameters = {2 << 7, 8192, 8192}};
        reset_controllers(&p->channels[i]);
    }
    for (size_t i = 0; i < count; i++) {
        perform(p, &messages[i]);
        if (score_count(&p->piece) > MAX_SCORE_EVENTS) {
            return refuse(at_byte(p->in->file.path, messages[i].byte),
                          "more notes and bends than the limit of %d", MAX_SCORE_EVENTS);
        }
    }
    for (lane *l = p->lanes; l < p->lanes + p->voices; l++) {
        if (l->busy && !l->drum) {
            end_note(p, l);
        }
    }
    p->piece.length_ms = p->now;
    midi_find_loop(p->in, messages, count, &p->piece);
    scale_levels(p);
    report_losses(p);
    return true;
}

bool import_midi(import *in) {
    performance *p = region_alloc(&in->memory, 1, sizeof *p);
    p->in = in;
    p->voices = DEFAULT_VOICES;
    midi_message *messages;
    size_t count;
    bool done = option_int(in, "voices", 1, FLYI_LANES, &p->voices) &&
                midi_read(in, &messages, &count) && perform_all(p, messages, count) &&
                score_store(in, &p->piece, FLY_ASSET_MUSIC);
    buffer_free(&p->piece.events);
    return done;
}
