if(NOT UNIX AND NOT WIN32)
  return()
endif()

# What the two desktop ports share. It needs only the C library.
add_library(flywheel_desktop STATIC
  advice.c files.c headless.c lines.c monkey.c no_built_pack.c options.c png.c reload.c report.c
  run.c saves.c screen.c script.c trace.c wav.c)
if(WIN32)
  target_sources(flywheel_desktop PRIVATE system_windows.c)
else()
  target_sources(flywheel_desktop PRIVATE system_posix.c)
  target_compile_definitions(flywheel_desktop PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
endif()
target_include_directories(flywheel_desktop PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(flywheel_desktop PUBLIC flywheel_core)
set_target_properties(flywheel_desktop PROPERTIES EXPORT_NAME desktop)
flywheel_strict(flywheel_desktop)

add_library(flywheel_headless STATIC main.c)
add_library(flywheel::headless ALIAS flywheel_headless)
target_link_libraries(flywheel_headless PUBLIC flywheel_desktop)
set_target_properties(flywheel_headless PROPERTIES EXPORT_NAME headless)
flywheel_strict(flywheel_headless)
