// Tiled's worlds. They find their maps among the seeds.
#include "fuzz.h"
#include "tiled/tiled.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_tiled_world, FUZZ_SEEDS "/world/fuzzed.world", NULL, data, size);
    return 0;
}
