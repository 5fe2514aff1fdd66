clcrt_add_program(software-fma software_fma.c)
clcrt_rig_files(data software_fma.cl)
clcrt_add_suite_tests(software-fma PROGRAM software-fma DEVICES model-spirv)

foreach(gpu sm_75 gfx900)
  set(common SOURCE bitcode.cl GPU ${gpu} NEVER "call {{.*}}@__clc_runtime" OPTIONS --emit-llvm)
  clcrt_add_code_test(hooks/${gpu} ${common} PREFIXES ANY FUSED)
  foreach(hook has_fma32 has_hw_fma32)
    clcrt_add_code_test(hooks/${gpu}-${hook}-false ${common} -DHOOK=__clc_runtime_${hook}
                        -DANSWER=false PREFIXES ANY SOFTWARE)
    clcrt_add_code_test(hooks/${gpu}-${hook}-true ${common} -DHOOK=__clc_runtime_${hook}
                        -DANSWER=true PREFIXES ANY FUSED)
  endforeach()
endforeach()
clcrt_add_code_test(hooks/gfx803-clover SOURCE bitcode.cl GPU gfx803 PREFIXES ANY SOFTWARE
                    OPTIONS --runtime clover --emit-llvm -DHOOK=__clc_runtime_has_fma32 -DANSWER=false)

# Earlier Mesas override nothing.
clcrt_add_program(hooks-in-mesa in_mesa.c)
foreach(root IN LISTS CLCRT_MESA_ROOTS)
  if(root MATCHES "/sid/?$" AND TARGET spirv64-mesa3d-)
    add_test(NAME hooks/rusticl-sid
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/in-mesa.sh" "${root}"
                     "${CLCRT_MODULE_DIR}/spirv64-mesa3d-.spv" $<TARGET_FILE:hooks-in-mesa>)
  endif()
endforeach()
