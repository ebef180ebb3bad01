get_filename_component(top ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)

# The assets are packed while configuring, since PlatformIO runs none of CMake's build rules.
set(sources)
if(NOT CMAKE_BUILD_EARLY_EXPANSION)
  execute_process(COMMAND ${FLYWHEEL_PROGRAM} pack ${top}/assets -o ${CMAKE_CURRENT_BINARY_DIR}/assets
    COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${top}/assets/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
  file(GLOB sources CONFIGURE_DEPENDS ${top}/src/*.c)
  list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/assets.c)
endif()

idf_component_register(
  SRCS main.c ${sources}
  PRIV_INCLUDE_DIRS ${CMAKE_CURRENT_BINARY_DIR}
  PRIV_REQUIRES flywheel)
