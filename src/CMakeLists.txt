file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(flywheel_core STATIC ${sources})
add_library(flywheel::core ALIAS flywheel_core)
set_target_properties(flywheel_core PROPERTIES OUTPUT_NAME flywheel EXPORT_NAME core)
target_include_directories(flywheel_core
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_compile_options(flywheel_core PRIVATE -ffunction-sections -fdata-sections)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_compile_definitions(flywheel_core PRIVATE FLYI_WITH_GUARDS=1)
endif()
flywheel_strict(flywheel_core)

# For the tool, the ports and the tests, which also use the private headers.
add_library(flywheel_private INTERFACE)
target_include_directories(flywheel_private INTERFACE .)
target_link_libraries(flywheel_private INTERFACE flywheel_core)
