if(NOT FLYWHEEL_PORT STREQUAL "web")
  return()
endif()

add_library(flywheel_web OBJECT main.c storage.c libc/string.c)
add_library(flywheel::web ALIAS flywheel_web)
target_link_libraries(flywheel_web PUBLIC flywheel_core)
flywheel_strict(flywheel_web)

# With the stack first, an overflow traps instead of overwriting data.
target_link_options(flywheel_web INTERFACE
  -Wl,--no-entry,--gc-sections,--strip-debug,--stack-first -Wl,-z,stack-size=262144)

# Writes the game's page to web/NAME in the build folder.
function(flywheel_finish_web_game name)
  set(port ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  file(GLOB page CONFIGURE_DEPENDS ${port}/page/*)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm LINK_DEPENDS "${page}")
  add_custom_command(TARGET ${name} POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DMODULE=$<TARGET_FILE:${name}> -DFOLDER=${CMAKE_BINARY_DIR}/web/${name}
            -P ${port}/page.cmake VERBATIM)
endfunction()
