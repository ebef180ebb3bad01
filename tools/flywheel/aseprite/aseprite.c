#include "aseprite/aseprite.h"

#include "aseprite/document.h"

bool import_aseprite(import *in) {
    ase_document document;
    return ase_read(&in->memory, in->file, &document) &&
           ase_flatten(&in->memory, in->file.path, &document) && import_sheet(in, &document.sheet);
}
