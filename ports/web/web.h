// The border between the module and page/engine.js.
#ifndef FLY_WEB_WEB_H
#define FLY_WEB_WEB_H

#include <flywheel/flywheel.h>

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

// The browser's storage, as the engine's.
fly_storage flyi_web_storage(void);

#endif
