find_package(PkgConfig REQUIRED)
pkg_check_modules(tool_libraries REQUIRED IMPORTED_TARGET GLOBAL
  libpng libjpeg zlib libzstd expat libcjson freetype2 sndfile soxr
  libxmp libmpg123 ogg libutf8proc libwebp harfbuzz libpcre2-8 libarchive)
pkg_check_modules(svg REQUIRED librsvg-2.0>=2.52 gio-2.0)
find_package(GIF 5 REQUIRED)
find_package(Iconv REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(GETTEXTPO_INCLUDE_DIR gettext-po.h REQUIRED)
find_library(GETTEXTPO_LIBRARY gettextpo REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

# Everything but main, so that tests and fuzz targets can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
file(GLOB_RECURSE template CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/template/*)
add_custom_command(OUTPUT template.c DEPENDS ${template} commands/embed_template.cmake
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/template -DOUTPUT=template.c
          -P ${CMAKE_CURRENT_SOURCE_DIR}/commands/embed_template.cmake VERBATIM)
add_library(flywheel_tool_library STATIC ${sources} template.c)
set_source_files_properties(support/files.c PROPERTIES COMPILE_DEFINITIONS _XOPEN_SOURCE=700)
target_include_directories(flywheel_tool_library PUBLIC .)
# `flywheel fit` times frames as a game's --board does.
set(virtual ${PROJECT_SOURCE_DIR}/ports/virtual)
target_sources(flywheel_tool_library PRIVATE ${virtual}/chips.c ${virtual}/timeline.c)
target_include_directories(flywheel_tool_library PRIVATE ${PROJECT_SOURCE_DIR}/ports)
target_compile_definitions(flywheel_tool_library PUBLIC _POSIX_C_SOURCE=200809L)
# A fused multiply-add would round differently, and a pack must be the same from every host.
target_compile_options(flywheel_tool_library PRIVATE -ffp-contract=off)
target_link_libraries(flywheel_tool_library PUBLIC flywheel_private PkgConfig::tool_libraries m)
target_link_libraries(flywheel_tool_library PRIVATE GIF::GIF Iconv::Iconv
  ${GETTEXTPO_LIBRARY} ${CSV_LIBRARY})
target_include_directories(flywheel_tool_library SYSTEM PRIVATE ${STB_INCLUDE_DIR}
  ${GETTEXTPO_INCLUDE_DIR} ${CSV_INCLUDE_DIR})
target_include_directories(flywheel_tool_library SYSTEM PRIVATE ${svg_INCLUDE_DIRS})
target_link_libraries(flywheel_tool_library PRIVATE ${svg_LINK_LIBRARIES})
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # `flywheel run` reads the layout of a game's structs from its debugging information.
  pkg_check_modules(dwarf REQUIRED IMPORTED_TARGET GLOBAL libdw)
  target_link_libraries(flywheel_tool_library PRIVATE PkgConfig::dwarf)
endif()
flywheel_strict(flywheel_tool_library)

add_executable(flywheel_tool main.c)
add_executable(flywheel::tool ALIAS flywheel_tool)
set_target_properties(flywheel_tool PROPERTIES OUTPUT_NAME flywheel EXPORT_NAME tool)
target_link_libraries(flywheel_tool PRIVATE flywheel_tool_library)
flywheel_strict(flywheel_tool)
