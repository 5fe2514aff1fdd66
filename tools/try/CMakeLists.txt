# The quick timing of tools/try.sh.
if(TARGET opencl-rig)
  add_executable(clcrt-glance EXCLUDE_FROM_ALL glance.c "${PROJECT_SOURCE_DIR}/test/bench/functions.c")
  target_link_libraries(clcrt-glance PRIVATE opencl-rig)
endif()
