// Distances and directions between points, for sticks, gestures and the on-screen pad.
#ifndef FLY_INPUT_POINTS_H
#define FLY_INPUT_POINTS_H

#include <flywheel/input.h>

// The point nearest to a position.
fly_point flyi_point_of(int32_t x, int32_t y);

// The squared distance, which stops at UINT32_MAX.
uint32_t flyi_squared_distance(fly_point a, fly_point b);

// The nearest of the eight directions from one point to another; none within `dead_zone`. The
// directions in `held` let go a little later than they took hold, so an edge does not chatter.
fly_buttons flyi_eight_way(fly_point from, fly_point to, uint16_t dead_zone, fly_buttons held);

// The nearest of the four.
fly_buttons flyi_four_way(fly_point from, fly_point to);

#endif
