#include "typist.h"

#include <string.h>

#include "engine/host.h"

bool flyi_wants_typing(const fly_engine *fly) {
    const flyi_host *host = flyi_host_of(fly);
    return host->typing && !host->driven;
}

void flyi_typist_add(flyi_typist *typist, const fly_engine *fly, uint32_t character) {
    if (typist->count < FLY_COUNT(typist->waiting) && character <= UINT16_MAX) {
        typist->waiting[typist->count++] = (uint16_t)character;
    } else {
        fly_log_to(fly_logger_of(fly), FLY_LOG_WARNING, "U+%04X was not typed: %s",
                   (unsigned)character,
                   character > UINT16_MAX ? "it is beyond U+FFFF" : "too many are waiting");
    }
}

void flyi_typist_feed(flyi_typist *typist, fly_engine *fly) {
    flyi_host *host = flyi_host_of(fly);
    if (!flyi_wants_typing(fly)) {
        typist->count = 0;
    } else if (typist->count) {
        host->step->typed = typist->waiting[0];
        memmove(typist->waiting, typist->waiting + 1, --typist->count * sizeof *typist->waiting);
    }
    host->typing = false; // until this step's update says otherwise
}
