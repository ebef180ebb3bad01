# Include this in an ESP-IDF project, before ESP-IDF's own project.cmake. It adds the component, and
# the settings that a game needs; the project's own sdkconfig.defaults, if it has one, overrides them.
list(APPEND EXTRA_COMPONENT_DIRS ${CMAKE_CURRENT_LIST_DIR})

if(NOT SDKCONFIG_DEFAULTS AND DEFINED ENV{SDKCONFIG_DEFAULTS})
  set(SDKCONFIG_DEFAULTS $ENV{SDKCONFIG_DEFAULTS})
elseif(NOT SDKCONFIG_DEFAULTS AND EXISTS ${CMAKE_SOURCE_DIR}/sdkconfig.defaults)
  set(SDKCONFIG_DEFAULTS ${CMAKE_SOURCE_DIR}/sdkconfig.defaults)
endif()
list(PREPEND SDKCONFIG_DEFAULTS ${CMAKE_CURRENT_LIST_DIR}/sdkconfig.defaults)
