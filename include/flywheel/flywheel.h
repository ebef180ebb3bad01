// All of the engine. The drivers for boards have headers of their own.
#ifndef FLY_FLYWHEEL_H
#define FLY_FLYWHEEL_H

#include "controllers.h"
#include "entity.h"
#include "menu.h"
#include "net.h"
#include "path.h"
#include "players.h"
#include "replay.h"
#include "text.h"
#include "tween.h"
#include "world.h"

#endif
