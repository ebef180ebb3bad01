cmake_minimum_required(VERSION 3.21)
project(drop LANGUAGES C)

if(URL)
  include(FetchContent)
  FetchContent_Declare(flywheel GIT_REPOSITORY ${URL} GIT_TAG main)
  FetchContent_MakeAvailable(flywheel)
else()
  find_package(flywheel 1.0 REQUIRED COMPONENTS core ${PART})
  find_package(flywheel REQUIRED) # as a second folder of a larger project would
endif()

add_executable(drop drop.c)
target_link_libraries(drop PRIVATE flywheel::core)
