// Boards compile the engine for size. A file whose loops decide a frame's time includes this before
// any other header, and is compiled for speed all the same. Saying so in the source, and not in a
// list of files, makes it hold under every build system, Arduino's included.
#ifndef FLY_BASE_HOT_H
#define FLY_BASE_HOT_H

#if defined(__OPTIMIZE_SIZE__) && defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O2")
#endif

#endif
