// How the lobby looks. No line is longer than 20 characters, which fit a screen 128 pixels wide,
// and all that matters is light on dark or dark on light, for screens of one colour.
#include "engine/lobby.h"

#include <flywheel/text.h>

#include "engine/host.h"

#define INK FLY_RGB(16, 12, 33)
#define DUSK FLY_RGB(57, 44, 90)
#define MIST FLY_RGB(165, 170, 206)
#define WHITE FLY_RGB(255, 251, 239)
#define GOLD FLY_RGB(255, 195, 57)
#define PINK FLY_RGB(255, 142, 156)
#define LIME FLY_RGB(156, 219, 74)

#define LINE_BYTES 32
#define ROOMY 20 // the height of a row from which headings are doubled

static fly_area face_of(const fly_canvas *canvas, int32_t row) {
    fly_area face = flyi_lobby_row(fly_view(canvas), row);
    face.height -= face.height / 6;
    return face;
}

static void write_row(fly_canvas *canvas, int32_t row, fly_color color, const char *text) {
    fly_area face = face_of(canvas, row);
    uint8_t scale = row == 0 && face.height >= ROOMY ? 2 : 1;
    fly_text_style style = {.align = FLY_ALIGN_CENTER, .scale = scale, .color = color};
    fly_draw_text(canvas, fly_xy(face.x + face.width / 2, face.y + (face.height - 7 * scale) / 2),
                  &style, "%s", text);
}

static void draw_button(fly_canvas *canvas, const flyi_lobby *self, int32_t row, const char *text) {
    fly_area face = face_of(canvas, row);
    bool chosen = row == flyi_lobby_buttons_of(self).first + self->cursor;
    fly_fill_rounded_rect(canvas, fly_xywh(face.x, face.y, face.width, face.height),
                          fly_fix_from_int(face.height / 6), chosen ? GOLD : DUSK);
    write_row(canvas, row, chosen ? INK : WHITE, text);
}

// A box for each seat, filled if someone has it.
static void draw_seats(fly_canvas *canvas, int32_t row, int32_t taken) {
    int32_t seats = (int32_t)flyi_world_game(fly_view(canvas))->players;
    fly_area face = face_of(canvas, row);
    int32_t pitch = fly_min(face.height + 6, face.width / FLY_MAX_PLAYERS);
    int32_t left = face.x + (face.width - seats * pitch + 4) / 2;
    for (int32_t i = 0; i < seats; i++) {
        fly_rect box = fly_xywh(left + i * pitch, face.y, pitch - 4, face.height);
        fly_text_style style = {.align = FLY_ALIGN_CENTER, .color = i < taken ? INK : MIST};
        fly_fill_rounded_rect(canvas, box, FLY_FIX(2), i < taken ? LIME : DUSK);
        fly_draw_text(canvas,
                      fly_xy(left + i * pitch + pitch / 2 - 2, face.y + face.height / 2 - 3),
                      &style, "%c", i < taken ? '1' + (int)i : '-');
    }
}

// Why nothing is going on, or null if all is well. A link that cannot open leaves, as a player
// would.
static const char *trouble_in(const flyi_lobby *self, const fly_net_status *status) {
    if (status->phase != FLY_NET_IDLE) {
        return status->phase == FLY_NET_NO_LINK ? "No network here" : NULL;
    }
    switch (status->ended) {
    case FLY_OK:
        return self->page == FLYI_LOBBY_CHOOSING ? NULL : "Could not connect";
    case FLY_ERROR_IO:
        return "The host has left";
    case FLY_ERROR_TIMEOUT:
        return "The host went silent";
    case FLY_ERROR_MISMATCH:
        return "Not the same version";
    case FLY_ERROR_FULL:
        return "The match is full";
    case FLY_ERROR_DIVERGED:
        return "Fell out of step";
    default:
        return "Host sent bad data";
    }
}

static void draw_choices(fly_canvas *canvas, const flyi_lobby *self, const char *trouble) {
    write_row(canvas, 0, GOLD, "Network");
    draw_button(canvas, self, FLYI_ROW_HOST, "Host a match");
    draw_button(canvas, self, FLYI_ROW_JOIN, "Join a match");
    draw_button(canvas, self, FLYI_ROW_WATCH, "Watch a match");
    draw_button(canvas, self, FLYI_ROW_LEAVE, "Back");
    write_row(canvas, FLYI_ROW_BACK, PINK, trouble ? trouble : "");
}

static void draw_offers(fly_canvas *canvas, const flyi_lobby *self, const fly_net_status *status) {
    write_row(canvas, 0, GOLD, self->only_watch ? "Watch" : "Join");
    for (int32_t i = 0; i < FLY_MAX_OFFERS; i++) {
        const fly_net_offer *offer = &status->offers[i];
        char line[LINE_BYTES];
        fly_format(line, sizeof line, "%04u  %u/%u  %s", (unsigned)offer->code,
                   (unsigned)offer->players, (unsigned)offer->seats,
                   offer->playing ? "playing" : "waiting");
        const char *vacancy = i > status->offer_count    ? ""
                              : trouble_in(self, status) ? trouble_in(self, status)
                                                         : "Looking...";
        draw_button(canvas, self, FLYI_ROW_FIRST_OFFER + i,
                    i < status->offer_count ? line : vacancy);
    }
}

// The page of a host or a guest who is waiting for the match to begin.
static void draw_waiting(fly_canvas *canvas, const flyi_lobby *self, const fly_net_status *status) {
    bool hosting = self->page == FLYI_LOBBY_HOSTING;
    bool seated = status->code && status->phase >= FLY_NET_HOSTING;
    const char *trouble = trouble_in(self, status);
    const char *news = hosting                            ? "Waiting for players"
                       : seated                           ? "Waiting for the host"
                       : status->phase == FLY_NET_FINDING ? "Looking for a match"
                                                          : "Asking the host";
    char heading[LINE_BYTES];
    fly_format(heading, sizeof heading, "Match %04u", (unsigned)status->code);
    write_row(canvas, 0, GOLD, seated ? heading : hosting ? "Host" : "Join");
    write_row(canvas, 1, trouble ? PINK : MIST, trouble ? trouble : news);
    if (seated) {
        draw_seats(canvas, 2, status->players);
    }
    if (hosting) {
        draw_button(canvas, self, FLYI_ROW_START, "Start");
    }
}

void fly_lobby_draw_(fly_canvas *canvas, const void *state) {
    const flyi_lobby *self = state;
    fly_net_status status = fly_net_get_status(fly_view(canvas));
    fly_clear(canvas, INK);
    if (self->page == FLYI_LOBBY_CHOOSING) {
        draw_choices(canvas, self, trouble_in(self, &status));
        return;
    }
    if (self->page == FLYI_LOBBY_FINDING) {
        draw_offers(canvas, self, &status);
    } else {
        draw_waiting(canvas, self, &status);
    }
    draw_button(canvas, self, FLYI_ROW_BACK, "Back");
}
