# The ESP32's links, compiled for the host. Each of ESP-IDF's headers leads to radio_idf.h.
set(port ${PROJECT_SOURCE_DIR}/ports/esp32/flywheel_net)
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
foreach(header
    esp_err esp_event esp_heap_caps esp_netif esp_now esp_random esp_wifi freertos/FreeRTOS
    freertos/queue freertos/semphr freertos/task lwip/sockets nvs_flash)
  file(CONFIGURE OUTPUT ${headers}/${header}.h CONTENT "#include \"radio_idf.h\"\n")
endforeach()

file(GLOB sources CONFIGURE_DEPENDS ${port}/*.c)
add_library(radio_on_host OBJECT ${sources})
target_include_directories(radio_on_host
  PUBLIC ${port}/include ${PROJECT_SOURCE_DIR}/ports ${PROJECT_SOURCE_DIR}/ports/board/include
  PRIVATE . ${headers})
target_compile_definitions(radio_on_host PRIVATE _DEFAULT_SOURCE)
target_link_libraries(radio_on_host PUBLIC flywheel_private)
flywheel_strict(radio_on_host)

flywheel_add_tests(SOURCES fake_now.c fake_tasks.c fake_wifi.c $<TARGET_OBJECTS:radio_on_host>
  LIBRARIES radio_on_host)
