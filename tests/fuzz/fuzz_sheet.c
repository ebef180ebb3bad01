// JSON sheets. They find their pictures among the seeds.
#include "fuzz.h"
#include "picture/json_sheet.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_import(import_json_sheet, FUZZ_SEEDS "/sheet/fuzzed.json", NULL, data, size);
    return 0;
}
