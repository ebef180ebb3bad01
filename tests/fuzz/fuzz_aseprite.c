#include "aseprite/aseprite.h"
#include "base/bytes.h"
#include "fuzz.h"

// A canvas that is large but allowed takes seconds and reaches no new code.
#define QUICK_PIXELS (1 << 16)

static bool is_slow(const uint8_t *data, size_t size) {
    if (size < 12) {
        return false;
    }
    uint64_t pixels = (uint64_t)flyi_get16(data + 6) * flyi_get16(data + 8) * flyi_get16(data + 10);
    return pixels > QUICK_PIXELS && pixels <= MAX_PIXELS;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!is_slow(data, size)) {
        fuzz_import(import_aseprite, "fuzz.aseprite", NULL, data, size);
    }
    return 0;
}
