#include <webp/decode.h>

#include "picture/picture.h"

bool decode_webp(region *memory, source file, picture *decoded) {
    place at = at_byte(file.path, 0);
    WebPBitstreamFeatures features;
    if (WebPGetFeatures(file.bytes, file.size, &features) != VP8_STATUS_OK) {
        return refuse(at, "not a WebP file, or its header is damaged");
    }
    if (features.has_animation) {
        return refuse(at, "an animated WebP is not supported; save it as a GIF or a sheet");
    }
    if (!check_picture_size(at, features.width, features.height, 1)) {
        return false;
    }
    size_t count = (size_t)features.width * (size_t)features.height;
    *decoded =
        (picture){features.width, features.height, region_alloc(memory, count, sizeof(rgba))};
    return WebPDecodeRGBAInto(file.bytes, file.size, (uint8_t *)decoded->pixels,
                              count * sizeof(rgba), features.width * (int)sizeof(rgba)) ||
           refuse(at_file(file.path), "the WebP's pixels are damaged or cut short");
}
