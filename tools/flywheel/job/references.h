// Properties that name a file. A game hands the text to fly_asset_find, so where that would find
// the wrong asset, or none, the text becomes the right one's name once all names are settled.
#ifndef TOOL_REFERENCES_H
#define TOOL_REFERENCES_H

#include "job/job.h"

// The one reference that has this text and target. The target is an asset of the file at `path`:
// `index` counts those that have names, from 0.
struct reference *job_reference(import *in, place at, const char *text, const char *path,
                                int index);

// The offset of its text. No other string shares it.
uint32_t reference_string(const struct reference *link);

// Notes where the pack holds that offset.
void note_reference_at(job *work, struct reference *link, uint32_t site);

void resolve_references(job *work);

#endif
