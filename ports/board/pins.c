// Every pin that a board names, for a port to check against its chip.
#include "device.h"

#define PINS(field, count)                                                                         \
    { #field, offsetof(fly_board, field), count }
#define PIN(field) PINS(field, 1)

// Those that belong to no bus.
static const struct board_pins {
    const char *setting;
    uint16_t offset, count;
} plain[] = {
    PIN(panel.reset),
    PIN(panel.backlight),
    PIN(panel.tear),
    PIN(touch.interrupt),
    PIN(touch.reset),
    PIN(buttons.up.pin),
    PIN(buttons.down.pin),
    PIN(buttons.left.pin),
    PIN(buttons.right.pin),
    PIN(buttons.a.pin),
    PIN(buttons.b.pin),
    PIN(buttons.x.pin),
    PIN(buttons.y.pin),
    PIN(buttons.start.pin),
    PIN(buttons.select.pin),
    PIN(stick.x),
    PIN(stick.y),
    PIN(sound.data),
    PIN(sound.bit_clock),
    PIN(sound.word_clock),
    PINS(hold_high, FLY_COUNT(((fly_board *)0)->hold_high)),
    PINS(keyboard.lines, FLY_COUNT(((fly_board *)0)->keyboard.lines)),
};

typedef struct pin_visitor {
    flyi_pin_fn *visit;
    void *user;
} pin_visitor;

static fly_result visit_some(const pin_visitor *visitor, const char *setting, const fly_pin *pins,
                             size_t count) {
    for (size_t i = 0; i < count; i++) {
        FLYI_TRY(pins[i] ? visitor->visit(visitor->user, setting, pins[i]) : FLY_OK);
    }
    return FLY_OK;
}

static fly_result visit_wiring(const pin_visitor *visitor, const char *part,
                               const fly_wiring *wiring) {
    static const char *const roles[] = {"clock", "data", "data_in", "select", "data_command"};
    const fly_pin pins[] = {wiring->clock, wiring->data, wiring->data_in, wiring->select,
                            wiring->data_command};
    char setting[32];
    for (size_t i = 0; i < FLY_COUNT(pins); i++) {
        fly_format(setting, sizeof setting, "%s.%s", part, roles[i]);
        FLYI_TRY(visit_some(visitor, setting, &pins[i], 1));
    }
    fly_format(setting, sizeof setting, "%s.parallel", part);
    return visit_some(visitor, setting, wiring->parallel, FLY_COUNT(wiring->parallel));
}

fly_result flyi_visit_pins(const fly_board *board, flyi_pin_fn *visit, void *user) {
    const pin_visitor visitor = {visit, user};
    const struct {
        const char *setting;
        const fly_wiring *wiring;
    } buses[] = {{"panel.wiring", &board->panel.wiring},
                 {"touch.wiring", &board->touch.wiring},
                 {"keyboard.wiring", &board->keyboard.wiring},
                 {"power.wiring", &board->power.wiring}};
    for (size_t i = 0; i < FLY_COUNT(buses); i++) {
        FLYI_TRY(visit_wiring(&visitor, buses[i].setting, buses[i].wiring));
    }
    for (size_t i = 0; i < FLY_COUNT(plain); i++) {
        const fly_pin *pins = (const fly_pin *)((const char *)board + plain[i].offset);
        FLYI_TRY(visit_some(&visitor, plain[i].setting, pins, plain[i].count));
    }
    return FLY_OK;
}
