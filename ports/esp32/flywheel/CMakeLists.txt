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
  set(physics)
  set(others)
  foreach(original IN LISTS portable port)
    file(RELATIVE_PATH name ${root} ${original})
    string(REGEX REPLACE "\\.c$" "" name ${name})
    string(REPLACE / _ name ${name})
    file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.c CONTENT "#include \"${original}\"\n")
    list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
    flywheel_shrink_if_cold(${CMAKE_CURRENT_BINARY_DIR}/${name}.c ${original})
    flywheel_is_hot(hot ${original})
    if(hot AND name MATCHES "^src_physics_")
      string(APPEND physics "        ${name} (noflash_text)\n")
    elseif(hot)
      string(APPEND others "        ${name} (noflash_text)\n")
    endif()
  endforeach()
  set(fragment ${CMAKE_CURRENT_BINARY_DIR}/linker.lf)
  # One condition for each group, since ESP-IDF's parser runs out of stack on one for each file.
  file(CONFIGURE OUTPUT ${fragment} CONTENT "[mapping:flywheel]
archive: libflywheel.a
entries:
    if FLYWHEEL_IRAM = y:
${others}    if FLYWHEEL_IRAM_PHYSICS = y:
${physics}")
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

# A game's assets.c then names the painters and players that its pack needs.
target_compile_definitions(${COMPONENT_LIB} INTERFACE FLY_LINK_BY_USE=1)
