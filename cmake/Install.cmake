# What `cmake --install` puts where. Nothing that is installed names its prefix, so it can be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(staging ${PROJECT_BINARY_DIR}/CMakeFiles/install)
set(config_folder ${CMAKE_INSTALL_DATADIR}/cmake/flywheel)
set(sources_folder ${CMAKE_INSTALL_DATADIR}/flywheel)
set(targets_folder ${CMAKE_INSTALL_LIBDIR}/flywheel)
set(tool_name flywheel${CMAKE_EXECUTABLE_SUFFIX})

# Sets `result` to the way from one installed folder to another.
function(flywheel_way result from to)
  cmake_path(ABSOLUTE_PATH from BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  cmake_path(ABSOLUTE_PATH to BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from})
  set(${result} ${to} PARENT_SCOPE)
endfunction()

# Writes what find_package reads. The paths may be relative to `folder`.
function(flywheel_write_config folder sources tool targets)
  if(NOT TARGET flywheel_tool)
    set(tool "")
  endif()
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/config.cmake.in ${folder}/flywheel-config.cmake @ONLY)
  write_basic_package_version_file(${folder}/flywheel-config-version.cmake
    COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
endfunction()

function(flywheel_install_pkg_config name description requires libraries)
  set(folder ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
  flywheel_way(includes ${folder} ${CMAKE_INSTALL_INCLUDEDIR})
  flywheel_way(sources ${folder} ${sources_folder})
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/package.pc.in ${staging}/${name}.pc @ONLY)
  install(FILES ${staging}/${name}.pc DESTINATION ${folder})
endfunction()

# A build folder serves as a prefix too. Libraries with flags of their own, such as a sanitizer's,
# would not link into a project, which then compiles its own.
set(built_config ${PROJECT_BINARY_DIR}/share/cmake/flywheel)
set(built_targets "")
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize|coverage|-fprofile|-fno-pie" AND NOT CMAKE_CONFIGURATION_TYPES)
  set(built_targets .)
endif()
flywheel_write_config(${built_config} ${PROJECT_SOURCE_DIR} ../../../bin/${tool_name} "${built_targets}")

flywheel_way(to_sources ${config_folder} ${sources_folder})
flywheel_way(to_tool ${config_folder} ${CMAKE_INSTALL_BINDIR}/${tool_name})
flywheel_way(to_targets ${config_folder} ${targets_folder})
flywheel_write_config(${staging} ${to_sources} ${to_tool} ${to_targets})
install(FILES ${staging}/flywheel-config.cmake ${staging}/flywheel-config-version.cmake
  DESTINATION ${config_folder})

install(DIRECTORY include/flywheel TYPE INCLUDE)
install(TARGETS flywheel_core EXPORT core INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT core NAMESPACE flywheel:: DESTINATION ${targets_folder} FILE targets-core.cmake)
flywheel_install_pkg_config(flywheel "A 2D game engine" "" -lflywheel)

if(TARGET flywheel_headless)
  install(TARGETS flywheel_desktop flywheel_headless EXPORT core)
  flywheel_install_pkg_config(flywheel-headless "Runs a Flywheel game with no window" flywheel
    "-lflywheel_headless -lflywheel_desktop")
endif()

# Exported apart, so that the rest can be used where SDL is missing.
if(TARGET flywheel_sdl)
  install(TARGETS flywheel_sdl EXPORT sdl)
  install(EXPORT sdl NAMESPACE flywheel:: DESTINATION ${targets_folder} FILE targets-sdl.cmake)
  export(EXPORT sdl NAMESPACE flywheel:: FILE ${built_config}/targets-sdl.cmake)
  flywheel_install_pkg_config(flywheel-sdl "Runs a Flywheel game in a window" "flywheel sdl2"
    "-lflywheel_sdl -lflywheel_desktop")
endif()

export(EXPORT core NAMESPACE flywheel:: FILE ${built_config}/targets-core.cmake)
if(built_targets)
  set(libraries "")
  foreach(library flywheel_core flywheel_desktop flywheel_headless flywheel_sdl)
    if(TARGET ${library})
      string(APPEND libraries "$<TARGET_FILE:${library}>\n")
    endif()
  endforeach()
  file(GENERATE OUTPUT ${built_config}/libraries.txt CONTENT "${libraries}")
endif()

if(TARGET flywheel_tool)
  install(TARGETS flywheel_tool)
endif()

# The browser and the boards compile the engine for themselves.
install(FILES CMakeLists.txt LICENSE DESTINATION ${sources_folder})
install(DIRECTORY cmake include src ports DESTINATION ${sources_folder} USE_SOURCE_PERMISSIONS
  PATTERN node_modules EXCLUDE PATTERN __pycache__ EXCLUDE
  REGEX "/ports/(qemu|rp2040/emulator|[^/]+/(example|build|replay|replay\\.js))$" EXCLUDE)

install(FILES LICENSE TYPE DOC)
install(DIRECTORY docs/ TYPE DOC)
install(DIRECTORY ${PROJECT_BINARY_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/reference OPTIONAL)
