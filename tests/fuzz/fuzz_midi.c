// Standard MIDI Files.
#include "fuzz.h"
#include "sound/sound.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_midi, "fuzz.mid", size % 2 ? "voices=2" : NULL, data, size);
    return 0;
}
