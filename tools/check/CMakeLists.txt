# clcrt-check is made from the tests' own inputs and references.
find_package(OpenCL QUIET)
find_library(MPFR_LIBRARY mpfr)
if(NOT OpenCL_FOUND OR NOT MPFR_LIBRARY)
  message(STATUS "Leaving out clcrt-check, which needs ocl-icd-opencl-dev and libmpfr-dev")
  return()
endif()

set(shared_sources rig/cases.c rig/command.c rig/device.c rig/format.c rig/opencl.c rig/support.c
                   math/batch.c math/builtins.c math/hard_inputs.c math/inputs.c math/judge.c
                   math/kernels.c math/quick_reference.c math/reference.c math/tiers.c
                   math/worst.c)
list(TRANSFORM shared_sources PREPEND "${PROJECT_SOURCE_DIR}/test/")
add_executable(clcrt-check main.c ${shared_sources})
target_include_directories(clcrt-check PRIVATE "${PROJECT_SOURCE_DIR}/test")
target_compile_definitions(clcrt-check PRIVATE "CLCRT_VERSION=\"${PROJECT_VERSION}\"")
target_compile_options(clcrt-check PRIVATE -Wno-missing-field-initializers)
target_link_libraries(clcrt-check PRIVATE OpenCL::OpenCL ${MPFR_LIBRARY} m)
install(TARGETS clcrt-check)
