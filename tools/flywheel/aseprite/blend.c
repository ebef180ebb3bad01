// Aseprite's blend modes, in integers so that a pack is the same on every machine. The formulas are
// those of the W3C's Compositing and Blending, with channels from 0 to 255.
#include "aseprite/document.h"

#include <stdlib.h>

// Channels may stray beyond 0 to 255 between steps.
typedef struct color {
    int channel[3];
} color;

static int screen(int base, int top) {
    return base + top - ase_scale(base, top);
}

static int hard_light(int base, int top) {
    return top < 128 ? ase_scale(base, 2 * top) : screen(base, 2 * top - 255);
}

// A fraction of 255, at most the whole. Zero over zero is zero.
static int divide(int a, int b) {
    if (a == 0) {
        return 0;
    }
    return a >= b ? 255 : (a * 255 + b / 2) / b;
}

static int square_root(int value) {
    int root = 0;
    for (int bit = 128; bit; bit /= 2) {
        if ((root + bit) * (root + bit) <= value) {
            root += bit;
        }
    }
    return root;
}

static int soft_light(int base, int top) {
    if (top < 128) {
        return base - ase_scale(255 - 2 * top, ase_scale(base, 255 - base));
    }
    int lit = base < 64 ? ((16 * base - 12 * 255) * base + 4 * 255 * 255) * base / (255 * 255)
                        : square_root(base * 255);
    return base + ase_scale(2 * top - 255, lit - base);
}

static int blend_channel(ase_blend_mode mode, int base, int top) {
    switch (mode) {
    case ASE_MULTIPLY:
        return ase_scale(base, top);
    case ASE_SCREEN:
        return screen(base, top);
    case ASE_OVERLAY:
        return hard_light(top, base);
    case ASE_DARKEN:
        return fly_min(base, top);
    case ASE_LIGHTEN:
        return fly_max(base, top);
    case ASE_COLOR_DODGE:
        return divide(base, 255 - top);
    case ASE_COLOR_BURN:
        return 255 - divide(255 - base, top);
    case ASE_HARD_LIGHT:
        return hard_light(base, top);
    case ASE_SOFT_LIGHT:
        return soft_light(base, top);
    case ASE_DIFFERENCE:
        return abs(base - top);
    case ASE_EXCLUSION:
        return base + top - 2 * ase_scale(base, top);
    case ASE_ADDITION:
        return fly_min(base + top, 255);
    case ASE_SUBTRACT:
        return fly_max(base - top, 0);
    case ASE_DIVIDE:
        return divide(base, top);
    default:
        return top;
    }
}

static int darkest(color of) {
    return fly_min(of.channel[0], fly_min(of.channel[1], of.channel[2]));
}

static int brightest(color of) {
    return fly_max(of.channel[0], fly_max(of.channel[1], of.channel[2]));
}

static int luminosity(color of) {
    return (30 * of.channel[0] + 59 * of.channel[1] + 11 * of.channel[2] + 50) / 100;
}

// Pulls the channels towards grey as far as it takes to keep them in range.
static color with_luminosity_of(color from, color model) {
    int grey = luminosity(model);
    int own = luminosity(from);
    int below = own - darkest(from);
    int above = brightest(from) - own;
    for (int i = 0; i < 3; i++) {
        int offset = from.channel[i] - own;
        if (below > 0 && below > grey) {
            offset = offset * grey / below;
        } else if (above > 0 && above > 255 - grey) {
            offset = offset * (255 - grey) / above;
        }
        from.channel[i] = grey + offset;
    }
    return from;
}

static color with_saturation_of(color from, color model) {
    int saturation = brightest(model) - darkest(model);
    int low = darkest(from);
    int range = brightest(from) - low;
    color result = {0};
    for (int i = 0; range && i < 3; i++) {
        result.channel[i] = ((from.channel[i] - low) * saturation + range / 2) / range;
    }
    // Aseprite departs from the W3C when green ties for darkest, and leaves one of the tied
    // channels as it was. The artist saw that colour, so it is the one to keep.
    if (from.channel[1] == low && from.channel[0] == low) {
        result.channel[0] = low;
    } else if (from.channel[1] == low && from.channel[2] == low) {
        result.channel[1] = low;
    }
    return result;
}

static color blend_colors(ase_blend_mode mode, color base, color top) {
    switch (mode) {
    case ASE_HUE:
        return with_luminosity_of(with_saturation_of(top, base), base);
    case ASE_SATURATION:
        return with_luminosity_of(with_saturation_of(base, top), base);
    case ASE_COLOR:
        return with_luminosity_of(top, base);
    case ASE_LUMINOSITY:
        return with_luminosity_of(base, top);
    default:
        for (int i = 0; i < 3; i++) {
            top.channel[i] = blend_channel(mode, base.channel[i], top.channel[i]);
        }
        return top;
    }
}

// Goes `part` of `whole` of the way from one colour to another.
static color mix(color from, color to, int part, int whole) {
    for (int i = 0; i < 3; i++) {
        int sum = from.channel[i] * (whole - part) + to.channel[i] * part;
        from.channel[i] = (sum + whole / 2) / whole;
    }
    return from;
}

rgba ase_blend(ase_blend_mode mode, rgba base, rgba top, int opacity) {
    top.a = (uint8_t)ase_scale(top.a, opacity);
    if (top.a == 0) {
        return base;
    }
    if (base.a == 0 || (mode == ASE_NORMAL && top.a == 255)) {
        return top;
    }
    color under = {{base.r, base.g, base.b}};
    color over = {{top.r, top.g, top.b}};
    if (mode != ASE_NORMAL) {
        // Over a translucent base the W3C weighs the mode by the base's alpha alone. Aseprite
        // weighs it again by the alpha that the two share.
        int weight = screen(base.a, ase_scale(base.a, top.a));
        over = mix(over, blend_colors(mode, under, over), weight, 255);
    }
    int alpha = screen(base.a, top.a);
    color result = mix(under, over, top.a, alpha);
    return (rgba){(uint8_t)result.channel[0], (uint8_t)result.channel[1],
                  (uint8_t)result.channel[2], (uint8_t)alpha};
}
