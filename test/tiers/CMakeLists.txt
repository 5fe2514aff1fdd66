# The half_ and native_ functions are among the subjects of math-float. These tests run the same
# suite with the options that select the relaxed flavour, and that the default one must withstand.
function(clcrt_add_options_tests name options)
  foreach(type float double half)
    clcrt_add_suite_tests(${name}-${type} PROGRAM math-accuracy DEVICES model-ptx
                          ARGS --options "${options}" *.${type})
  endforeach()
  set_tests_properties(${name}-double/model-ptx ${name}-half/model-ptx PROPERTIES LABELS extended)
endfunction()

clcrt_add_options_tests(math-relaxed -cl-fast-relaxed-math)
clcrt_add_options_tests(math-finite -cl-finite-math-only)
clcrt_add_options_tests(math-mad-flush "-cl-mad-enable -cl-denorms-are-zero")

foreach(target nvptx64--nvidiacl amdgcn--amdhsa)
  if(TARGET ${target})
    add_test(NAME tier-instructions/${target}
             COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/instructions.sh" "${CLCRT_CLANG}"
                     "${CLCRT_FILECHECK}" "${CLCRT_MODULE_DIR}" ${target})
  endif()
endforeach()
