// The inside of the mixer.
//
// Sound is made in steps of about 3 ms. At the start of each, the queue is read, players start
// their notes, and each voice gets a pitch and a gain to glide to. Every change of level is such a
// glide, which is why nothing clicks.
#ifndef FLY_AUDIO_MIXER_H
#define FLY_AUDIO_MIXER_H

#include <flywheel/audio.h>

#include <stdatomic.h>

#include "assets/sound.h"

#define FLYI_PARTS (1 + FLY_AMBIENT_LAYERS) // the music comes first
#define FLYI_GROUPS (FLY_AUDIO_MASTER + 1)
#define FLYI_MAX_VOLUME 200
#define FLYI_MAX_PRIORITY 30
#define FLYI_CHUNK 64       // the most samples rendered at once, which sizes buffers on the stack
#define FLYI_FULL (1 << 24) // unit gain, and a fade at its top
#define FLYI_NO_LANE FLYI_LANES

// fly_audio_part_.flags
enum { FLYI_PART_ONCE = 1, FLYI_PART_PAUSED = 2 };

// How a sound is to be played, in the form that messages, players and voices share.
typedef struct flyi_manner {
    int16_t cents;
    uint8_t volume;
    uint8_t group;
    int8_t rank; // 4 × priority, plus 1 for an ambient loop or 2 for a one-shot
} flyi_manner;

enum { FLYI_SEND_TONE, FLYI_SEND_ASSET, FLYI_SEND_STOP, FLYI_SEND_PART, FLYI_SEND_VOLUMES };

typedef struct flyi_message {
    uint8_t kind;
    flyi_manner manner;
    union {
        fly_tone tone;
        fly_asset asset;
        struct {
            fly_audio_part_ part;
            uint8_t index;
            bool moved; // the game's time has jumped
        };
        uint8_t volumes[FLYI_GROUPS];
    };
} flyi_message;

// A place in a recording.
typedef struct flyi_cursor {
    const flyi_sound *sound;
    uint32_t next;
    int16_t history[2]; // for ADPCM
    bool loops;
    bool ended; // it repeats its last value, until the voice has faded
} flyi_cursor;

enum { FLYI_VOICE_FREE, FLYI_VOICE_TONE, FLYI_VOICE_SAMPLE };

typedef struct flyi_voice {
    union {
        fly_tone tone;
        flyi_cursor cursor;
    };
    uint32_t phase, phase_step; // a tone's whole cycle is 2^32; a recording's sample is 2^16
    uint32_t age, hold;         // 256ths of a millisecond
    int32_t gain, gain_step;
    uint32_t seed;   // of its noise
    int16_t pair[2]; // the values between which noise or a recording is interpolated
    int16_t last;    // the last value of the wave, before gain
    int16_t bend;    // cents
    flyi_manner manner;
    uint8_t kind;
    uint8_t player; // an index plus one, or 0
    uint8_t lane;
    uint8_t velocity;
    bool ending; // its gain is gliding to zero for the last time
    bool frozen; // paused, and silent
} flyi_voice;

// Plays a score, or keeps a recording going as music or as an ambient loop.
typedef struct flyi_player {
    const flyi_sound *sound;  // null if the player is free
    uint32_t elapsed_ms;      // since the piece began, through every loop
    uint32_t origin_ms;       // the elapsed time at which the score's time, in this pass, is zero
    uint32_t event, event_ms; // the next event's offset, and its time in the score
    int32_t fade, fade_step;
    uint16_t fraction; // 65536ths of a millisecond
    uint16_t tempo;
    flyi_manner manner;
    uint8_t flags;
    uint8_t starts;
    uint8_t part; // the part that it is the current player of, plus one; or 0
} flyi_player;

struct fly_audio {
    // Fixed at start-up.
    flyi_message *queue;
    flyi_voice *voices;
    flyi_player *players;
    uint16_t queue_size;
    uint8_t voice_count, player_count;
    uint32_t hertz;     // the phase step of 1 Hz
    uint32_t step_time; // 65536ths of a millisecond
    uint8_t step_shift; // a step has 2 to this power samples

