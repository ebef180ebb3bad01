find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_package(SDL2 CONFIG QUIET)
find_program(XVFB Xvfb)
find_program(XDOTOOL xdotool)

# Runs a class of Python tests on a game.
function(add_python_test name game script class)
  add_test(NAME desktop_${name} COMMAND Python3::Interpreter -B ${script} ${class}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(desktop_${name} PROPERTIES TIMEOUT 300
    ENVIRONMENT "GAME=$<TARGET_FILE:${game}>;TOOL=$<TARGET_FILE:flywheel_tool>")
endfunction()

flywheel_add_game(desktop_probe probe.c ASSETS assets)
flywheel_add_game(desktop_probe_headless probe.c ASSETS assets PORT headless)
foreach(class Options Scripts Outputs Recordings Saves Signals Reloading)
  string(TOLOWER ${class} name)
  add_python_test(${name} desktop_probe command_line.py ${class})
endforeach()
add_python_test(without_sdl desktop_probe_headless command_line.py WithoutSdl)

if(NOT TARGET flywheel::sdl OR NOT XVFB OR NOT XDOTOOL)
  message(WARNING "The window is not tested: that needs SDL2, Xvfb and xdotool")
  return()
endif()
flywheel_add_tests(SOURCES rig.c LIBRARIES flywheel::sdl SDL2::SDL2)
target_include_directories(desktop_test_common INTERFACE ${PROJECT_SOURCE_DIR}/ports)
target_compile_definitions(desktop_test_common INTERFACE SDL_MAIN_HANDLED)
add_dependencies(desktop_tests desktop_probe desktop_probe_headless)
add_python_test(window desktop_probe window.py Window)
add_python_test(debug_keys desktop_probe window.py DebugKeys)
if(TARGET haunt)
  add_python_test(haunt haunt window.py Haunt)
endif()
