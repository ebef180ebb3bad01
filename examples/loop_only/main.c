// A plain SDL program that takes only its loop from Flywheel.
//
// A ball bounces at 20 ticks a second. The grey square shows each tick as it is; the orange one is
// interpolated. Space pauses, full stop steps, minus and equals change the speed, Escape quits.
#include <flywheel/loop.h>

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 640, HEIGHT = 360, BALL = 24, TICK_RATE = 20, HIDDEN_FRAME_RATE = 10 };

typedef struct demo {
    fly_loop *loop;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_FPoint before, at, velocity;
} demo;

static uint64_t now_us(void *user) {
    (void)user;
    uint64_t count = SDL_GetPerformanceCounter();
    uint64_t rate = SDL_GetPerformanceFrequency();
    return count / rate * 1000000 + count % rate * 1000000 / rate;
}

static void sleep_us(void *user, uint32_t duration_us) {
    (void)user;
    SDL_Delay((duration_us + 999) / 1000);
}

static void follow_display(demo *self) {
    SDL_DisplayMode mode = {0};
    SDL_RendererInfo info = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(self->window), &mode);
    SDL_GetRendererInfo(self->renderer, &info);
    bool vsync = info.flags & SDL_RENDERER_PRESENTVSYNC;
    int rate = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
    if (SDL_GetWindowFlags(self->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) {
        fly_loop_set_frame_rate(self->loop, HIDDEN_FRAME_RATE, false);
    } else { // SDL reports 59.94 Hz as 59
        fly_loop_set_frame_rate(self->loop, (uint32_t)(rate + rate % 10 / 9), vsync);
    }
}

static void press(fly_loop *loop, SDL_Keycode key) {
    if (key == SDLK_ESCAPE) {
        fly_loop_quit(loop);
    } else if (key == SDLK_SPACE) {
        fly_loop_set_paused(loop, !fly_loop_paused(loop));
    } else if (key == SDLK_PERIOD) {
        fly_loop_step(loop);
    } else if (key == SDLK_MINUS) {
        fly_loop_set_time_scale(loop, fly_max(fly_loop_time_scale(loop) / 2, FLY_ONE / 16));
    } else if (key == SDLK_EQUALS) {
        fly_loop_set_time_scale(loop, fly_loop_time_scale(loop) * 2);
    }
}

static void input(void *user) {
    demo *self = user;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) {
            fly_loop_quit(self->loop);
        } else if (event.type == SDL_KEYDOWN) {
            press(self->loop, event.key.keysym.sym);
        } else if (event.type == SDL_WINDOWEVENT) {
            follow_display(self);
        }
    }
}

static void bounce(float *position, float *speed, float limit) {
    *position += *speed / TICK_RATE;
    if (*position < 0 || *position > limit) {
        *position = *position < 0 ? -*position : 2 * limit - *position;
        *speed = -*speed;
    }
}

static void tick(void *user) {
    demo *self = user;
    self->before = self->at;
    bounce(&self->at.x, &self->velocity.x, WIDTH - BALL);
    bounce(&self->at.y, &self->velocity.y, HEIGHT - BALL);
}

static void draw(void *user, const fly_frame *frame) {
    const demo *self = user;
    float t = (float)frame->fraction / FLY_ONE;
    SDL_FRect ticked = {self->at.x, self->at.y, BALL, BALL};
    SDL_FRect smooth = {self->before.x + (self->at.x - self->before.x) * t,
                        self->before.y + (self->at.y - self->before.y) * t, BALL, BALL};
    SDL_SetRenderDrawColor(self->renderer, 24, 20, 37, 255);
    SDL_RenderClear(self->renderer);
    SDL_SetRenderDrawColor(self->renderer, 90, 105, 136, 255);
    SDL_RenderFillRectF(self->renderer, &ticked);
    SDL_SetRenderDrawColor(self->renderer, 254, 174, 52, 255);
    SDL_RenderFillRectF(self->renderer, &smooth);
}

static void present(void *user) {
    const demo *self = user;
    SDL_RenderPresent(self->renderer);
}

static fly_result play(demo *self) {
    fly_loop_desc desc = {.tick_rate = TICK_RATE,
                          .user = self,
                          .input = input,
                          .tick = tick,
                          .draw = draw,
                          .present = present,
                          .clock = {.now_us = now_us, .sleep_us = sleep_us}};
    size_t size = fly_loop_size(&desc);
    void *memory = malloc(size);
    fly_result result = fly_loop_init(&self->loop, &desc, memory, size);
    if (result == FLY_OK) {
        follow_display(self);
        result = fly_loop_run(self->loop);
        fly_loop_stats stats = fly_loop_get_stats(self->loop);
        printf("%llu frames, %llu ticks, %llu dropped; %d fps at %d%% load\n",
               (unsigned long long)stats.frames, (unsigned long long)stats.ticks,
               (unsigned long long)stats.dropped_ticks, (int)fly_fix_round(stats.fps),
               (int)fly_fix_round(stats.load * 100));
    }
    free(memory);
    return result;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        fprintf(stderr, "usage: %s\n", argv[0]);
        return 2;
    }
    demo self = {.velocity = {260, 170}};
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &self.window, &self.renderer) != 0) {
        fprintf(stderr, "loop_only: %s\n", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(self.window, "Space pauses, . steps, - and = change the speed");
    fly_result result = play(&self);
    if (result != FLY_OK) {
        fprintf(stderr, "loop_only: %s\n", fly_result_string(result));
    }
    SDL_DestroyRenderer(self.renderer);
    SDL_DestroyWindow(self.window);
    SDL_Quit();
    return result != FLY_OK;
}
