// Sampled sound: the choice of a reader, loop tags, Ogg's pages, and the resampling of loops.
#include "fuzz.h"
#include "sound/clip.h"

// libsndfile 1.2.0 leaks libvorbis's state when it refuses a file's headers.
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
const char *__lsan_default_suppressions(void) {
    return "leak:libvorbis\n";
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_sample, "fuzz.ogg", size % 2 ? "rate=8000" : "encoding=pcm", data, size);
    // Ogg's checksums would keep changed tags from ever reaching their reader.
    clip_read_comments(&(clip_reader){.in = &(import){.file.path = "fuzz.ogg"}}, data, size);
    return 0;
}
