// Imports MOD, XM, S3M and IT files, in as much detail as fits in twice their size.
#include "sound/module.h"

#include <string.h>

#define MAX_MODULE_BYTES (64 << 20)
#define COARSEST 4
#define USUAL_VOICES 8

typedef struct module_draft {
    module_cues notes;
    buffer curves;
    bool usable;
} module_draft;

static void discard(module_draft *draft) {
    buffer_free(&draft->notes.cues);
    buffer_free(&draft->notes.sources);
    buffer_free(&draft->notes.timbres);
    buffer_free(&draft->curves);
}

// Gives the bytes that all but the samples will take.
static size_t redraft(heard_module *heard, int coarseness, module_draft *draft) {
    enum { RECORDS = sizeof(flyi_sound) + sizeof(flyi_module) + FLYI_LONGEST_CUE + 8 };
    discard(draft);
    fit_curves(heard, coarseness, &draft->curves);
    draft->usable = encode_cues(heard, &draft->notes) && draft->curves.size < FLYI_MAX_MODULE_BYTES;
    return RECORDS + draft->notes.cues.size + draft->notes.sources.size +
           draft->notes.timbres.size + draft->curves.size;
}

// While the whole is too large, the larger part gives up some detail.
static bool economise(heard_module *heard, sample_economy *economy, module_draft *draft) {
    place at = at_file(heard->in->file.path);
    size_t budget = 2 * heard->in->file.size;
    int coarseness = 0;
    size_t notes = redraft(heard, coarseness, draft);
    for (size_t samples; samples = module_samples_size(heard, *economy),
                         !draft->usable || notes + samples > budget;) {
        bool spare_samples = draft->usable && *economy < QUARTER_RATES;
        if (coarseness < COARSEST && (notes > samples || !spare_samples)) {
            notes = redraft(heard, ++coarseness, draft);
        } else if (spare_samples) {
            ++*economy;
        } else if (draft->usable) {
            warning(at, "takes %zu bytes, which is over twice its own size", notes + samples);
            break;
        } else {
            return refuse(at, "the module has more kinds of note than the limit of %d",
                          FLYI_MAX_TIMBRES);
        }
    }
    if (*economy >= HALVE_RATES) {
        warning(at, "lowered the rate of its long samples, to keep it within twice its own size");
    }
    return true;
}

static uint32_t most_at_once(const heard_module *heard) {
    int32_t *changes = region_alloc(&heard->in->memory, heard->ticks + 1, sizeof *changes);
    for (const heard_note *note = heard->notes; note != heard->notes + heard->note_count; note++) {
        changes[note->start]++;
        changes[note->ticks < heard->ticks - note->start ? note->start + note->ticks
                                                         : heard->ticks]--;
    }
    int32_t most = 0;
    for (int32_t tick = 0, sounding = 0; tick < (int32_t)heard->ticks; tick++) {
        most = fly_max(most, sounding += changes[tick]);
    }
    return (uint32_t)most;
}

static uint32_t time_of(const heard_module *heard, uint32_t tick) {
    uint32_t time = 0;
    while (tick--) {
        time += heard->tick_times[tick];
    }
    return time;
}

static uint32_t store_tables(const heard_module *heard, module_draft *draft) {
    pack_writer *pack = heard->in->pack;
    const module_cues *notes = &draft->notes;
    flyi_source *sources = (void *)notes->sources.bytes;
    flyi_module module = {.source_count = (uint32_t)(notes->sources.size / sizeof *sources),
                          .timbre_count = (uint32_t)(notes->timbres.size / sizeof(flyi_timbre)),
                          .curves_size = (uint32_t)draft->curves.size,
                          .loop_time = time_of(heard, heard->loop_tick),
                          .voices = most_at_once(heard)};
    for (uint32_t i = 0; i < module.source_count; i++) {
        const module_sample *sample = &heard->samples[sources[i].sound];
        sources[i].sound = sample->record;
        sources[i].start /= sample->stride;
    }
    module.sources = writer_blob(pack, sources, notes->sources.size);
    module.timbres = writer_blob(pack, notes->timbres.bytes, notes->timbres.size);
    module.curves = writer_blob(pack, draft->curves.bytes, draft->curves.size);
    if (module.voices > USUAL_VOICES) {
        warning(at_file(heard->in->file.path),
                "plays up to %u notes at once, and a game has %d voices unless it sets "
                "`capacity.voices`; where they run out, the quietest notes are cut short",
                module.voices, USUAL_VOICES);
    }
    if (!heard->note_count) {
        warning(at_file(heard->in->file.path), "the module has no notes that can be heard");
    }
    return writer_blob(pack, &module, sizeof module);
}

