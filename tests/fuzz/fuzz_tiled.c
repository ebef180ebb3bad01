// Tiled maps, XML and JSON. They find their images, tile sets and templates among the seeds.
#include "fuzz.h"
#include "tiled/tiled.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_tiled, FUZZ_SEEDS "/tiled/fuzzed.tmx", NULL, data, size);
    return 0;
}
