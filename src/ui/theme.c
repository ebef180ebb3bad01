#include "ui/widget.h"

_Static_assert(sizeof(fly_ui_theme) == 52, "the state has one layout everywhere");

const fly_ui_theme fly_ui_theme_mono = {
    .text = FLY_WHITE,
    .heading = FLY_WHITE,
    .disabled = FLY_WHITE,
    .panel = FLY_BLACK,
    .border = FLY_WHITE,
    .control = FLY_BLACK,
    .accent = FLY_WHITE,
    .accent_text = FLY_BLACK,
    .heading_scale = 1,
    .margin = FLY_UI_NONE,
    .padding = 3,
    .gap = 1,
    .inset = 1,
    .radius = FLY_UI_NONE,
};

static uint32_t either(uint32_t value, uint32_t fallback) {
    return value ? value : fallback;
}

static int8_t amount(int8_t value, int8_t fallback) {
    return (int8_t)(value ? fly_max(value, 0) : fallback);
}

fly_ui_theme flyi_ui_complete_theme(const fly_ui_theme *theme) {
    fly_ui_theme whole = theme ? *theme : (fly_ui_theme){0};
    whole.text = either(whole.text, FLY_RGB(214, 219, 239));
    whole.heading = either(whole.heading, FLY_RGB(255, 251, 239));
    whole.disabled = either(whole.disabled, FLY_RGB(115, 113, 165));
    whole.panel = either(whole.panel, FLY_RGB(33, 28, 57));
    whole.border = either(whole.border, FLY_RGB(82, 73, 123));
    whole.control = either(whole.control, FLY_RGB(57, 44, 90));
    whole.accent = either(whole.accent, FLY_RGB(255, 195, 57));
    whole.accent_text = either(whole.accent_text, FLY_RGB(16, 12, 33));
    whole.scale = (uint8_t)either(whole.scale, 1);
    whole.heading_scale = (uint8_t)either(whole.heading_scale, whole.heading_font ? 1 : 2);
    whole.heading_font = (fly_asset)either(whole.heading_font, whole.font);
    whole.margin = amount(whole.margin, 6);
    whole.padding = amount(whole.padding, 10);
    whole.gap = amount(whole.gap, 4);
    whole.inset = amount(whole.inset, 6);
    whole.radius = amount(whole.radius, 4);
    whole.typing_speed = amount(whole.typing_speed, 40);
    return whole;
}
