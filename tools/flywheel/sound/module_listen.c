// Has libxmp play a module, and writes down its notes from what each channel does in each tick.
//
// No effect is interpreted here. A note lasts for as long as its channel's place in its sample is
// where the pitch would have taken it, which finds retriggers, offsets and delays alike.
#include "sound/module.h"

#include <math.h>
#include <stdlib.h>

#define LISTENING_RATE 16000
#define MIDDLE_PERIOD (428.0 * 4096) // at which a sample plays at the module's rate
#define MOST_NOTES (1 << 20)
#define MOST_RINGING 64
#define MOST_CENTS 12000

typedef struct open_note {
    bool open;
    heard_note note;
    buffer levels, cents;
    double place;  // in its sample, at the start of the last tick
    double speed;  // values that it passed in that tick, for each hertz of the module's rate
    double volume; // before its envelope
    note_envelope envelope;
    const struct xmp_subinstrument *manner;
    int key;
} open_note;

typedef struct listener {
    heard_module *heard;
    const struct xmp_module *module;
    struct xmp_frame_info frame;
    open_note notes[XMP_MAX_CHANNELS + MOST_RINGING]; // the channels', and then those that ring on
    buffer finished, times;
    uint32_t tick;
    bool looped;
    bool fractional; // volumes are rounded down, and are not exact
    int rate_votes[2];
} listener;

// The Amiga's clock and the PC's. libxmp does not say which it uses, but its progress shows.
static const uint32_t rates[2] = {8287, 8363};

static void finish(listener *l, open_note *open) {
    heard_note note = open->note;
    const int16_t *levels = (const void *)open->levels.bytes;
    note.ticks = (uint32_t)(open->levels.size / sizeof *levels);
    while (note.ticks && !levels[note.ticks - 1]) {
        note.ticks--;
    }
    if (note.ticks) {
        region *memory = &l->heard->in->memory;
        note.levels = region_copy(memory, levels, note.ticks * sizeof *levels);
        note.cents = region_copy(memory, open->cents.bytes, note.ticks * sizeof *levels);
        l->heard->samples[note.sample].used = true;
        buffer_add(&l->finished, &note, sizeof note);
    }
    buffer_free(&open->levels);
    buffer_free(&open->cents);
    *open = (open_note){0};
}

static void add_tick(listener *l, open_note *open, int level, int cents) {
    buffer_add16(&open->levels, (uint32_t)level);
    buffer_add16(&open->cents, (uint16_t)cents);
    if (open->levels.size / 2 == FLYI_ENDLESS_NOTE - 1) {
        finish(l, open);
    }
}

// How far a place in a sample is from where a note should be by now.
static double distance(const listener *l, const open_note *open, double seen, double rate) {
    const module_sample *sample = &l->heard->samples[open->note.sample];
    double passed = open->speed * rate;
    double span = sample->loop_end - sample->loop_start;
    double ahead = open->place + passed - seen;
    if (!sample->loop_end || seen < sample->loop_start ||
        open->place + passed < sample->loop_start) {
        return fabs(ahead);
    }
    if (sample->whole_first && open->place >= sample->loop_end) {
        return fmin(fabs(ahead), fabs(remainder(ahead - sample->data->len, span)));
    }
    if (!sample->two_way) {
        return fmin(fabs(ahead), fabs(remainder(ahead, span)));
    }
    // It may have been going either way, and may be now.
    double from = open->place - sample->loop_start;
    double to = seen - sample->loop_start;
    double nearest = span;
    for (int way = 0; way < 4; way++) {
        nearest = fmin(
            nearest,
            fabs(remainder(passed + (way & 1 ? -from : from) + (way & 2 ? -to : to), 2 * span)));
    }
    return fmax(0, nearest - 1 - passed / span); // Impulse Tracker turns a value early
}

static bool is_struck(const listener *l, const struct xmp_channel_info *channel) {
    return !l->frame.frame && channel->event.note && channel->event.note < XMP_KEY_OFF;
}

static bool carries_on(listener *l, const open_note *open, const struct xmp_channel_info *channel) {
    if (!open->open || (is_struck(l, channel) && !channel->position && open->speed > 0)) {
        return false;
    }
    for (size_t i = 0; i < FLY_COUNT(rates); i++) {
        l->rate_votes[i] += distance(l, open, channel->position, rates[i]) <= 1;
    }
    // libxmp can gain an output sample's worth at a loop's end, and the rate may be the other.
    double slack = 2 + open->speed * rates[0] * (0.012 + 2.0 / (l->frame.buffer_size / 2.0 + 1));
    return distance(l, open, channel->position, rates[0]) <= slack &&
           (channel->position || channel->sample == open->note.sample / 2);
}

static const struct xmp_subinstrument *manner_of(const struct xmp_instrument *instrument, int key) {
    int index = key < XMP_MAX_KEYS ? instrument->map[key].ins : instrument->nsm;
    return index < instrument->nsm && instrument->sub ? &instrument->sub[index] : NULL;
}

