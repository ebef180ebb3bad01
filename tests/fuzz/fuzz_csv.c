// Tables of strings.
#include "fuzz.h"
#include "strings/catalog.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_string_table, "fuzzed.csv", NULL, data, size);
    return 0;
}
