# The ESP32 port, compiled for the host. Each of ESP-IDF's headers leads to idf.h.
set(port ${PROJECT_SOURCE_DIR}/ports/esp32/flywheel)
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
foreach(header
    driver/dac_continuous driver/gpio driver/i2c_master driver/i2s_std driver/ledc
    driver/spi_master esp_adc/adc_oneshot esp_attr esp_err esp_heap_caps esp_lcd_panel_io esp_log
    esp_random esp_rom_sys esp_timer freertos/FreeRTOS freertos/semphr freertos/task nvs nvs_flash
    hal/spi_ll sdkconfig soc/soc_caps soc/spi_periph soc/uart_channel)
  file(CONFIGURE OUTPUT ${headers}/${header}.h CONTENT "#include \"idf.h\"\n")
endforeach()

file(GLOB sources CONFIGURE_DEPENDS ${port}/*.c)
file(GLOB fakes CONFIGURE_DEPENDS fake_*.c)

# Makes the library CHIP_on_host, of the port and the fakes as they are for one chip.
function(add_chip chip)
  add_library(${chip}_fakes OBJECT ${fakes})
  target_link_libraries(${chip}_fakes PUBLIC simulated_boards)
  target_compile_definitions(${chip}_fakes PUBLIC ${ARGN})

  add_library(${chip}_on_host STATIC ${sources} $<TARGET_OBJECTS:${chip}_fakes>
    $<TARGET_OBJECTS:board_check_game> ${PROJECT_SOURCE_DIR}/ports/virtual/chips.c)
  target_compile_definitions(${chip}_on_host PUBLIC ${ARGN})
  target_include_directories(${chip}_on_host
    PUBLIC ${port}/include ${PROJECT_SOURCE_DIR}/ports PRIVATE . ${headers})
  target_link_libraries(${chip}_on_host
    PUBLIC flywheel_board flywheel_private INTERFACE simulated_boards)
  flywheel_strict(${chip}_on_host)
endfunction()

add_chip(esp32)
flywheel_add_tests(LIBRARIES esp32_on_host)
target_link_libraries(esp32_saves PRIVATE save_values)

foreach(chip s3 c3)
  string(TOUPPER FAKE_${chip} definition)
  add_chip(esp32${chip} ${definition})
  add_executable(esp32_chip_${chip} test_chip.c)
  target_link_libraries(esp32_chip_${chip} PRIVATE esp32${chip}_on_host m)
  add_dependencies(esp32_tests esp32_chip_${chip})
  add_test(NAME esp32_chip_${chip} COMMAND esp32_chip_${chip})
endforeach()
