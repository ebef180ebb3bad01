// The scene in which the game is played: steering, pace, sound and the score.
#include "snake.h"

typedef struct play {
    board board;
    uint8_t turns[2]; // waiting, so that a quick U-turn takes two moves and loses neither press
    uint8_t turn_count;
    uint8_t wait_ticks; // until the next move
} play;

static const fly_tone gulp = {.hz = 660, .ms = 70, .jump = 7, .jump_ms = 35, .duty = 25};

static void init(fly_engine *fly, void *state) {
    play *self = state;
    start_board(fly, &self->board);
    self->wait_ticks = 50; // time to find the snake
    fly_play_music(fly, MUSIC_TUNE, &(fly_music_style){.volume = 35});
}

static void steer(fly_engine *fly, play *self) {
    static const fly_buttons buttons[] = {[RIGHT] = FLY_BUTTON_RIGHT,
                                          [DOWN] = FLY_BUTTON_DOWN,
                                          [LEFT] = FLY_BUTTON_LEFT,
                                          [UP] = FLY_BUTTON_UP};
    fly_touch touch = fly_input_find_touch(fly_input_of(fly), FLY_TOUCH_SWIPE);
    for (int32_t way = RIGHT; way <= UP && self->turn_count < FLY_COUNT(self->turns); way++) {
        int32_t last = self->turn_count ? self->turns[self->turn_count - 1] : heading(&self->board);
        bool sideways = (way + last) % 2;
        if (sideways && (fly_pressed(fly, buttons[way]) || touch.swipe == buttons[way])) {
            self->turns[self->turn_count++] = (uint8_t)way;
        }
    }
}

static int32_t next_turn(play *self) {
    if (!self->turn_count) {
        return heading(&self->board);
    }
    int32_t way = self->turns[0];
    self->turns[0] = self->turns[1];
    self->turn_count--;
    return way;
}

// Counts down to the next move. The snake quickens as it eats, from 9 ticks a move to 4.
static bool time_to_move(play *self) {
    if (--self->wait_ticks) {
        return false;
    }
    self->wait_ticks = (uint8_t)fly_max(9 - self->board.meals / 6, 4);
    return true;
}

// Returns whether the snake is still alive.
static bool move(fly_engine *fly, play *self, int32_t direction) {
    static const fly_tone *const tones[] = {
        [ATE_FOOD] = &gulp, [ATE_BONUS] = &fly_tone_coin, [CRASHED] = &fly_tone_explosion};
    outcome result = move_snake(fly, &self->board, direction);
    if (result != MOVED) {
        fly_play_tone(fly, tones[result], NULL);
    }
    return result != CRASHED;
}

static void lose(fly_engine *fly, uint16_t score) {
    session *game = fly_game_state(fly);
    *game = (session){.score = score, .record = score > high_score(fly)};
    if (game->record) {
        *(uint16_t *)fly_save_data(fly, HIGH_SCORE) = score;
        fly_save(fly, HIGH_SCORE);
    }
    fly_play_music(fly, 0, NULL);
    fly_shake_screen(fly, FLY_FIX(2), FLY_FIX(0.3));
    fly_push_scene(fly, GAME_OVER);
}

static void update(fly_engine *fly, void *state) {
    play *self = state;
    steer(fly, self);
    if (fly_pressed(fly, FLY_BUTTON_START) || fly_touched(fly, FLY_TOUCH_LONG_PRESS, NULL)) {
        fly_push_scene(fly, PAUSE);
    } else if (time_to_move(self) && !move(fly, self, next_turn(self))) {
        lose(fly, self->board.score);
    }
}

static void update_demo(fly_engine *fly, void *state) {
    play *self = state;
    if (confirmed(fly)) {
        wipe_to(fly, PLAY);
    } else if (time_to_move(self) && !move(fly, self, suggest_direction(&self->board))) {
        wipe_to(fly, TITLE);
    }
}

static void draw(fly_canvas *canvas, const void *state) {
    const board *field = &((const play *)state)->board;
    const fly_engine *fly = fly_view(canvas);

    const fly_text_style right = {.align = FLY_ALIGN_END};
    fly_draw_text(canvas, fly_xy(2, 0), NULL, "%04d", field->score);
    fly_fill_rect(canvas, fly_xywh(29, 2, field->bonus_moves, 3), WHITE);
    if (fly_current_scene(fly) == DEMO) {
        fly_draw_text(canvas, fly_xy(126, 0), &right, "DEMO");
    } else {
        fly_draw_text(canvas, fly_xy(126, 0), &right, "HI %04d", high_score(fly));
    }
    fly_draw_rect(canvas, fly_xywh(2, 9, COLUMNS * CELL_PIXELS + 3, ROWS * CELL_PIXELS + 3), WHITE);
    fly_canvas_translate(canvas, fly_xy(4, 11));
    draw_board(canvas, field);
}

const fly_scene_type play_scene = {
    .name = "play", .state_size = sizeof(play), .init = init, .update = update, .draw = draw};

const fly_scene_type demo_scene = {
    .name = "demo", .state_size = sizeof(play), .init = init, .update = update_demo, .draw = draw};
