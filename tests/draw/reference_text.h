// The reference's text, for a test that has its own fonts and longer lines than a scene's.
#ifndef TESTS_DRAW_REFERENCE_TEXT_H
#define TESTS_DRAW_REFERENCE_TEXT_H

#include "reference.h"

#define MAX_REFERENCE_TEXT 100

// `characters` ends in zero.
void paint_characters(reference *self, fly_vec2 at, const drawn_font *font,
                      const fly_text_style *style, const uint32_t *characters);

#endif
