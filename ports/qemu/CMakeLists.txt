if(NOT FLYWHEEL_PORT STREQUAL "qemu")
  return()
endif()

add_library(flywheel_qemu OBJECT main.c)
target_link_libraries(flywheel_qemu PUBLIC flywheel_core)
flywheel_strict(flywheel_qemu)

# Every image is linked for 16 KB of RAM. A larger board has more above that, which main.c finds.
target_link_options(flywheel_qemu INTERFACE -Wl,--gc-sections
  -Wl,--defsym=__flash_size=0x400000,--defsym=__ram_size=0x4000)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "xtensa")
  target_sources(flywheel_qemu PRIVATE xtensa/arithmetic.c xtensa/simcall.c)
  target_include_directories(flywheel_qemu PRIVATE xtensa)
  target_link_options(flywheel_qemu INTERFACE -nostartfiles
    -T${CMAKE_CURRENT_SOURCE_DIR}/xtensa/sim.ld)
else()
  target_link_options(flywheel_qemu INTERFACE --oslib=semihost --crt0=semihost)
endif()
add_library(flywheel::qemu ALIAS flywheel_qemu)
