// Alone in its file, so that the linker takes it only for a game that does not define it.
#include "reload.h"

const char flyi_built_pack[] = "";
