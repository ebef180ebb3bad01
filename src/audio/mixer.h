// The inside of the mixer.
//
// Sound is made in steps of about 3 ms. At the start of each, the queue is read, players start
// their notes, and each voice gets a pitch and a gain to glide to. Every change of level is such a
// glide, which is why nothing clicks. A step is rendered in whole chunks, however it is asked for.
#ifndef FLY_AUDIO_MIXER_H
#define FLY_AUDIO_MIXER_H

#include <flywheel/audio.h>

#include <stdatomic.h>

#include "assets/sound.h"
#include "audio/embed.h"

#define FLYI_PARTS (1 + FLY_AMBIENT_LAYERS) // the music comes first
#define FLYI_GROUPS (FLY_AUDIO_MASTER + 1)
#define FLYI_MAX_VOLUME 200
#define FLYI_MAX_PRIORITY 30
#define FLYI_CHUNK 64       // the most samples rendered at once, which sizes buffers on the stack
#define FLYI_FULL (1 << 24) // unit gain, and a fade at its top
#define FLYI_NO_LANE FLYI_LANES
#define FLYI_STATE_WORDS (sizeof(fly_audio_state) / 4)

// For a loop that is compiled once for each value of a constant argument.
#define FLYI_SPECIALISED static inline __attribute__((always_inline))

// fly_audio_part_.flags
enum { FLYI_PART_ONCE = 1, FLYI_PART_PAUSED = 2 };

enum { FLYI_SEND_TONE, FLYI_SEND_ASSET, FLYI_SEND_STOP };

// How a sound is to be played, in the form that messages, players and voices share.
typedef struct flyi_manner {
    int16_t cents;
    uint8_t volume;
    uint8_t group;
    int8_t rank;  // 4 × priority, plus 1 for an ambient loop or 2 for a one-shot
    uint8_t kind; // of a message
} flyi_manner;

typedef struct flyi_message {
    flyi_manner manner;
    union {
        fly_tone tone;
        fly_asset asset;
        uint8_t groups; // to stop, as bits
    };
} flyi_message;

// The wanted state as the two sides share it. Bytes that the state leaves spare count its leaps.
typedef union flyi_wanted {
    struct {
        fly_audio_part_ parts[FLYI_PARTS];
        int8_t volumes[FLYI_GROUPS];
        uint8_t leaps; // two bits for each part, which go up when its time jumps
        uint16_t packs;
    };
    fly_audio_state state;
    uint32_t words[FLYI_STATE_WORDS];
} flyi_wanted;

// A place in a sample.
typedef struct flyi_cursor {
    uint32_t sound; // the offset of its flyi_sound
    uint32_t next;
    int16_t history[2]; // for ADPCM
} flyi_cursor;

// A place in one of a module's curves.
typedef struct flyi_trace {
    unsigned at : 24;
    unsigned repeats : 8; // ticks for which the change at `at` has been made
} flyi_trace;

// A note is a sample that follows a module's curves.
enum { FLYI_VOICE_FREE, FLYI_VOICE_TONE, FLYI_VOICE_SAMPLE, FLYI_VOICE_NOTE };

typedef struct flyi_voice {
    union {
        fly_tone tone;
        struct {
            flyi_cursor cursor;
            flyi_trace swell, slide; // which move a note's `velocity` and `bend`
            uint16_t ticks;          // that a note has left
            uint8_t loudness;        // of a note, in 128ths
        };
    };
    uint32_t phase, phase_step; // a tone's whole cycle is 2^32; a sample's one value is 2^16
    uint32_t age;               // 256ths of a millisecond
    union {
        uint32_t hold;     // the age at which a tone is released
        int32_t tick_left; // of a note's present tick, in 65536ths of a millisecond
    };
    union {
        uint32_t seed;   // of noise
        int16_t pair[2]; // the values of a sample between which `phase` lies
    };
    uint16_t gain, target; // at the step's start and end, in 16384ths
    uint16_t full_gain;    // at the top of its envelope
    int16_t last;          // the last value of the wave, before gain
    int16_t bend;          // cents
    flyi_manner manner;
    uint8_t player; // an index plus one, or 0
    uint8_t velocity;
    unsigned lane : 6;
    unsigned levels : 2; // how many random ones noise has had, up to two; it starts from silence
    unsigned kind : 2;
    bool ending : 1;   // its gain is gliding to zero for the last time
    bool frozen : 1;   // paused, and silent
    bool tuned : 1;    // `phase_step` is up to date
    bool levelled : 1; // and so is `full_gain`
    bool loops : 1;
    bool ended : 1; // a sample repeats its last value, until the voice has faded
} flyi_voice;

