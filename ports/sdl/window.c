#include "window.h"

#include <SDL_opengl.h>
#include <string.h>

#include "desktop/report.h"

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

// With no display, SDL falls back on a driver that shows nothing.
static bool start_video(void) {
    // Or the whole desktop loses its effects while a small window is open.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return flyi_tell("cannot open a window (%s); --headless runs without one", SDL_GetError());
    }
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if ((driver_is("offscreen") || driver_is("dummy")) && !(asked && *asked)) {
        return flyi_tell("cannot open a window: there is no display; --headless runs without one");
    }
    return true;
}

// The largest that leaves a fifth of the display free.
static int usual_scale(const flyi_window *window) {
    SDL_Rect room = {0};
    SDL_GetDisplayUsableBounds(0, &room);
    int scale = fly_min(room.w * 4 / 5 / window->width, room.h * 4 / 5 / window->height);
    return fly_clamp(scale, 1, 8);
}

static bool create_window(flyi_window *window, const char *title, int scale, Uint32 flags) {
    flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      window->width * scale, window->height * scale, flags);
    return window->handle;
}

// SDL calls OpenGL accelerated even where the processor emulates it.
static bool is_emulated(const SDL_RendererInfo *info) {
    static const char *const emulators[] = {"llvmpipe", "softpipe", "SwiftShader", "Software",
                                            "GDI Generic"};
    const GLubyte *(GLAPIENTRY * get_string)(GLenum name);
    void *address = strstr(info->name, "opengl") ? SDL_GL_GetProcAddress("glGetString") : NULL;
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = address ? (const char *)get_string(GL_RENDERER) : NULL;
    for (size_t i = 0; name && i < FLY_COUNT(emulators); i++) {
        if (strstr(name, emulators[i])) {
            return true;
        }
    }
    return false;
}

static bool create_texture(flyi_window *window) {
    window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                        SDL_TEXTUREACCESS_STREAMING, window->width, window->height);
    return window->texture && SDL_SetTextureScaleMode(window->texture, SDL_ScaleModeNearest) == 0;
}

static bool use_graphics_card(flyi_window *window) {
    Uint32 flags = SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC;
    SDL_RendererInfo info;
    window->renderer = SDL_CreateRenderer(window->handle, -1, flags);
    if (!window->renderer || SDL_GetRendererInfo(window->renderer, &info) != 0) {
        return false;
    }
    window->vsync = info.flags & SDL_RENDERER_PRESENTVSYNC;
    bool asked_for = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return (asked_for || !is_emulated(&info)) && create_texture(window);
}

static void drop_renderer(flyi_window *window) {
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    window->renderer = NULL;
    window->texture = NULL;
    window->vsync = false;
}

