// Dropping dirty cells whose pixels come out as they were, by a hash of those pixels.
//
// Hashing a cell takes about half as long as painting it, so it goes on only while it pays. That is
// mostly where scenery moves, so only a game that draws layers links it.
#ifndef FLY_GFX_SIFT_H
#define FLY_GFX_SIFT_H

#include "gfx/damage/cells.h"
#include "gfx/output/output.h"

// How many of a frame's cells are dirty.
enum { FLYI_SIEVE_FEW, FLYI_SIEVE_MANY, FLYI_SIEVE_CROWDED };

typedef struct flyi_sieve {
    uint32_t seed;      // of the hashes
    uint32_t failed_at; // how many cells were dirty when it last stopped
    uint8_t patience;   // frames for which it may go on without paying
    uint8_t moving;     // frames for which scenery still counts as moving
    uint8_t pause;      // frames until it is tried again
    uint8_t load;       // of the frame that was last sifted
} flyi_sieve;

// For each frame whose dirty cells are sent without being sifted.
FLYI_HOT void flyi_sieve_forget(flyi_sieve *sieve) {
    sieve->seed += 0x9E3779B9U;
}

typedef struct flyi_sifting {
    // Paints the dirty cells and takes out those that are as they were. If the output can send what
    // was painted, the rest go too; otherwise they stay dirty. False if it has not tried.
    bool (*sift)(flyi_sieve *sieve, flyi_cells *cells, flyi_output *output,
                 const flyi_source *source);
} flyi_sifting;

#endif
