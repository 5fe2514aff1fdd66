# The command finds the modules and the headers from its own place, installed or in the build tree.
file(RELATIVE_PATH bin_to_modules "${CMAKE_INSTALL_FULL_BINDIR}" "${CLCRT_INSTALL_FULL_MODULEDIR}")
file(RELATIVE_PATH bin_to_headers "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

set(llvm_gpus "")
foreach(triple nvptx64 amdgcn)
  execute_process(COMMAND "${CLCRT_CLANG}" -target ${triple} -nogpulib -print-supported-cpus
                  OUTPUT_VARIABLE listing ERROR_VARIABLE listing)
  string(REGEX MATCHALL "\t(sm_|gfx)[a-z0-9-]+" gpus "${listing}")
  list(APPEND llvm_gpus ${gpus})
endforeach()
list(TRANSFORM llvm_gpus STRIP)
list(SORT llvm_gpus COMPARE NATURAL)
list(JOIN llvm_gpus " " llvm_gpus)
configure_file(config.h.in config.h @ONLY)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(clcrt-cc ${sources})
target_include_directories(clcrt-cc PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(clcrt-cc PRIVATE -Wno-missing-field-initializers)
set_target_properties(clcrt-cc PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
install(TARGETS clcrt-cc)
install(FILES clcrt-cc.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
