#include <flywheel/particles.h>

const fly_burst fly_burst_explosion = {
    .count = 24,
    .life_ms = 600,
    .speed = FLY_FIX(130),
    .gravity = FLY_FIX(-30),
    .drag = FLY_FIX(5),
    .size = 7,
    .end_size = 1,
    .colors = {FLY_RGB(254, 231, 97), FLY_RGB(247, 118, 34), FLY_RGB(162, 38, 51)},
};

const fly_burst fly_burst_sparks = {
    .count = 12,
    .life_ms = 350,
    .speed = FLY_FIX(140),
    .gravity = FLY_FIX(200),
    .drag = FLY_FIX(3),
    .size = 2,
    .end_size = 1,
    .colors = {FLY_WHITE, FLY_RGB(254, 231, 97), FLY_RGB(254, 174, 52)},
};

const fly_burst fly_burst_dust = {
    .count = 8,
    .life_ms = 450,
    .speed = FLY_FIX(80),
    .direction = FLY_DEGREES(-90),
    .spread = FLY_DEGREES(170),
    .area = FLY_VEC2(10, 0),
    .drag = FLY_FIX(6),
    .size = 5,
    .end_size = 1,
    .colors = {FLY_RGB(192, 203, 220), FLY_RGB(139, 155, 180)},
};

const fly_burst fly_burst_smoke = {
    .count = 3,
    .life_ms = 1400,
    .speed = FLY_FIX(20),
    .direction = FLY_DEGREES(-90),
    .spread = FLY_DEGREES(70),
    .area = FLY_VEC2(4, 2),
    .gravity = FLY_FIX(-25),
    .drag = FLY_FIX(0.5),
    .size = 3,
    .end_size = 8,
    .colors = {FLY_RGB(139, 155, 180), FLY_RGB(90, 105, 136), FLY_RGB(58, 68, 102)},
};

const fly_burst fly_burst_splash = {
    .count = 14,
    .life_ms = 650,
    .speed = FLY_FIX(140),
    .direction = FLY_DEGREES(-90),
    .spread = FLY_DEGREES(70),
    .area = FLY_VEC2(8, 0),
    .gravity = FLY_FIX(420),
    .size = 3,
    .end_size = 1,
    .colors = {FLY_WHITE, FLY_RGB(44, 232, 245), FLY_RGB(0, 153, 219)},
};

const fly_burst fly_burst_confetti = {
    .count = 32,
    .life_ms = 1800,
    .speed = FLY_FIX(200),
    .direction = FLY_DEGREES(-90),
    .spread = FLY_DEGREES(110),
    .gravity = FLY_FIX(120),
    .drag = FLY_FIX(2.5),
    .mixed = true,
    .colors = {FLY_RGB(255, 0, 68), FLY_RGB(254, 231, 97), FLY_RGB(44, 232, 245)},
};
