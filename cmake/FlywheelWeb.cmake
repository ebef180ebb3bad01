# flywheel_add_web_target(target game [cmake_option...])
#
# Adds a target that builds this project again for the browser, and writes the game's page to the
# folder `target` in the build folder. It is no part of the ordinary build, and only it needs clang.
include_guard(GLOBAL)
include(${CMAKE_CURRENT_LIST_DIR}/FlywheelAssets.cmake)

function(flywheel_add_web_target target game)
  if(CMAKE_CROSSCOMPILING)
    return()
  endif()
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH engine)
  flywheel_find_tool(tool)
  if(TARGET ${tool})
    set(tool $<TARGET_FILE:${tool}>)
  endif()

  # The inner build gets this same engine, whether it is found or fetched.
  set(folder ${CMAKE_BINARY_DIR}/flywheel-wasm)
  add_custom_target(${target}
    COMMAND ${CMAKE_COMMAND} -E env --unset=CFLAGS --unset=LDFLAGS
      ${CMAKE_COMMAND} -S ${CMAKE_SOURCE_DIR} -B ${folder} -G ${CMAKE_GENERATOR} --no-warn-unused-cli
      --toolchain ${engine}/cmake/toolchains/wasm.cmake -DCMAKE_BUILD_TYPE=MinSizeRel
      -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM} -DFLYWHEEL_HOST_TOOL=${tool}
      -Dflywheel_DIR=${flywheel_DIR} -DFETCHCONTENT_SOURCE_DIR_FLYWHEEL=${engine} ${ARGN}
    COMMAND ${CMAKE_COMMAND} --build ${folder} --target ${game}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${folder}/web/${game} ${target}
    COMMAND ${CMAKE_COMMAND} -E echo "The page is in ${CMAKE_BINARY_DIR}/${target}"
    WORKING_DIRECTORY ${CMAKE_BINARY_DIR} USES_TERMINAL VERBATIM)
  if(TARGET flywheel_host_tool)
    add_dependencies(${target} flywheel_host_tool)
  endif()
endfunction()
