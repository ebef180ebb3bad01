// What tests can see and set of the fake radio.
#ifndef TESTS_RADIO_FAKE_H
#define TESTS_RADIO_FAKE_H

#include "radio_idf.h"
#include "support/test.h"

// `peer` is a MAC address, or an IPv4 address and a port.
typedef struct fake_packet {
    uint8_t peer[6];
    size_t size;
    uint8_t bytes[300];
} fake_packet;

typedef struct fake_radio {
    bool initialised, started, awake, connected, now_on, socket_open;
    int channel, connects;
    wifi_config_t config;
    bool out_of_memory;
    QueueHandle_t sent, socket_inbox; // of fake_packet
} fake_radio;

extern fake_radio radio_chip;

// Runs the task that a link created until it has nothing to do.
void fake_run_sender(void);

// A packet arrives, by whichever link is open.
void fake_deliver(const fake_packet *packet);

void fake_lose_network(uint8_t reason);

// Between the fakes. The second ends the send that is in the air, if there is one.
void fake_now_deliver(const fake_packet *packet);
void fake_now_finish_send(void);

#endif
