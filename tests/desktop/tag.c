// A game for three that mixes all their input into its state, so that any slip changes its hash.
// It logs who comes and goes, and what they press. R rumbles, and L and Y at once break the rule
// that a tick is the same on every peer.
#include <flywheel/flywheel.h>

typedef struct tag {
    fly_vec2 places[3];
    uint32_t sum;
} tag;

static void play(fly_engine *fly, tag *self, int32_t index) {
    fly_player player = fly_player_of(fly, index);
    if (player.joined || player.left) {
        fly_log(fly, "%u p%d %s", (unsigned)fly_ticks(fly), (int)index + 1,
                player.joined ? "joins" : "leaves");
    }
    if (fly_button_name(player.pressed)) {
        fly_log(fly, "%u p%d press %s", (unsigned)fly_ticks(fly), (int)index + 1,
                fly_button_name(player.pressed));
    }
    if (player.pressed & FLY_BUTTON_R) {
        fly_rumble(fly, index, FLY_ONE / 2, FLY_FIX(0.25));
    }
    if (player.held == (FLY_BUTTON_L | FLY_BUTTON_Y)) {
        self->sum += fly_net_get_status(fly).bytes_sent;
    }
    self->places[index] = fly_vec2_add(self->places[index], player.left_stick);
    self->sum = self->sum * 31 + player.held + (uint32_t)player.right_stick.x;
}

static void update(fly_engine *fly, void *state) {
    for (int32_t i = 0; i < 3; i++) {
        play(fly, state, i);
    }
}

static void draw(fly_canvas *canvas, const void *state) {
    const tag *self = state;
    for (size_t i = 0; i < FLY_COUNT(self->places); i++) {
        fly_fill_circle(canvas, self->places[i], FLY_FIX(4), FLY_WHITE);
    }
}

static const fly_scene_type scenes[] = {
    {.state_size = sizeof(tag), .update = update, .draw = draw}};

#ifndef TITLE
#define TITLE "Tag"
#endif

FLY_GAME(.title = TITLE, .width = 100, .height = 60, .players = 3, .scenes = FLY_LIST(scenes))
