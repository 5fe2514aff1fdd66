# This one runs from on-nvidia.sh.
clcrt_rig_files(data image_kernels.inc)
clcrt_add_program(image-results results.c probes.c sampling.c texels.c)

if(TARGET nvptx64--nvidiacl)
  add_test(NAME image-code/ptx COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/ptx.sh" $<TARGET_FILE:clcrt-cc>
                                       "${CLCRT_FILECHECK}")
endif()
if(TARGET amdgcn--amdhsa)
  set(pin "${CMAKE_CURRENT_SOURCE_DIR}/amdgcn.sh" $<TARGET_FILE:clcrt-cc> "${CLCRT_CLANG}"
          "${CLCRT_FILECHECK}")
  add_test(NAME image-code/amdgcn COMMAND ${pin})
  if(CLCRT_ROCM_LIBRARIES)
    add_test(NAME image-code/rocm COMMAND ${pin} "${CLCRT_ROCM_LIBRARIES}")
    set_tests_properties(image-code/rocm PROPERTIES LABELS extended)
  endif()
endif()
