# What holds for the SPIR-V modules as wholes, and for their use in Mesa. See docs/mesa.md.

foreach(folder spirv spirv64)
  if(TARGET ${folder}-mesa3d-)
    add_test(NAME mesa-module/${folder}
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-module.sh"
                     "${CLCRT_MODULE_DIR}/${folder}-mesa3d-.spv"
                     "${PROJECT_SOURCE_DIR}/${folder}/exports.txt"
                     "${PROJECT_SOURCE_DIR}/spirv/hooks.txt")
  endif()
endforeach()

clcrt_rig_files(data contexts.cl)
clcrt_add_program(mesa-contexts contexts.c)
target_link_libraries(mesa-contexts PRIVATE math-rig)
clcrt_add_suite_tests(mesa-contexts PROGRAM mesa-contexts DEVICES rusticl clover)

clcrt_add_program(mesa-loops loops.c)
clcrt_add_suite_tests(mesa-loops PROGRAM mesa-loops DEVICES rusticl)

# Only current Mesa asks the library for all of half.
foreach(root IN LISTS CLCRT_MESA_ROOTS)
  if(root MATCHES "/sid/?$" AND TARGET spirv64-mesa3d-)
    clcrt_add_mesa_test(math-half/rusticl-sid "${root}" $<TARGET_FILE:math-accuracy>
                        --device rusticl *.half)
    set_tests_properties(math-half/rusticl-sid PROPERTIES LABELS extended)
    add_test(NAME mesa-lengths COMMAND "${PROJECT_SOURCE_DIR}/test/bench/mesa-drivers.sh"
                                       "${PROJECT_BINARY_DIR}" "${root}" --check)
    set_tests_properties(mesa-lengths PROPERTIES LABELS extended)
    add_test(NAME mesa-every-name
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check-calls.sh" "${CLCRT_CLANG}"
                     "${CLCRT_LLVM_NM}" "${PROJECT_SOURCE_DIR}/spirv64/exports.txt" "${root}"
                     "${CLCRT_MODULE_DIR}/spirv64-mesa3d-.spv" $<TARGET_FILE:math-accuracy>
                     $<TARGET_FILE:common-accuracy> $<TARGET_FILE:async-copies>
                     $<TARGET_FILE:exact-results>)
  endif()
endforeach()
