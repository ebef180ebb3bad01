# Include this instead of ../flywheel/project.cmake in a game that is played over the radio.
include(${CMAKE_CURRENT_LIST_DIR}/../flywheel/project.cmake)
list(APPEND EXTRA_COMPONENT_DIRS ${CMAKE_CURRENT_LIST_DIR})
list(PREPEND SDKCONFIG_DEFAULTS ${CMAKE_CURRENT_LIST_DIR}/sdkconfig.defaults)
