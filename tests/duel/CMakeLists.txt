if(NOT TARGET flywheel_tool)
  return()
endif()
set(examples ${PROJECT_SOURCE_DIR}/examples)
file(GLOB game CONFIGURE_DEPENDS ${examples}/duel/*.c)
flywheel_add_tests(SOURCES ${game} ../net/arena.c ../net/table.c)
target_include_directories(duel_test_support PUBLIC ${examples}/duel)
flywheel_add_assets(duel_test_support NAME assets ${examples}/duel/assets
  ${examples}/fonts/banner.bdf)
