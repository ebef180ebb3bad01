cmake_minimum_required(VERSION 3.22)

# In a copy of this project, point this at the engine.
include(${CMAKE_CURRENT_LIST_DIR}/../flywheel/project.cmake)

include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(board_check)
