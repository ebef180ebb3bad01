// The border between the module and page/engine.js.
#ifndef FLY_WEB_WEB_H
#define FLY_WEB_WEB_H

#include <flywheel/flywheel.h>

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

// Memory is never given back. Null if there is none.
EXPORT(allocate) void *web_allocate(size_t size);

// The module's one engine, once it has started.
extern fly_engine *flyi_web_engine;

// The game, at the size of the recording that was loaded, if one was.
fly_game flyi_web_sized_game(void);

// The page's recording of the run.
extern const fly_sink flyi_web_tape;

void flyi_web_open_input(fly_engine *fly);
void flyi_web_feed_typing(void *user, fly_engine *fly);
void flyi_web_update_input(bool in_match);

// What network.c adds to a game with `players`.
typedef struct flyi_web_networking {
    void (*open)(fly_engine *fly, const fly_logger *logger);
    void (*after_update)(void *user, fly_engine *fly);
    void (*format_stats)(fly_engine *fly, char *text);
} flyi_web_networking;

// The browser's storage, as the engine's.
fly_storage flyi_web_storage(void);

// Tells the page of each save that was not loaded and now blocks its own writes.
void flyi_web_report_saves(const fly_engine *fly);

#endif
