// What a sketch includes: Arduino finds a library only by a header at the top of its sources.
#ifndef FLY_ARDUINO_H
#define FLY_ARDUINO_H

#include <flywheel/esp32.h>
#include <flywheel/flywheel.h>

#endif