static void begin(listener *l, open_note *open, const struct xmp_channel_info *channel,
                  uint32_t sample) {
    *open = (open_note){.open = true,
                        .key = channel->note,
                        .note = {.start = l->tick,
                                 .channel = (uint32_t)(open - l->notes),
                                 .sample = sample,
                                 .offset = channel->position}};
    const module_sample *played = &l->heard->samples[sample];
    if (played->loop_end && !played->whole_first && open->note.offset >= played->loop_end) {
        open->note.offset = played->loop_start;
    }
    if (channel->instrument < l->module->ins) {
        open->envelope.instrument = &l->module->xxi[channel->instrument];
        open->manner = manner_of(open->envelope.instrument, channel->note);
    }
}

static void act_on(listener *l, open_note *open, int action) {
    open->envelope.released |= action == XMP_INST_NNA_OFF;
    open->envelope.fading |= action == XMP_INST_NNA_FADE;
    if (action == XMP_INST_NNA_CUT) {
        finish(l, open);
    }
}

// An instrument may say what a new note does to those of its own that are like it.
static bool is_duplicate(const open_note *old, const open_note *next) {
    int check = next->manner ? next->manner->dct : XMP_INST_DCT_OFF;
    return old->open && old->note.channel == next->note.channel &&
           old->envelope.instrument == next->envelope.instrument &&
           (check == XMP_INST_DCT_INST || (check == XMP_INST_DCT_NOTE && old->key == next->key) ||
            (check == XMP_INST_DCT_SMP && old->note.sample / 2 == next->note.sample / 2));
}

// Makes way for a new note: the old one ends, or takes a free place among those that ring on.
static void make_way(listener *l, open_note *open, bool struck) {
    open_note *end = l->notes + FLY_COUNT(l->notes);
    open_note *spare = l->notes + XMP_MAX_CHANNELS;
    while (spare != end && spare->open) {
        spare++;
    }
    if (struck && open->manner && open->manner->nna && open->levels.size && spare != end) {
        *spare = *open;
        *open = (open_note){0};
        act_on(l, spare, spare->manner->nna);
    }
    finish(l, open);
}

static void change_note(listener *l, open_note *open, const struct xmp_channel_info *channel) {
    bool struck = is_struck(l, channel) || (channel->event.note && !channel->position);
    // Otherwise it is the same note that has left its sustain loop, or has been moved.
    note_envelope envelope = open->envelope;
    bool held = struck || !envelope.released;
    uint32_t sample = 2U * channel->sample;
    make_way(l, open, struck);
    if (l->looped || sample >= l->heard->sample_count || !l->heard->samples[sample].data) {
        return;
    }
    const module_sample *sustained = &l->heard->samples[sample + 1];
    sample += held && channel->position < sustained->loop_end;
    if (channel->position >= (uint32_t)l->heard->samples[sample].data->len) {
        return;
    }
    begin(l, open, channel, sample);
    open->envelope =
        !struck && envelope.instrument == open->envelope.instrument ? envelope : open->envelope;
    for (size_t i = XMP_MAX_CHANNELS; struck && i < FLY_COUNT(l->notes); i++) {
        if (is_duplicate(&l->notes[i], open)) {
            act_on(l, &l->notes[i], open->manner->dca);
        }
    }
}

static void hear_channel(listener *l, open_note *open, const struct xmp_channel_info *channel) {
    if (!l->frame.frame && open->open) {
        open->envelope.released |= channel->event.note == XMP_KEY_OFF;
        open->envelope.fading |= channel->event.note == XMP_KEY_FADE;
    }
    bool let_go = open->note.sample % 2 && open->envelope.released;
    if (let_go || !carries_on(l, open, channel)) {
        // A channel that is silent and standing still has no note.
        if (channel->volume || channel->event.note) {
            change_note(l, open, channel);
        } else {
            finish(l, open);
        }
    }
    if (!open->open || !channel->period) {
        return;
    }
    double share = open->envelope.instrument ? envelope_advance(&open->envelope) : 1;
    open->volume = share > 0
                       ? fmin(FULL_LEVEL, (channel->volume ? 2 * channel->volume + 1 : 0) / share)
                       : open->volume;
    open->place = channel->position;
    open->speed = MIDDLE_PERIOD / channel->period * l->frame.buffer_size / 2 / LISTENING_RATE;
    l->fractional |= channel->volume % 2;
    int cents = (int)lround(1200 * log2(MIDDLE_PERIOD / channel->period));
    add_tick(l, open, fly_min(2 * channel->volume, FULL_LEVEL),
             fly_clamp(cents, -MOST_CENTS, MOST_CENTS));
}

static void ring_on(listener *l, open_note *open) {
    const module_sample *sample = &l->heard->samples[open->note.sample];
    int level = (int)(open->volume * envelope_advance(&open->envelope)) / 2 * 2;
    open->place += open->speed * rates[1];
    if (level <= 0 || (!sample->loop_end && open->place >= sample->data->len)) {
        finish(l, open);
    } else {
        add_tick(l, open, fly_min(level, FULL_LEVEL),
                 (int16_t)flyi_get16(open->cents.bytes + open->cents.size - 2));
    }
}

