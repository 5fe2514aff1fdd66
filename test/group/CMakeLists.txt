clcrt_rig_files(group extensions.h collectives.cl work_items.cl)
clcrt_add_program(group-work-items work_items.c launches.c)
clcrt_add_program(group-collectives collectives.c folds.c moves.c launches.c)

# The model lets lanes drift apart, as on ptx. test/amdgcn runs the same in waves.
clcrt_add_suite_tests(work-items PROGRAM group-work-items DEVICES model-ptx)
clcrt_add_suite_tests(collectives PROGRAM group-collectives DEVICES model-ptx)

# The headers, laid out as they are installed.
clcrt_rig_files(include/clc/clang ${CLCRT_CLANG_HEADERS})
foreach(module amdgcn--amdhsa amdgcn-mesa-mesa3d)
  if(TARGET ${module})
    add_test(NAME abi/${module}
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/amdgcn.sh" ${CLCRT_LLVM_MAJOR} "${CLCRT_CLANG}"
                     "${CLCRT_FILECHECK}" "${CLCRT_LLVM_NM}" "${CLCRT_MODULE_DIR}/${module}.bc"
                     "${CLCRT_RIG_DIR}/include")
  endif()
endforeach()
