// The player's language. To add one, add a column to assets/strings.csv and list it here.
#include "quest.h"

static const fly_asset languages[] = {LANGUAGE_EN, LANGUAGE_FR};

fly_asset language(const fly_engine *fly) {
    const uint32_t *chosen = fly_read_save_data(fly, SETTINGS);
    return languages[*chosen % FLY_COUNT(languages)];
}

void next_language(fly_engine *fly) {
    uint32_t *chosen = fly_save_data(fly, SETTINGS);
    *chosen = (*chosen + 1) % FLY_COUNT(languages);
    fly_save(fly, SETTINGS);
}

const char *words(const fly_engine *fly, fly_asset string) {
    return fly_string(fly_pack_of(fly), language(fly), string);
}

const char *name_of_level(const fly_engine *fly, fly_asset level) {
    const fly_pack *pack = fly_pack_of(fly);
    const char *key = fly_property_string(fly_map_get(pack, level).properties, "title", "");
    return fly_string_named(pack, language(fly), key);
}
