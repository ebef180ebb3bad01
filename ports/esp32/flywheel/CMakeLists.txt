# The ESP-IDF component. Add this folder to a project's EXTRA_COMPONENT_DIRS.
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)
include(${root}/cmake/FlywheelBoard.cmake)

# Linker fragments and PlatformIO both know an object by its file's name alone, and two modules may
# use the same one. So gfx/images/image.c is compiled through a file called images_image.c.
set(sources)
if(NOT CMAKE_BUILD_EARLY_EXPANSION)
  flywheel_board_sources(portable)
  file(GLOB port ${CMAKE_CURRENT_LIST_DIR}/*.c)
  foreach(original IN LISTS portable port)
    string(REGEX REPLACE ".*/([^/]+)/([^/]+)$" "\\1_\\2" name ${original})
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name} CONTENT "#include \"${original}\"\n")
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${name})
  endforeach()
endif()

idf_component_register(
  SRCS ${sources}
  INCLUDE_DIRS include ${root}/include ${root}/ports/board/include
  PRIV_INCLUDE_DIRS ${root}/src ${root}/ports
  PRIV_REQUIRES esp_adc esp_driver_dac esp_driver_gpio esp_driver_i2c esp_driver_i2s
                esp_driver_ledc esp_driver_spi esp_lcd esp_timer nvs_flash
  LDFRAGMENTS linker.lf)

# The engine is fast even in a project that is built for debugging.
target_compile_options(${COMPONENT_LIB} PRIVATE ${FLYWHEEL_BOARD_FLAGS})
