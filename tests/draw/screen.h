// A small screen whose pictures a test spells out as text.
#ifndef TESTS_DRAW_SCREEN_H
#define TESTS_DRAW_SCREEN_H

#include "glass.h"
#include "support/test.h"

extern glass screen;
extern test_log screen_log;

// Replaces the screen with a new one, and starts its first frame.
fly_canvas *open_screen(int width, int height, const fly_pack *pack);

// Starts a later frame.
fly_canvas *next_frame(void);

// Ends the frame, and gives its figures.
const fly_renderer_stats *show(void);

// Shows the frame, and compares its top left part with rows of text, in which '.' is black, '#'
// white, 'r', 'g' and 'b' the primaries, and '+' any other colour. The rest must be black.
#define assert_picture(...) check_picture((const char *[]){__VA_ARGS__, NULL})
void check_picture(const char *const *rows);

// The smallest area that holds every pixel that is not black.
fly_area lit_area(void);

#endif
