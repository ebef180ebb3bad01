# flywheel_add_assets(target NAME name file_or_folder...)
#
# Packs the files, compiles name.c into the target and puts name.h on its include path. The pack is
# made again when any file that was read changes, or a folder gains or loses one. The target
# ${target}_${name}_pack does only that, and the target's property FLYWHEEL_PACK_FILE holds the path
# of its first .flypack, which a running game can watch.
include_guard(GLOBAL)

set(FLYWHEEL_HOST_TOOL "" CACHE FILEPATH "A flywheel tool that runs on the build machine")

# Builds the tool from this source tree with the build machine's own compiler. Someone is waiting
# for a first build, so it is only lightly optimised.
function(flywheel_build_host_tool result)
  cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH tree)
  if(NOT EXISTS ${tree}/tools/flywheel/CMakeLists.txt)
    find_program(FLYWHEEL_INSTALLED_TOOL flywheel REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    set(${result} ${FLYWHEEL_INSTALLED_TOOL} PARENT_SCOPE)
    return()
  endif()
  set(folder ${CMAKE_BINARY_DIR}/flywheel-host)
  set(tool ${folder}/bin/flywheel)
  if(CMAKE_HOST_WIN32)
    string(APPEND tool .exe)
  endif()
  if(NOT TARGET flywheel_host_tool)
    include(ExternalProject)
    # A cross build's environment may name its compiler and flags.
    set(native ${CMAKE_COMMAND} -E env --unset=CC --unset=CFLAGS --unset=CPPFLAGS --unset=LDFLAGS
      --unset=CMAKE_TOOLCHAIN_FILE --unset=PKG_CONFIG_LIBDIR --unset=PKG_CONFIG_SYSROOT_DIR
      ${CMAKE_COMMAND})
    ExternalProject_Add(flywheel_host_tool
      PREFIX ${folder}/steps SOURCE_DIR ${tree} BINARY_DIR ${folder}
      CONFIGURE_COMMAND ${native} -S ${tree} -B ${folder} -G ${CMAKE_GENERATOR}
        -DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM} -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-O1
        -DFLYWHEEL_EXAMPLES=OFF -DFLYWHEEL_INSTALL=OFF
      BUILD_COMMAND ${native} --build ${folder} --target flywheel_tool
      BUILD_ALWAYS ON BUILD_BYPRODUCTS ${tool} INSTALL_COMMAND "" EXCLUDE_FROM_ALL ON)
  endif()
  set(${result} ${tool} PARENT_SCOPE)
endfunction()

# Sets `result` to the tool's path or target.
function(flywheel_find_tool result)
  if(FLYWHEEL_HOST_TOOL)
    set(tool ${FLYWHEEL_HOST_TOOL})
  elseif(TARGET flywheel::tool)
    set(tool flywheel::tool)
  else()
    flywheel_build_host_tool(tool)
  endif()
  set(${result} ${tool} PARENT_SCOPE)
endfunction()

function(flywheel_add_assets target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME" "")
  if(NOT arg_NAME OR NOT arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: flywheel_add_assets(target NAME name file_or_folder...)")
  endif()

  flywheel_find_tool(tool)

  set(inputs)
  foreach(input IN LISTS arg_UNPARSED_ARGUMENTS)
    cmake_path(ABSOLUTE_PATH input NORMALIZE)
    list(APPEND inputs ${input})
  endforeach()
  # The depfile names the folders that are searched, but not an options file that is yet to appear
  # beside a file that is named.
  set(options)
  foreach(input IN LISTS inputs)
    if(NOT IS_DIRECTORY ${input})
      cmake_path(REPLACE_FILENAME input assets.ini)
      file(GLOB found CONFIGURE_DEPENDS ${input})
      list(APPEND options ${found})
    endif()
  endforeach()

  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_${arg_NAME})
  set(stem ${folder}/${arg_NAME})
  # A running game has ids in its state. `flywheel run` removes their list as it starts.
  set(ids)
  set(keep_ids)
  if(FLYWHEEL_LIVE)
    set(ids ${CMAKE_BINARY_DIR}/flywheel-ids/${target}_${arg_NAME}.txt)
    set(keep_ids --ids ${ids})
  endif()
  add_custom_command(
    OUTPUT ${stem}.c BYPRODUCTS ${stem}.h ${stem}.flypack ${ids}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${tool} pack ${inputs} -o ${stem} --depfile ${stem}.d ${keep_ids}
    # The Makefile generators add each depfile to this list, and never drop a file that is gone.
    COMMAND ${CMAKE_COMMAND} -E rm -f
      CMakeFiles/${target}_${arg_NAME}_pack.dir/compiler_depend.internal
    DEPENDS ${tool} ${inputs} ${options} DEPFILE ${stem}.d
    COMMENT "Packing ${arg_NAME} for ${target}" VERBATIM)
  add_custom_target(${target}_${arg_NAME}_pack DEPENDS ${stem}.c)
  if(TARGET flywheel_host_tool)
    add_dependencies(${target}_${arg_NAME}_pack flywheel_host_tool)
  endif()
  add_dependencies(${target} ${target}_${arg_NAME}_pack)
  target_sources(${target} PRIVATE ${stem}.c)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${folder}>)
  get_target_property(earlier ${target} FLYWHEEL_PACK_FILE)
  if(NOT earlier)
    set_target_properties(${target} PROPERTIES FLYWHEEL_PACK_FILE ${stem}.flypack)
  endif()
endfunction()