static bool store(const heard_module *heard, module_draft *draft) {
    buffer *cues = &draft->notes.cues;
    flyi_sound record = {.encoding = FLYI_SOUND_MODULE,
                         .rate = 1000,
                         .data_size = (uint32_t)cues->size,
                         .instruments = store_tables(heard, draft),
                         .loop_event = draft->notes.loop_event};
    set_exact_loop(&record, (double)time_of(heard, heard->loop_tick) / FLYI_MODULE_MS,
                   (double)time_of(heard, heard->ticks) / FLYI_MODULE_MS);
    record.length = record.loop_end;
    buffer_add(cues, NULL, FLYI_LONGEST_CUE);
    record.data = writer_blob(heard->in->pack, cues->bytes, cues->size);
    return import_add(heard->in, FLY_ASSET_MUSIC,
                      writer_blob(heard->in->pack, &record, sizeof record));
}

static bool is_filtered(const struct xmp_instrument *instrument) {
    const int sweep = XMP_ENVELOPE_ON | XMP_ENVELOPE_FLT;
    const struct xmp_subinstrument *first = instrument->nsm > 0 ? instrument->sub : NULL;
    return first &&
           ((instrument->fei.flg & sweep) == sweep || (first->ifc & 0x80 && first->ifc != 0xFF));
}

static void report_losses(import *in, const struct xmp_module_info *info) {
    place at = at_file(in->file.path);
    const struct xmp_module *module = info->mod;
    int filtered = 0;
    int missing = 0;
    for (int i = 0; i < module->ins; i++) {
        filtered += is_filtered(&module->xxi[i]);
    }
    for (int i = 0; i < module->smp; i++) {
        missing += module->xxs[i].len > 0 &&
                   (!module->xxs[i].data || module->xxs[i].flg & XMP_SAMPLE_SYNTH);
    }
    if (filtered) {
        warning(at, "ignored the resonant filter of %d instrument%s", filtered,
                filtered == 1 ? "" : "s");
    }
    if (missing) {
        warning(at, "%d of its samples will be silent: the file ends early, or they are FM sounds",
                missing);
    }
    if (info->num_sequences > 1) {
        warning(at, "kept the first of its %d songs; the others' patterns are never reached",
                info->num_sequences);
    }
}

// libxmp knows dozens of formats, some of which it plays in ways that it does not report.
static bool is_known(const char *type) {
    static const char *const known[] = {"Amiga Protracker/Compatible",
                                        "Soundtracker",
                                        "Fast Tracker II",
                                        "Scream Tracker 3",
                                        "Impulse Tracker",
                                        "Startrekker"};
    for (size_t i = 0; i < FLY_COUNT(known); i++) {
        if (!strcmp(type, known[i])) {
            return true;
        }
    }
    return false;
}

static bool load(import *in, xmp_context player) {
    place at = at_byte(in->file.path, 0);
    struct xmp_test_info test;
    if (in->file.size > MAX_MODULE_BYTES) {
        return refuse(at_file(in->file.path), "the module is over the limit of 64 MB");
    }
    if (!in->file.size ||
        xmp_test_module_from_memory(in->file.bytes, (long)in->file.size, &test) != 0) {
        return refuse(at, "not a MOD, XM, S3M or IT module");
    }
    if (!is_known(test.type)) {
        warning(at, "this is a %s module, which may not sound right; save it as MOD, XM, S3M or IT",
                test.type);
    }
    if (xmp_load_module_from_memory(player, in->file.bytes, (long)in->file.size) != 0) {
        return refuse(at, "the %s module is damaged or cut short", test.type);
    }
    struct xmp_module_info info;
    xmp_get_module_info(player, &info);
    report_losses(in, &info);
    return true;
}

bool import_module(import *in) {
    int encoding = -1;
    if (!option_encoding(in, &encoding)) {
        return false;
    }
    sample_economy economy = encoding == FLYI_SOUND_ADPCM ? SHRINK_ALL_SAMPLES : KEEP_SAMPLES;
    xmp_context player = xmp_create_context();
    heard_module heard = {.in = in};
    module_draft draft = {0};
    bool done =
        load(in, player) && listen_to_module(player, &heard) && economise(&heard, &economy, &draft);
    if (done) {
        store_module_samples(&heard, economy);
        done = store(&heard, &draft);
    }
    discard(&draft);
    xmp_free_context(player);
    return done;
}
