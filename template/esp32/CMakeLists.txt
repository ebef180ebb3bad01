# The game as an ESP-IDF project, which PlatformIO builds too.
cmake_minimum_required(VERSION 3.22)

find_package(flywheel 1 CONFIG REQUIRED HINTS "@PREFIX@")
include("${FLYWHEEL_SOURCES}/ports/esp32/flywheel/project.cmake")

include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(game)
