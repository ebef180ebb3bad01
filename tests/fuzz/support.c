#include <stdlib.h>

#include "assets/pack.h"
#include "base/bytes.h"
#include "base/hash.h"
#include "fuzz.h"

void fuzz_import(importer *run, const char *path, const char *options, const uint8_t *data,
                 size_t size) {
    static FILE *reports;
    reports = reports ? reports : tmpfile();
    if (!reports || fseek(reports, 0, SEEK_SET) != 0) {
        abort();
    }
    report_to(reports);
    pack_writer *writer = writer_create();
    bool imported = import_bytes(run, (source){path, data, size}, options, writer);
    bool reported = ftell(reports) > 0;
    report_to(NULL);
    if (imported ? !writer_finish(writer, path) : !reported) {
        abort();
    }
    writer_destroy(writer);
}

void seal_pack(uint8_t *bytes, size_t size) {
    size_t start = offsetof(fly_pack, version);
    size_t end = size < sizeof(fly_pack) ? 0 : flyi_get32(bytes + offsetof(fly_pack, size));
    if (end >= start && end <= size) {
        flyi_put32(bytes + offsetof(fly_pack, crc), flyi_crc32(0, bytes + start, end - start));
    }
}
