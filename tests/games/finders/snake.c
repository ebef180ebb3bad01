// Snake cannot be won, so this makes for each meal until it has had enough, and then lets go.
#include "play.c" // NOLINT(bugprone-suspicious-include): only it knows when the snake moves

#include "finder.h"

enum { MEALS = 40 };

// The free cells that the head can reach.
static int32_t room_ahead(board field) {
    static const int8_t ways[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    place queue[ROWS * COLUMNS] = {field.head};
    int32_t count = 1;
    for (int32_t next = 0; next < count; next++) {
        for (size_t i = 0; i < FLY_COUNT(ways); i++) {
            int32_t x = queue[next].column + ways[i][0];
            int32_t y = queue[next].row + ways[i][1];
            if (x >= 0 && x < COLUMNS && y >= 0 && y < ROWS && !field.cells[y][x]) {
                field.cells[y][x] = 1;
                queue[count++] = (place){(int8_t)x, (int8_t)y};
            }
        }
    }
    return count - 1;
}

static verdict judge(fly_engine *fly) {
    static bool fed; // and let go, after which the search never goes back
    if (fly_current_scene(fly) != PLAY) {
        bool over = fly_current_scene(fly) == GAME_OVER;
        return (verdict){.kind = !over ? VERDICT_WAITING : fed ? VERDICT_WON : VERDICT_LOST};
    }
    const play *state = fly_scene_state(fly);
    const board *field = &state->board;
    fed = field->meals >= MEALS;
    if (fed || state->wait_ticks > 1) {
        return (verdict){.kind = VERDICT_WAITING};
    }
    if (room_ahead(*field) < field->length) {
        return (verdict){.kind = VERDICT_LOST};
    }
    int32_t way = fly_abs(field->head.column - field->food.column) +
                  fly_abs(field->head.row - field->food.row);
    return (verdict){VERDICT_PLAYING, 1000 * field->meals - 16 * way,
                     place_of(fly_xy(8 * field->head.column, 8 * field->head.row), field->meals)};
}

static const fly_buttons moves[] = {0, FLY_BUTTON_UP, FLY_BUTTON_DOWN, FLY_BUTTON_LEFT,
                                    FLY_BUTTON_RIGHT};

const finder the_finder = {"Eats well, and then crashes.", 1, FLY_LIST(moves), judge};
