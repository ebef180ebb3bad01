find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Runs a class of Python tests on an example, with the desktop tests' helpers.
function(add_game_test name game script class)
  if(TARGET ${game})
    add_test(NAME games_${name} COMMAND Python3::Interpreter -B ${script} ${class}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(games_${name} PROPERTIES TIMEOUT 300
      ENVIRONMENT "GAME=$<TARGET_FILE:${game}>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/desktop")
  endif()
endfunction()

# A game that has a play-through, GAME.script, gets the tests of every_game.py; and those of
# GAME.py, if there is one.
file(GLOB scripts CONFIGURE_DEPENDS *.script)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM game)
  add_game_test(${game} ${game} every_game.py EveryGame)
  file(GLOB own_tests CONFIGURE_DEPENDS ${game}.py)
  if(own_tests)
    add_game_test(${game}_features ${game} ${game}.py "")
  endif()
endforeach()

# every_game.py does this for the examples that have a play-through.
foreach(example hello gallery widgets board_check)
  if(TARGET ${example})
    add_test(NAME games_${example}_sync COMMAND ${example}
      --headless --fast-forward --sync-test --random-input 1 --ticks 10000)
  endif()
endforeach()

if(TARGET flywheel_tool)
  add_subdirectory(finders)
endif()