// Says whether any note is still open.
static bool hear_tick(listener *l) {
    bool any = false;
    for (size_t i = 0; i < FLY_COUNT(l->notes); i++) {
        if ((int)i < l->module->chn && i < XMP_MAX_CHANNELS &&
            !(l->module->xxc[i].flg & XMP_CHANNEL_MUTE)) {
            hear_channel(l, &l->notes[i], &l->frame.channel_info[i]);
        } else if (l->notes[i].open) {
            ring_on(l, &l->notes[i]);
        }
        any |= l->notes[i].open;
    }
    l->tick++;
    return any;
}

// Hears the module once through, and finds the tick that it then goes back to.
static bool hear_first_pass(listener *l, xmp_context player) {
    enum { ROWS = 256 };
    heard_module *heard = l->heard;
    place at = at_file(heard->in->file.path);
    uint32_t *first_ticks =
        region_alloc(&heard->in->memory, (size_t)XMP_MAX_MOD_LENGTH * ROWS, sizeof *first_ticks);
    uint64_t time = 0;
    while (xmp_play_frame(player) == 0) {
        xmp_get_frame_info(player, &l->frame);
        uint32_t *first = &first_ticks[(unsigned)l->frame.pos % XMP_MAX_MOD_LENGTH * ROWS +
                                       (unsigned)l->frame.row % ROWS];
        if (l->frame.loop_count) {
            heard->loop_tick = *first ? *first - 1 : 0;
            l->looped = true;
            break;
        }
        *first = *first ? *first : l->tick + 1;
        int32_t tick_time = (int32_t)lround((l->frame.frame_time + 0.5) * FLYI_MODULE_MS / 1000);
        tick_time = fly_clamp(tick_time, FLYI_MODULE_MS, UINT16_MAX);
        buffer_add16(&l->times, (uint32_t)tick_time);
        time += (uint32_t)tick_time;
        hear_tick(l);
        if (time > (uint64_t)FLYI_MAX_MODULE_MS * FLYI_MODULE_MS) {
            return refuse(at, "the module is over the limit of 30 minutes");
        }
        if (l->finished.size / sizeof(heard_note) > MOST_NOTES) {
            return refuse(at, "the module plays more notes than the limit of %d", MOST_NOTES);
        }
    }
    heard->ticks = l->tick;
    return heard->ticks || refuse(at, "the module has no pattern to play");
}

// Follows the notes that cross the loop's end. One that outlasts a whole pass never ends.
static void hear_out(listener *l, xmp_context player) {
    uint32_t end = 2 * l->heard->ticks - l->heard->loop_tick;
    while (l->looped && hear_tick(l) && l->tick < end && xmp_play_frame(player) == 0) {
        xmp_get_frame_info(player, &l->frame);
    }
    for (open_note *open = l->notes; open != l->notes + FLY_COUNT(l->notes); open++) {
        open->note.endless = l->tick >= end && open->note.start < l->heard->loop_tick &&
                             open->levels.size &&
                             flyi_get16(open->levels.bytes + open->levels.size - 2);
        finish(l, open);
    }
}

static int by_start(const void *left, const void *right) {
    const heard_note *a = left;
    const heard_note *b = right;
    return a->start != b->start ? (a->start > b->start) - (a->start < b->start)
                                : (int)a->channel - (int)b->channel;
}

bool listen_to_module(xmp_context player, heard_module *heard) {
    struct xmp_module_info info;
    xmp_get_module_info(player, &info);
    listener *l = region_alloc(&heard->in->memory, 1, sizeof *l);
    l->heard = heard;
    l->module = info.mod;
    find_module_samples(info.mod, heard);
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): random effects must give the same pack each time
    srand(1);
    if (xmp_start_player(player, LISTENING_RATE, XMP_FORMAT_MONO) != 0) {
        return refuse(at_file(heard->in->file.path), "libxmp cannot play the module");
    }
    xmp_set_player(player, XMP_PLAYER_INTERP, XMP_INTERP_NEAREST);
    xmp_set_player(player, XMP_PLAYER_VOLUME, 200); // which shows one more bit of each volume
    bool heard_all = hear_first_pass(l, player);
    hear_out(l, player);
    heard->rate = rates[l->rate_votes[1] > l->rate_votes[0]];
    heard->tick_times = buffer_keep(&l->times, &heard->in->memory);
    heard->note_count = l->finished.size / sizeof *heard->notes;
    heard->notes = buffer_keep(&l->finished, &heard->in->memory);
    qsort(heard->notes, heard->note_count, sizeof *heard->notes, by_start);
    for (heard_note *note = heard->notes; l->fractional && note != heard->notes + heard->note_count;
         note++) {
        for (uint32_t i = 0; i < note->ticks; i++) {
            note->levels[i] = (int16_t)(note->levels[i] + (note->levels[i] % FULL_LEVEL != 0));
        }
    }
    return heard_all;
}
