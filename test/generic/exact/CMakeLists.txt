add_library(exact-rig STATIC rounding.c types.c)

clcrt_add_program(exact-results results.c signature.c convert.c integer.c relational.c)
clcrt_add_program(exact-memory memory.c)
clcrt_add_program(exact-across across.c)
clcrt_add_program(exact-pairs pairs.c)
clcrt_rig_files(data pairs.cl)

# These builtins use no approximate instruction, so all models have the same code for them.
foreach(suite exact-results exact-memory exact-across)
  target_link_libraries(${suite} PRIVATE exact-rig)
  clcrt_add_suite_tests(${suite} PROGRAM ${suite} DEVICES model-ptx)
endforeach()
clcrt_add_suite_tests(exact-results PROGRAM exact-results DEVICES rusticl)

# The host compares halves a component at a time, so all their pairs would take minutes.
target_link_libraries(exact-pairs PRIVATE exact-rig)
clcrt_add_suite_tests(exact-pairs PROGRAM exact-pairs DEVICES model-ptx ARGS *short)
clcrt_add_suite_tests(exact-half-pairs PROGRAM exact-pairs DEVICES model-ptx
                      ARGS --samples 2048 *.half)
set_tests_properties(exact-results/model-ptx exact-pairs/model-ptx exact-half-pairs/model-ptx
                     PROPERTIES LABELS extended)
