// A game with the slips that the desktop ports warn of, and a type with none.
#include <flywheel/flywheel.h>

static void meet(fly_engine *fly, fly_entity self, void *state, fly_entity other,
                 const fly_contact *contact) {}

static const fly_entity_type entities[] = {
    {.body = {.kind = FLY_BODY_RIGID, .radius = 4, .velocity = {0, -300}, .restitution = 1}},
    {.body.size = FLY_VEC2(8, 8)},
    {.contact_enter = meet, .sprite = 1},
    {.body = {.kind = FLY_BODY_RIGID, .radius = FLY_FIX(0.25), .friction = FLY_FIX(0.001)},
     .contact_enter = meet},
};
static const fly_scene_type scenes[] = {{.gravity = {0, 600}, .background = 0x102040}};

FLY_GAME(.title = "Careless", .scenes = FLY_LIST(scenes), .entities = FLY_LIST(entities))
