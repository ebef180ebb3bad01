// Map layers as Tiled draws them: every cell in the map's order, each tile whole.
#include "reference.h"

// In pixels, more than any sample tile reaches beyond its cell.
#define REACH 36

typedef struct layer_view {
    const sample_map *map;
    int index;
    fly_layer_style style;
    fly_image_style colors;
    int64_t x, y; // of the map's corner on the screen
} layer_view;

static int wrapped(int64_t at, int length) {
    return (int)(at - floor_divide(at, length) * length);
}

static fly_tile tile_at(const layer_view *view, int64_t column, int64_t row) {
    const flyi_map *header = &view->map->header;
    column = view->style.wrap_x ? wrapped(column, header->columns) : column;
    row = view->style.wrap_y ? wrapped(row, header->rows) : row;
    if (column < 0 || column >= header->columns || row < 0 || row >= header->rows) {
        return 0;
    }
    for (size_t i = 0; i < view->style.edits.count; i++) {
        const fly_tile_edit *edit = &view->style.edits.items[i];
        if (edit->column == column && edit->row == row && edit->layer == view->index) {
            return edit->tile;
        }
    }
    return view->map->cells[view->index][row * header->columns + column];
}

static const tile_source *shown_at(const sample_map *map, int number, uint32_t time_ms) {
    const tile_source *tile = &map->tiles[number - 1];
    uint32_t length = 0;
    for (size_t i = 0; i < tile->step_count; i++) {
        length += tile->steps[i].duration_ms;
    }
    if (!length) {
        return tile;
    }
    const tile_step *step = tile->steps;
    for (time_ms %= length; time_ms >= step->duration_ms; step++) {
        time_ms -= step->duration_ms;
    }
    return &map->tiles[step->tile - 1];
}

static void paint_tile(reference *self, const layer_view *view, fly_tile cell, int64_t left,
                       int64_t bottom) {
    const tile_source *tile = shown_at(view->map, cell & FLY_TILE_NUMBER, self->in->time_ms);
    const picture *source = &tile->picture;
    bool diagonal = cell & FLY_TILE_FLIP_DIAGONAL;
    int width = diagonal ? source->height : source->width;
    int height = diagonal ? source->width : source->height;
    int x = (int)left + tile->offset_x;
    int y = (int)bottom + tile->offset_y - height;
    for (int row = fly_max(self->top - y, 0); row < fly_min(height, self->bottom - y); row++) {
        for (int column = fly_max(self->left - x, 0); column < fly_min(width, self->right - x);
             column++) {
            int u = cell & FLY_TILE_FLIP_X ? width - 1 - column : column;
            int v = cell & FLY_TILE_FLIP_Y ? height - 1 - row : row;
            rgba pixel = source->pixels[diagonal ? u * source->width + v : v * source->width + u];
            plot_styled(self, x + column, y + row, pixel, &view->colors, NULL);
        }
    }
}

static void paint_tiles(reference *self, const layer_view *view) {
    const flyi_map *header = &view->map->header;
    int64_t first_column = floor_divide(self->left - REACH - view->x, header->tile_width);
    int64_t last_column = floor_divide(self->right + REACH - view->x, header->tile_width);
    int64_t first_row = floor_divide(self->top - REACH - view->y, header->tile_height);
    int64_t last_row = floor_divide(self->bottom + REACH - view->y, header->tile_height);
    for (int64_t j = 0; j <= last_row - first_row; j++) {
        for (int64_t i = 0; i <= last_column - first_column; i++) {
            int64_t row = header->order & FLYI_ORDER_UPWARDS ? last_row - j : first_row + j;
            int64_t column =
                header->order & FLYI_ORDER_LEFTWARDS ? last_column - i : first_column + i;
            fly_tile cell = tile_at(view, column, row);
            if (cell & FLY_TILE_NUMBER) {
                paint_tile(self, view, cell, view->x + column * header->tile_width,
                           view->y + (row + 1) * header->tile_height);
            }
        }
    }
}

