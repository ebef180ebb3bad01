// The pack reader: whatever passes the check must be safe to read, draw and play.
#include <stdlib.h>
#include <string.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *bytes = malloc(size + !size);
    if (!bytes) {
        abort();
    }
    memcpy(bytes, data, size);
    seal_pack(bytes, size);
    if (fly_pack_check((const fly_pack *)bytes, size, NULL) == FLY_OK) {
        walk_pack((const fly_pack *)bytes);
    }
    free(bytes);
    return 0;
}
