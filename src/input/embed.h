// What the world needs of input, beyond the public header.
#ifndef FLY_INPUT_EMBED_H
#define FLY_INPUT_EMBED_H

#include <flywheel/input.h>

// Gestures count each fly_input_step as one tick. After a step that was none, or several, this
// makes up the difference.
void flyi_input_count_ticks(fly_input *input, uint32_t ticks);

#endif
