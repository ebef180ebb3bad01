if(NOT FLYWHEEL_PORT STREQUAL "web")
  return()
endif()

# A page is downloaded, so as on a board it links only what its game uses.
target_compile_definitions(flywheel_core PUBLIC FLY_LINK_BY_USE=1)

add_library(flywheel_web_network STATIC network.c ../common/match.c ../common/room.c)
add_library(flywheel_web OBJECT input.c main.c recording.c storage.c libc/string.c
  ../common/seats.c ../common/typist.c)
add_library(flywheel::web ALIAS flywheel_web)
foreach(part flywheel_web flywheel_web_network)
  target_include_directories(${part} PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${part} PUBLIC flywheel_core)
  flywheel_strict(${part})
endforeach()

# The name by which FLY_GAME asks for the engine's players leads to the port's network play instead.
# input.c brings in the engine's part.
target_link_libraries(flywheel_web INTERFACE flywheel_web_network)
target_compile_definitions(flywheel_web INTERFACE fly_players_linked_=flyi_web_players_linked_)

# With the stack first, an overflow traps instead of overwriting data.
target_link_options(flywheel_web INTERFACE
  -Wl,--no-entry,--gc-sections,--strip-debug,--compress-relocations
  -Wl,--stack-first,-z,stack-size=262144)

# Writes the game's page to web/NAME in the build folder.
function(flywheel_finish_web_game name)
  set(port ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  find_program(FLYWHEEL_ESBUILD esbuild NO_CMAKE_FIND_ROOT_PATH DOC "Bundles the page's script")
  if(NOT FLYWHEEL_ESBUILD)
    message(FATAL_ERROR "A page needs esbuild, which was not found. Install your system's package "
      "of that name (on Debian: sudo apt install esbuild), or run: npm install --global esbuild")
  endif()
  file(GLOB page CONFIGURE_DEPENDS ${port}/page/*)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm LINK_DEPENDS "${page}")
  add_custom_command(TARGET ${name} POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DMODULE=$<TARGET_FILE:${name}> -DFOLDER=${CMAKE_BINARY_DIR}/web/${name}
            -DESBUILD=${FLYWHEEL_ESBUILD} -P ${port}/page.cmake VERBATIM)
endfunction()
