// How a game comes to pay only for what it uses.
//
// Code that may be left out is reached through a constant table, which its users declare with
// FLYI_OPTIONAL. Such a reference does not bring the table's file out of the library, and is null
// unless something else does: a call to one of the file's functions, or FLYI_NEEDS.
//
// The linker takes whole files before it drops unused functions. So even an unused function brings
// in what it calls, and belongs in the file of the feature that it needs.
#ifndef FLY_BASE_LINK_H
#define FLY_BASE_LINK_H

#include <flywheel/config.h>

#if FLY_LINK_BY_USE
#define FLYI_OPTIONAL __attribute__((weak))
#else
#define FLYI_OPTIONAL
#endif

// At file scope: whatever links this file links `table` too. It costs no flash. The file must not
// see the table's FLYI_OPTIONAL declaration.
#define FLYI_NEEDS(table) __attribute__((used)) static const void *const needs_##table = &(table)

#endif
