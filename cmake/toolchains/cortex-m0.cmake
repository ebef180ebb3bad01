# ARMv6-M, on QEMU's microbit and mps2-an385 boards, which share these addresses.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m0 -mthumb -Os --specs=picolibc.specs")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--defsym=__flash=0,--defsym=__ram=0x20000000")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(FLYWHEEL_PORT qemu CACHE STRING "")