    // The game's side alone.
    uint8_t unsent, moved; // bits for parts; in `unsent`, the next one up is for the volumes
    uint8_t logged;
    uint32_t overflowed;
    fly_logger logger;
    fly_audio_state seen;

    // Shared. Each has one writer, so plain loads and stores suffice: a Cortex-M0 has no others.
    _Atomic(const fly_pack *) wanted_pack;
    _Atomic uint32_t written, packs_given, paused;                       // by the game's side
    _Atomic uint32_t taken, packs_taken, busy, stolen, dropped, clipped; // by the device's

    // The device's side alone.
    const fly_pack *pack;
    uint32_t seed;
    int32_t residue;    // the level at which cut voices left off, dying away, in 256ths
    uint16_t step_left; // samples
    uint8_t volumes[FLYI_GROUPS];
};

static inline uint32_t flyi_load(const _Atomic uint32_t *shared) {
    return atomic_load_explicit(shared, memory_order_acquire);
}

static inline void flyi_store(_Atomic uint32_t *shared, uint32_t value) {
    atomic_store_explicit(shared, value, memory_order_release);
}

// Only for a counter's one writer.
static inline void flyi_count(_Atomic uint32_t *shared, uint32_t more) {
    flyi_store(shared, flyi_load(shared) + more);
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

// voice.c

// The voice that a new sound of a rank would get; null if all are busy with higher ones.
flyi_voice *flyi_voice_choose(fly_audio *audio, int32_t rank);

// Clears a voice for a new sound and returns it; null, and counted, if there is none to be had.
flyi_voice *flyi_voice_take(fly_audio *audio, flyi_manner manner);

// Frees a voice at once. Its last level passes to the mixer's residue.
void flyi_voice_cut(fly_audio *audio, flyi_voice *voice);

// Gives a voice that was just taken a tone. It is held for `hold_ms`, or for the tone's own time if
// that is set and is shorter, or if `hold_ms` is 0.
void flyi_voice_set_tone(flyi_voice *voice, const fly_tone *tone, uint32_t hold_ms);

// Sets a voice's pitch and gain for the coming step, or frees it if it has finished.
void flyi_voice_step(fly_audio *audio, flyi_voice *voice, bool paused);

// waves.c and recording.c: each adds a voice's next samples, at most FLYI_CHUNK, to `mix`.

void flyi_render_tone(flyi_voice *voice, int32_t *mix, uint32_t count);
void flyi_render_sample(const fly_audio *audio, flyi_voice *voice, int32_t *mix, uint32_t count);

// Gives a voice that was just taken a recording, from a sample that is inside it.
void flyi_voice_set_sample(const fly_audio *audio, flyi_voice *voice, const flyi_sound *sound,
                           uint32_t from, bool loops);

// A wave's value at a gain, which must be under 4 × FLYI_FULL.
static inline int32_t flyi_scale(int32_t value, int32_t gain) {
    return value * (gain >> 10) >> 14;
}

// player.c

// Starts a score as a one-shot sound.
void flyi_player_play(fly_audio *audio, const flyi_sound *sound, flyi_manner manner);

// Brings the music or an ambient loop into line with a message.
void flyi_player_follow(fly_audio *audio, const flyi_message *message);

// Frees a player. Its voices glide to silence.
void flyi_player_stop(fly_audio *audio, flyi_player *player);

// Moves a player on by one step.
void flyi_player_step(fly_audio *audio, flyi_player *player);

// sequencer.c

// Performs the events of a score that are due. False once it has no more to give.
bool flyi_sequence(fly_audio *audio, flyi_player *player);

static inline uint8_t flyi_player_id(const fly_audio *audio, const flyi_player *player) {
    return (uint8_t)(player - audio->players + 1);
}

#endif
