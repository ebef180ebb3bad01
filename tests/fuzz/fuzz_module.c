// Tracker music: libxmp reads it, and the importer turns what libxmp plays into notes.
#include "fuzz.h"
#include "sound/sound.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_module, "fuzz.it", size % 2 ? "encoding=adpcm" : NULL, data, size);
    return 0;
}