// Plays a score or a module, or keeps a sample going as music or as an ambient loop.
typedef struct flyi_player {
    uint32_t sound;      // the offset of its flyi_sound; 0 if the player is free
    uint32_t elapsed_ms; // since the piece began, through every loop
    uint32_t origin_ms;  // the elapsed time at which the piece's time, in this pass, is zero
    uint32_t event;      // the next event's offset
    uint32_t event_time; // and its time in the piece: a score's milliseconds, or a module's 512ths
    int32_t fade, fade_step;
    uint16_t fraction; // of `elapsed_ms`, in 65536ths
    uint16_t tempo;
    uint16_t tick; // a module's, in 512ths of a millisecond
    flyi_manner manner;
    uint8_t repeated;        // bytes that are done, if a module's next event is a repeat
    uint8_t origin_fraction; // 128ths
    uint8_t starts;
    unsigned flags : 4;
    unsigned part : 4; // the part that it is the current player of, plus one; or 0
} flyi_player;

struct fly_audio {
    // Fixed at start-up.
    flyi_message *queue;
    flyi_player *players;
    uint16_t queue_size;
    uint8_t voice_count, player_count;
    uint32_t hertz;     // the phase step of 1 Hz
    uint32_t step_time; // 65536ths of a millisecond
    uint8_t step_shift; // a step has 2 to this power samples
    bool queue_chosen;  // by the program, and not by the number of voices

    // The game's side alone.
    uint8_t unsent_stops; // bits for groups
    uint8_t logged;
    uint32_t overflowed;
    fly_logger logger;

    // Shared. Each has one writer, so plain loads and stores suffice: a Cortex-M0 has no others.
    // The wanted state does not queue behind sounds. `edition` is odd while it is being changed.
    _Atomic(const fly_pack *) wanted_pack;
    _Atomic uint32_t written, packs_given, paused, edition, wanted[FLYI_STATE_WORDS]; // the game's
    _Atomic uint32_t taken, packs_taken, edition_taken, busy, stolen, dropped, clipped; // device's

    // The device's side alone.
    const fly_pack *pack;
    uint32_t seed;
    int32_t residue;    // the level at which cut voices left off, dying away, in 256ths
    uint16_t step_done; // samples
    uint8_t held_count; // samples at the end of `held` that are yet to be asked for
    uint8_t leaps;
    uint8_t volumes[FLYI_GROUPS];
    int16_t held[FLYI_CHUNK];
    flyi_voice voices[];
};

// The sum of the voices over a chunk.
//
// A wave that is made of straight lines need not be added sample by sample. It adds only the
// changes of its slope to `bends`, and summing those twice gives all such voices at once.
typedef struct flyi_chunk {
    uint32_t count;
    int32_t gain, gain_step; // of the voice in hand, before the first sample; FLYI_FULL is 1
    bool bent;               // `bends` is in use
    int32_t sums[FLYI_CHUNK];
    uint32_t bends[FLYI_CHUNK]; // in 256ths
} flyi_chunk;

static inline uint32_t flyi_load(const _Atomic uint32_t *shared) {
    return atomic_load_explicit(shared, memory_order_acquire);
}

// For a value that guards no other memory.
static inline uint32_t flyi_peek(const _Atomic uint32_t *shared) {
    return atomic_load_explicit(shared, memory_order_relaxed);
}

static inline void flyi_store(_Atomic uint32_t *shared, uint32_t value) {
    atomic_store_explicit(shared, value, memory_order_release);
}

// Only for a counter's one writer.
static inline void flyi_count(_Atomic uint32_t *shared, uint32_t more) {
    flyi_store(shared, flyi_peek(shared) + more);
}

// Positions in the queue run to twice its size, which tells a full queue from an empty one.
static inline uint32_t flyi_queue_next(const fly_audio *audio, uint32_t position) {
    return position + 1 == 2U * audio->queue_size ? 0 : position + 1;
}

static inline flyi_message *flyi_queue_slot(const fly_audio *audio, uint32_t position) {
    return &audio->queue[position < audio->queue_size ? position : position - audio->queue_size];
}

// A style's volume, in which zero is the default.
static inline uint8_t flyi_style_volume(int32_t volume) {
    return (uint8_t)(volume ? fly_clamp(volume, 0, FLYI_MAX_VOLUME) : 100);
}

static inline const flyi_sound *flyi_sound_at(const fly_audio *audio, uint32_t offset) {
    return flyi_pack_at(audio->pack, offset);
}

static inline uint32_t flyi_sound_offset(const fly_audio *audio, const flyi_sound *sound) {
    return sound ? (uint32_t)((const uint8_t *)sound - (const uint8_t *)audio->pack) : 0;
}

// Zeroes a multiple of 8 words. A board's memset may go byte by byte.
void flyi_clear_words(void *words, uint32_t count);

// mix.c

void flyi_mix(fly_audio *audio, int16_t *samples, size_t count);

// inbox.c

// Obeys all that the game has sent; or only lets go of a pack that it has replaced.
void flyi_take_inbox(fly_audio *audio);
void flyi_take_pack(fly_audio *audio);

// voice.c

// The voice that a new sound of a rank would get; null if all are busy with higher ones.
flyi_voice *flyi_voice_choose(fly_audio *audio, int32_t rank);

