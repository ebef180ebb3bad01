# Put your game's files here instead, with the .c file that `flywheel pack` writes.
idf_component_register(
  SRCS main.c ../../../../examples/board_check/board_check.c
  PRIV_REQUIRES flywheel)
