#include "drivers/presets/names.h"

#include "base/text.h"

#define PRESET(name)                                                                               \
    { #name, &fly_board_##name }

static const struct named_preset {
    const char *name;
    const fly_board *board;
} presets[] = {
    PRESET(cyd_ili9341),        PRESET(cyd_ili9341_inverted),
    PRESET(cyd_st7789),         PRESET(cyd_35_resistive),
    PRESET(cyd_35_capacitive),  PRESET(cyd_round),
    PRESET(t_display),          PRESET(t_display_s3),
    PRESET(t_display_s3_touch), PRESET(t_deck),
    PRESET(m5stack_basic),      PRESET(m5stack_core2),
    PRESET(m5stack_core2_v1_1), PRESET(m5stack_cores3),
    PRESET(m5stickc_plus2),     PRESET(cardputer),
    PRESET(odroid_go),          PRESET(waveshare_s3_28),
    PRESET(picosystem),         PRESET(thumby_color),
    PRESET(picocalc),
};

const fly_board *flyi_find_board(const char *name) {
    for (size_t i = 0; i < FLY_COUNT(presets); i++) {
        if (flyi_same(presets[i].name, name)) {
            return presets[i].board;
        }
    }
    return NULL;
}

const char *flyi_board_name(size_t index) {
    return index < FLY_COUNT(presets) ? presets[index].name : NULL;
}
