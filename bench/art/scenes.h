// Games with the kinds of art that real ones have, on the kinds of display that real boards have.
#ifndef BENCH_ART_SCENES_H
#define BENCH_ART_SCENES_H

#include <flywheel/flywheel.h>

// What a scene has besides its layers and its sprites.
typedef enum feature {
    PLAIN,
    FADE,      // a transition
    VEIL,      // a translucent fill over everything
    FOG,       // a translucent layer
    NIGHT,     // a tint on everything
    DARKNESS,  // with three lights
    STAINED,   // a rectangle multiplied into the lower half
    FLOOR,     // a layer in perspective, in the lower two thirds
    PAGE,      // a screenful of text, which grows by a letter a frame
    MENU,      // widgets
    SCANLINES, // a game's own effect
    WAVE,      // a layer drawn a row at a time
    BITMAP,    // of the screen's size, and all new in each frame
    BULLETS,   // 500 entities
    SENSORS,   // the same, with bodies
} feature;

typedef struct art_scene {
    const char *name;
    fly_asset map, image;
    int layers, sprites;
    int scroll, last_scrolling_frame; // pixels a frame; by default it never stops
    fly_blend blend;                  // of the sprites
    fly_color tint;                   // of the sprites and the floor
    uint8_t transparency;
    bool turning;
    bool glass_scrolls; // sideways
    feature feature;
    fly_text_style text;
    int width, height;             // by default 240
    int panel_width, panel_height; // by default the same
    int quarter_turns;
    fly_scaling scaling;
    fly_pixel_format format;
    uint32_t window_cost;
} art_scene;

// The last has no name.
extern const art_scene art_scenes[];

// Makes a scene the one that is played, and gives its game.
fly_game art_game(const art_scene *scene);

// Does what precedes a frame but is no work of the engine's.
void art_prepare_frame(int number);

#endif
