// Alone in its file, so that the linker takes it only for a game that does not define it.
#include "live.h"

const flyi_live_calls *const flyi_live = NULL;
