add_library(finder_search STATIC distance.c search.c)
target_link_libraries(finder_search PUBLIC flywheel_core)
target_compile_options(finder_search PUBLIC -Wall -Wextra -Wno-unused-parameter)

# GAME_script is GAME.c with the game's sources, but for one that it includes itself.
function(add_finder game folder included)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(REMOVE_ITEM sources ${folder}/${included})
  add_executable(${game}_script ${game}.c ${sources})
  target_include_directories(${game}_script PRIVATE ${folder})
  target_link_libraries(${game}_script PRIVATE finder_search)
  flywheel_add_assets(${game}_script NAME assets ${ARGN})
endfunction()

set(examples ${PROJECT_SOURCE_DIR}/examples)
add_finder(duel ${examples}/duel "" ${examples}/duel/assets ${examples}/fonts/banner.bdf)
add_finder(haunt ${examples}/haunt ghost.c ${examples}/haunt/assets ${examples}/fonts/banner.bdf)
add_finder(ledge ${examples}/ledge "" ${examples}/ledge/assets ${examples}/fonts/banner.bdf)
add_finder(quest ${examples}/quest "" ${examples}/quest/assets)
add_finder(snake ${examples}/snake play.c ${examples}/snake/assets)
add_finder(starter ${PROJECT_SOURCE_DIR}/template/src game.c ${PROJECT_SOURCE_DIR}/template/assets)

# The others take too long for every run of the tests. A finder fails unless its script wins.
add_test(NAME games_finder COMMAND starter_script)
