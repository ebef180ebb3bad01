if(TARGET flywheel_tool_library)
  flywheel_add_tests(SOURCES rig.c likeness.c tracker_files.c LIBRARIES flywheel_tool_library)
endif()

# ThreadSanitizer must see the mixer's own code, and cannot share a program with other sanitizers.
if(NOT CMAKE_C_FLAGS MATCHES "-fsanitize|--coverage")
  find_package(Threads REQUIRED)
  file(GLOB mixer CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/audio/*.c)
  add_executable(audio_threads threads.c ${mixer} ${PROJECT_SOURCE_DIR}/src/assets/sound.c
    ${PROJECT_SOURCE_DIR}/src/assets/pack.c)
  target_compile_options(audio_threads PRIVATE -Wall -Wextra -fsanitize=thread)
  target_link_options(audio_threads PRIVATE -fsanitize=thread)
  target_link_libraries(audio_threads PRIVATE flywheel_private Threads::Threads)
  # Older sanitizers cannot start under the wide address randomisation of newer kernels.
  find_program(SETARCH setarch)
  set(launcher "")
  if(SETARCH)
    execute_process(COMMAND ${SETARCH} -R true RESULT_VARIABLE refused ERROR_QUIET)
    if(NOT refused)
      set(launcher ${SETARCH} -R)
    endif()
  endif()
  add_test(NAME audio_threads COMMAND ${launcher} $<TARGET_FILE:audio_threads>)
endif()
