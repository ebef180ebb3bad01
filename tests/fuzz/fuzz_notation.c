// The text notation for music and effects.
#include "fuzz.h"
#include "sound/sound.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_song, "fuzz.song", NULL, data, size);
    return 0;
}
