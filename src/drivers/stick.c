#include "drivers/stick.h"

#include "drivers/wiring.h"

static fly_result start_axis(flyi_stick_axis *axis, const fly_hardware *hardware,
                             const char *setting, const fly_logger *logger) {
    axis->last = axis->first || axis->last ? axis->last : 4095;
    int32_t travel = fly_abs(axis->last - axis->first);
    if (travel < 16 || axis->first > 4095 || axis->last > 4095) {
        fly_log_to(logger, FLY_LOG_ERROR, "%s: its two readings must differ, from 0 to 4095",
                   setting);
        return FLY_ERROR_ARGUMENT;
    }
    FLYI_TRY(flyi_set_pin(hardware, axis->pin, FLY_PIN_ANALOG, setting, logger));
    int32_t middle = (axis->first + axis->last) / 2;
    int32_t rest = axis->pin ? hardware->read_pin(hardware->user, axis->pin) : -1;
    axis->center = (uint16_t)(rest >= 0 && fly_abs(rest - middle) < travel / 6 ? rest : middle);
    return FLY_OK;
}

fly_result flyi_stick_init(flyi_stick *stick, const fly_board_stick *desc,
                           const fly_hardware *hardware, const fly_logger *logger) {
    *stick = (flyi_stick){.hardware = hardware,
                          .x = {desc->x, desc->left, 0, desc->right},
                          .y = {desc->y, desc->top, 0, desc->bottom}};
    FLYI_TRY(start_axis(&stick->x, hardware, "stick.x", logger));
    return start_axis(&stick->y, hardware, "stick.y", logger);
}

static void read_axis(const fly_hardware *hardware, const flyi_stick_axis *axis, fly_fix *tilt) {
    int32_t reading = axis->pin ? hardware->read_pin(hardware->user, axis->pin) : -1;
    if (reading >= 0) {
        int32_t away = reading - axis->center;
        bool towards_last = (away > 0) == (axis->last > axis->center);
        int32_t reach = towards_last ? axis->last - axis->center : axis->center - axis->first;
        *tilt = fly_clamp(away * FLY_ONE / reach, -FLY_ONE, FLY_ONE);
    }
}

void flyi_stick_read(flyi_stick *stick) {
    read_axis(stick->hardware, &stick->x, &stick->tilt.x);
    read_axis(stick->hardware, &stick->y, &stick->tilt.y);
}
