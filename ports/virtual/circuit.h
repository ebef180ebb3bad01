// A preset's circuit with nobody touching it: hardware on which the real drivers start and run.
// Every chip answers, and all that takes time is told to a listener.
#ifndef PORTS_VIRTUAL_CIRCUIT_H
#define PORTS_VIRTUAL_CIRCUIT_H

#include <flywheel/board.h>

// The first three are the panel's calls of a fly_bus, and their amount is in bytes.
typedef enum flyi_traffic_kind {
    FLYI_TRAFFIC_COMMAND,
    FLYI_TRAFFIC_WRITE,
    FLYI_TRAFFIC_WAIT,
    FLYI_TRAFFIC_PAUSE, // so many microseconds: a delay, or a word with another chip
} flyi_traffic_kind;

typedef struct flyi_traffic {
    flyi_traffic_kind kind;
    uint32_t amount;
    const uint8_t *bytes;
    uint8_t command;
} flyi_traffic;

typedef struct flyi_circuit_desc {
    const fly_board *board;
    uint32_t panel_hz, window_cost; // as in fly_bus
    void *user;
    uint64_t (*now_us)(void *user);
    void (*hear)(void *user, const flyi_traffic *traffic);
} flyi_circuit_desc;

typedef struct flyi_circuit {
    flyi_circuit_desc desc;
    fly_hardware hardware;
    uint64_t pulled_up; // a bit for each GPIO
    struct flyi_circuit_bus {
        struct flyi_circuit *circuit;
        uint32_t byte_us;
    } buses[3]; // touch, a keyboard and a power chip
    size_t bus_count;
} flyi_circuit;

// `circuit->hardware` is then ready, for as long as the circuit stays where it is.
void flyi_circuit_init(flyi_circuit *circuit, const flyi_circuit_desc *desc);

#endif
