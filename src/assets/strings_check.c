#include "assets/strings.h"

bool flyi_check_language(const fly_pack *pack, uint32_t record) {
    return flyi_check_array(pack, record, 1, sizeof(flyi_language));
}

bool flyi_check_translations(const fly_pack *pack, uint32_t record) {
    const flyi_string *string = flyi_check_array(pack, record, 1, sizeof *string);
    if (!string || !string->count || string->count > FLYI_MAX_LANGUAGES ||
        !flyi_check_array(pack, record + sizeof *string, string->count, sizeof(uint32_t))) {
        return false;
    }
    for (uint32_t i = 0; i < string->count; i++) {
        if (!flyi_check_string(pack, flyi_string_texts(string)[i])) {
            return false;
        }
    }
    return true;
}