bool flyi_window_open(flyi_window *window, const fly_game *game, const flyi_options *options) {
    int32_t width = options->board ? options->panel_width : game->width;
    int32_t height = options->board ? options->panel_height : game->height;
    *window = (flyi_window){.width = fly_clamp(width, 1, FLY_SCREEN_MAX_SIDE),
                            .height = fly_clamp(height, 1, FLY_SCREEN_MAX_SIDE),
                            .stale = true};
    if (!start_video()) {
        return false;
    }
    const char *title = game->title ? game->title : flyi_program();
    int scale = options->scale.given ? (int)options->scale.value : usual_scale(window);
    // On X11 SDL would otherwise replace the window to get OpenGL, under any script that waits for
    // it.
    bool opengl = !options->software && driver_is("x11");
    if (!(opengl && create_window(window, title, scale, SDL_WINDOW_OPENGL)) &&
        !create_window(window, title, scale, 0)) {
        return flyi_tell("cannot open a window: %s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window->handle, window->width, window->height);
    if (options->software || !use_graphics_card(window)) {
        drop_renderer(window);
        // Where a window has pixels of its own, SDL must not put an emulated texture behind them.
        if (driver_is("x11") || driver_is("windows")) {
            SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        }
    }
    return true;
}

void flyi_window_close(flyi_window *window) {
    drop_renderer(window);
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
        window->handle = NULL;
    }
}

// Where the game goes among so many pixels. A window manager may ignore the minimum size.
static SDL_Rect place_game(const flyi_window *window, int width, int height) {
    int scale = fly_min(width / window->width, height / window->height);
    SDL_Rect place = {0, 0, window->width * scale, window->height * scale};
    if (!scale) {
        place.w = fly_clamp(height * window->width / window->height, 1, fly_max(width, 1));
        place.h = fly_clamp(width * window->height / window->width, 1, fly_max(height, 1));
    }
    place.x = (width - place.w) / 2;
    place.y = (height - place.h) / 2;
    return place;
}

// On a dense display there are more of these than the points in which SDL measures a window.
static SDL_Point size_in_pixels(const flyi_window *window) {
    SDL_Point size = {0};
    if (window->renderer) {
        SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    } else {
        const SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
        size = surface ? (SDL_Point){surface->w, surface->h} : size;
    }
    return size;
}

bool flyi_window_to_game(const flyi_window *window, SDL_Point *point) {
    SDL_Point points;
    SDL_GetWindowSize(window->handle, &points.x, &points.y);
    SDL_Point pixels = size_in_pixels(window);
    SDL_Rect place = place_game(window, pixels.x, pixels.y);
    SDL_Point at = {point->x * pixels.x / fly_max(points.x, 1),
                    point->y * pixels.y / fly_max(points.y, 1)};
    point->x = fly_clamp(at.x - place.x, 0, place.w - 1) * window->width / place.w;
    point->y = fly_clamp(at.y - place.y, 0, place.h - 1) * window->height / place.h;
    return SDL_PointInRect(&at, &place);
}

// Takes the changes in a run of bands from `*band` on that are equally wide. False if none is left.
static bool take_change(flyi_screen *screen, int *band, SDL_Rect *change) {
    *change = (SDL_Rect){0};
    for (; *band * FLY_CELL_SIZE < screen->height; ++*band) {
        flyi_changed_columns *span = &screen->changes[*band];
        int top = *band * FLY_CELL_SIZE;
        if (!change->w) {
            *change = (SDL_Rect){span->left, top, span->right - span->left, 0};
        } else if (span->left != change->x || span->right != change->x + change->w) {
            break;
        }
        change->h = fly_min(top + FLY_CELL_SIZE, screen->height) - change->y;
        *span = (flyi_changed_columns){0};
    }
    return change->w;
}

static bool take_all_changes(flyi_screen *screen) {
    bool changed = false;
    SDL_Rect change;
    for (int band = 0; take_change(screen, &band, &change);) {
        changed = true;
    }
    return changed;
}

static bool present_texture(flyi_window *window, flyi_screen *screen) {
    if ((take_all_changes(screen) || window->stale) &&
        SDL_UpdateTexture(window->texture, NULL, screen->pixels, 4 * screen->width) != 0) {
        return false;
    }
    SDL_Point size = size_in_pixels(window);
    SDL_Rect place = place_game(window, size.x, size.y);
    bool ok = SDL_RenderClear(window->renderer) == 0 &&
              SDL_RenderCopy(window->renderer, window->texture, NULL, &place) == 0;
    SDL_RenderPresent(window->renderer);
    return ok;
}

static bool paint_whole(flyi_window *window, SDL_Surface *picture, SDL_Surface *surface) {
    SDL_Rect place = place_game(window, surface->w, surface->h);
    return SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, 0, 0, 0)) == 0 &&
           SDL_BlitScaled(picture, NULL, surface, &place) == 0 &&
           SDL_UpdateWindowSurface(window->handle) == 0;
}

static bool paint_changes(flyi_window *window, flyi_screen *screen, SDL_Surface *picture,
                          SDL_Surface *surface) {
    SDL_Rect place = place_game(window, surface->w, surface->h);
    int scale = place.w / screen->width;
    if (window->stale || place.w < screen->width || place.h < screen->height) {
        return !(take_all_changes(screen) || window->stale) ||
               paint_whole(window, picture, surface);
    }
    SDL_Rect painted[FLY_SCREEN_MAX_SIDE / FLY_CELL_SIZE];
    SDL_Rect change;
    int count = 0;
    for (int band = 0; take_change(screen, &band, &change); count++) {
        painted[count] = (SDL_Rect){place.x + change.x * scale, place.y + change.y * scale,
                                    change.w * scale, change.h * scale};
        if (SDL_BlitScaled(picture, &change, surface, &painted[count]) != 0) {
            return false;
        }
    }
    return !count || SDL_UpdateWindowSurfaceRects(window->handle, painted, count) == 0;
}

static bool present_surface(flyi_window *window, flyi_screen *screen) {
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormatFrom(screen->pixels, screen->width, screen->height, 32,
                                           4 * screen->width, SDL_PIXELFORMAT_RGB888);
    bool ok = surface && picture && paint_changes(window, screen, picture, surface);
    SDL_FreeSurface(picture);
    return ok;
}

void flyi_window_present(flyi_window *window, flyi_screen *screen) {
    bool ok = window->renderer ? present_texture(window, screen) : present_surface(window, screen);
    if (!ok && !window->failed) {
        flyi_tell("cannot draw in the window: %s", SDL_GetError());
        window->failed = true;
    }
    window->stale = !ok;
}

void flyi_window_handle(flyi_window *window, const SDL_Event *event) {
    if (event->type == SDL_RENDER_DEVICE_RESET && window->renderer) {
        SDL_DestroyTexture(window->texture);
        create_texture(window);
        window->stale = true;
    } else if (event->type == SDL_WINDOWEVENT) {
        window->stale = true;
    }
}

void flyi_window_set_full_screen(flyi_window *window, bool full_screen) {
    if (SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0)) {
        flyi_tell("cannot change to or from full screen: %s", SDL_GetError());
    }
    window->stale = true;
}

bool flyi_window_full_screen(const flyi_window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

bool flyi_window_visible(const flyi_window *window) {
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
}

uint32_t flyi_window_refresh_rate(const flyi_window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    // SDL rounds down, and says 59 for 59.94 Hz. A rate that is one too high does no harm, since
    // the display sets the pace.
    int rate = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
    return (uint32_t)(rate + (rate % 10 == 9 || rate % 12 == 11));
}
