# What `flywheel run` adds to a project, by setting FLYWHEEL_LIVE. The game is the usual program,
# which also links and exports the whole engine. Its objects are linked once more as a module, which
# a game that is running can load. Where there is no module, the tool starts the program again.
include_guard(GLOBAL)

function(flywheel_add_module name)
  get_target_property(libraries ${name} LINK_LIBRARIES)
  list(FILTER libraries EXCLUDE REGEX "^flywheel::")
  add_library(flywheel_module MODULE $<TARGET_OBJECTS:${name}>)
  set_target_properties(flywheel_module PROPERTIES LINKER_LANGUAGE C
    PREFIX "" SUFFIX .so OUTPUT_NAME flywheel-module LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
  target_link_libraries(flywheel_module PRIVATE ${libraries})
  # Or the module would call the program's older copies of its own functions.
  target_link_options(flywheel_module PRIVATE LINKER:-Bsymbolic)
  add_dependencies(flywheel_live flywheel_module)
endfunction()

function(flywheel_make_live name)
  add_custom_target(flywheel_live)
  add_dependencies(flywheel_live ${name})
  if(NOT UNIX)
    return()
  endif()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}_live.c)
  file(CONFIGURE OUTPUT ${source} CONTENT [[
extern const struct flyi_live_calls flyi_live_table;
const struct flyi_live_calls *const flyi_live = &flyi_live_table;
]])
  target_sources(${name} PRIVATE ${source})
  target_link_libraries(${name} PRIVATE ${CMAKE_DL_LIBS})
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
    target_compile_options(${name} PRIVATE -fPIC)
    target_link_options(${name} PRIVATE
      LINKER:--whole-archive $<TARGET_FILE:flywheel::core> LINKER:--no-whole-archive)
    # The project may yet link libraries of its own.
    cmake_language(EVAL CODE "cmake_language(DEFER CALL flywheel_add_module [[${name}]])")
  endif()
endfunction()
