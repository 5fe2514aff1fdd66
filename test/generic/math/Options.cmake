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
set_tests_properties(math-finite-float/model-ptx math-mad-flush-float/model-ptx PROPERTIES LABELS extended)

function(clcrt_add_tier_code_tests gpu prefix comparison)
  set(common SOURCE tier_instructions.cl GPU ${gpu})
  clcrt_add_code_test(tier-instructions/${gpu} ${common} PREFIXES ${prefix}-DEFAULT NEVER ${comparison})
  clcrt_add_code_test(tier-instructions/${gpu}-relaxed ${common} OPTIONS -cl-fast-relaxed-math
                      PREFIXES ${prefix}-RELAXED)
endfunction()
clcrt_add_tier_code_tests(sm_75 PTX setp)
clcrt_add_tier_code_tests(gfx1030 GCN v_cmp)

# Mesa has one module for all options.
clcrt_add_suite_tests(survey-unsafe PROGRAM math-survey DEVICES rusticl
                      ARGS --options "-cl-unsafe-math-optimizations -cl-finite-math-only -cl-mad-enable")
clcrt_add_suite_tests(survey-unoptimised PROGRAM math-survey DEVICES rusticl
                      ARGS --options -cl-opt-disable)

foreach(gpu sm_75 gfx1030)
  set(common SOURCE constant_exponents.cl GPU ${gpu} NEVER "{{mul.*f(32|64)|fma|ex2|v_exp|call\\.uni|swappc}}")
  clcrt_add_code_test(constant-exponents/${gpu} ${common})
  clcrt_add_code_test(constant-exponents/${gpu}-relaxed ${common} OPTIONS -cl-fast-relaxed-math)
endforeach()
