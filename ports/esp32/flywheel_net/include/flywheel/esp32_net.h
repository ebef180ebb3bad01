// Network play on an ESP32. A game's `main` chooses one link, before the first frame:
//
//     fly_device *device;
//     if (fly_esp32_start(&device, &fly_board_t_display, &fly_main_game, NULL) == FLY_OK) {
//         fly_esp32_use_now(device, NULL);
//         fly_engine_run(fly_device_engine(device));
//     }
//
// The radio starts when the game hosts, finds or joins, and stops soon after it leaves. Wi-Fi that
// the program has started by itself, as a station, is used as it is and left running.
#ifndef FLY_ESP32_NET_H
#define FLY_ESP32_NET_H

#include <flywheel/device.h>
#include <flywheel/net.h>

FLY_BEGIN_DECLS

typedef struct fly_esp32_link_desc {
    // For Wi-Fi: the network to join, unless the program joins one by itself. Both are copied.
    const char *network, *password;

    uint8_t channel; // for ESP-NOW, the same on every board: 1 to 13, default 1

    // As fly_net_attach takes it, but for `link` and `secret`, which are filled in.
    fly_net_desc net;
} fly_esp32_link_desc;

// ESP-NOW: straight between boards, with no router. `desc` may be null. A failure is logged, and
// the game can still run alone.
fly_result fly_esp32_use_now(fly_device *device, const fly_esp32_link_desc *desc);

// UDP over Wi-Fi, on port 47460: with boards and desktops on the same network.
fly_result fly_esp32_use_wifi(fly_device *device, const fly_esp32_link_desc *desc);

// A host on Wi-Fi, for fly_net_join: fly_esp32_wifi_address(192, 168, 1, 20, 47460).
fly_address fly_esp32_wifi_address(uint8_t a, uint8_t b, uint8_t c, uint8_t d, uint16_t port);

FLY_END_DECLS

#endif
