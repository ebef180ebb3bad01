# The port that `flywheel fit` builds a game with: the boards' code on an emulated processor.
if(NOT FLYWHEEL_PORT STREQUAL "fit")
  return()
endif()

add_library(flywheel_fit OBJECT capacities.c main.c meter.c ../virtual/circuit.c)
add_library(flywheel::fit ALIAS flywheel_fit)
target_include_directories(flywheel_fit PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(flywheel_fit PUBLIC flywheel_board)
set_source_files_properties(main.c PROPERTIES COMPILE_DEFINITIONS BOARD=fly_board_${FLYWHEEL_FIT_BOARD})
flywheel_strict(flywheel_fit)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "arm")
  set(machine armv6m)
  # The other toolchain has this already, and picolibc's specs cannot take it twice.
  target_link_options(flywheel_fit INTERFACE --picolibc-buildtype=release)
else()
  set(machine rv32)
endif()
target_sources(flywheel_fit PRIVATE ${machine}.c)
target_link_options(flywheel_fit INTERFACE --oslib=semihost --crt0=hosted -Wl,--no-check-sections
  -L${CMAKE_CURRENT_SOURCE_DIR} -T${CMAKE_CURRENT_SOURCE_DIR}/${machine}.ld)
