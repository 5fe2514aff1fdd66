# AMD's OpenCL runtime and compiler, over a stand-in for the library below them. See docs/rocm.md.
set(CLCRT_ROCM_ROOT "" CACHE PATH "A Debian root that holds ROCm's OpenCL, from scripts/rocm-root.sh")
if(NOT CLCRT_ROCM_ROOT OR NOT TARGET amdgcn--amdhsa)
  return()
endif()

# The names of the real library, for other_calls.c.
execute_process(COMMAND "${CMAKE_NM}" --dynamic --defined-only
                        "${CLCRT_ROCM_ROOT}/usr/lib/x86_64-linux-gnu/libhsa-runtime64.so.1"
                OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "hsa_[a-z0-9_]+" names "${listing}")
list(REMOVE_DUPLICATES names)
list(JOIN names ")\nREFUSE(" names)
file(CONFIGURE OUTPUT hsa_names.inc CONTENT "REFUSE(${names})\n")
file(CONFIGURE OUTPUT versions.map CONTENT "ROCR_1 { global: hsa_*; local: *; };\n")

add_library(hsa-stand-in SHARED agents.c idle_calls.c kernels.c other_calls.c queues.c)
target_link_libraries(hsa-stand-in PRIVATE rig)
set_target_properties(command-support PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(hsa-stand-in PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(hsa-stand-in PRIVATE "-idirafter${CLCRT_ROCM_ROOT}/usr/include" -Wno-unused-parameter)
target_link_options(hsa-stand-in PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/versions.map")
set_target_properties(hsa-stand-in PROPERTIES OUTPUT_NAME hsa-runtime64 SOVERSION 1
                                              LIBRARY_OUTPUT_DIRECTORY "${CLCRT_RIG_DIR}/hsa")

# The survey holds these to our bounds, and AMD's others to the specification's.
set(overlay "${CLCRT_MODULE_DIR}/rocm-overlay.bc")
add_custom_command(OUTPUT "${CLCRT_RIG_DIR}/data/overlay.txt"
                   COMMAND "${CLCRT_LLVM_NM}" "${overlay}" > "${CLCRT_RIG_DIR}/data/overlay.txt"
                   DEPENDS rocm-overlay "${overlay}" VERBATIM)
add_custom_target(overlay-names ALL DEPENDS "${CLCRT_RIG_DIR}/data/overlay.txt")

clcrt_add_program(rocm-lengths lengths.c)
target_link_libraries(rocm-lengths PRIVATE math-rig)

# The program of a clcrt that is too new for any ROCm.
add_executable(lay-newer-over-rocm ../../tools/rocm/comgr.c ../../tools/rocm/main.c)
target_compile_definitions(lay-newer-over-rocm PRIVATE OVERLAY_LLVM="99")
target_link_libraries(lay-newer-over-rocm PRIVATE command-support ${CMAKE_DL_LIBS})

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(prefix "${CMAKE_CURRENT_BINARY_DIR}/prefix")
set(run "${prefix}/bin/clcrt-run")
set(in_rocm "${PROJECT_SOURCE_DIR}/test/in-rocm.sh" "${CLCRT_ROCM_ROOT}" "${PROJECT_BINARY_DIR}")

add_test(NAME rocm/overlay COMMAND ${in_rocm} "${here}/overlay.sh" "${prefix}" $<TARGET_FILE:rocm-lengths>
                                   $<TARGET_FILE:lay-newer-over-rocm>)
foreach(gpu gfx900 gfx1030)
  add_test(NAME rocm/lengths/${gpu} COMMAND ${in_rocm} "${here}/lengths.sh" "${run}" $<TARGET_FILE:rocm-lengths>
                                            --device ${gpu}-amd-source)
endforeach()

function(survey name gpu options)
  add_test(NAME rocm/${name}/${gpu} COMMAND ${in_rocm} "${run}" $<TARGET_FILE:math-survey>
                                            --device ${gpu}-amd-source --options "${options}" ${ARGN})
endfunction()
survey(survey gfx1201 "")
survey(survey-flush gfx942 "-cl-denorms-are-zero -cl-fp32-correctly-rounded-divide-sqrt" float)
survey(survey-relaxed gfx1030 -cl-fast-relaxed-math float)

get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES FIXTURES_REQUIRED rocm-prefix)
add_test(NAME rocm/install COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --prefix "${prefix}")
set_tests_properties(rocm/install PROPERTIES FIXTURES_SETUP rocm-prefix RESOURCE_LOCK install)

# AMD's runtime reads the metadata of clcrt-cc's code objects, and fills in their arguments.
function(launch program gpu)
  if(TARGET clcrt-cc AND TARGET nvptx64--nvidiacl)
    add_test(NAME rocm/${program}/${gpu}
             COMMAND "${here}/prepared.sh" "${CLCRT_ROCM_ROOT}" "${PROJECT_BINARY_DIR}"
                     $<TARGET_FILE:${program}> --device ${gpu}-amd ${ARGN})
  endif()
endfunction()
launch(listed-programs gfx1201)
launch(group-work-items gfx942 ids)
launch(amdgcn-printf gfx1030)
launch(printf-kernels gfx900 examples.plain random.plain)

get_property(tests DIRECTORY PROPERTY TESTS)
set_tests_properties(${tests} PROPERTIES LABELS extended)
