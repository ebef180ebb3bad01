// Saying what is wrong with an id that cannot be drawn.
#include "gfx/images/image.h"

void flyi_refuse_asset(fly_canvas *canvas, fly_asset asset, fly_asset_kind wanted) {
    static const char *const calls[] = {[FLY_ASSET_IMAGE] = "image",
                                        [FLY_ASSET_ANIMATION] = "animation",
                                        [FLY_ASSET_MAP] = "map",
                                        [FLY_ASSET_FONT] = "text"};
    const fly_asset_kind kind = fly_asset_kind_of(canvas->pack, asset);
    const bool drawable = kind != FLY_ASSET_NONE && (size_t)kind < FLY_COUNT(calls);
    if (canvas->invalid == 0) {
        fly_log_to(&canvas->logger, FLY_LOG_WARNING,
                   "cannot draw %s: %s id %d%s%s%s%s; any more such calls are only counted",
                   wanted == FLY_ASSET_IMAGE ? "an image"
                   : wanted == FLY_ASSET_MAP ? "a map"
                                             : "a font",
                   kind ? "another kind of asset has the" : "none has the", (int)asset,
                   kind ? ", " : "", fly_asset_name(canvas->pack, asset),
                   drawable ? ": use fly_draw_" : "", drawable ? calls[kind] : "");
    }
    canvas->invalid += canvas->invalid < UINT32_MAX;
}
