cmake_minimum_required(VERSION 3.21)
set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel")
project(game LANGUAGES C)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON) # for editors

set(FLYWHEEL_GIT "" CACHE STRING "A git URL to fetch the engine from, if it is not installed")
if(FLYWHEEL_GIT)
  include(FetchContent)
  FetchContent_Declare(flywheel GIT_REPOSITORY ${FLYWHEEL_GIT} GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(flywheel)
else()
  # The hint is where `flywheel new` ran from. On another machine the usual places are searched.
  find_package(flywheel 1 CONFIG REQUIRED HINTS "@PREFIX@" NO_CMAKE_FIND_ROOT_PATH)
endif()

file(GLOB sources CONFIGURE_DEPENDS src/*.c)
flywheel_add_game(game ${sources} ASSETS assets)
set_target_properties(game PROPERTIES OUTPUT_NAME "@NAME@")
target_compile_options(game PRIVATE -Wall -Wfloat-conversion) # the second catches 0.5 for FLY_FIX(0.5)

flywheel_add_web_target(web game -DFLYWHEEL_GIT=${FLYWHEEL_GIT})
