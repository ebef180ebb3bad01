// The small questions that a game asks: its state, the input, the time and the dice.
#include "base/text.h"
#include "world/world.h"

const void *fly_read_game_state(const fly_engine *fly) {
    return fly->game->state_size ? fly->game_state : NULL;
}

const void *fly_read_scene_state(const fly_engine *fly) {
    if (!fly->scene || !flyi_scene_type(fly)->state_size) {
        return NULL;
    }
    return fly->scene_states + fly->scene->state_offset;
}

void *fly_game_state(fly_engine *fly) {
    return (void *)fly_read_game_state(fly);
}

void *fly_scene_state(fly_engine *fly) {
    return (void *)fly_read_scene_state(fly);
}

void *fly_cosmetic_state(const fly_engine *fly) {
    return fly->game->cosmetic_size ? fly->cosmetic_state : NULL;
}

const fly_pack *fly_pack_of(const fly_engine *fly) {
    return fly->pack;
}

fly_vec2 fly_screen_size(const fly_engine *fly) {
    return fly_xy(fly->width, fly->height);
}

fly_asset fly_current_map(const fly_engine *fly) {
    return fly->scene ? fly->scene->map : 0;
}

const fly_terrain *fly_terrain_of(const fly_engine *fly) {
    return &fly->terrain;
}

const fly_logger *fly_logger_of(const fly_engine *fly) {
    return &fly->logger;
}

void fly_log(const fly_engine *fly, const char *format, ...) {
    if (!flyi_first_time(fly, FLYI_EFFECT_LOG, (uint32_t)(uintptr_t)format)) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    flyi_vlog(&fly->logger, FLY_LOG_INFO, format, arguments);
    va_end(arguments);
}

fly_result(flyi_complain)(const fly_engine *fly, flyi_complaint complaint, fly_result result,
                          const char *format, ...) {
    if (!(fly->cosmetics->complaints >> complaint & 1)) {
        fly->cosmetics->complaints |= 1U << complaint;
        va_list arguments;
        va_start(arguments, format);
        flyi_vlog(&fly->logger, FLY_LOG_WARNING, format, arguments);
        va_end(arguments);
    }
    return result;
}

bool flyi_need_scene(const fly_engine *fly, const char *call) {
    if (!fly->scene) {
        flyi_complain(fly, FLYI_NO_SCENE, FLY_ERROR_ARGUMENT,
                      "%s needs a scene: call it from a scene's init, not the game's", call);
    }
    return fly->scene != NULL;
}

void fly_quit(fly_engine *fly) {
    fly->core->progress.quit = true;
}

bool fly_held(const fly_engine *fly, fly_buttons buttons) {
    return fly_input_held(&fly->core->input, buttons);
}

bool fly_pressed(const fly_engine *fly, fly_buttons buttons) {
    return fly_input_pressed(&fly->core->input, buttons);
}

bool fly_released(const fly_engine *fly, fly_buttons buttons) {
    return fly_input_released(&fly->core->input, buttons);
}

fly_vec2 fly_direction(const fly_engine *fly) {
    return fly_input_direction(&fly->core->input);
}

fly_vec2 fly_axes(const fly_engine *fly) {
    return fly_xy(fly_held(fly, FLY_BUTTON_RIGHT) - fly_held(fly, FLY_BUTTON_LEFT),
                  fly_held(fly, FLY_BUTTON_DOWN) - fly_held(fly, FLY_BUTTON_UP));
}

bool fly_touched(const fly_engine *fly, uint32_t flags, fly_touch *touch) {
    fly_touch found = fly_input_find_touch(&fly->core->input, flags);
    if (touch) {
        *touch = found;
    }
    return found.flags != 0;
}

fly_input *fly_input_of(fly_engine *fly) {
    return &fly->core->input;
}

uint32_t fly_ticks(const fly_engine *fly) {
    return fly->scene ? fly->scene->ticks : 0;
}

uint32_t fly_tick_rate(const fly_engine *fly) {
    return fly->tick_rate;
}

uint32_t fly_to_ticks(const fly_engine *fly, fly_fix seconds) {
    return (uint32_t)(((uint64_t)fly_max(seconds, 0) * fly->tick_rate + FLY_ONE / 2) >> 16);
}

uint32_t flyi_ticks_to_ms(const fly_engine *fly, uint32_t ticks) {
    return ticks / fly->tick_rate * 1000 + ticks % fly->tick_rate * 1000 / fly->tick_rate;
}

fly_fix fly_delta(const fly_engine *fly) {
    return fly->delta;
}

fly_vec2 fly_travel(const fly_engine *fly, fly_vec2 velocity) {
    return fly->game->variable_step ? fly_vec2_scale(velocity, fly->delta)
                                    : flyi_tick_travel(fly, velocity);
}

fly_fix fly_fraction(const fly_engine *fly) {
    return fly->fraction;
}

int32_t fly_roll(fly_engine *fly, int32_t low, int32_t high) {
    return fly_random_range(&fly->core->random, low, high);
}

bool fly_chance(fly_engine *fly, fly_fix probability) {
    return fly_random_chance(&fly->core->random, probability);
}
