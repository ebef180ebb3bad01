#include "assets/sound_module.h"

static bool check_tables(const fly_pack *pack, const flyi_module *module) {
    const flyi_source *sources =
        flyi_check_array(pack, module->sources, module->source_count, sizeof *sources);
    const flyi_timbre *timbres =
        flyi_check_array(pack, module->timbres, module->timbre_count, sizeof *timbres);
    if (!sources || !timbres || module->curves_size > FLYI_MAX_MODULE_BYTES ||
        !flyi_check_bytes(pack, module->curves, module->curves_size)) {
        return false;
    }
    for (uint32_t i = 0; i < module->source_count; i++) {
        if (!flyi_check_sample(pack, sources[i].sound) ||
            sources[i].start >=
                ((const flyi_sound *)flyi_pack_at(pack, sources[i].sound))->length) {
            return false;
        }
    }
    for (uint32_t i = 0; i < module->timbre_count; i++) {
        if (timbres[i].source >= module->source_count) {
            return false;
        }
    }
    return true;
}

// Whether there are whole events from `at` up to `end`, with repeats among them only if allowed.
static bool check_cues(const flyi_module *module, const uint8_t *cues, uint32_t at, uint32_t end,
                       bool repeats) {
    for (; at < end; at += flyi_cue_size(cues + at)) {
        const uint8_t *cue = cues + at;
        if ((cue[0] < FLYI_CUE_WAIT && flyi_cue_timbre(cue) >= module->timbre_count) ||
            (cue[0] == FLYI_CUE_REPEAT && !repeats)) {
            return false;
        }
    }
    return at == end;
}

static bool check_repeats(const flyi_module *module, const uint8_t *cues, uint32_t size) {
    for (uint32_t at = 0; at < size; at += flyi_cue_size(cues + at)) {
        if (cues[at] == FLYI_CUE_REPEAT) {
            uint32_t start = flyi_cue_repeat_start(cues + at);
            uint32_t end = start + cues[at + 1];
            if (end == start || end > at || !check_cues(module, cues, start, end, false)) {
                return false;
            }
        }
    }
    return true;
}

// Curves are not walked here, since they may overlap. The player keeps within their bytes.
bool flyi_check_module(const fly_pack *pack, const flyi_sound *sound) {
    const flyi_module *module = flyi_check_array(pack, sound->instruments, 1, sizeof *module);
    if (!module || sound->rate != 1000 || sound->length > FLYI_MAX_MODULE_MS ||
        sound->data_size > FLYI_MAX_MODULE_BYTES || sound->loop_event > sound->data_size) {
        return false;
    }
    const uint8_t *cues = flyi_check_bytes(pack, sound->data, sound->data_size + FLYI_LONGEST_CUE);
    return cues && check_tables(pack, module) &&
           check_cues(module, cues, 0, sound->loop_event, true) &&
           check_cues(module, cues, sound->loop_event, sound->data_size, true) &&
           check_repeats(module, cues, sound->data_size);
}
