# The samples are packed with the tool's encoders.
if(TARGET flywheel_tool_library)
  flywheel_add_tests(
    SOURCES glass.c reference.c reference_images.c reference_shapes.c reference_text.c
      reference_tiles.c samples.c scene.c scene_draw.c screen.c
    LIBRARIES flywheel_tool_library)
endif()

if(TARGET gallery)
  add_test(NAME draw_gallery COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-gallery $<TARGET_FILE:gallery>)
endif()
