#include "scenes.h"

#include "art.h"

#define SCROLLER(tiles, disc, count)                                                               \
    .map = (tiles), .layers = 2, .scroll = 1, .image = (disc), .sprites = (count)
#define R3 SCROLLER(MAP_TILES4, IMAGE_DISC4, 32)
#define SMALL(across, down)                                                                        \
    SCROLLER(MAP_TILES4, IMAGE_DISC4, 8), .width = (across), .height = (down)
#define STILL(sprite, count) .map = MAP_TILES4, .layers = 1, .image = (sprite), .sprites = (count)
#define DUSK FLY_RGB(255, 170, 120)
#define ON(across, down) .panel_width = (across), .panel_height = (down)

const art_scene art_scenes[] = {
    {"A-scroller-8bit", SCROLLER(MAP_TILES8, IMAGE_DISC8, 32)},
    {"A-scroller-565", SCROLLER(MAP_TILES565, IMAGE_BIG565, 8)},
    {"A-scroller-12px", SCROLLER(MAP_TILES12PX, IMAGE_DISC4, 32)},
    {"A-scroller-stops", STILL(IMAGE_DISC4, 2), .scroll = 1, .last_scrolling_frame = 36},
    {"A-sprites-2bit", STILL(IMAGE_BIG2, 32)},
    {"A-sprites-8bit", STILL(IMAGE_BIG8, 32)},
    {"A-alpha-32px", STILL(IMAGE_BIG4, 32), .transparency = 128},
    {"A-alpha-soft", STILL(IMAGE_GLOW, 32)},
    {"A-tinted-565", STILL(IMAGE_BIG565, 32), .tint = DUSK},
    {"A-tinted-soft", STILL(IMAGE_GLOW, 32), .tint = DUSK},
    {"A-added", STILL(IMAGE_BIG4, 32), .blend = FLY_BLEND_ADD},
    {"A-multiplied", STILL(IMAGE_BIG4, 32), .blend = FLY_BLEND_MULTIPLY},
    {"A-turned-4bit", STILL(IMAGE_BIG4, 16), .turning = true},
    {"A-turned-8bit", STILL(IMAGE_BIG8, 16), .turning = true},
    {"A-fade", R3, .feature = FADE},
    {"A-veil", R3, .feature = VEIL},
    {"A-fog-layer", R3, .feature = FOG},
    {"A-night-8bit", SCROLLER(MAP_TILES8, IMAGE_DISC8, 32), .feature = NIGHT},
    {"A-night-565", SCROLLER(MAP_TILES565, IMAGE_BIG565, 8), .feature = NIGHT},
    {"A-darkness", R3, .feature = DARKNESS},
    {"A-stained", R3, .feature = STAINED},
    {"A-floor", .map = MAP_TILES4, .feature = FLOOR},
    {"A-floor-tinted", .map = MAP_TILES4, .feature = FLOOR, .tint = DUSK},
    {"A-scanlines", R3, .feature = SCANLINES},
    {"A-wave", .feature = WAVE},
    {"A-bitmap-8bit", .feature = BITMAP},
    {"A-text-still", .feature = PAGE},
    {"A-text-outlined", .feature = PAGE, .scroll = 1, .text.outline = FLY_BLACK},
    {"A-menu", R3, .feature = MENU},
    {"A-bullets", .feature = BULLETS},
    {"A-bullets-sensors", .feature = SENSORS},
    {"A-dear-windows", STILL(IMAGE_DISC4, 16), .window_cost = 400},
    {"A-cyd-fit-160x128", SMALL(160, 128), ON(320, 240), .scaling = FLY_SCALE_FIT},
    {"A-cyd-scrolling", R3, .width = 320, .glass_scrolls = true},
    {"A-doubled-120", SMALL(120, 120), ON(240, 240)},
    {"A-tripled-80", SMALL(80, 80), ON(240, 240)},
    {"A-shrunk-135", R3, ON(240, 135)},
    {"A-quarter-turn", R3, .quarter_turns = 1},
    {"A-half-turn", R3, .quarter_turns = 2},
    {"A-turned-fit", SMALL(160, 128), ON(240, 320), .scaling = FLY_SCALE_FIT, .quarter_turns = 3},
    {"A-out-12bit", R3, .format = FLY_RGB444},
    {"A-12bit-turned", R3, .format = FLY_RGB444, .quarter_turns = 1},
    {"A-12bit-doubled", SMALL(120, 120), ON(240, 240), .format = FLY_RGB444},
    {"A-12bit-fit", SMALL(160, 128), ON(320, 240), .scaling = FLY_SCALE_FIT, .format = FLY_RGB444},
    {"A-out-1bit", SMALL(128, 64), .format = FLY_MONO_PAGES},
    {"A-1bit-turned", SMALL(64, 128), ON(128, 64), .format = FLY_MONO_PAGES, .quarter_turns = 1},
    {"A-1bit-shrunk", R3, ON(128, 64), .format = FLY_MONO_PAGES},
    {0},
};
