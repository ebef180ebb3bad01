#include "aseprite/aseprite.h"

#include "aseprite/document.h"

bool import_aseprite(import *in) {
    ase_document document;
    if (!ase_read(&in->memory, in->file, &document) ||
        !ase_flatten(&in->memory, in->file.path, &document)) {
        return false;
    }
    document.sheet.nests_tags = true;
    return import_sheet(in, &document.sheet);
}
