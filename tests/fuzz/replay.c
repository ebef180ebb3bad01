// Stands in for libFuzzer in ordinary builds. Gives a target each file named, or in a folder
// named: whole, cut short and with bytes changed.
#include <flywheel/random.h>

#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "support/files.h"

#define VARIATIONS 24

// A block of the exact size lets the sanitizers see a read past its end.
static void give(source seed, size_t size, fly_random *random) {
    uint8_t *bytes = malloc(size + !size);
    if (!bytes) {
        abort();
    }
    memcpy(bytes, seed.bytes, size);
    if (random && size) {
        int32_t at = fly_random_range(random, 0, (int32_t)size - 1);
        bytes[at] ^= (uint8_t)(1 << fly_random_range(random, 0, 7));
    }
    LLVMFuzzerTestOneInput(bytes, size);
    free(bytes);
}

static bool replay(region *memory, const char *path, int *count) {
    source seed;
    if (!read_file(memory, at_file(path), path, &seed)) {
        return false;
    }
    fly_random random = {0};
    for (size_t i = 0; i <= VARIATIONS; i++) {
        give(seed, seed.size - seed.size * i / VARIATIONS, NULL);
        give(seed, seed.size, &random);
    }
    ++*count;
    return true;
}

int main(int argc, char **argv) {
    region memory = {0};
    int count = 0;
    bool done = true;
    for (int i = 1; i < argc; i++) {
        char **names = list_folder(&memory, argv[i]);
        done &= names || replay(&memory, argv[i], &count);
        for (; names && *names; names++) {
            done &= replay(&memory, path_join(&memory, argv[i], *names), &count);
        }
    }
    region_free(&memory);
    printf("replayed %d seeds\n", count);
    return done && count ? 0 : 1;
}
