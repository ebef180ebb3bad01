// The scene of a conversation. It is given its first line, and hands back the deed that it ends in.
#include "script.h"

typedef struct talk {
    fly_ui ui;
    line now;
} talk;

static const struct {
    fly_asset name, face;
} speakers[] = {
    [GRAN] = {STRING_GRAN, IMAGE_FACE_GRAN},  [KEEPER] = {STRING_KEEPER, IMAGE_FACE_KEEPER},
    [MAB] = {STRING_MAB, IMAGE_FACE_MAB},     [PIP] = {STRING_PIP, IMAGE_FACE_PIP},
    [BISCUIT] = {STRING_CAT, IMAGE_FACE_CAT}, [THE_MOTH] = {STRING_MOTH, IMAGE_FACE_MOTH},
};

static void start_talk(fly_engine *fly, line first) {
    fly_push_scene(fly, TALK);
    fly_pass(fly, &first, sizeof first);
}

void say(fly_engine *fly, int32_t first_line) {
    start_talk(fly, script[first_line]);
}

void narrate(fly_engine *fly, fly_asset text) {
    start_talk(fly, (line){.text = text});
}

// Returns the number of the answer, or FLY_UI_WAITING.
static int32_t show(fly_engine *fly, fly_ui *ui, const line *now) {
    const progress *game = fly_game_state(fly);
    char text[200];
    fly_format(text, sizeof text,
               fly_string_format(fly_pack_of(fly), language(fly), now->text, "%s"), game->name);

    const char *choices[MOST_ANSWERS];
    size_t count = 0;
    for (; count < MOST_ANSWERS && now->answers[count].text; count++) {
        choices[count] = words(fly, now->answers[count].text);
    }
    return fly_ui_dialogue(
        ui,
        &(fly_ui_speech){
            .text = text,
            .speaker = now->speaker == NARRATOR ? NULL : words(fly, speakers[now->speaker].name),
            .portrait = speakers[now->speaker].face,
            .choices = {choices, count},
        });
}

static void update(fly_engine *fly, void *state) {
    talk *self = state;
    int32_t chosen = show(fly, begin_menu(fly, &self->ui), &self->now);
    if (chosen == FLY_UI_WAITING) {
        return;
    }
    answer given = self->now.answers[chosen];
    if (given.next) {
        self->now = script[given.next];
    } else {
        fly_pop_scene(fly);
        fly_pass(fly, &given.deed, sizeof given.deed);
    }
}

// The box is not listed here, so it comes a frame after the world stops. In a cave, the box and the
// last move of the lights would together be more than a slow wire carries in one frame.
static void init(fly_engine *fly, void *state) {
    talk *self = state;
    fly_receive(fly, &self->now, sizeof self->now);
}

const fly_scene_type talk_scene = {
    .name = "talk",
    .state_size = sizeof(talk),
    .see_through = true,
    .hide_pad = true,
    .init = init,
    .update = update,
    .draw_ui = fly_draw_ui,
};
