#include "board.h"

#include "assets.h"

#include <string.h>

enum { FIRST_HEAD = 0, FIRST_TAIL = 4 }; // frames of IMAGE_PIECES
enum { START_LENGTH = 4, GROWTH = 2, MEALS_PER_BONUS = 5, FOOD_POINTS = 10 };

static place beside(place from, int32_t direction) {
    return (place){(int8_t)(from.column + (direction == RIGHT) - (direction == LEFT)),
                   (int8_t)(from.row + (direction == DOWN) - (direction == UP))};
}

static int32_t distance(place a, place b) {
    return fly_abs(a.column - b.column) + fly_abs(a.row - b.row);
}

static bool is_free(const board *self, place at) {
    return at.column >= 0 && at.column < COLUMNS && at.row >= 0 && at.row < ROWS &&
           !self->cells[at.row][at.column];
}

static int32_t direction_at(const board *self, place at) {
    return self->cells[at.row][at.column] - 1;
}

static void lay_segment(board *self, place at, int32_t direction) {
    self->cells[at.row][at.column] = (uint8_t)(direction + 1);
}

// Any free cell, each as likely as the next. On a full board it is the head's, out of sight.
static place pick_free_cell(fly_engine *fly, const board *self) {
    int32_t skip = fly_roll(fly, 0, fly_max(ROWS * COLUMNS - self->length - 1, 0));
    for (place at = {0}; at.row < ROWS; at.row++) {
        for (at.column = 0; at.column < COLUMNS; at.column++) {
            if (is_free(self, at) && skip-- == 0) {
                return at;
            }
        }
    }
    return self->head;
}

void start_board(fly_engine *fly, board *self) {
    self->head = self->tail = (place){2, ROWS / 2};
    lay_segment(self, self->head, RIGHT);
    for (self->length = 1; self->length < START_LENGTH; self->length++) {
        self->head = beside(self->head, RIGHT);
        lay_segment(self, self->head, RIGHT);
    }
    self->food = pick_free_cell(fly, self);
}

int32_t heading(const board *self) {
    return direction_at(self, self->head);
}

static outcome eat(fly_engine *fly, board *self) {
    if (distance(self->head, self->food) == 0) {
        self->score += FOOD_POINTS;
        self->growth += GROWTH;
        self->food = pick_free_cell(fly, self);
        if (++self->meals % MEALS_PER_BONUS == 0) {
            self->bonus = pick_free_cell(fly, self);
            self->bonus_moves = BONUS_MOVES;
        }
        return ATE_FOOD;
    }
    if (self->bonus_moves && distance(self->head, self->bonus) == 0) {
        self->score +=
            (uint16_t)(FOOD_POINTS * (2 + self->bonus_moves / 10)); // the sooner, the more
        self->bonus_moves = 0;
        return ATE_BONUS;
    }
    return MOVED;
}

outcome move_snake(fly_engine *fly, board *self, int32_t direction) {
    place next = beside(self->head, direction);
    bool tail_makes_room = !self->growth && distance(next, self->tail) == 0;
    if (!is_free(self, next) && !tail_makes_room) {
        return CRASHED;
    }
    if (self->growth) {
        self->growth--;
        self->length++;
    } else {
        place end = self->tail;
        self->tail = beside(end, direction_at(self, end));
        self->cells[end.row][end.column] = 0;
    }
    lay_segment(self, self->head, direction);
    lay_segment(self, next, direction);
    self->head = next;
    if (self->bonus_moves) {
        self->bonus_moves--;
    }
    return eat(fly, self);
}

static int32_t clear_run(const board *self, place from, int32_t direction) {
    int32_t cells = 0;
    for (place at = beside(from, direction); is_free(self, at); at = beside(at, direction)) {
        cells++;
    }
    return cells;
}

int32_t suggest_direction(const board *self) {
    place goal = self->bonus_moves ? self->bonus : self->food;
    int32_t best = heading(self);
    int32_t best_merit = INT32_MIN;
    for (int32_t direction = RIGHT; direction <= UP; direction++) {
        place next = beside(self->head, direction);
        int32_t room = 0;
        for (int32_t onward = RIGHT; onward <= UP; onward++) {
            room += clear_run(self, next, onward);
        }
        int32_t merit =
            5 * fly_min(room, 6) - 2 * distance(next, goal) + (direction == heading(self));
        if (is_free(self, next) && merit > best_merit) {
            best = direction;
            best_merit = merit;
        }
    }
    return best;
}

// A call for each segment would need a display list of kilobytes, and a bitmap needs one entry.
static void draw_body(fly_canvas *canvas, const board *self) {
    static const fly_color palette[] = {FLY_RGB(0, 0, 0), FLY_RGB(255, 255, 255)};
    fly_bitmap bitmap = {.pixels = fly_cosmetic_state(fly_view(canvas)),
                         .width = COLUMNS * CELL_PIXELS,
                         .height = ROWS * CELL_PIXELS,
                         .depth = 1,
                         .palette = FLY_LIST(palette)};
    memset(bitmap.pixels, 0, BOARD_BITMAP_BYTES);
    place at = self->tail;
    for (int32_t i = 1; i < self->length; i++) {
        // A segment is a pixel smaller than its cell, and a link bridges the gap to the next.
        place next = beside(at, direction_at(self, at));
        fly_area link = {fly_min(at.column, next.column) * CELL_PIXELS,
                         fly_min(at.row, next.row) * CELL_PIXELS,
                         (fly_abs(at.column - next.column) + 1) * CELL_PIXELS - 1,
                         (fly_abs(at.row - next.row) + 1) * CELL_PIXELS - 1};
        fly_bitmap_fill(&bitmap, link, 1);
        fly_area spot = {at.column * CELL_PIXELS + 1, at.row * CELL_PIXELS + 1, 1, 1};
        fly_bitmap_fill(&bitmap, spot, 0);
        at = next;
    }
    fly_draw_bitmap(canvas, &bitmap, fly_xy(0, 0), NULL);
}

static fly_vec2 center_of(place at) {
    return fly_xy(at.column * CELL_PIXELS + 1, at.row * CELL_PIXELS + 1);
}

static void draw_end(fly_canvas *canvas, const board *self, place at, int32_t first_frame) {
    fly_draw_image(canvas, IMAGE_PIECES, center_of(at),
                   &(fly_image_style){.frame = first_frame + direction_at(self, at)});
}

void draw_board(fly_canvas *canvas, const board *self) {
    draw_body(canvas, self);
    fly_draw_animation(canvas, ANIM_PIECES_FOOD, center_of(self->food), NULL);
    if (self->bonus_moves) {
        fly_draw_animation(canvas, ANIM_PIECES_BONUS, center_of(self->bonus), NULL);
    }
    draw_end(canvas, self, self->tail, FIRST_TAIL);
    draw_end(canvas, self, self->head, FIRST_HEAD);
}
