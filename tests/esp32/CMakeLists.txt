# The ESP32 port, compiled for the host. Each of ESP-IDF's headers leads to idf.h.
set(port ${PROJECT_SOURCE_DIR}/ports/esp32/flywheel)
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
foreach(header
    driver/dac_continuous driver/gpio driver/i2c_master driver/i2s_std driver/ledc
    driver/spi_master esp_adc/adc_oneshot esp_attr esp_err esp_heap_caps esp_lcd_panel_io esp_log
    esp_random esp_rom_sys esp_timer freertos/FreeRTOS freertos/semphr freertos/task nvs nvs_flash
    sdkconfig soc/soc_caps)
  file(CONFIGURE OUTPUT ${headers}/${header}.h CONTENT "#include \"idf.h\"\n")
endforeach()

file(GLOB sources CONFIGURE_DEPENDS ${port}/*.c)
add_library(esp32_on_host STATIC ${sources})
target_include_directories(esp32_on_host
  PUBLIC ${port}/include PRIVATE . ${headers} ${PROJECT_SOURCE_DIR}/ports)
target_link_libraries(esp32_on_host PUBLIC flywheel_board flywheel_private)
flywheel_strict(esp32_on_host)

file(GLOB fakes CONFIGURE_DEPENDS fake_*.c)
add_library(esp32_fakes OBJECT ${fakes})
target_link_libraries(esp32_fakes PUBLIC simulated_boards)

flywheel_add_tests(LIBRARIES esp32_on_host simulated_boards $<TARGET_OBJECTS:esp32_fakes>
  $<TARGET_OBJECTS:board_check_game>)
add_dependencies(esp32_on_host esp32_fakes board_check_game)
target_compile_definitions(esp32_port PRIVATE ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(esp32_saves PRIVATE save_values)
