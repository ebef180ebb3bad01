# RV32IMC, the ESP32-C3's instruction set, on QEMU's virt board.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR riscv32)
set(CMAKE_C_COMPILER riscv64-unknown-elf-gcc)
include(${CMAKE_CURRENT_LIST_DIR}/../FlywheelBoard.cmake)
list(JOIN FLYWHEEL_BOARD_FLAGS " " board_flags)
set(CMAKE_C_FLAGS_INIT "-march=rv32imc -misa-spec=2.2 -mabi=ilp32 ${board_flags} \
--specs=picolibc.specs --picolibc-buildtype=release")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-Wl,--defsym=__flash=0x80000000,--defsym=__ram=0x80400000")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(FLYWHEEL_PORT qemu CACHE STRING "")
