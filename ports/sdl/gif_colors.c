#include "gif_colors.h"

#include <string.h>

// Gives each group of colours an index, unless there are too many.
static bool number_groups(flyi_gif_colors *colors) {
    memset(colors->index, 0, sizeof colors->index);
    colors->count = 1;
    for (size_t color = 0; color < FLY_COUNT(colors->uses); color++) {
        if (colors->uses[color] && !colors->index[color & colors->mask]) {
            if (colors->count == (int)FLY_COUNT(colors->chosen)) {
                return false;
            }
            colors->index[color & colors->mask] = (uint8_t)colors->count++;
        }
    }
    return true;
}

static void average_groups(flyi_gif_colors *colors) {
    struct {
        uint64_t red, green, blue, pixels;
    } sums[FLY_COUNT(colors->chosen)] = {{0}};
    for (size_t color = 0; color < FLY_COUNT(colors->uses); color++) {
        uint64_t uses = colors->uses[color];
        if (uses) {
            uint8_t i = colors->index[color & colors->mask];
            sums[i].red += uses * (color >> 11);
            sums[i].green += uses * (color >> 5 & 63);
            sums[i].blue += uses * (color & 31);
            sums[i].pixels += uses;
        }
    }
    for (int i = 1; i < colors->count; i++) {
        uint64_t pixels = sums[i].pixels ? sums[i].pixels : 1, half = pixels / 2;
        colors->chosen[i] =
            (uint16_t)((sums[i].red + half) / pixels << 11 | (sums[i].green + half) / pixels << 5 |
                       (sums[i].blue + half) / pixels);
    }
}

void flyi_gif_choose_colors(flyi_gif_colors *colors) {
    // Each drops one more bit, of green, blue and red in turn. The last leaves only 128 groups.
    static const uint16_t masks[] = {0xFFFF, 0xFFDF, 0xFFDE, 0xF7DE, 0xF79E,
                                     0xF79C, 0xE79C, 0xE71C, 0xE718, 0xC718};
    for (size_t i = 0; i < FLY_COUNT(masks); i++) {
        colors->mask = masks[i];
        if (number_groups(colors)) {
            break;
        }
    }
    average_groups(colors);
    memset(colors->uses, 0, sizeof colors->uses);
}
