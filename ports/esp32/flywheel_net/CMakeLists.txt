# The ESP-IDF component for network play. It is apart from the engine's, so that no other game
# needs Wi-Fi. A project adds it by including project.cmake.
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)

idf_component_register(
  SRCS now_link.c radio.c wifi_link.c
  INCLUDE_DIRS include
  PRIV_INCLUDE_DIRS ${root}/src ${root}/ports
  REQUIRES flywheel
  PRIV_REQUIRES esp_event esp_netif esp_wifi lwip nvs_flash)
