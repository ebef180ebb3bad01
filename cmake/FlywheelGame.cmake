# flywheel_add_game(name source... [ASSETS file_or_folder...] [PORT port])
#
# Makes a game's executable. With ASSETS, its sources include "assets.h" and set
# `.pack = assets_pack`; building the target ${name}_assets_pack then updates a game that is running.
#
# A port is a library target flywheel::PORT that supplies `main`. If it needs more than linking,
# it defines a function flywheel_finish_PORT_game(name), which is called last.
include_guard(GLOBAL)
include(${CMAKE_CURRENT_LIST_DIR}/FlywheelAssets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/FlywheelLive.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/FlywheelWeb.cmake)

set(FLYWHEEL_PORT auto CACHE STRING "The port for games; auto is sdl if it is there, else headless")

# Tells a desktop game which file to watch for changed assets.
function(flywheel_watch_pack name)
  get_target_property(pack ${name} FLYWHEEL_PACK_FILE)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}_built_pack.c)
  file(CONFIGURE OUTPUT ${source} CONTENT "const char flyi_built_pack[] = \"@pack@\";\n" @ONLY)
  target_sources(${name} PRIVATE ${source})
endfunction()

# Tells the tool's commands which game is the project's: the first.
function(flywheel_describe_game name)
  get_property(described GLOBAL PROPERTY FLYWHEEL_GAME SET)
  if(NOT described AND NOT CMAKE_CONFIGURATION_TYPES)
    set_property(GLOBAL PROPERTY FLYWHEEL_GAME ${name})
    file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/flywheel-game.txt
      CONTENT "${name}\n$<TARGET_FILE_BASE_NAME:${name}>\n$<TARGET_FILE:${name}>\n")
  endif()
endfunction()

function(flywheel_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PORT" "SOURCES;ASSETS")
  set(sources ${arg_UNPARSED_ARGUMENTS} ${arg_SOURCES})
  if(NOT sources OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR
      "usage: flywheel_add_game(name source... [ASSETS file_or_folder...] [PORT port])")
  endif()

  set(port ${FLYWHEEL_PORT})
  if(arg_PORT)
    set(port ${arg_PORT})
  endif()
  if(port STREQUAL "auto" AND TARGET flywheel::sdl)
    set(port sdl)
  elseif(port STREQUAL "auto")
    message(STATUS "${name} will run only with --headless: SDL2's development files were not found")
    set(port headless)
  endif()
  if(NOT TARGET flywheel::${port})
    message(FATAL_ERROR "${name} cannot be built: this build has no port named \"${port}\". "
      "FLYWHEEL_PORT chooses the port, and sdl needs SDL2's development files.")
  endif()

  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE flywheel::${port})
  flywheel_describe_game(${name})
  if(arg_ASSETS)
    flywheel_add_assets(${name} NAME assets ${arg_ASSETS})
    if(port STREQUAL "sdl" AND NOT FLYWHEEL_EXPORT AND NOT FLYWHEEL_LIVE)
      flywheel_watch_pack(${name})
    endif()
  endif()
  if(FLYWHEEL_LIVE AND NOT TARGET flywheel_live)
    flywheel_make_live(${name})
  endif()
  if(COMMAND flywheel_finish_${port}_game)
    cmake_language(CALL flywheel_finish_${port}_game ${name})
  endif()
endfunction()
