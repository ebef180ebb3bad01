# The simulated boards, which the tests of the ports use too.
file(GLOB parts CONFIGURE_DEPENDS sim/*.c)
add_library(simulated_boards STATIC bench.c rigs.c ${parts})
target_include_directories(simulated_boards PUBLIC . ..)
target_compile_options(simulated_boards
  PUBLIC -Wall -Wextra -Wno-unused-parameter -Wno-missing-field-initializers)
target_link_libraries(simulated_boards PUBLIC flywheel_private PkgConfig::cmocka)

flywheel_add_tests(LIBRARIES simulated_boards)
