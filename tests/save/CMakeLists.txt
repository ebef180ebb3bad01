add_library(save_values STATIC value.c)
target_include_directories(save_values PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/ports)
target_compile_definitions(save_values
  PUBLIC STORED="${PROJECT_SOURCE_DIR}/tests/compatibility/")
target_link_libraries(save_values PUBLIC flywheel_private flywheel_core PkgConfig::cmocka)

flywheel_add_tests(SOURCES nor.c paired.c LIBRARIES save_values flywheel_board)
target_link_libraries(save_folder PRIVATE flywheel_desktop)
target_compile_definitions(save_folder PRIVATE _XOPEN_SOURCE=700)
