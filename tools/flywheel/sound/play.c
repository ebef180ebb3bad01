// `flywheel render` and `flywheel info` for sound and music.
#include "sound/sound.h"

#include <flywheel/audio.h>

#include "assets/sound_module.h"

#define USUAL_RATE 22050
#define LOWEST_RATE 8000 // that a mixer runs at
#define MOST_VOICES 64
#define HEADER_BYTES 44

static void add_wav_header(buffer *out, uint32_t rate) {
    buffer_add(out, "RIFF\0\0\0\0WAVEfmt ", 16);
    buffer_add32(out, 16);
    buffer_add16(out, 1); // PCM
    buffer_add16(out, 1); // mono
    buffer_add32(out, rate);
    buffer_add32(out, rate * 2);
    buffer_add16(out, 2);
    buffer_add16(out, 16);
    buffer_add(out, "data\0\0\0\0", 8);
}

static void add_samples(fly_audio *audio, uint64_t count, buffer *out) {
    int16_t samples[1024];
    while (count) {
        size_t run = count < FLY_COUNT(samples) ? (size_t)count : FLY_COUNT(samples);
        fly_audio_mix(audio, samples, run);
        buffer_add(out, samples, run * sizeof *samples);
        count -= run;
    }
}

static const flyi_module *module_of(const fly_pack *pack, const flyi_sound *sound) {
    return sound->encoding == FLYI_SOUND_MODULE ? flyi_pack_at(pack, sound->instruments) : NULL;
}

// A module gets all that it asks for, and some for its notes to end in. Others get a game's.
static uint32_t voices_for(const fly_pack *pack, const flyi_sound *sound) {
    const flyi_module *module = module_of(pack, sound);
    return !module ? 0 : module->voices < MOST_VOICES - 4 ? module->voices + 4 : MOST_VOICES;
}

bool render_sound(const render_request *request, buffer *out) {
    const flyi_sound *sound = flyi_sound_find(request->pack, request->asset);
    if ((uint64_t)sound->length * 1000 / sound->rate > MAX_SOUND_MS) {
        return refuse(at_file(request->path), "the sound is over the limit of two hours");
    }
    // At a sample's own rate, the file holds just what is stored.
    uint32_t rate = flyi_is_sample(sound) ? sound->rate : USUAL_RATE;
    fly_audio_desc desc = {.sample_rate = rate > LOWEST_RATE ? rate : LOWEST_RATE,
                           .voices = voices_for(request->pack, sound),
                           .pack = request->pack,
                           .logger = report_logger(request->path)};
    region memory = {0};
    fly_audio *audio;
    size_t size = fly_audio_size(&desc);
    bool playing = fly_audio_init(&audio, &desc, region_alloc(&memory, size, 1), size) == FLY_OK &&
                   fly_audio_play(audio, request->asset, NULL) == FLY_OK;
    if (playing) {
        size_t start = out->size;
        add_wav_header(out, desc.sample_rate);
        add_samples(audio, ((uint64_t)sound->length * desc.sample_rate - 1) / sound->rate + 1, out);
        while (!flyi_is_sample(sound) && fly_audio_get_stats(audio).voices) {
            add_samples(audio, 64, out); // the last notes ring out
        }
        flyi_put32(out->bytes + start + 4, (uint32_t)(out->size - start - 8));
        flyi_put32(out->bytes + start + HEADER_BYTES - 4,
                   (uint32_t)(out->size - start - HEADER_BYTES));
        fly_audio_stats stats = fly_audio_get_stats(audio);
        if (stats.stolen || stats.dropped) {
            warning(at_file(request->path), "notes cut short for want of a voice: %u",
                    stats.stolen + stats.dropped);
        }
        if (stats.clipped) {
            warning(at_file(request->path), "samples clipped: %u", stats.clipped);
        }
    }
    region_free(&memory);
    return playing;
}

void describe_sound(FILE *out, const fly_pack *pack, fly_asset asset) {
    const flyi_sound *sound = flyi_sound_find(pack, asset);
    double rate = sound->rate;
    fprintf(out, "%.2f s, ", sound->length / rate);
    if (sound->encoding == FLYI_SOUND_SCORE) {
        fprintf(out, "synthesised, %d instrument%s", sound->instrument_count,
                sound->instrument_count == 1 ? "" : "s");
    } else if (sound->encoding == FLYI_SOUND_MODULE) {
        uint32_t voices = module_of(pack, sound)->voices;
        fprintf(out, "a module for %u voice%s", voices, voices == 1 ? "" : "s");
    } else {
        fprintf(out, "%s at %u Hz", sound->encoding == FLYI_SOUND_ADPCM ? "ADPCM" : "PCM",
                sound->rate);
    }
    if (sound->encoding == FLYI_SOUND_SCORE && sound->loop_start &&
        sound->loop_start + 1 == sound->length) {
        fprintf(out, ", played once");
    } else if (sound->loop_start || sound->loop_end != sound->length) {
        fprintf(out, ", loop from %.2f to %.2f s", sound->loop_start / rate,
                sound->loop_end / rate);
    }
}

void name_players(const fly_pack *pack, void (*take)(void *user, const char *symbol), void *user) {
    bool samples = false;
    bool modules = false;
    for (uint32_t asset = 1; asset <= pack->asset_count; asset++) {
        const flyi_sound *sound = flyi_sound_find(pack, (fly_asset)asset);
        samples |= sound && flyi_is_sample(sound);
        modules |= sound && module_of(pack, sound);
    }
    if (samples || modules) {
        take(user, modules ? "flyi_tracker" : "flyi_sampler"); // the first needs the second
    }
}
