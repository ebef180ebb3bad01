// Bitmap fonts in all their forms. Their page is the one among the seeds.
#include "font/font.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_font, FUZZ_SEEDS "/bmfont/tiny.fnt", NULL, data, size);
    return 0;
}
