// Sheets whose frames a JSON file gives, as Aseprite and TexturePacker export them.
#ifndef TOOL_JSON_SHEET_H
#define TOOL_JSON_SHEET_H

#include "picture/picture.h"

// One frame, as it lies in a page of the sheet.
typedef struct packed_frame {
    const char *name;
    place at;
    size_t page;
    fly_area area;    // its size is the one before turning
    bool turned;      // a quarter clockwise
    fly_area trimmed; // where `area` goes, and the size of the whole frame
    bool has_pivot;
    int pivot[2];
} packed_frame;

typedef struct json_sheet {
    const char **pages; // paths
    size_t page_count;
    packed_frame *frames;
    size_t frame_count;
    bool uniform; // there is one page, and all frames have one size
    bool timed;   // it is an animation, as opposed to an atlas of named sprites
    sheet whole;  // of a uniform one: all but the pixels
} json_sheet;

// read_sheet.c

// Reads a file. If it is not a sheet, `frames` is null. Returns false after an error. A sheet is
// read more than once, and `warns` only the first time.
bool read_json_sheet(import *in, source file, bool warns, json_sheet *read);

// json_sheet.c

// If the file is a sheet, has it imported: with its picture, or else late.
bool note_json_sheet(import *in, bool *is_sheet);

// A sheet's JSON file, with the pictures that it names.
importer import_json_sheet;

// A picture that job_description gives a sheet for.
bool import_described_picture(import *in, picture whole);

#endif
