if(NOT TARGET flywheel_desktop OR FLYWHEEL_PORT STREQUAL "headless")
  return()
endif()
find_package(SDL2 CONFIG QUIET)
if(NOT TARGET SDL2::SDL2)
  return()
endif()

add_library(flywheel_sdl STATIC app.c controls.c keymap.c main.c pads.c shortcuts.c speaker.c
  typing.c window.c)
add_library(flywheel::sdl ALIAS flywheel_sdl)
target_compile_definitions(flywheel_sdl PRIVATE SDL_MAIN_HANDLED)
target_include_directories(flywheel_sdl PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(flywheel_sdl PUBLIC flywheel_desktop PRIVATE SDL2::SDL2)
set_target_properties(flywheel_sdl PROPERTIES EXPORT_NAME sdl)
flywheel_strict(flywheel_sdl)

# giflib is loaded at run time, so only its header is needed.
target_sources(flywheel_sdl PRIVATE clip.c gif.c gif_colors.c gif_saver.c)
flywheel_borrow_header(flywheel_sdl FLYWHEEL_GIF_HEADER giflib gif_lib.h)
if(NOT FLYWHEEL_GIF_HEADER)
  message(STATUS "Games will not save GIFs: gif_lib.h (libgif-dev) was not found")
endif()
