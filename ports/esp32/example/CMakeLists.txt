cmake_minimum_required(VERSION 3.22)

# In a copy of this project, point this at the engine.
set(EXTRA_COMPONENT_DIRS ${CMAKE_CURRENT_LIST_DIR}/../flywheel)

include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(board_check)
