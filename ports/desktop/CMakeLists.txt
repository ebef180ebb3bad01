if(NOT UNIX AND NOT WIN32)
  return()
endif()

# What the two desktop ports share. It links only the C library.
file(GLOB sources CONFIGURE_DEPENDS *.c past/*.c ../board/*.c ../common/*.c ../virtual/*.c)
list(FILTER sources EXCLUDE REGEX "/(system_[a-z]+|live)[.]c$")
add_library(flywheel_desktop STATIC ${sources})
if(WIN32)
  target_sources(flywheel_desktop PRIVATE system_windows.c)
else()
  target_sources(flywheel_desktop PRIVATE system_posix.c live.c)
  target_compile_definitions(flywheel_desktop PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
endif()
target_include_directories(flywheel_desktop PRIVATE .. ../board/include ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(flywheel_desktop PUBLIC flywheel_core)
if(APPLE)
  target_link_libraries(flywheel_desktop PUBLIC iconv) # elsewhere it is part of the C library
endif()
set_target_properties(flywheel_desktop PROPERTIES EXPORT_NAME desktop)
flywheel_strict(flywheel_desktop)

# Screenshots are written by a library that is only a header. Without it a game still builds, and
# says what is missing at its first screenshot.
flywheel_borrow_header(flywheel_desktop FLYWHEEL_PNG_HEADER stb stb_image_write.h)
if(NOT FLYWHEEL_PNG_HEADER)
  message(WARNING "Games will not take screenshots: stb_image_write.h (libstb-dev) was not found")
endif()
