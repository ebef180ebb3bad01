#include "assets/strings.h"

#include "base/text.h"

const char *fly_string(const fly_pack *pack, fly_asset language, fly_asset string) {
    const flyi_string *record = flyi_pack_asset(pack, string, FLY_ASSET_STRING);
    if (!record) {
        return "";
    }
    const flyi_language *wanted = flyi_pack_asset(pack, language, FLY_ASSET_LANGUAGE);
    const uint32_t *texts = flyi_string_texts(record);
    uint32_t text = wanted && wanted->column < record->count ? texts[wanted->column] : 0;
    return flyi_pack_string(pack, text ? text : texts[0]);
}

// Not by fly_asset_find, which would take what follows a dot for a file's extension.
const char *fly_string_named(const fly_pack *pack, fly_asset language, const char *name) {
    for (uint32_t id = 1; pack && id <= pack->asset_count; id++) {
        if (fly_asset_kind_of(pack, (fly_asset)id) == FLY_ASSET_STRING &&
            flyi_same(fly_asset_name(pack, (fly_asset)id), name)) {
            return fly_string(pack, language, (fly_asset)id);
        }
    }
    return name ? name : "";
}

const char *fly_string_format(const fly_pack *pack, fly_asset language, fly_asset string,
                              const char *like) {
    const char *format = fly_string(pack, language, string);
    like = like ? like : "";
    return flyi_conversions_fit(format, like) ? format : like;
}

static bool skip(const char **format, char wanted) {
    bool found = **format == wanted;
    *format += found;
    return found;
}

// Whether the count is a star.
static bool skip_count(const char **format) {
    if (skip(format, '*')) {
        return true;
    }
    while (**format >= '0' && **format <= '9') {
        ++*format;
    }
    return false;
}

// What follows a percent sign.
static flyi_conversion read_conversion(const char **format) {
    flyi_conversion found = {0};
    while (skip(format, '0') || skip(format, '-')) {
    }
    found.stars = skip_count(format);
    found.precise = skip(format, '.');
    found.stars = (uint8_t)(found.stars + (found.precise && skip_count(format)));
    found.size = (char)(skip(format, 'l') ? 'l' : skip(format, 'z') ? 'z' : 0);
    for (const char *kind = "diuxXcs%"; *kind && !found.kind; kind++) {
        found.kind = (char)(!skip(format, *kind) ? 0 : *kind == 'i' ? 'd' : *kind);
    }
    return found;
}

flyi_conversion flyi_next_conversion(const char **format) {
    while (**format) {
        if (*(*format)++ == '%') {
            flyi_conversion found = read_conversion(format);
            if (found.kind != '%' || found.stars) {
                return found.kind ? found : (flyi_conversion){.stars = found.stars};
            }
        }
    }
    return (flyi_conversion){0};
}

bool flyi_conversions_fit(const char *format, const char *like) {
    for (;;) {
        flyi_conversion first = flyi_next_conversion(&format);
        flyi_conversion second = flyi_next_conversion(&like);
        if (!first.kind && !first.stars) {
            return true;
        }
        if (first.kind != second.kind || first.size != second.size || first.stars != second.stars ||
            first.precise != second.precise) {
            return false;
        }
        if (!first.kind) {
            return true;
        }
    }
}
