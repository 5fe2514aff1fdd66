clcrt_add_program(math-literals literals.c)
target_link_libraries(math-literals PRIVATE math-rig)

clcrt_add_suite_tests(math-double PROGRAM math-accuracy ARGS *.double
                      DEVICES model-spirv model-ptx model-amdgcn)

# Mesa 22.3 has double only in Clover, which cannot build a call that passes a pointer.
clcrt_add_suite_tests(math-double PROGRAM math-accuracy DEVICES clover
                      ARGS "!(fract|frexp|lgamma_r|modf|remquo|sincos).double")
clcrt_add_suite_tests(math-literals PROGRAM math-literals DEVICES clover)

foreach(root IN LISTS CLCRT_MESA_ROOTS)
  get_filename_component(suite "${root}" NAME)
  clcrt_add_mesa_test(math-double/rusticl-${suite} "${root}" $<TARGET_FILE:math-accuracy>
                      --device rusticl *.double)
  clcrt_add_mesa_test(math-literals/rusticl-${suite} "${root}" $<TARGET_FILE:math-literals>
                      --device rusticl)
endforeach()
