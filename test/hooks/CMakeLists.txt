clcrt_add_program(software-fma software_fma.c)
clcrt_rig_files(data software_fma.cl)
clcrt_add_suite_tests(software-fma PROGRAM software-fma DEVICES model-spirv)

function(add_bitcode_hook_test module)
  if(TARGET ${module})
    add_test(NAME hooks/${module}
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/bitcode.sh" "${CLCRT_CLANG}" "${CLCRT_FILECHECK}"
                     "${CLCRT_MODULE_DIR}/${module}.bc" ${ARGN})
  endif()
endfunction()
add_bitcode_hook_test(nvptx64--nvidiacl -target nvptx64--nvidiacl -march=sm_75 -Xclang -target-feature -Xclang +ptx63)
add_bitcode_hook_test(amdgcn--amdhsa -target amdgcn-amd-amdhsa -mcpu=gfx900 -nogpulib)
add_bitcode_hook_test(amdgcn-mesa-mesa3d -target amdgcn-mesa-mesa3d -mcpu=gfx803 -nogpulib)

# Earlier Mesas override nothing.
clcrt_add_program(hooks-in-mesa in_mesa.c)
foreach(root IN LISTS CLCRT_MESA_ROOTS)
  if(root MATCHES "/sid/?$" AND TARGET spirv64-mesa3d-)
    add_test(NAME hooks/rusticl-sid
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/in-mesa.sh" "${root}"
                     "${CLCRT_MODULE_DIR}/spirv64-mesa3d-.spv" $<TARGET_FILE:hooks-in-mesa>)
  endif()
endforeach()
