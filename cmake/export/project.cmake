# `flywheel export` has CMake include this in a game's project. It keeps this machine's paths out of
# the game, and installs a desktop game as the component flywheel-export.
include_guard(GLOBAL)

cmake_path(SET flywheel_engine NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../)
add_compile_options("-ffile-prefix-map=${flywheel_engine}=flywheel/"
  "-ffile-prefix-map=${CMAKE_SOURCE_DIR}/=" "-ffile-prefix-map=${CMAKE_BINARY_DIR}/=")

function(flywheel_export_for_windows game)
  set_target_properties(${game} PROPERTIES WIN32_EXECUTABLE ON) # so that no console opens
  target_link_options(${game} PRIVATE -static-libgcc)
  install(FILES $<TARGET_RUNTIME_DLLS:${game}> DESTINATION . COMPONENT flywheel-export)
endfunction()

function(flywheel_export_for_linux game)
  # The older kind of search path also serves libraries that are loaded later, as giflib is.
  set_target_properties(${game} PROPERTIES INSTALL_RPATH $ORIGIN/lib INSTALL_RPATH_USE_LINK_PATH OFF)
  target_link_options(${game} PRIVATE LINKER:--disable-new-dtags)
  find_library(FLYWHEEL_GIFLIB libgif.so.7 REQUIRED)
  file(REAL_PATH ${FLYWHEEL_GIFLIB} giflib)
  install(FILES ${giflib} DESTINATION lib RENAME libgif.so.7 COMPONENT flywheel-export)
endfunction()

function(flywheel_export_game)
  get_property(game GLOBAL PROPERTY FLYWHEEL_GAME)
  if(NOT game OR FLYWHEEL_PORT STREQUAL "web")
    return()
  endif()
  get_target_property(libraries ${game} LINK_LIBRARIES)
  if(NOT flywheel::sdl IN_LIST libraries)
    if(WIN32)
      set(cure "Unpack SDL2-devel-VERSION-mingw.tar.gz, from SDL's makers, and give its folder to --sdl")
    else()
      set(cure "Install SDL2's development files (on Debian: sudo apt install libsdl2-dev)")
    endif()
    message(FATAL_ERROR "The game would have no window, which needs the sdl port. ${cure}.")
  endif()
  install(TARGETS ${game} RUNTIME DESTINATION . COMPONENT flywheel-export)
  if(WIN32)
    flywheel_export_for_windows(${game})
  else()
    flywheel_export_for_linux(${game})
  endif()
endfunction()

cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL flywheel_export_game)