// Clears a voice for a new sound and returns it; null, and counted, if there is none to be had.
flyi_voice *flyi_voice_take(fly_audio *audio, flyi_manner manner);

// Frees a voice at once. Its last level passes to the mixer's residue.
void flyi_voice_cut(fly_audio *audio, flyi_voice *voice);

// Has the voices of a player, or all for 0, work out their pitch and level again.
void flyi_voices_stir(fly_audio *audio, uint32_t player);

// Has a voice glide to silence, and end.
static inline void flyi_voice_stop(flyi_voice *voice) {
    voice->player = 0;
    voice->velocity = 0;
    voice->lane = FLYI_NO_LANE;
}

// Gives a voice that was just taken a tone. It is held for `hold_ms`, or for the tone's own time if
// that is set and is shorter, or if `hold_ms` is 0.
void flyi_voice_set_tone(flyi_voice *voice, const fly_tone *tone, uint32_t hold_ms);

static inline bool flyi_is_released(const flyi_voice *voice) {
    return voice->kind == FLYI_VOICE_TONE ? voice->age >= voice->hold : voice->ended;
}

void flyi_add_residue(fly_audio *audio, int32_t level);

// contour.c

// Sets a voice's pitch and gain for the coming step, or frees it if it has finished.
void flyi_voice_step(fly_audio *audio, flyi_voice *voice, bool paused);

uint32_t flyi_voice_phase_step(const fly_audio *audio, const flyi_voice *voice);

// A wave's value at a gain in 16384ths, which must be under 4.
static inline int32_t flyi_scale(int32_t value, int32_t gain) {
    return value * gain >> 14;
}

// waves.c and sine.c: each adds a voice to a chunk.

void flyi_render_lines(flyi_voice *voice, flyi_chunk *chunk);
void flyi_render_sine(flyi_voice *voice, flyi_chunk *chunk);

// sample.c

typedef struct flyi_sampler_calls {
    // Gives a voice that was just taken a sample, from a place that is inside it.
    void (*start)(const fly_audio *audio, flyi_voice *voice, const flyi_sound *sound, uint32_t from,
                  bool loops);
    // Sees that a player's sample has a voice, if there is one to be had.
    void (*keep)(fly_audio *audio, flyi_player *player);
    void (*render)(const fly_audio *audio, flyi_voice *voice, flyi_chunk *chunk);
} flyi_sampler_calls;

extern const flyi_sampler_calls flyi_sampler;

// Where a looping sample has got to, after so many values.
static inline uint32_t flyi_within_loop(const flyi_sound *sound, uint64_t passed) {
    uint32_t period = sound->loop_end - sound->loop_start;
    return (uint32_t)(passed < sound->loop_end
                          ? passed
                          : passed - (passed - sound->loop_start) / period * period);
}

// resample.c

void flyi_render_sample(const fly_audio *audio, flyi_voice *voice, flyi_chunk *chunk);

// Moves a voice to a place in its sample, and takes the first two values from there.
void flyi_seek_sample(const fly_audio *audio, flyi_voice *voice, uint32_t to);

// player.c

// A sound or music asset, if the program has the code to play it; otherwise null.
const flyi_sound *flyi_playable(const fly_pack *pack, fly_asset asset);

// Starts a score or module as a one-shot sound.
void flyi_player_play(fly_audio *audio, const flyi_sound *sound, flyi_manner manner);

// Brings the music or an ambient loop into line with its part. `leapt`: the game's time has jumped.
void flyi_player_follow(fly_audio *audio, uint32_t index, const fly_audio_part_ *part, bool leapt);

// A voice for a player's note, or null.
flyi_voice *flyi_player_take_voice(fly_audio *audio, const flyi_player *player);

// One of a player's voices, or null.
flyi_voice *flyi_player_voice(fly_audio *audio, const flyi_player *player);

// Moves a player's origin on by whole passes of its loop.
void flyi_player_pass(const fly_audio *audio, flyi_player *player, uint32_t passes);

// What a step moves a player's time on by, in 65536ths of a millisecond.
static inline uint32_t flyi_player_stride(const fly_audio *audio, const flyi_player *player) {
    return player->tempo == 100 ? audio->step_time : audio->step_time * player->tempo / 100;
}

// Frees a player. Its voices glide to silence.
void flyi_player_stop(fly_audio *audio, flyi_player *player);

// Moves a player on by one step.
void flyi_player_step(fly_audio *audio, flyi_player *player);

// sequencer.c

// Performs the events of a score that are due. False once it has no more to give.
bool flyi_sequence(fly_audio *audio, flyi_player *player);

// tracker.c

typedef struct flyi_tracker_calls {
    // As flyi_sequence, for a module.
    bool (*sequence)(fly_audio *audio, flyi_player *player);
} flyi_tracker_calls;

extern const flyi_tracker_calls flyi_tracker;

static inline uint8_t flyi_player_id(const fly_audio *audio, const flyi_player *player) {
    return (uint8_t)(player - audio->players + 1);
}

#endif
