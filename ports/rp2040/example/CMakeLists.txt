cmake_minimum_required(VERSION 3.21)

set(PICO_BOARD pimoroni_picosystem CACHE STRING "The pico-sdk's name for the board")
include($ENV{PICO_SDK_PATH}/pico_sdk_init.cmake)
project(board_check C CXX ASM)
pico_sdk_init()

# In a copy of this project, point this at the engine.
include(../flywheel.cmake)

# Put your game's files here instead, with the .c file that `flywheel pack` writes.
add_executable(board_check main.c ${FLYWHEEL_ROOT}/examples/board_check/board_check.c)
target_link_libraries(board_check PRIVATE flywheel::rp2040)
pico_add_extra_outputs(board_check)

# The log goes to USB as well as UART0. The start waits a moment for a terminal to open.
pico_enable_stdio_usb(board_check 1)
target_compile_definitions(board_check PRIVATE PICO_STDIO_USB_CONNECT_WAIT_TIMEOUT_MS=2000)
if(PICO_BOARD MATCHES thumby_color)
  pico_enable_stdio_uart(board_check 0) # its pins are two of the buttons
endif()