static void paint_backdrop(reference *self, const layer_view *view) {
    const sample_image *image = view->map->images[view->index];
    int flags = view->map->layers[view->index].flags;
    bool wrap_x = view->style.wrap_x || flags & FLYI_MAP_REPEAT_X;
    bool wrap_y = view->style.wrap_y || flags & FLYI_MAP_REPEAT_Y;
    for (int y = self->top; y < self->bottom; y++) {
        for (int x = self->left; x < self->right; x++) {
            int64_t u = wrap_x ? wrapped(x - view->x, image->width) : x - view->x;
            int64_t v = wrap_y ? wrapped(y - view->y, image->height) : y - view->y;
            if (u >= 0 && u < image->width && v >= 0 && v < image->height) {
                plot_styled(self, x, y, image->pixels[v * image->width + u], &view->colors, NULL);
            }
        }
    }
}

static fly_color multiply(fly_color a, fly_color b) {
    fly_color product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    }
    return product;
}

static int64_t corner(int64_t origin, int side, fly_fix offset, fly_fix parallax) {
    int64_t twice_middle = side - 2 * origin;
    return origin + nearest(offset + floor_divide(twice_middle * (FLY_ONE - parallax), 2));
}

static layer_view view_of(const reference *self, const call *tiles, int layer) {
    const scene *in = self->in;
    layer_view view = {.map = map_of(in, tiles), .index = layer};
    if (!tiles->plain) {
        view.style = tiles->layers;
        view.style.offset = fly_vec2_sub(tiles->at, fly_xy(in->width, in->height));
        view.style.edits.items = tiles->edits;
    }
    const flyi_map_layer *stored = &view.map->layers[layer];
    view.colors.tint = multiply(stored->tint, view.style.tint ? view.style.tint : FLY_WHITE);
    view.colors.transparency = view.colors.tint ? view.style.transparency : 255;
    view.colors.blend = view.style.blend;
    fly_vec2 parallax = view.style.no_parallax ? fly_xy(1, 1) : stored->parallax;
    view.x = corner(self->origin_x + nearest(view.style.offset.x), in->width, stored->offset.x,
                    parallax.x);
    view.y = corner(self->origin_y + nearest(view.style.offset.y), in->height, stored->offset.y,
                    parallax.y);
    return view;
}

void paint_layer(reference *self, const call *tiles, int layer) {
    if (layer >= 0 && layer < SAMPLE_LAYERS) {
        const layer_view view = view_of(self, tiles, layer);
        (view.map->images[layer] ? paint_backdrop : paint_tiles)(self, &view);
    }
}

// Paints one pixel from the tile whose cell holds a point of the map.
static void paint_point(reference pixel, const layer_view *view, int x, int y, const int at[2]) {
    const int width = view->map->header.tile_width, height = view->map->header.tile_height;
    const fly_tile cell = tile_at(view, at[0] / width, at[1] / height);
    pixel.right = (pixel.left = x) + 1;
    pixel.bottom = (pixel.top = y) + 1;
    if (cell & FLY_TILE_NUMBER) {
        paint_tile(&pixel, view, cell, x - at[0] % width, y - at[1] % height + height);
    }
}

void paint_warped_layer(reference area, const call *warp) {
    if (warp->layer < 0 || warp->layer >= SAMPLE_LAYERS) {
        return;
    }
    const layer_view view = view_of(&area, warp, warp->layer);
    const flyi_map *map = &view.map->header;
    if (view.map->images[warp->layer]) {
        paint_warped_image(area, warp, view.map->images[warp->layer], &view.colors);
        return;
    }
    clip_to(&area, warp);
    for (int y = area.top, at[2]; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            if (warped_point(&area, warp, x, y, map->columns * map->tile_width,
                             map->rows * map->tile_height, at)) {
                paint_point(area, &view, x, y, at);
            }
        }
    }
}
