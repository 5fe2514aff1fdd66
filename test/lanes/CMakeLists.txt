add_library(lanes-rig STATIC rounding.c types.c)
target_include_directories(lanes-rig PUBLIC ..)

clcrt_add_program(lanes-results results.c signature.c convert.c integer.c relational.c)
clcrt_add_program(lanes-memory memory.c)
clcrt_add_program(lanes-across across.c)
clcrt_add_program(lanes-pairs pairs.c)
clcrt_rig_files(data pairs.cl)

# These builtins use no approximate instruction, so all models have the same code for them.
foreach(suite lanes-results lanes-memory lanes-across)
  target_link_libraries(${suite} PRIVATE lanes-rig)
  clcrt_add_suite_tests(${suite} PROGRAM ${suite} DEVICES model-ptx)
endforeach()
clcrt_add_suite_tests(lanes-results PROGRAM lanes-results DEVICES rusticl)

# The host compares halves a lane at a time, so all their pairs would take minutes.
target_link_libraries(lanes-pairs PRIVATE lanes-rig)
clcrt_add_suite_tests(lanes-pairs PROGRAM lanes-pairs DEVICES model-ptx ARGS *short)
clcrt_add_suite_tests(lanes-half-pairs PROGRAM lanes-pairs DEVICES model-ptx
                      ARGS --samples 2048 *.half)
set_tests_properties(lanes-pairs/model-ptx lanes-half-pairs/model-ptx PROPERTIES LABELS extended)
