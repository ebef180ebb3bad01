# Xtensa, the instruction set of the ESP32 and the S3, on QEMU's sim board. Debian's compiler is for
# the LX106, which has their core instructions, and neither register windows nor a divider.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR xtensa)
set(CMAKE_C_COMPILER xtensa-lx106-elf-gcc)
include(${CMAKE_CURRENT_LIST_DIR}/../FlywheelBoard.cmake)
list(JOIN FLYWHEEL_BOARD_FLAGS " " board_flags)
set(CMAKE_C_FLAGS_INIT "-mlongcalls -mtext-section-literals ${board_flags} \
--specs=/usr/lib/xtensa-lx106-elf/picolibc.specs")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(FLYWHEEL_PORT qemu CACHE STRING "")
