// What to do about a pack that is too large for a board.
#ifndef TOOL_ADVICE_H
#define TOOL_ADVICE_H

#include "job/job.h"

// Warns if a pack is larger than the option `flash` allows, or than the smallest board's room.
void warn_if_too_large(job *work, const fly_pack *pack, const char *label);

#endif
