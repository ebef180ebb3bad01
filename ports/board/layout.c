#include "layout.h"

// The width of border that a game is asked to leave for the pad, and the least that will do.
#define PAD_ROOM 80
#define LEAST_ROOM 56

#define LARGEST_DIRECTIONS 56 // radii
#define LARGEST_BUTTON 26
#define GAP 2

#define ACTIONS (FLY_BUTTON_A | FLY_BUTTON_B | FLY_BUTTON_X | FLY_BUTTON_Y)

// On round glass, in 30ths of its width. These lie within the circle, or their round controls do.
static const fly_area round_whole = {4, 4, 21, 21}, round_above_pad = {5, 4, 20, 16},
                      round_pad = {6, 20, 18, 8};

static fly_area on_round(fly_area part, int32_t side) {
    return (fly_area){part.x * side / 30, part.y * side / 30, part.width * side / 30,
                      part.height * side / 30};
}

// The game's own size says how large its pixels should be: a display twice that gets them doubled.
static fly_game fill(const fly_game *game, fly_area room) {
    fly_game own = fly_game_resized(game, 0, 0);
    if (own.width < 1 || own.height < 1) {
        return own; // which the engine then refuses
    }
    int32_t scale = fly_max(1, fly_min(room.width / own.width, room.height / own.height));
    return fly_game_resized(game, fly_max(room.width / scale, 1), fly_max(room.height / scale, 1));
}

static bool fits(const fly_game *game, fly_area room) {
    return game->width <= room.width && game->height <= room.height;
}

// As the renderer will scale it, in the middle of `room`.
static fly_area picture_in(fly_area room, const fly_game *game, fly_scaling scaling) {
    int32_t width = fly_clamp(game->width, 1, FLY_SCREEN_MAX_SIDE);
    int32_t height = fly_clamp(game->height, 1, FLY_SCREEN_MAX_SIDE);
    int32_t whole = fly_min(room.width / width, room.height / height);
    fly_area picture = {0, 0, width * whole, height * whole};
    if (!whole || scaling == FLY_SCALE_FIT) {
        picture.width = fly_clamp(width * room.height / height, 1, room.width);
        picture.height = fly_clamp(height * room.width / width, 1, room.height);
    }
    picture.x = room.x + (room.width - picture.width) / 2;
    picture.y = room.y + (room.height - picture.height) / 2;
    return picture;
}

static void add_control(fly_touch_pad *pad, int32_t x, int32_t y, int32_t radius,
                        fly_buttons buttons) {
    fly_touch_control *control = pad->controls;
    while (control->buttons) {
        control++;
    }
    *control = (fly_touch_control){{(int16_t)x, (int16_t)y}, (uint16_t)fly_max(radius, 1), buttons};
}

// Low in its box, where a thumb lies.
static void place_directions(fly_touch_pad *pad, fly_area box) {
    int32_t radius = fly_min(fly_min(box.width, box.height) / 2 - GAP, LARGEST_DIRECTIONS);
    int32_t lift = fly_min(box.height / 2, radius * 3 / 2);
    add_control(pad, box.x + box.width / 2, box.y + box.height - lift, radius,
                FLY_BUTTON_DIRECTIONS);
}

// In the grid that gives them the most room, from its bottom right.
static void place_buttons(fly_touch_pad *pad, fly_area box, fly_buttons buttons) {
    int32_t count = 0;
    for (uint32_t left = buttons; left; left &= left - 1) {
        count++;
    }
    int32_t columns = 1;
    int32_t side = 0;
    for (int32_t across = 1; across <= count; across++) {
        int32_t room = fly_min(box.width / across, box.height / ((count + across - 1) / across));
        columns = room > side ? across : columns;
        side = fly_max(side, room);
    }
    int32_t step_x = box.width / columns;
    int32_t step_y = count ? box.height / ((count + columns - 1) / columns) : 0;
    for (int32_t i = 0; buttons; i++) {
        fly_buttons button = buttons & (fly_buttons)-buttons;
        buttons ^= button;
        int32_t radius =
            fly_min(side / 2 - GAP, button & ACTIONS ? LARGEST_BUTTON : LARGEST_BUTTON * 2 / 3);
        add_control(pad, box.x + box.width - i % columns * step_x - (step_x + 1) / 2,
                    box.y + box.height - i / columns * step_y - (step_y + 1) / 2, radius, button);
    }
}

