// Pictures: above all BMP's runs, GIF's frames and icons' lists, which are put together here.
#include "fuzz.h"
#include "picture/picture.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_picture, FUZZ_SEEDS "/picture/fuzzed.bmp", NULL, data, size);
    return 0;
}
