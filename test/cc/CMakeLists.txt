if(NOT TARGET nvptx64--nvidiacl OR NOT TARGET amdgcn--amdhsa)
  return()
endif()

# The translator reads only the bitcode of its own LLVM, which may be older than the build's.
clcrt_find_llvm_tool(spir_clang clang "${CLCRT_SPIRV_READER_MAJOR}")
if(NOT spir_clang)
  message(FATAL_ERROR "The tests need llvm-spirv, and the clang of its version.")
endif()
set(source "${CMAKE_CURRENT_SOURCE_DIR}/portable.cl")
set(spirv_kernels "")
foreach(level O0 O2)
  set(kernel "${CLCRT_RIG_DIR}/data/portable-${level}.spv")
  list(APPEND spirv_kernels "${kernel}")
  add_custom_command(
    OUTPUT "${kernel}"
    COMMAND "${spir_clang}" -target spir64 -cl-std=CL2.0 -${level} -emit-llvm -c "${source}"
            "$<$<EQUAL:${CLCRT_SPIRV_READER_MAJOR},15>:-Xclang;-no-opaque-pointers>" -o ${level}.bc
    COMMAND "${CLCRT_SPIRV_READER}" ${level}.bc -o "${kernel}"
    DEPENDS "${source}" COMMAND_EXPAND_LISTS VERBATIM)
endforeach()
clcrt_rig_files(data portable.cl)

clcrt_add_program(cc-results results.c ${spirv_kernels})
clcrt_add_suite_tests(cc-results PROGRAM cc-results DEVICES gfx1030)
