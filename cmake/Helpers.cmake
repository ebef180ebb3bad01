# Functions for this tree's own build files.

# Adds each folder under `parent` that has a CMakeLists.txt.
function(flywheel_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Holds a target to C11 and the strict warnings.
function(flywheel_strict target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wundef -Wvla -Wdouble-promotion -Wformat=2 $<$<BOOL:${FLYWHEEL_WERROR}>:-Werror>)
endfunction()

# Lets a target include one of this machine's headers as <FOLDER/HEADER>, in a cross build too, by
# way of a copy that keeps the machine's other headers out. An installed Flywheel brings it along.
# The cache variable `path` is false if it was not found.
function(flywheel_borrow_header target path folder header)
  find_file(${path} ${header} HINTS ${CMAKE_CURRENT_SOURCE_DIR}
    PATHS /usr/include /usr/local/include /opt/homebrew/include PATH_SUFFIXES ${folder}
    NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${path})
    return()
  endif()
  configure_file(${${path}} include/${folder}/${header} COPYONLY)
  target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
  if(FLYWHEEL_INSTALL)
    include(GNUInstallDirs)
    file(RELATIVE_PATH port ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    install(FILES ${${path}} DESTINATION ${CMAKE_INSTALL_DATADIR}/flywheel/${port}/${folder})
  endif()
endfunction()
