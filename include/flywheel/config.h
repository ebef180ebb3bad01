// Settings for compiling the library.
//
// A board links only the features that its game uses, with no setting at all. The FLY_WITH_
// switches go further: define one as 0, and that part is left out even of a game that asks for it.
#ifndef FLY_CONFIG_H
#define FLY_CONFIG_H

// With this, a feature is linked only if the game's calls, description or pack need it. The boards'
// build sets it. It takes a static library, and a linker with weak references.
#ifndef FLY_LINK_BY_USE
#define FLY_LINK_BY_USE 0
#endif

// Without the log's text, a warning or an error is logged as its file and line. That is for a
// release on a small chip.
#ifndef FLY_WITH_LOG_TEXT
#define FLY_WITH_LOG_TEXT 1
#endif

// Without physics, a game that asks for bodies is refused at start-up.
#ifndef FLY_WITH_PHYSICS
#define FLY_WITH_PHYSICS 1
#endif

// Without audio, sound calls succeed and nothing is heard.
#ifndef FLY_WITH_AUDIO
#define FLY_WITH_AUDIO 1
#endif

// Without touch, no touch reaches the game.
#ifndef FLY_WITH_TOUCH
#define FLY_WITH_TOUCH 1
#endif

// Without the overlay, turning it on logs that it is missing.
#ifndef FLY_WITH_OVERLAY
#define FLY_WITH_OVERLAY 1
#endif

// Without conversion, the display must be FLY_RGB565_BE, not turned, and of the logical size, whose
// width must be even. Any other is refused at start-up.
#ifndef FLY_WITH_CONVERSION
#define FLY_WITH_CONVERSION 1
#endif

// The room in a fly_ui: 16 bytes for each widget, and its text. A multiple of 16, up to 16,384.
// Define it when compiling the game: the library works with any value.
#ifndef FLY_UI_BYTES
#define FLY_UI_BYTES 512
#endif

// Private. Whether one instruction gives the top half of a product. Some pixel loops have two
// forms, with the same results, because a Cortex-M0 would call a function for it. Its build sets 0.
#ifndef FLY_LONG_MULTIPLY_
#define FLY_LONG_MULTIPLY_ 1
#endif

#endif