// Shares a box between the directions, on its left or at its bottom, and the other buttons.
static void place_together(fly_touch_pad *pad, fly_area box, fly_buttons buttons) {
    fly_buttons others = buttons & (fly_buttons)~FLY_BUTTON_DIRECTIONS;
    fly_area steering = box;
    if (others && others != buttons && box.width > box.height) {
        steering.width /= 2;
        box = (fly_area){box.x + steering.width, box.y, box.width - steering.width, box.height};
    } else if (others && others != buttons) {
        box.height /= 2;
        steering = (fly_area){box.x, box.y + box.height, box.width, steering.height - box.height};
    }
    if (others != buttons) {
        place_directions(pad, steering);
    }
    place_buttons(pad, box, others);
}

// Two thumbs want a side each. One finger is better served by a single, wider border.
static void place_at_sides(flyi_layout *layout, fly_buttons buttons, const flyi_layout_desc *desc) {
    int32_t spare = desc->width - layout->picture.width;
    bool steers = buttons & FLY_BUTTON_DIRECTIONS;
    bool both = steers && buttons & ACTIONS && desc->two_thumbs && spare >= PAD_ROOM;
    layout->place = FLYI_PAD_AT_SIDES;
    layout->picture.x = spare >= 2 * PAD_ROOM ? spare / 2
                        : both                ? spare * 5 / 8
                        : steers              ? spare
                                              : 0;
    int32_t end = layout->picture.x + layout->picture.width;
    fly_area left = {0, 0, layout->picture.x, desc->height};
    fly_area right = {end, 0, desc->width - end, desc->height};
    if (left.width && right.width) {
        place_together(&layout->pad, left, buttons & FLY_BUTTON_DIRECTIONS);
        place_together(&layout->pad, right, buttons & (fly_buttons)~FLY_BUTTON_DIRECTIONS);
    } else {
        place_together(&layout->pad, steers ? left : right, buttons);
    }
}

static flyi_layout lay_out_round(fly_game *game, const fly_port *port,
                                 const flyi_layout_desc *desc) {
    fly_area glass = {0, 0, desc->width, desc->height};
    fly_area room = on_round(desc->wants_pad ? round_above_pad : round_whole, desc->width);
    fly_game inside = fill(game, room);
    *game = fits(&inside, room) ? inside : fill(game, glass);
    flyi_layout layout = {.picture =
                              picture_in(fits(game, room) ? room : glass, game, port->scaling)};
    if (desc->wants_pad) {
        layout.place = fits(game, room) ? FLYI_PAD_BELOW : FLYI_PAD_OVER;
        place_together(&layout.pad, on_round(round_pad, desc->width),
                       game->pad_buttons & FLY_BUTTON_ANY);
    }
    return layout;
}

flyi_layout flyi_lay_out_board(fly_game *game, const fly_port *port, const flyi_layout_desc *desc) {
    fly_area glass = {0, 0, desc->width, desc->height};
    if (port->quarter_turns) {
        *game = fill(game,
                     port->quarter_turns & 1 ? (fly_area){0, 0, glass.height, glass.width} : glass);
        return (flyi_layout){.picture = glass};
    }
    if (desc->round) {
        return lay_out_round(game, port, desc);
    }
    fly_area room = glass;
    *(glass.width > glass.height ? &room.width : &room.height) -= desc->wants_pad ? PAD_ROOM : 0;
    fly_game smaller = fill(game, room);
    bool leaves_room = fits(&smaller, room) &&
                       (game->min_width || game->min_height || game->max_width || game->max_height);
    *game = leaves_room ? smaller : fill(game, glass);
    flyi_layout layout = {.picture = picture_in(leaves_room ? room : glass, game, port->scaling)};
    fly_buttons buttons = desc->wants_pad ? game->pad_buttons & FLY_BUTTON_ANY : 0;
    int32_t at_sides = glass.width - layout.picture.width;
    int32_t below = glass.height - layout.picture.height;
    if (buttons && at_sides >= fly_max(below, LEAST_ROOM)) {
        layout.picture.y = below / 2;
        place_at_sides(&layout, buttons, desc);
    } else if (buttons && below >= LEAST_ROOM) {
        layout.place = FLYI_PAD_BELOW;
        layout.picture.x = at_sides / 2;
        layout.picture.y = 0;
        place_together(&layout.pad, (fly_area){0, layout.picture.height, glass.width, below},
                       buttons);
    }
    return layout;
}
