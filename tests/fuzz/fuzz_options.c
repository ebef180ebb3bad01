// The text of assets.ini, applied to a picture.
#include <stdlib.h>

#include "fuzz.h"
#include "picture/picture.h"
#include "support/files.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *path = FUZZ_SEEDS "/tiled/tiles.png";
    region memory = {0};
    source file;
    if (!read_file(&memory, at_file(path), path, &file)) {
        abort();
    }
    fuzz_import(import_picture, path, region_copy(&memory, data, size), file.bytes, file.size);
    region_free(&memory);
    return 0;
}
