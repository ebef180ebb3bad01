// Sound: a synthesiser, samples and a music sequencer, mixed to 16-bit mono.
//
// The mixer has two sides. One thread, the game's, makes every call but fly_audio_mix; another
// thread or an interrupt may make that one at any time. Neither ever waits for the other.
//
// One-shot sounds are events. What lasts (music, ambient loops, volumes) is a fly_audio_state that
// the game owns and the mixer follows, so restoring an old copy of it brings back the old music.
//
// Volumes are in percent, from 0 to 200. Values out of range are clamped.
#ifndef FLY_AUDIO_H
#define FLY_AUDIO_H

#include "assets.h"
#include "tone.h"

FLY_BEGIN_DECLS

// ---- Describing sounds ----

// Ready effects. Copy one to vary it.
extern const fly_tone fly_tone_coin, fly_tone_jump, fly_tone_hit, fly_tone_explosion,
    fly_tone_laser, fly_tone_blip;

// Each sound is scaled by its group's volume and by the master's.
typedef enum fly_audio_group {
    FLY_AUDIO_EFFECTS,
    FLY_AUDIO_MUSIC,
    FLY_AUDIO_AMBIENT,
    FLY_AUDIO_UI,
    FLY_AUDIO_MASTER,
} fly_audio_group;

// How to play a one-shot sound. A null style is all defaults.
typedef struct fly_sound_style {
    int32_t volume; // default 100; negative is silent
    int32_t cents;  // shifts the pitch, by up to 4800 either way
    // -30 to 30. When voices run out, a sound takes one from another of no higher priority, or is
    // dropped. At the same number, one-shots outrank ambient loops, which outrank music.
    int32_t priority;
    fly_audio_group group;
} fly_sound_style;

// How to play music or an ambient loop. A null style is all defaults.
typedef struct fly_music_style {
    int32_t volume;   // default 100; negative is silent
    int32_t tempo;    // percent, 25 to 400; default 100. It shifts a sample's pitch too
    int32_t fade_ms;  // up to 60,000: the old piece fades out as the new fades in
    int32_t priority; // as for a sound
    bool once;        // play to the end and stop, instead of looping
    bool restart;     // start again even if this piece is the current one
} fly_music_style;

// ---- The desired state ----

#define FLY_AMBIENT_LAYERS 3

// Private: a part of fly_audio_state.
typedef struct fly_audio_part_ {
    uint32_t position_ms;
    uint16_t position_us;
    fly_asset asset;
    uint16_t fade_ms, tempo;
    uint8_t volume, flags, starts;
    int8_t priority;
} fly_audio_part_;

// What should be sounding. It has no pointers or padding, and the same bytes on every processor.
// All zero is silence with every volume at 100. Its fields are private.
typedef struct fly_audio_state {
    fly_audio_part_ parts[1 + FLY_AMBIENT_LAYERS];
    int8_t volumes[8];
} fly_audio_state;

// Sets the music: a music or sound asset, or 0 for none. Setting the current piece again carries
// on with it, at the new volume and tempo, so this may be called on every tick.
void fly_audio_set_music(fly_audio_state *state, fly_asset music, const fly_music_style *style);

// The same for one of the ambient loops. FLY_ERROR_ARGUMENT unless `layer` is from 0 to
// FLY_AMBIENT_LAYERS - 1.
fly_result fly_audio_set_ambient(fly_audio_state *state, int32_t layer, fly_asset sound,
                                 const fly_music_style *style);

// Holds the music at its place, or lets it go on. Other sounds are unaffected. Starting a piece
// ends the pause.
void fly_audio_pause_music(fly_audio_state *state, bool paused);

// Sets a group's volume; here 0 is silence. FLY_ERROR_ARGUMENT if there is no such group.
fly_result fly_audio_set_volume(fly_audio_state *state, fly_audio_group group, int32_t volume);

// A group's volume; 0 if there is no such group.
int32_t fly_audio_volume(const fly_audio_state *state, fly_audio_group group);

// Notes that game time has passed, so that a copy of the state knows its place in the music. Call
// it on each tick. Music plays on by the sound device's clock whether or not this is called.
void fly_audio_advance(fly_audio_state *state, uint32_t elapsed_us);

// ---- The mixer ----

typedef struct fly_audio fly_audio;

typedef struct fly_audio_desc {
    uint32_t sample_rate; // 8,000 to 96,000; default 22,050
    uint32_t voices;      // sounds and notes at once, up to 64; default 8
    uint32_t queue;       // sounds that can await fly_audio_mix, to 1024; default 12, or `voices`
    const fly_pack *pack; // a checked pack; null if only tones are played
    fly_logger logger;    // only ever called on the game's side
} fly_audio_desc;

typedef struct fly_audio_stats {
    uint32_t voices;     // in use at the end of the last fly_audio_mix
    uint32_t stolen;     // sounds and notes cut short for want of a voice
    uint32_t dropped;    // sounds and notes never started for want of a voice
    uint32_t overflowed; // sounds that found the queue full
    uint32_t clipped;    // samples held at full scale
} fly_audio_stats;

// The bytes that a mixer needs. A null description is all defaults.
size_t fly_audio_size(const fly_audio_desc *desc);

// Makes a silent mixer in `memory`, which must be aligned to 8 bytes. It needs no tearing down.
fly_result fly_audio_init(fly_audio **audio, const fly_audio_desc *desc, void *memory, size_t size);

// In the calls below, a null mixer stands for "no sound device": they succeed and do nothing.

// Plays a tone, which is copied. FLY_ERROR_FULL if the queue is; FLY_ERROR_ARGUMENT for a null
// tone or an unknown wave or group. Each kind of failure is logged once.
fly_result fly_audio_play_tone(fly_audio *audio, const fly_tone *tone,
                               const fly_sound_style *style);

// Plays a sound or music asset once. Fails as above, or with FLY_ERROR_NOT_FOUND if the pack has
// no such sound.
fly_result fly_audio_play(fly_audio *audio, fly_asset sound, const fly_sound_style *style);

// Ends every one-shot sound in a group; FLY_AUDIO_MASTER ends them all. It is never lost: if the
// queue is full, it goes with a later call. FLY_ERROR_ARGUMENT for an unknown group.
fly_result fly_audio_stop(fly_audio *audio, fly_audio_group group);

// Hands over the desired state. Call it once a frame. It does not wait in the queue, so it always
// gets through. If the state's time went back or leapt on, as after a restored
// snapshot, the music moves to that place.
void fly_audio_follow(fly_audio *audio, const fly_audio_state *state);

// Silences and freezes everything, or lets it go on: for a hidden window or a debugger's pause.
void fly_audio_pause(fly_audio *audio, bool paused);

// Swaps the pack. One-shot assets end; after the next fly_audio_follow, music and loops go on from
// the new pack. If a fly_audio_mix may be running, the old one must stay readable until
// fly_audio_synced. It never fails, even when the queue is full.
void fly_audio_set_pack(fly_audio *audio, const fly_pack *pack);

// Whether the mixer has taken everything sent so far, and let go of any earlier pack.
bool fly_audio_synced(const fly_audio *audio);

// Counts since the start. They are for people: a simulation must not depend on them.
fly_audio_stats fly_audio_get_stats(const fly_audio *audio);

// The device's side: writes the next `count` samples, or silence for a null mixer. It never blocks
// or logs. The sound does not depend on how it is cut into calls.
void fly_audio_mix(fly_audio *audio, int16_t *samples, size_t count);

FLY_END_DECLS

#endif
