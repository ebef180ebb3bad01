// Folding an ink into a table for each channel, for pictures that have no palette.
#include "base/hot.h"

#include "gfx/paint/picture.h"

// The forms of the cached tables, which no palette has.
#define PIXEL_CHANNELS 1U
#define SPREAD_CHANNELS 2U

typedef struct channel_layout {
    uint8_t first, gap, values; // in the table
    uint8_t at, tint_at;        // in a spread pixel, and in a fly_color
} channel_layout;

static void fold_channel(uint32_t *table, const flyi_ink *ink, const channel_layout *layout) {
    const uint32_t at = layout->at, values = layout->values, gap = layout->gap;
    const uint32_t tint = ink->tint >> layout->tint_at & 255;
    const uint32_t kept = FLYI_OPAQUE - ink->flash_weight;
    const uint32_t flash = (flyi_spread(ink->flash) >> at & (values - 1)) * ink->flash_weight + 16;
    table += layout->first;
    for (uint32_t value = 0; value < values; value++) {
        table[value * gap] = (flyi_scale(value, tint) * kept + flash) >> 5 << at;
    }
}

const uint32_t *flyi_inked_channels(const flyi_picture *picture, bool spread) {
    static const channel_layout layouts[] = {
        {0, 2, 32, 0, 16}, {1, 2, 32, FLYI_BLUE_AT, 0}, {64, 1, 64, FLYI_GREEN_AT, 8}};
    flyi_ink_cache *cache = picture->inks;
    uint32_t *table = cache->large.channels;
    if (flyi_ink_cached(&cache->large_key, spread ? SPREAD_CHANNELS : PIXEL_CHANNELS, picture->ink,
                        NULL)) {
        return table;
    }
    for (size_t i = 0; i < FLY_COUNT(layouts); i++) {
        fold_channel(table, picture->ink, &layouts[i]);
    }
    for (size_t i = 0; !spread && i < FLY_COUNT(cache->large.channels); i++) {
        table[i] = table[i] << 3 | table[i] >> 13;
    }
    return table;
}
