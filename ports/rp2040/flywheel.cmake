# Include this in a pico-sdk project, after pico_sdk_init(), and link flywheel::rp2040.
# It serves the RP2350 as well.
get_filename_component(FLYWHEEL_ROOT ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)

include(${FLYWHEEL_ROOT}/cmake/FlywheelBoard.cmake)
flywheel_board_sources(flywheel_portable CONFIGURE_DEPENDS)
add_library(flywheel_portable STATIC ${flywheel_portable})
target_include_directories(flywheel_portable
  PUBLIC ${FLYWHEEL_ROOT}/include ${FLYWHEEL_ROOT}/ports/board/include PRIVATE ${FLYWHEEL_ROOT}/src)
target_compile_options(flywheel_portable PRIVATE ${FLYWHEEL_BOARD_FLAGS})
if(PICO_PLATFORM STREQUAL "rp2040")
  target_compile_definitions(flywheel_portable PRIVATE FLY_LONG_MULTIPLY_=0)
endif()
foreach(flywheel_source IN LISTS flywheel_portable)
  flywheel_shrink_if_cold(${flywheel_source} ${flywheel_source})
endforeach()

# A game's assets.c then names the painters and players that its pack needs.
target_compile_definitions(flywheel_portable INTERFACE FLY_LINK_BY_USE=1)

# As the SDK's own libraries are, the port is compiled as a part of the program.
file(GLOB flywheel_port CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.c)
set_source_files_properties(${flywheel_port}
  PROPERTIES INCLUDE_DIRECTORIES "${FLYWHEEL_ROOT}/src;${FLYWHEEL_ROOT}/ports")
add_library(flywheel_rp2040 INTERFACE)
add_library(flywheel::rp2040 ALIAS flywheel_rp2040)
target_sources(flywheel_rp2040 INTERFACE ${flywheel_port})
target_include_directories(flywheel_rp2040 INTERFACE ${CMAKE_CURRENT_LIST_DIR}/include)
target_link_libraries(flywheel_rp2040
  INTERFACE flywheel_portable hardware_dma hardware_flash hardware_pwm pico_flash pico_rand pico_stdlib)

# The whole of core 0's stack bank; and too little memory is an error to log, not a panic.
target_compile_definitions(flywheel_rp2040 INTERFACE PICO_STACK_SIZE=0x1000 PICO_MALLOC_PANIC=0)

# Otherwise set_sys_clock_khz moves the peripherals to 48 MHz, which holds SPI to 24.
target_compile_definitions(flywheel_rp2040 INTERFACE PICO_CLOCK_ADJUST_PERI_CLOCK_WITH_SYS_CLOCK=1)
