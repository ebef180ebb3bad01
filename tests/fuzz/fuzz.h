// What fuzz targets share. A target calls abort() when a promise is broken.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "job/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Runs an importer on some bytes as if they were the file at `path`, with options as in
// import_bytes. It must either report an error or give a pack that passes the runtime's check.
void fuzz_import(importer *run, const char *path, const char *options, const uint8_t *data,
                 size_t size);

// Makes a pack's checksum right, so that damage reaches the checks behind it.
void seal_pack(uint8_t *bytes, size_t size);

// Reads, draws and plays all of a pack that has passed its check. Returns a hash of what it read.
uint32_t walk_pack(const fly_pack *pack);

#endif
