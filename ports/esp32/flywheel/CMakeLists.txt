# The ESP-IDF component. A project adds it by including project.cmake.
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)
include(${root}/cmake/FlywheelBoard.cmake)

# Linker fragments and PlatformIO both know an object by its file's name alone, and two modules may
# use the same one. So src/gfx/list/list.c is compiled through a file called src_gfx_list_list.c.
# The fragment moves the files that include base/hot.h to IRAM.
set(sources)
set(fragment)
if(NOT CMAKE_BUILD_EARLY_EXPANSION)
  flywheel_board_sources(portable CONFIGURE_DEPENDS)
  file(GLOB port CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.c)
  set(entries)
  foreach(original IN LISTS portable port)
    file(RELATIVE_PATH name ${root} ${original})
    string(REGEX REPLACE "\\.c$" "" name ${name})
    string(REPLACE / _ name ${name})
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.c CONTENT "#include \"${original}\"\n")
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
    file(STRINGS ${original} hot REGEX "^#include \"base/hot.h\"")
    if(hot AND name MATCHES "^src_physics_")
      string(APPEND entries "    if FLYWHEEL_IRAM_PHYSICS = y:\n        ${name} (noflash_text)\n")
    elseif(hot)
      string(APPEND entries "    if FLYWHEEL_IRAM = y:\n        ${name} (noflash_text)\n")
    endif()
  endforeach()
  set(fragment ${CMAKE_CURRENT_BINARY_DIR}/linker.lf)
  file(CONFIGURE OUTPUT ${fragment}
    CONTENT "[mapping:flywheel]\narchive: libflywheel.a\nentries:\n${entries}")
endif()

idf_component_register(
  SRCS ${sources}
  INCLUDE_DIRS include ${root}/include ${root}/ports/board/include
  PRIV_INCLUDE_DIRS ${root}/src ${root}/ports
  PRIV_REQUIRES esp_adc esp_driver_dac esp_driver_gpio esp_driver_i2c esp_driver_i2s
                esp_driver_ledc esp_driver_spi esp_lcd esp_timer nvs_flash
  LDFRAGMENTS ${fragment})

# The engine is fast even in a project that is built for debugging.
target_compile_options(${COMPONENT_LIB} PRIVATE ${FLYWHEEL_BOARD_FLAGS})
