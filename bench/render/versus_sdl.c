// Times the renderer against SDL2's software blitter, turn and turn about, and prints the median
// ratio. Neither draws the text or sends anything: the peer stops when its surface is painted, and
// the renderer when the last strip is handed over. The two must make the same picture.
//
// For sdl2_ratio the strip is that of the desktop's window, so both fill a framebuffer. strip_ratio
// has the default strips of a small board, which cut most sprites in three.
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "desktop/screen.h"
#include "render.h"
#include "scenes.h"

#define ROUNDS 41
#define TILE_SIDE 8
#define TILE_COUNT 16
#define COLUMNS 64
#define ROWS 30
#define HOLE 0x0000 // no colour of the sprite is black

static uint64_t memory[163840 / sizeof(uint64_t)];
static uint16_t framebuffer[SCREEN_SIDE * SCREEN_SIDE];
static stage current;

static struct {
    SDL_Surface *screen, *sprite, *tiles[TILE_COUNT + 1];
    fly_tile cells[2][ROWS][COLUMNS];
} peer;

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "render benchmark: %s\n", what);
        exit(1);
    }
}

static fly_result take_strip(void *user, const fly_strip *strip) {
    (void)user;
    (void)strip;
    return FLY_OK;
}

static fly_renderer *make_renderer(int strip_rows) {
    fly_renderer_desc desc = {
        .display = {.width = SCREEN_SIDE, .height = SCREEN_SIDE, .write = take_strip},
        .pack = render_pack,
        .draw_list_bytes = DRAW_LIST_BYTES,
        .strip_rows = strip_rows};
    fly_renderer *renderer;
    require(fly_renderer_init(&renderer, &desc, memory, sizeof memory) == FLY_OK, "no renderer");
    return renderer;
}

static SDL_Surface *make_surface(int side) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 16, SDL_PIXELFORMAT_RGB565);
    require(surface && surface->pitch == 2 * side, "no surface");
    return surface;
}

// Ends a frame, and makes a surface of its top left corner.
static SDL_Surface *capture(fly_renderer *renderer, int side) {
    SDL_Surface *surface = make_surface(side);
    fly_renderer_end(renderer);
    fly_renderer_read(renderer, (fly_area){0, 0, side, side}, surface->pixels);
    return surface;
}

static void load_peer(void) {
    fly_renderer *renderer = make_renderer(0);
    peer.screen = make_surface(SCREEN_SIDE);
    fly_draw_image(fly_renderer_begin(renderer, 0), IMAGE_DISC, fly_xy(0, 0),
                   &(fly_image_style){.from_corner = true});
    peer.sprite = capture(renderer, SPRITE_SIDE);
    SDL_SetColorKey(peer.sprite, SDL_TRUE, HOLE);
    SDL_SetSurfaceRLE(peer.sprite, 1);
    for (fly_tile tile = 1; tile <= TILE_COUNT; tile++) {
        fly_layer_style style = {.edits = {&(fly_tile_edit){.tile = tile}, 1}};
        fly_draw_layer(fly_renderer_begin(renderer, 0), MAP_NOISE, 0, &style);
        peer.tiles[tile] = capture(renderer, TILE_SIDE);
    }
    for (int at = 0; at < 2 * ROWS * COLUMNS; at++) {
        int layer = at / (ROWS * COLUMNS), row = at / COLUMNS % ROWS, column = at % COLUMNS;
        peer.cells[layer][row][column] = fly_map_tile(render_pack, MAP_NOISE, layer, column, row);
    }
}

static void blit_layer(int layer, int scroll) {
    for (int row = 0; row < ROWS; row++) {
        for (int x = -scroll % TILE_SIDE; x < SCREEN_SIDE; x += TILE_SIDE) {
            fly_tile tile = peer.cells[layer][row][(x + scroll) / TILE_SIDE];
            if (tile) {
                SDL_BlitSurface(peer.tiles[tile], NULL, peer.screen,
                                &(SDL_Rect){x, row * TILE_SIDE, 0, 0});
            }
        }
    }
}

static void blit_frame(void) {
    const scene *chosen = current.scene;
    if (chosen->clears) {
        SDL_FillRect(peer.screen, NULL, 0);
    }
    for (int layer = 0; layer < chosen->layers; layer++) {
        blit_layer(layer, chosen->scroll_x * current.frame);
    }
    for (const mover *at = current.movers; at != current.movers + chosen->sprites; at++) {
        SDL_BlitSurface(peer.sprite, NULL, peer.screen, &(SDL_Rect){at->x, at->y, 0, 0});
    }
}

// The thread's own time, so that other programs on the machine count for less.
static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// With no renderer, the peer draws.
static double time_scene(const scene *chosen, fly_renderer *renderer) {
    double start = 0;
    stage_start(&current, chosen);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        start = frame == FIRST_MEASURED_FRAME ? seconds() : start;
        stage_advance(&current);
        if (renderer) {
            stage_render(&current, renderer, false);
        } else {
            blit_frame();
        }
    }
    return seconds() - start;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values) {
    qsort(values, ROUNDS, sizeof *values, ascending);
    return values[ROUNDS / 2];
}

static void compare(const scene *chosen, int strip_rows, const char *metric) {
    double ratios[ROUNDS];
    fly_renderer *renderer = NULL;
    for (int round = 0; round < ROUNDS; round++) {
        renderer = make_renderer(strip_rows);
        const double ours = time_scene(chosen, renderer);
        ratios[round] = time_scene(chosen, NULL) / ours;
    }
    fly_renderer_read(renderer, (fly_area){0, 0, SCREEN_SIDE, SCREEN_SIDE}, framebuffer);
    require(hash_screen(framebuffer) == hash_screen(peer.screen->pixels), "the pictures differ");
    printf("%s\t%s\t%.2f\n", chosen->name, metric, median(ratios));
}

int main(void) {
    load_peer();
    for (const scene *chosen = &scenes[R3]; chosen <= &scenes[R4]; chosen++) {
        compare(chosen, FLYI_WINDOW_STRIP_ROWS, "sdl2_ratio");
        compare(chosen, 0, "strip_ratio");
    }
    return 0;
}
