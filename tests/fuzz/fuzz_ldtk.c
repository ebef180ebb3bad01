// LDtk projects. They find their images and levels among the seeds.
#include "fuzz.h"
#include "ldtk/ldtk.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_ldtk, FUZZ_SEEDS "/ldtk/fuzzed.ldtk", NULL, data, size);
    return 0;
}
